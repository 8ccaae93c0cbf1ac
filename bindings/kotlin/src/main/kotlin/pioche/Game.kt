package pioche

/**
 * A game in progress, with its history. Any thread may call it. A refused call throws [PiocheException] and changes
 * nothing; a call after [close] throws [IllegalStateException].
 */
class Game private constructor(pointer: Long) : AutoCloseable {
    /** Deals the game that [spec] names, such as "dog-cards(players=4)". A seed deals the same cards everywhere. */
    constructor(spec: String, seed: Long = Pioche.randomSeed()) : this(Native.gameNew(spec.terminated("spec"), seed))

    internal val handle = Handle("game", pointer, Native::gameFree)

    private val info = handle.read(Native::gameInfo).struct(Abi.GameInfo)

    /** Its spec, with only the options that differ from the defaults. */
    val spec: String = handle.read(Native::gameSpec).text()

    /** Each seat's team. Without partners, each seat is a team of its own. */
    val teams: List<Int> = info.teams.take(info.players)

    val players: Int get() = teams.size

    /** Whether the host supplies its chance, or that of the table which it follows. */
    @Volatile var hasHostChance: Boolean = info.hostChance != 0
        private set

    /** The one whose knowledge it has: a follower's seat or the spectator, and otherwise the referee. */
    val viewer: Viewer = Viewer.of(handle.read(Native::gameViewer))

    /** The seat to move; null once the game is over, and while it waits for the host's [chanceRequest]. */
    val turn: Int? get() = handle.read(Native::gameTurn).orNull()

    val isOver: Boolean get() = handle.read(Native::gameTurn) == Abi.NO_SEAT

    val standing: Standing get() = handle.read(Native::gameResult).struct(Abi.Result).toStanding(players)

    /** Null until the game is over, and empty for a draw. */
    val winners: List<Int>? get() = standing.winners

    /** Its entry in the catalogue. */
    fun catalogue(language: Language = Language.ENGLISH): CatalogueGame = catalogue(language as Voice)

    fun catalogue(language: Voice): CatalogueGame = catalogueGame(info.catalogueIndex, language)

    /** A line for each deal so far, the one in progress too; none in a game that is not scored by deals. */
    fun scoreSheet(): List<Deal> = handle.read(Native::gameScoreSheet).list(Abi.Deal).map { it.toDeal(players) }

    /** In rising order. They tell of the mover's hand, so show them to no other seat. A follower has only its own. */
    fun legalMoves(): List<Move> = handle.read(Native::gameLegalMoves).moves()

    /** Makes a move for the seat whose turn it is. */
    fun apply(move: Move) = handle.change { Native.gameApply(it, move.number) }

    fun apply(notation: String) = apply(parseMove(notation))

    /** Makes a move for [seat]. One that is out of turn is told only that, and learns nothing of the mover's hand. */
    fun applyAs(seat: Int, move: Move) = handle.change { Native.gameApplyAs(it, seat, move.number) }

    /** With the [revision] at which the seat chose it, a stale move gets [Status.STALE]. A retry is then safe. */
    fun applyAs(seat: Int, move: Move, revision: String?) {
        val seen = revision?.terminated("revision") ?: return applyAs(seat, move)
        handle.change { Native.gameApplyAtRevision(it, seat, move.number, seen) }
    }

    /** The same for notation. A seat that is stale or out of turn is told only that, whatever the text. */
    fun applyAs(seat: Int, notation: String, revision: String? = null) {
        val move = try {
            parseMove(notation)
        } catch (unreadable: PiocheException) {
            if (revision != null) handle.read { Native.gameCheckRevision(it, seat, revision.terminated("revision")) }
            checkTurn(seat)
            throw unreadable
        }
        applyAs(seat, move, revision)
    }

    /** Ends the game at once, at the turn of [seat] or not. Every seat outside its team wins. */
    fun resign(seat: Int) = handle.change { Native.gameResign(it, seat) }

    /** Ends the game at once, with no winner. */
    fun abandon() = handle.change(Native::gameAbandon)

    /** Reorders a hand in secret. [order] lists the present indexes of its cards in their new order. */
    fun arrange(seat: Int, order: List<Int>) {
        // One index more than any hand has is enough for the engine to refuse it.
        val indexes = order.take(Abi.MAX_CARDS + 1).toIntArray()
        handle.change { Native.gameArrange(it, seat, indexes) }
    }

    /** Such as "play KH". The move need not be legal. */
    fun notation(move: Move): String = handle.read { Native.gameNotation(it, move.number) }.text()

