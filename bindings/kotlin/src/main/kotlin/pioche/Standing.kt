package pioche

/** How a game stands or ended. */
@ConsistentCopyVisibility
data class Standing internal constructor(
    /** Each seat's total of finished deals, or the cards that it (or its team) has built. */
    val scores: List<Int>,
    /** Null until the game is over, and empty for a draw. */
    val winners: List<Int>?,
    /** Why it ended, such as "target", "row_complete" or "turn_limit". */
    val ending: String?,
    /** Whether its turn limit ended it. */
    val isTruncated: Boolean,
)

internal fun Reader.standing(players: Int): Standing {
    val over = flag()
    val truncated = flag()
    val winners = seats(int()).takeIf { over }
    return Standing(ints(players, MAX_SEATS), winners, text(24).ifEmpty { null }, truncated)
}
