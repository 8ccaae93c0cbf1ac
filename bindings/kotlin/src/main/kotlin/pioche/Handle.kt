package pioche

import java.util.concurrent.locks.ReentrantReadWriteLock
import kotlin.concurrent.withLock

/**
 * Owns a pointer, and keeps the engine's rule for threads: calls that only read may run together, and any other has
 * the handle to itself. So closing waits for the calls in progress, and those that come later throw.
 */
internal class Handle(private val noun: String, private var pointer: Long, private val free: (Long) -> Unit) {
    // It is fair, so that a thread which thinks slice after slice cannot keep out the one that wants to close.
    private val lock = ReentrantReadWriteLock(true)

    fun <T> read(call: (Long) -> T): T = lock.readLock().withLock { call(open()) }

    fun <T> change(call: (Long) -> T): T = lock.writeLock().withLock { call(open()) }

    fun close() = lock.writeLock().withLock {
        if (pointer != 0L) free(pointer)
        pointer = 0
    }

    private fun open(): Long = pointer.also { check(it != 0L) { "the $noun is closed" } }

    // For a handle that was never closed. Android has no Cleaner before version 13.
    protected fun finalize() = close()
}
