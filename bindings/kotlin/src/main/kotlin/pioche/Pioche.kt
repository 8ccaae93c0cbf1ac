package pioche

import java.security.SecureRandom

/** The library as a whole. */
object Pioche {
    /** Such as "0.1.0". */
    val version: String get() = Native.version().let { "${it / 10000}.${it / 100 % 100}.${it % 100}" }

    /** Every game, with its options and cards, in words of [language]. */
    fun catalogue(language: Language = Language.ENGLISH): List<CatalogueGame> =
        List(Native.catalogueCount()) { catalogueGame(it, language) }

    /** A seed from the operating system. */
    fun randomSeed(): Long = SecureRandom().nextLong()
}
