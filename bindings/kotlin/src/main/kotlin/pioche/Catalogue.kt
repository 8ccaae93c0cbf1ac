package pioche

/** A game that can be dealt: enough for a menu, a settings screen and drawing its cards. */
@ConsistentCopyVisibility
data class CatalogueGame internal constructor(
    /** Its place in [Pioche.catalogue], which it keeps in later releases. */
    val index: Int,
    val language: Language,
    /** Its name in a spec. */
    val name: String,
    val title: String,
    val players: IntRange,
    /** The first is always "players". */
    val options: List<Option>,
    val cards: List<CardInfo>,
    /** A move's number is below this. */
    val moveCount: Int,
) {
    val howToPlay: String get() = phrase("how_to_play")

    operator fun get(card: Card): CardInfo = cards[card.number]

    fun label(level: Level): String = phrase("level.${level.code}")

    fun label(suit: Suit): String = phrase("suit.${suit.name.first()}")

    /** The phrase for a key of pioche_catalogue_phrase, such as "label.trump". */
    fun phrase(key: String): String = Native.cataloguePhrase(index, key.terminated("key"), language.bytes).text()
}

/** An option of a game. In a spec it is `name=value`. */
sealed interface Option {
    val name: String
    val label: String

    data class Number(override val name: String, override val label: String, val default: Int, val range: IntRange) :
        Option

    data class Flag(override val name: String, override val label: String, val default: Boolean) : Option

    data class OneOf(
        override val name: String,
        override val label: String,
        val default: Choice,
        val choices: List<Choice>,
    ) : Option

    data class Choice(val name: String, val label: String)
}

enum class Colour { BLACK, RED, BLUE }

/** A kind of card: enough to draw it. */
@ConsistentCopyVisibility
data class CardInfo internal constructor(
    val suit: Suit?,
    val colour: Colour,
    /** Whether it has a power beyond its number. */
    val isSpecial: Boolean,
    /** Its points, hour or number; 0 if it has none. */
    val value: Int,
    val copies: Int,
    /** Its notation: "KH", "14", "joker". */
    val name: String,
    /** What its corner shows: "K", "10", "1/11". Empty for a card that is only a picture. */
    val rank: String,
    /** What its face shows: "suit", "clock", "ghost", "number", "joker" or "robber". */
    val face: String,
    /** Its name for people: "king of hearts". */
    val label: String,
)

internal fun catalogueGame(index: Int, language: Language) = Native.catalogueGame(index, language.bytes).sized {
    val players = int()..int()
    val options = List(int()) { Native.catalogueOption(index, it, language.bytes).sized { option() } }
    val cards = List(int()) { Native.catalogueCard(index, it, language.bytes).sized { cardInfo() } }
    val moveCount = int()
    CatalogueGame(index, language, text(32), text(96), players, options, cards, moveCount)
}

private fun Reader.option(): Option {
    val kind = int()
    val default = int()
    val range = int()..int()
    val name = text(32)
    val label = text(96)
    val choices = List(8) { Option.Choice(text(32), text(96)) }
    return when (kind) {
        0 -> Option.Number(name, label, default, range)
        1 -> Option.Flag(name, label, default != 0)
        else -> Option.OneOf(name, label, choices[default], choices.slice(range))
    }
}

private fun Reader.cardInfo() =
    CardInfo(suit(), Colour.entries[int()], flag(), int(), int(), text(16), text(16), text(16), text(96))
