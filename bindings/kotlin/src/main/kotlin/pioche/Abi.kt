// Made by `make abi` from src/ffi; do not edit.

package pioche

/** What pioche.h declares and documents, without the prefix. The structs here are laid out alike on every CPU. */
internal object Abi {
    const val VERSION = 100
    const val MAX_SEATS = 8
    const val MAX_MOVES = 256
    const val NO_SEAT = -1
    const val CHANCE_SEAT = -2
    const val SPECTATOR = -3
    const val REFEREE = -4
    const val NONE = -1
    const val HIDDEN = -2
    const val SUIT_CLUBS = 0
    const val SUIT_SPADES = 1
    const val SUIT_HEARTS = 2
    const val SUIT_DIAMONDS = 3
    const val MAX_TEXT_BYTES = 4096
    const val MAX_POSITION_BYTES = 1048576
    const val MAX_SAVE_BYTES = 8388608
    const val MAX_RECORD_BYTES = 67108864
    const val MAX_UPDATE_BYTES = 8388608
    const val MAX_PHRASES_BYTES = 262144
    const val MAX_LANGUAGE_BYTES = 524288
    const val OPTION_NUMBER = 0
    const val OPTION_FLAG = 1
    const val OPTION_CHOICE = 2
    const val MAX_CHOICES = 8
    const val COLOUR_BLACK = 0
    const val COLOUR_RED = 1
    const val COLOUR_BLUE = 2
    const val MAX_ZONES = 32
    const val MAX_CARDS = 256
    const val MAX_FACTS = 256
    const val MAX_MELDS = 8
    const val ZONE_HAND = 0
    const val ZONE_STOCK = 1
    const val ZONE_DISCARD = 2
    const val ZONE_TRICK = 3
    const val ZONE_WON = 4
    const val ZONE_ROW = 5
    const val ZONE_MARKET = 6
    const val ZONE_BOX = 7
    const val ZONE_TAKEN = 8
    const val LAYOUT_PILE = 0
    const val LAYOUT_FAN = 1
    const val LAYOUT_RUN = 2
    const val LAYOUT_SLOTS = 3
    const val FACT_AT_LEAST = 0
    const val FACT_AT_MOST = 1
    const val FACT_AT = 2
    const val INFORMATION_KEY_BYTES = 16
    const val EVENT_DEAL = 0
    const val EVENT_MOVE = 1
    const val EVENT_CARD = 2
    const val EVENT_SHOW = 3
    const val EVENT_SHUFFLE = 4
    const val EVENT_LEARN = 5
    const val EVENT_TRICK = 6
    const val EVENT_MELD = 7
    const val EVENT_TRUMP = 8
    const val EVENT_SCORE = 9
    const val EVENT_NOTICE = 10
    const val EVENT_TURN = 11
    const val EVENT_END = 12
    const val MAX_OUTCOMES = 64
    const val CHANCE_CARD = 0
    const val CHANCE_PLACE = 1
    const val MAX_REVISION_BYTES = 64

    class Error(private val bytes: Bytes, private val at: Int) {
        val status get() = bytes.int(at + 0)
        val line get() = bytes.int(at + 4)
        val offset get() = bytes.long(at + 8)
        val rule get() = bytes.text(at + 16)
        val message get() = bytes.text(at + 48)

        companion object : StructType<Error>(560, ::Error)
    }

    class CatalogueGame(private val bytes: Bytes, private val at: Int) {
        val minPlayers get() = bytes.int(at + 4)
        val maxPlayers get() = bytes.int(at + 8)
        val optionCount get() = bytes.int(at + 12)
        val cardCount get() = bytes.int(at + 16)
        val moveCount get() = bytes.int(at + 20)
        val name get() = bytes.text(at + 24)
        val title get() = bytes.text(at + 56)

        companion object : StructType<CatalogueGame>(152, ::CatalogueGame)
    }

    class Choice(private val bytes: Bytes, private val at: Int) {
        val name get() = bytes.text(at + 0)
        val label get() = bytes.text(at + 32)

        companion object : StructType<Choice>(128, ::Choice)
    }

    class CatalogueOption(private val bytes: Bytes, private val at: Int) {
        val kind get() = bytes.int(at + 4)
        val defaultValue get() = bytes.int(at + 8)
        val min get() = bytes.int(at + 12)
        val max get() = bytes.int(at + 16)
        val name get() = bytes.text(at + 20)
        val label get() = bytes.text(at + 52)
        val choices get() = Items(8) { index -> Choice(bytes, at + 148 + 128 * index) }

