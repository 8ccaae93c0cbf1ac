package pioche

/** Sentences about a game as it now stands. Names are copied as they are, so show the result as plain text. */
class Words internal constructor(private val game: Game, language: Language, names: List<String?>) {
    init {
        if (names.size > game.players) {
            throw PiocheException(Status.BAD_ARGUMENT, "there are ${names.size} names for ${game.players} seats")
        }
    }

    private val code = language.bytes
    private val names = names.fold(ByteArray(0)) { bytes, name -> bytes + name.orEmpty().terminated("a name") }

    fun seat(seat: Int): String = say { Native.gameSeatText(it, seat, code, names) }

    /** The label of the zone with this index: "Market". */
    fun zone(zone: Int): String = say { Native.gameZoneText(it, zone, code, names) }

    /** A move as an offer to [seat]: "Play the king of hearts". */
    fun move(seat: Int, move: Move): String = say { Native.gameMoveText(it, seat, move.number, code, names) }

    /** The viewer's event with this number: "Il est 14 heures." */
    fun event(viewer: Viewer, number: Int): String = say { Native.gameEventText(it, viewer.code, number, code, names) }

    /** The fact with this index in the viewer's view. */
    fun fact(viewer: Viewer, index: Int): String = say { Native.gameFactText(it, viewer.code, index, code, names) }

    /** One line for the top of the screen: the result, what the viewer has to do, or whose turn it is. */
    fun status(viewer: Viewer): String = say { Native.gameStatusText(it, viewer.code, code, names) }

    /** The viewer's whole view, as lines. */
    fun view(viewer: Viewer): String = say { Native.gameViewText(it, viewer.code, code, names) }

    /** The viewer's view with its words, as JSON that can be sent to that viewer or given to a web view. */
    fun viewJson(viewer: Viewer): String = say { Native.gameViewJson(it, viewer.code, code, names) }

    fun eventsJson(viewer: Viewer, cursor: Int = 0): String =
        say { Native.gameEventsJson(it, viewer.code, cursor, code, names) }

    private fun say(call: (Long) -> ByteArray) = game.handle.read(call).text()
}
