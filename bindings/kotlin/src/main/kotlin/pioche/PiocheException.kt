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

/** The kinds of failure, with the names and in the order of pioche.h, which describes them. */
enum class Status {
    NULL_POINTER,
    BUFFER_TOO_SMALL,
    BAD_TEXT,
    BAD_SPEC,
    UNKNOWN_GAME,
    UNKNOWN_OPTION,
    BAD_OPTION_VALUE,
    DUPLICATE_OPTION,
    BAD_NOTATION,
    MOVE_OUT_OF_RANGE,
    ILLEGAL_MOVE,
    GAME_OVER,
    BAD_JSON,
    BAD_POSITION,
    BAD_SEAT,
    NOT_YOUR_TURN,
    BAD_ARGUMENT,
    BAD_STRUCT_SIZE,
    NOTHING_TO_UNDO,
    NOTHING_TO_REDO,
    BAD_SAVE,
    NEWER_VERSION,
    BAD_RECORD,
    CHANCE_PENDING,
    NO_CHANCE_PENDING,
    BAD_OUTCOME,
    UNKNOWN_LANGUAGE,
    UNKNOWN_LEVEL,
    BAD_BUDGET,
    NOT_THINKING,
    TOO_LARGE,
    OUT_OF_MEMORY,
    UNSUPPORTED,
    PANIC,
    BROKEN,

    /** One that is newer than this binding. */
    OTHER,
}

internal fun Reader.exception(): PiocheException {
    val status = Status.entries.getOrElse(int() - 1) { Status.OTHER }
    val line = int().takeIf { it > 0 }
    val offset = long().takeIf { it >= 0 }
    val rule = text(32).ifEmpty { null }
    return PiocheException(status, text(512), rule, line, offset)
}
