package pioche

import org.junit.Test
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** The binding's own enums and classes follow constants of pioche.h. These fail when it has gained one. */
class HeaderTest {
    private fun constants(prefix: String) = Abi::class.java.fields.filter { it.name.startsWith(prefix) }
        .associate { it.name.removePrefix(prefix) to it.getInt(null) }

    private fun numbers(entries: List<Enum<*>>) =
        entries.filter { it.name != "OTHER" }.associate { it.name to it.ordinal }

    @Test fun enumsHaveTheNumbersOfTheHeader() {
        assertEquals(constants("SUIT_"), numbers(Suit.entries))
        assertEquals(constants("COLOUR_"), numbers(Colour.entries))
        assertEquals(constants("ZONE_"), numbers(Zone.Kind.entries))
        assertEquals(constants("LAYOUT_"), numbers(Zone.Layout.entries))
        assertEquals(constants("FACT_"), numbers(Fact.Kind.entries))
        assertEquals(constants("CHANCE_") - "SEAT", numbers(ChanceRequest.Kind.entries))
    }

    @Test fun eachKindOfEventAndOptionHasItsClass() {
        assertEquals(constants("EVENT_").size, Event::class.java.classes.count { it != Event.Other::class.java })
        assertEquals(constants("OPTION_").size, Option::class.java.classes.count { it != Option.Choice::class.java })
    }

    @Test fun theVersionIsThatOfTheCrate() {
        assertTrue("""version = "${Pioche.version}"""" in File("Cargo.toml").readLines())
    }
}
