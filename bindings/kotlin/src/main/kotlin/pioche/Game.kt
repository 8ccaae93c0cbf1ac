package pioche

private const val NO_SEAT = -1
private const val CHANCE_SEAT = -2

/**
 * A game in progress, with its history. Any thread may call it. A refused call throws [PiocheException] and changes
 * nothing; a call after [close] throws [IllegalStateException].
 */
class Game private constructor(pointer: Long) : AutoCloseable {
    /** Deals the game that [spec] names, such as "dog-cards(players=4)". A seed deals the same cards everywhere. */
    constructor(spec: String, seed: Long = Pioche.randomSeed()) : this(Native.deal(spec.terminated("spec"), seed))

    internal val handle = Handle("game", pointer, Native::freeGame)

    private class Info(val catalogueIndex: Int, val hostChance: Boolean, val teams: List<Int>)

    private val info = handle.read(Native::info).sized {
        val (catalogueIndex, players) = ints(2, 5)
        Info(catalogueIndex, flag(), ints(players, MAX_SEATS)).also { skip(4) } // The last field is most_moves.
    }

    /** Its spec, with only the options that differ from the defaults. */
    val spec: String = handle.read(Native::spec).text()

    /** Each seat's team. Without partners, each seat is a team of its own. */
    val teams: List<Int> get() = info.teams

    val players: Int get() = teams.size

    val hasHostChance: Boolean get() = info.hostChance

    /** The seat to move; null once the game is over, and while it waits for the host's [chanceRequest]. */
    val turn: Int? get() = handle.read(Native::turn).takeIf { it >= 0 }

    val isOver: Boolean get() = handle.read(Native::turn) == NO_SEAT

    val standing: Standing get() = handle.read(Native::result).sized { standing(players) }

    /** Null until the game is over, and empty for a draw. */
    val winners: List<Int>? get() = standing.winners

    /** Its entry in the catalogue. */
    fun catalogue(language: Language = Language.ENGLISH): CatalogueGame = catalogueGame(info.catalogueIndex, language)

    /** In rising order. They tell of the mover's hand, so show them to no other seat. */
    fun legalMoves(): List<Move> = handle.read(Native::legalMoves).list { move() }

    /** Makes a move for the seat whose turn it is. */
    fun apply(move: Move) = handle.change { Native.apply(it, move.number) }

    fun apply(notation: String) = apply(parseMove(notation))

    /** Makes a move for [seat]. One that is out of turn is told only that, and learns nothing of the mover's hand. */
    fun applyAs(seat: Int, move: Move) = handle.change { Native.applyAs(it, seat, move.number) }

    /** Reorders a hand in secret. [order] lists the present indexes of its cards in their new order. */
    fun arrange(seat: Int, order: List<Int>) {
        val indexes = order.take(MAX_CARDS + 1).toIntArray() // Enough to be refused, if it is too long for any hand.
        handle.change { Native.arrange(it, seat, indexes) }
    }

    /** Such as "play KH". The move need not be legal. */
    fun notation(move: Move): String = handle.read { Native.notation(it, move.number) }.text()

    /** Reads notation. The move need not be legal now. */
    fun parseMove(notation: String): Move = Move(handle.read { Native.parseMove(it, notation.terminated("notation")) })

    /** The gesture by which [seat] would make a move. */
    fun action(seat: Int, move: Move): Action = handle.read { Native.action(it, seat, move.number) }.struct { action() }

    /** Throws unless it is the turn of [seat]. The next three answer for the mover, so a server checks this first. */
    fun checkTurn(seat: Int) = handle.read { Native.checkTurn(it, seat) }

    /** Throws as [apply] would, with a sentence in [language] that a child could follow, but changes nothing. */
    fun checkMove(move: Move, language: Language = Language.ENGLISH) =
        handle.read { Native.checkMove(it, move.number, language.bytes) }

    /** Reads notation that a player typed, and throws as [checkMove] does unless the move is legal now. */
    fun findMove(notation: String, language: Language = Language.ENGLISH): Move =
        Move(handle.read { Native.findMove(it, notation.terminated("notation"), language.bytes) })

