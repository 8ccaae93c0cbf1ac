package pioche

/** One thing that happened, as one viewer saw it. */
sealed interface Event {
    /** The table is cleared for a deal or a position: no cards, no trump, no melds. */
    data class Deal(val dealer: Int?) : Event

    /** [move] is null if it is secret. Its events follow, up to a [Turn] or an [End]. */
    data class Moved(val seat: Int, val move: Move?, val verb: String) : Event

    /** A card leaves [from], or comes from off the table, and then enters [to]. */
    data class CardMoved(val card: Face, val from: Spot?, val to: Spot) : Event

    /** A card is shown, and stays where it is. */
    data class CardShown(val card: Face, val at: Spot) : Event

    /** [count] cards, all that the zone [from] holds or from off the table, join the pile [to], which is shuffled. */
    data class Shuffled(val count: Int, val from: Int?, val to: Int) : Event

    data class Learnt(val fact: Fact) : Event

    data class TrickWon(val seat: Int, val points: Int) : Event

    data class Melded(val meld: Meld) : Event

    data class Trump(val suit: Suit) : Event

    data class Scored(val seat: Int, val points: Int, val total: Int) : Event

    /** An announcement. [topic] is "hour", "ghost", "no_hours" or "row_finished". */
    data class Notice(val seat: Int, val topic: String, val card: Card?) : Event

    data class Turn(val seat: Int, val phase: String, val turnsPlayed: Int) : Event

    data class End(val winners: List<Int>, val ending: String, val turnsPlayed: Int) : Event

    /** A kind that is newer than this binding. Pass it over, or show its text. */
    data class Other(val kind: Int) : Event
}

internal fun Reader.event(): Event {
    val kind = int()
    val seat = int()
    val card = face()
    val from = spot()
    val to = spot()
    val value = int()
    val detail = int()
    val word = text(24)
    return when (kind) {
        0 -> Event.Deal(seat.takeIf { it >= 0 })
        1 -> Event.Moved(seat, Move(value).takeIf { value != HIDDEN }, word)
        2 -> Event.CardMoved(card!!, from, to!!)
        3 -> Event.CardShown(card!!, to!!)
        4 -> Event.Shuffled(value, from?.zone, to!!.zone)
        5 -> Event.Learnt(Fact(Fact.Kind.entries[detail], to!!.zone, card as Card, value))
        6 -> Event.TrickWon(seat, value)
        7 -> Event.Melded(Meld(seat, Suit.entries[detail], value))
        8 -> Event.Trump(Suit.entries[detail])
        9 -> Event.Scored(seat, value, detail)
        10 -> Event.Notice(seat, word, card as? Card)
        11 -> Event.Turn(seat, word, value)
        12 -> Event.End(seats(detail), word, value)
        else -> Event.Other(kind)
    }
}
