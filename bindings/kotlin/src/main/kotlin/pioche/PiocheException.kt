package pioche

/** A call was refused, and changed nothing. */
class PiocheException internal constructor(
    val status: Status,
    /** A sentence that names the cause. */
    override val message: String,
    /** The code of the rule that a refused move breaks, such as "must_beat". */
    val rule: String? = null,
    /** The line of a record or of JSON that has the fault, from 1. */
    val line: Int? = null,
    /** The byte of the input, as UTF-8, at which the fault lies. */
    val offset: Long? = null,
) : RuntimeException(message)

internal fun Abi.Error.toException() = PiocheException(
    Status.entries.getOrElse(status - 1) { Status.OTHER },
    message,
    rule.ifEmpty { null },
    line.takeIf { it > 0 },
    offset.takeIf { it >= 0 },
)