    /** The move that the mover makes by dragging [card] across the table. A wrong one throws as [checkMove] does. */
    fun aim(card: Card?, from: Spot, to: Spot, language: Language = Language.ENGLISH): Move = handle.read {
        val number = card?.number ?: NONE
        Move(Native.aim(it, number, from.zone, from.index ?: NONE, to.zone, to.index ?: NONE, language.bytes))
    }

    fun view(viewer: Viewer): View = handle.read { Native.view(it, viewer.code) }.sized { view() }

    /** Events are numbered from 0 for each viewer. An undo lowers the count. */
    fun eventCount(viewer: Viewer): Int = handle.read { Native.eventCount(it, viewer.code) }

    /** The viewer's events from number [cursor] on. */
    fun events(viewer: Viewer, cursor: Int = 0): List<Event> = handle.read { game ->
        buildList {
            do {
                val more = Native.events(game, viewer.code, cursor + size).list { event() }
            } while (addAll(more))
        }
    }

    /** Sentences about this game. A seat whose name is missing, null or empty goes by its number. */
    fun words(language: Language = Language.ENGLISH, names: List<String?> = emptyList()) = Words(this, language, names)

    val canUndo: Boolean get() = handle.read(Native::canUndo) != 0

    val canRedo: Boolean get() = handle.read(Native::canRedo) != 0

    /** Takes back the last move. The same move will meet the same chance. */
    fun undo() = handle.change(Native::undo)

    fun redo() = handle.change(Native::redo)

    /** The seats to which the last move showed a hidden card. A take-back is fair for a seat that learnt nothing. */
    fun revealed(): List<Int> = seats(handle.read(Native::revealed))

    /** The moves so far. Some are secret. */
    fun history(): List<Move> = handle.read(Native::history).list { move() }

    /** The whole table as JSON. It holds every secret. */
    fun position(): String = handle.read(Native::position).text()

    /** Bytes for [load] that are the same on every CPU. They hold every secret. */
    fun save(): ByteArray = handle.read(Native::save)

    /** The game as text that a person can read and edit. It holds every secret. */
    fun record(): String = handle.read(Native::record).text()

    /** A game that goes its own way, with the same history and future chance. Close it too. */
    fun copy(): Game = Game(handle.read(Native::copy))

    /** A game that [seat] cannot tell from this one, made from its knowledge and [seed] alone. Close it too. */
    fun resample(seat: Int, seed: Long): Game = Game(handle.read { Native.resample(it, seat, seed) })

    /** What the game waits for from the host, if anything. */
    val chanceRequest: ChanceRequest?
        get() = handle.read { if (Native.turn(it) == CHANCE_SEAT) Native.chanceRequest(it) else null }
            ?.sized { chance() }

    /** Supplies one of the outcomes in [chanceRequest]. */
    fun supplyChance(outcome: Int) = handle.change { Native.supplyChance(it, outcome) }

    /** Takes back the last outcome, if nothing else has happened since. */
    fun retractChance() = handle.change(Native::retractChance)

    /** Frees the game, once calls on other threads have returned. Closing it again does nothing. */
    override fun close() = handle.close()

    override fun toString() = "Game($spec)"

    companion object {
        fun load(save: ByteArray): Game = Game(Native.load(Input.SAVE.copy(save)))

        fun fromRecord(record: String): Game = Game(Native.fromRecord(Input.RECORD.encode(record)))

        /** Plays through the bytes of a file, in UTF-8 or UTF-16. */
        fun fromRecord(record: ByteArray): Game = Game(Native.fromRecord(Input.RECORD.copy(record)))

        /** [seed] shuffles the cards that the position does not name, and feeds all later chance. */
        fun fromPosition(json: String, seed: Long = 0): Game =
            Game(Native.fromPosition(Input.POSITION.encode(json), seed))

        fun fromPosition(json: ByteArray, seed: Long = 0): Game =
            Game(Native.fromPosition(Input.POSITION.copy(json), seed))

        /** A game with no seed: from the deal on, it waits whenever it needs [chanceRequest]. */
        fun withHostChance(spec: String): Game = Game(Native.dealWithHostChance(spec.terminated("spec")))

        fun fromPositionWithHostChance(json: String): Game =
            Game(Native.fromPositionWithHostChance(Input.POSITION.encode(json)))
    }
}
