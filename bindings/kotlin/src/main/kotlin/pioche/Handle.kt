package pioche

/**
 * Owns a pointer, and keeps the engine's rule for threads: calls that only read may run together, and any other has
 * the handle to itself. So closing waits for the calls in progress, and those that come later throw. Calls go in the
 * order in which they came, so a thread that thinks slice after slice cannot keep out the one that wants to close.
 *
 * It uses only monitors, which the JVM releases whatever is thrown. A ReentrantReadWriteLock stays held for good if a
 * StackOverflowError strikes while it is being taken or released.
 */
internal class Handle(private val noun: String, private var pointer: Long, private val free: (Long) -> Unit) {
    /** A call holds the monitor of its ticket from start to end, so entering that monitor waits for the call. */
    private class Ticket(val changes: Boolean) {
        @Volatile var isOver = false
    }

    private var queue = emptyList<Ticket>()

    fun <T> read(call: (Long) -> T): T = inTurn(changes = false) { call(open()) }

    fun <T> change(call: (Long) -> T): T = inTurn(changes = true) { call(open()) }

    fun close() = inTurn(changes = true) {
        if (pointer != 0L) free(pointer)
        pointer = 0
    }

    private inline fun <T> inTurn(changes: Boolean, call: () -> T): T {
        val ticket = Ticket(changes)
        synchronized(ticket) {
            try {
                for (earlier in join(ticket)) {
                    if (changes || earlier.changes) synchronized(earlier) { earlier.isOver = true }
                }
                return call()
            } finally {
                ticket.isOver = true
            }
        }
    }

    /** Adds a ticket to the queue, and gives those that are ahead of it. */
    @Synchronized private fun join(ticket: Ticket) = queue.filter { !it.isOver }.also { queue = it + ticket }

    private fun open(): Long = pointer.also { check(it != 0L) { "the $noun is closed" } }

    // For a handle that was never closed. Android has no Cleaner before version 13.
    protected fun finalize() = close()
}