        companion object : StructType<CatalogueOption>(1172, ::CatalogueOption)
    }

    class CatalogueCard(private val bytes: Bytes, private val at: Int) {
        val suit get() = bytes.int(at + 4)
        val colour get() = bytes.int(at + 8)
        val special get() = bytes.int(at + 12)
        val value get() = bytes.int(at + 16)
        val copies get() = bytes.int(at + 20)
        val name get() = bytes.text(at + 24)
        val rank get() = bytes.text(at + 40)
        val face get() = bytes.text(at + 56)
        val label get() = bytes.text(at + 72)

        companion object : StructType<CatalogueCard>(168, ::CatalogueCard)
    }

    class GameInfo(private val bytes: Bytes, private val at: Int) {
        val catalogueIndex get() = bytes.int(at + 4)
        val players get() = bytes.int(at + 8)
        val moveCount get() = bytes.int(at + 12)
        val observationSize get() = bytes.int(at + 16)
        val observationParts get() = bytes.int(at + 20)
        val hostChance get() = bytes.int(at + 24)
        val teams get() = Items(8) { index -> bytes.int(at + 28 + 4 * index) }
        val mostMoves get() = bytes.int(at + 60)

        companion object : StructType<GameInfo>(64, ::GameInfo)
    }

    class Result(private val bytes: Bytes, private val at: Int) {
        val over get() = bytes.int(at + 4)
        val truncated get() = bytes.int(at + 8)
        val winners get() = bytes.int(at + 12)
        val scores get() = Items(8) { index -> bytes.int(at + 16 + 4 * index) }
        val ending get() = bytes.text(at + 48)

        companion object : StructType<Result>(72, ::Result)
    }

    class Spot(private val bytes: Bytes, private val at: Int) {
        val zone get() = bytes.int(at + 0)
        val index get() = bytes.int(at + 4)

        companion object : StructType<Spot>(8, ::Spot)
    }

    class Action(private val bytes: Bytes, private val at: Int) {
        val verb get() = bytes.text(at + 0)
        val card get() = bytes.int(at + 24)
        val from get() = Spot(bytes, at + 28)
        val to get() = Spot(bytes, at + 36)

        companion object : StructType<Action>(44, ::Action)
    }

    class Meld(private val bytes: Bytes, private val at: Int) {
        val seat get() = bytes.int(at + 0)
        val suit get() = bytes.int(at + 4)
        val points get() = bytes.int(at + 8)

        companion object : StructType<Meld>(12, ::Meld)
    }

    class Zone(private val bytes: Bytes, private val at: Int) {
        val kind get() = bytes.int(at + 0)
        val layout get() = bytes.int(at + 4)
        val owner get() = bytes.int(at + 8)
        val faceUp get() = bytes.int(at + 12)
        val sorted get() = bytes.int(at + 16)
        val places get() = bytes.int(at + 20)
        val groups get() = Items(4) { index -> bytes.int(at + 24 + 4 * index) }
        val first get() = bytes.int(at + 40)
        val count get() = bytes.int(at + 44)

        companion object : StructType<Zone>(48, ::Zone)
    }

    class Fact(private val bytes: Bytes, private val at: Int) {
        val kind get() = bytes.int(at + 0)
        val zone get() = bytes.int(at + 4)
        val card get() = bytes.int(at + 8)
        val number get() = bytes.int(at + 12)

        companion object : StructType<Fact>(16, ::Fact)
    }

    class View(private val bytes: Bytes, private val at: Int) {
        val viewer get() = bytes.int(at + 4)
        val players get() = bytes.int(at + 8)
        val turn get() = bytes.int(at + 12)
        val turnsPlayed get() = bytes.int(at + 16)
        val over get() = bytes.int(at + 20)
        val winners get() = bytes.int(at + 24)
        val dealer get() = bytes.int(at + 28)
        val trump get() = bytes.int(at + 32)
        val hasPoints get() = bytes.int(at + 36)
        val zoneCount get() = bytes.int(at + 40)
        val factCount get() = bytes.int(at + 44)
        val meldCount get() = bytes.int(at + 48)
        val phase get() = bytes.text(at + 52)
        val ending get() = bytes.text(at + 76)
        val scores get() = Items(8) { index -> bytes.int(at + 100 + 4 * index) }
        val points get() = Items(8) { index -> bytes.int(at + 132 + 4 * index) }
        val melds get() = Items(8) { index -> Meld(bytes, at + 164 + 12 * index) }
        val zones get() = Items(32) { index -> Zone(bytes, at + 260 + 48 * index) }
        val cards get() = Items(256) { index -> bytes.int(at + 1796 + 4 * index) }
        val facts get() = Items(256) { index -> Fact(bytes, at + 2820 + 16 * index) }

