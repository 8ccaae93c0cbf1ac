package pioche

/** A move's number, which is fixed for a game whatever its options. [Game.notation] and [Words.move] describe it. */
data class Move(val number: Int)

/** A place on the table: an index into [View.zones], and the place in that zone unless it is secret or meaningless. */
data class Spot(val zone: Int, val index: Int? = null)

/**
 * A move as a gesture: the player picks up [card] at [from], and aims it at [to]. Without both places it is a button,
 * as "pass" is. Two moves may share one gesture; then offer both.
 */
@ConsistentCopyVisibility
data class Action internal constructor(val verb: String, val card: Card?, val from: Spot?, val to: Spot?)

internal fun ByteArray.moves(): List<Move> = list(StructType(Int.SIZE_BYTES) { bytes, at -> Move(bytes.int(at)) })

internal fun Abi.Spot.toSpot(): Spot? = zone.orNull()?.let { Spot(it, index.orNull()) }

internal fun Abi.Action.toAction() = Action(verb, faceOrNull(card) as? Card, from.toSpot(), to.toSpot())
