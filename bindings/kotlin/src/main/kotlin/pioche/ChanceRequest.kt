package pioche

/** What a game waits for from the host. It tells what is hidden, so it is for the referee alone. */
@ConsistentCopyVisibility
data class ChanceRequest internal constructor(
    val kind: Kind,
    /** The zone that the card is bound for. */
    val zone: Int?,
    /** The outcomes on offer. The probability of each is its weight over the sum of all. */
    val weights: Map<Int, Int>,
) {
    /** An outcome is the number of the card that comes next, or the index at which a card is put among others. */
    enum class Kind { CARD, PLACE }
}

internal fun Abi.Chance.toRequest() =
    ChanceRequest(ChanceRequest.Kind.entries[kind], zone.orNull(), outcomes.take(count).zip(weights).toMap())