        companion object : StructType<View>(6916, ::View)
    }

    class Part(private val bytes: Bytes, private val at: Int) {
        val name get() = bytes.text(at + 0)
        val offset get() = bytes.int(at + 24)
        val rows get() = bytes.int(at + 28)
        val columns get() = bytes.int(at + 32)

        companion object : StructType<Part>(36, ::Part)
    }

    class Event(private val bytes: Bytes, private val at: Int) {
        val kind get() = bytes.int(at + 0)
        val seat get() = bytes.int(at + 4)
        val card get() = bytes.int(at + 8)
        val from get() = Spot(bytes, at + 12)
        val to get() = Spot(bytes, at + 20)
        val value get() = bytes.int(at + 28)
        val detail get() = bytes.int(at + 32)
        val word get() = bytes.text(at + 36)

        companion object : StructType<Event>(60, ::Event)
    }

    class Reason(private val bytes: Bytes, private val at: Int) {
        val seat get() = bytes.int(at + 4)
        val card get() = bytes.int(at + 8)
        val suit get() = bytes.int(at + 12)
        val zone get() = bytes.int(at + 16)
        val count get() = bytes.int(at + 20)
        val code get() = bytes.text(at + 24)

        companion object : StructType<Reason>(56, ::Reason)
    }

    class Refusal(private val bytes: Bytes, private val at: Int) {
        val card get() = bytes.int(at + 4)
        val otherCard get() = bytes.int(at + 8)
        val zone get() = bytes.int(at + 12)
        val place get() = bytes.int(at + 16)
        val count get() = bytes.int(at + 20)
        val seat get() = bytes.int(at + 24)
        val mover get() = bytes.int(at + 28)
        val code get() = bytes.text(at + 32)
        val cardName get() = bytes.text(at + 64)
        val otherCardName get() = bytes.text(at + 80)

        companion object : StructType<Refusal>(96, ::Refusal)
    }

    class Deal(private val bytes: Bytes, private val at: Int) {
        val dealer get() = bytes.int(at + 0)
        val finished get() = bytes.int(at + 4)
        val cardPoints get() = Items(8) { index -> bytes.int(at + 8 + 4 * index) }
        val meldPoints get() = Items(8) { index -> bytes.int(at + 40 + 4 * index) }
        val totals get() = Items(8) { index -> bytes.int(at + 72 + 4 * index) }
        val meldCount get() = bytes.int(at + 104)
        val melds get() = Items(8) { index -> Meld(bytes, at + 108 + 12 * index) }

        companion object : StructType<Deal>(204, ::Deal)
    }

    class Chance(private val bytes: Bytes, private val at: Int) {
        val kind get() = bytes.int(at + 4)
        val zone get() = bytes.int(at + 8)
        val count get() = bytes.int(at + 12)
        val totalWeight get() = bytes.int(at + 16)
        val outcomes get() = Items(64) { index -> bytes.int(at + 20 + 4 * index) }
        val weights get() = Items(64) { index -> bytes.int(at + 276 + 4 * index) }

        companion object : StructType<Chance>(532, ::Chance)
    }

    class Hint(private val bytes: Bytes, private val at: Int) {
        val move get() = bytes.int(at + 0)
        val value get() = bytes.float(at + 4)
        val exact get() = bytes.int(at + 8)

        companion object : StructType<Hint>(12, ::Hint)
    }

    class Mistake(private val bytes: Bytes, private val at: Int) {
        val index get() = bytes.int(at + 0)
        val played get() = bytes.int(at + 4)
        val best get() = bytes.int(at + 8)
        val loss get() = bytes.float(at + 12)
        val exact get() = bytes.int(at + 16)

        companion object : StructType<Mistake>(20, ::Mistake)
    }
}
