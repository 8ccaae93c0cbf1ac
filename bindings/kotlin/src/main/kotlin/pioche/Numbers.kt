package pioche

/** A seat, zone or index, where the negative numbers stand for none. */
internal fun Int.orNull(): Int? = takeIf { it >= 0 }

/** The seats whose bits are set. */
internal fun seats(bits: Int): List<Int> = (0 until Abi.MAX_SEATS).filter { bits shr it and 1 == 1 }