    /** Reads notation, or what a player typed: "play K♥". The move need not be legal now. */
    fun parseMove(notation: String): Move =
        Move(handle.read { Native.gameParseMove(it, notation.terminated("notation")) })

    /** Reads a card: "KH", "K♥", or its name in [language] or a built-in one. */
    fun parseCard(name: String, language: Voice = Language.ENGLISH): Card =
        Card(handle.read { Native.gameParseCard(it, name.terminated("name"), language.text) })

    /** The gesture by which [seat] would make a move. */
    fun action(seat: Int, move: Move): Action =
        handle.read { Native.gameAction(it, seat, move.number) }.struct(Abi.Action).toAction()

    /**
     * What a legal move achieves, by what its mover knows, so show it to no other seat. With [at], such as a mistake's
     * index, it is for the game as it stood before that move of the history.
     */
    fun reason(move: Move, at: Int? = null): Reason =
        handle.read { Native.gameReason(it, move.number, historyIndex(at)) }.struct(Abi.Reason).toReason()

    /** Throws unless it is the turn of [seat]. The calls below answer for the mover, so a server asks this first. */
    fun checkTurn(seat: Int) = handle.read { Native.gameCheckTurn(it, seat) }

    /** Throws as [apply] would, with a sentence in [language] that a child could follow, but changes nothing. */
    fun checkMove(move: Move, language: Language = Language.ENGLISH) =
        handle.read { Native.gameCheckMove(it, move.number, language.bytes) }

    fun checkMove(move: Move, language: Voice = Language.ENGLISH, names: List<String?> = emptyList()) {
        findMove(notation(move), language, names)
    }

    /** Reads a move that a player typed, and throws as [checkMove] does unless the move is legal now. */
    fun findMove(notation: String, language: Language = Language.ENGLISH): Move =
        Move(handle.read { Native.gameFindMove(it, notation.terminated("notation"), language.bytes) })

    /** It also reads the words of a pack, and with [names] it understands "Rob Ben's row A". */
    fun findMove(notation: String, language: Voice = Language.ENGLISH, names: List<String?> = emptyList()): Move {
        val typed = notation.terminated("notation")
        return Move(handle.read { Native.gameReadMove(it, typed, language.text, names.asNames(players)) })
    }

    /** The move that the mover makes by dragging [card] across the table. A wrong one throws as [checkMove] does. */
    fun aim(card: Card?, from: Spot, to: Spot, language: Language = Language.ENGLISH): Move =
        aim(card, from, to, language as Voice)

    fun aim(card: Card?, from: Spot, to: Spot, language: Voice): Move = handle.read {
        val (number, fromIndex, toIndex) = listOf(card?.number, from.index, to.index).map { given -> given ?: Abi.NONE }
        Move(Native.gameAim(it, number, from.zone, fromIndex, to.zone, toIndex, language.text))
    }

    fun view(viewer: Viewer): View = handle.read { Native.gameView(it, viewer.code) }.struct(Abi.View).toView()

    /** What [seat] knows, as numbers for a model of the app's own. Training in Python gets the same. */
    fun observation(seat: Int): FloatArray =
        handle.read { Native.gameObservation(it, seat, info.observationSize) }.floats()

    /** The named stretches of an [observation], in order. */
    val observationParts: List<Part>
        get() = List(info.observationParts) { index ->
            handle.read { Native.gameObservationPart(it, index) }.struct(Abi.Part).toPart()
        }

    /** Events are numbered from 0 for each viewer. An undo lowers the count. */
    fun eventCount(viewer: Viewer): Int = handle.read { Native.gameEventCount(it, viewer.code) }

    /** The viewer's events from number [cursor] on. */
    fun events(viewer: Viewer, cursor: Int = 0): List<Event> = handle.read { game ->
        buildList {
            do {
                val more = Native.gameEvents(game, viewer.code, cursor + size).list(Abi.Event).map { it.toEvent() }
            } while (addAll(more))
        }
    }

    /** Sentences about this game. A seat whose name is missing, null or empty goes by its number, from 1. */
    fun words(language: Language = Language.ENGLISH, names: List<String?> = emptyList()) = Words(this, language, names)

    fun words(language: Voice, names: List<String?> = emptyList()) = Words(this, language, names)

    val canUndo: Boolean get() = handle.read(Native::gameCanUndo) != 0

    val canRedo: Boolean get() = handle.read(Native::gameCanRedo) != 0

    /** Takes back the last move, or else resigning or abandoning. The same move will meet the same chance. */
    fun undo() = handle.change(Native::gameUndo)

    fun redo() = handle.change(Native::gameRedo)

