package pioche

/** What a viewer sees of a card: a [Card], or [Hidden]. */
sealed interface Face

/** A kind of card. [CatalogueGame.get] says how to draw it. */
data class Card(val number: Int) : Face

/** The back of a card. */
data object Hidden : Face

enum class Suit { CLUBS, SPADES, HEARTS, DIAMONDS }

internal fun faceOrNull(number: Int): Face? = when (number) {
    Abi.NONE -> null
    Abi.HIDDEN -> Hidden
    else -> Card(number)
}

internal fun suitOrNull(number: Int): Suit? = number.orNull()?.let(Suit.entries::get)
