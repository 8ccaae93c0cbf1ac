package pioche

import java.nio.ByteBuffer
import java.nio.ByteOrder

internal const val MAX_SEATS = 8
internal const val MAX_CARDS = 256
internal const val NONE = -1
internal const val HIDDEN = -2

/** Reads a struct of pioche.h, field by field. They have no pointers or padding, and so are alike on every CPU. */
internal class Reader(private val bytes: ByteArray) {
    private val buffer = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder())

    val isDone: Boolean get() = !buffer.hasRemaining()

    fun skip(length: Int) {
        buffer.position(buffer.position() + length)
    }

    fun int(): Int = buffer.int

    fun long(): Long = buffer.long

    fun float(): Float = buffer.float

    fun flag(): Boolean = int() != 0

    /** A seat, zone or index, where the negative numbers stand for none. */
    fun optional(): Int? = int().takeIf { it >= 0 }

    fun text(room: Int): String {
        val start = buffer.position()
        skip(room)
        val end = (start until start + room).first { bytes[it].toInt() == 0 }
        return bytes.decodeToString(start, end)
    }

    /** The first [count] items of an array that has [room] for items of [size] bytes. */
    fun <T> array(count: Int, room: Int, size: Int, item: Reader.() -> T): List<T> =
        List(count) { item() }.also { skip((room - count) * size) }

    fun ints(count: Int, room: Int): List<Int> = array(count, room, 4) { int() }
}

internal fun <T> ByteArray.struct(read: Reader.() -> T): T = with(Reader(this)) {
    read().also { check(isDone) { "the native library was built from another version of Pioche" } }
}

/** A struct that starts with its size. */
internal fun <T> ByteArray.sized(read: Reader.() -> T): T = struct {
    skip(4)
    read()
}

internal fun <T> ByteArray.list(read: Reader.() -> T): List<T> = struct { buildList { while (!isDone) add(read()) } }

internal fun ByteArray.text(): String = decodeToString(0, size - 1)

internal fun seats(bits: Int): List<Int> = (0 until MAX_SEATS).filter { bits shr it and 1 == 1 }
