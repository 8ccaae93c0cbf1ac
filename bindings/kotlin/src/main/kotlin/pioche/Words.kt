package pioche

/** Sentences about a game as it now stands. Names are copied as they are, so show the result as plain text. */
class Words internal constructor(private val game: Game, language: Language, names: List<String?>) {
    init {
        if (names.size > game.players) {
            throw PiocheException(Status.BAD_ARGUMENT, "there are ${names.size} names for ${game.players} seats")
        }
    }

    private val voice = names.fold(language.bytes) { bytes, name -> bytes + name.orEmpty().terminated("a name") }

    fun seat(seat: Int): String = say { Native.seatText(it, seat, voice) }

    /** The label of the zone with this index: "Market". */
    fun zone(zone: Int): String = say { Native.zoneText(it, zone, voice) }

    /** A move as an offer to [seat]: "Play the king of hearts". */
    fun move(seat: Int, move: Move): String = say { Native.moveText(it, seat, move.number, voice) }

    /** The viewer's event with this number: "Il est 14 heures." */
    fun event(viewer: Viewer, number: Int): String = say { Native.eventText(it, viewer.code, number, voice) }

    /** The fact with this index in the viewer's view. */
    fun fact(viewer: Viewer, index: Int): String = say { Native.factText(it, viewer.code, index, voice) }

    /** One line for the top of the screen: the result, what the viewer has to do, or whose turn it is. */
    fun status(viewer: Viewer): String = say { Native.statusText(it, viewer.code, voice) }

    /** The viewer's whole view, as lines. */
    fun view(viewer: Viewer): String = say { Native.viewText(it, viewer.code, voice) }

    /** The viewer's view with its words, as JSON that can be sent to that viewer or given to a web view. */
    fun viewJson(viewer: Viewer): String = say { Native.viewJson(it, viewer.code, voice) }

    fun eventsJson(viewer: Viewer, cursor: Int = 0): String = say { Native.eventsJson(it, viewer.code, cursor, voice) }

    private fun say(call: (Long) -> ByteArray) = game.handle.read(call).text()
}