    /** The seats to which the last move showed a hidden card. A take-back is fair for a seat that learnt nothing. */
    fun revealed(): List<Int> = seats(handle.read(Native::gameRevealed))

    /** The moves so far. Some are secret. */
    fun history(): List<Move> = handle.read(Native::gameHistory).moves()

    /** The whole table as JSON. It holds every secret. */
    fun position(): String = handle.read(Native::gamePosition).text()

    /** Bytes for [load] that are the same on every CPU. They hold every secret that it knows. */
    fun save(): ByteArray = handle.read(Native::gameSave)

    /** The game as text that a person can read and edit. It holds every secret. */
    fun record(): String = handle.read(Native::gameRecord).text()

    /** A game that goes its own way, with the same history and future chance. Close it too. */
    fun copy(): Game = Game(handle.read(Native::gameCopy))

    /** A copy of the game as it stood before the move of its history at [index], such as a mistake's. Close it too. */
    fun beforeMove(index: Int): Game = Game(handle.read { Native.gameBeforeMove(it, historyIndex(index)) })

    /** A game that [seat] cannot tell from this one, made from its knowledge and [seed] alone. Close it too. */
    fun resample(seat: Int, seed: Long): Game = Game(handle.read { Native.gameResample(it, seat, seed) })

    /** What the game waits for from the host, if anything. A follower is not told, and throws [Status.SECRET]. */
    val chanceRequest: ChanceRequest?
        get() = handle.read { if (Native.gameTurn(it) == Abi.CHANCE_SEAT) Native.gameChanceRequest(it) else null }
            ?.struct(Abi.Chance)?.toRequest()

    /** Supplies one of the outcomes in [chanceRequest]. */
    fun supplyChance(outcome: Int) = handle.change { Native.gameSupplyChance(it, outcome) }

    /** Takes back the last outcome, if nothing else has happened since. */
    fun retractChance() = handle.change(Native::gameRetractChance)

    /** Names all that [viewer] has seen. It is only for comparing and passing back, and as secret as its view. */
    fun revision(viewer: Viewer): String = handle.read { Native.gameRevision(it, viewer.code) }.text()

    /** What a follower at the revision [since] lacks: everything, if there is none or an undo has taken it back. */
    fun updateFor(viewer: Viewer, since: String? = null): ByteArray =
        handle.read { Native.gameUpdateFor(it, viewer.code, since?.terminated("since")) }

    /**
     * Brings a follower up to date. After [Status.OUT_OF_STEP], ask the table for an update since its [revision].
     * Returns how many of its earlier events still stand: all of them, unless an undo has taken some back.
     */
    fun receive(update: ByteArray): Int = handle.change {
        val kept = Native.gameReceive(it, Input.UPDATE.copy(update))
        // An update that has everything may come from another table of the same spec.
        hasHostChance = Native.gameInfo(it).struct(Abi.GameInfo).hostChance != 0
        kept
    }

    /** Frees the game, once calls on other threads have returned. Closing it again does nothing. */
    override fun close() = handle.close()

    override fun toString() = "Game($spec)"

    companion object {
        fun load(save: ByteArray): Game = Game(Native.gameLoad(Input.SAVE.copy(save)))

        /**
         * Makes a follower from what [updateFor] gave with no revision: a game with only what its [viewer] has seen.
         * A call that needs another's knowledge gets [Status.SECRET], and one that would change it [Status.READ_ONLY].
         */
        fun follow(update: ByteArray): Game = Game(Native.gameFollow(Input.UPDATE.copy(update)))

        fun fromRecord(record: String): Game = Game(Native.gameFromRecord(Input.RECORD.encode(record)))

        /** Plays through the bytes of a file, in UTF-8 or UTF-16. */
        fun fromRecord(record: ByteArray): Game = Game(Native.gameFromRecord(Input.RECORD.copy(record)))

        /** [seed] shuffles the cards that the position does not name, and feeds all later chance. */
        fun fromPosition(json: String, seed: Long = 0): Game =
            Game(Native.gameFromPosition(Input.POSITION.encode(json), seed))

        fun fromPosition(json: ByteArray, seed: Long = 0): Game =
            Game(Native.gameFromPosition(Input.POSITION.copy(json), seed))

        /** A game with no seed: from the deal on, it waits whenever it needs [chanceRequest]. */
        fun withHostChance(spec: String): Game = Game(Native.gameNewWithHostChance(spec.terminated("spec")))

        fun fromPositionWithHostChance(json: String): Game =
            Game(Native.gameFromPositionWithHostChance(Input.POSITION.encode(json)))
    }
}
