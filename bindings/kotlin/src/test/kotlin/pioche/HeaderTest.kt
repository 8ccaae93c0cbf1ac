package pioche

import org.junit.Test
import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** The binding repeats numbers of pioche.h. These fail when the header has gained one that it lacks. */
class HeaderTest {
    private val header = File("include/pioche.h").readText()

    private fun constants(prefix: String, text: String = header) = Regex("""#define PIOCHE_$prefix(\w+) (\d+)""")
        .findAll(text).associate { it.groupValues[1] to it.groupValues[2].toInt() }

    private fun numbers(entries: List<Enum<*>>, first: Int = 0) =
        entries.filter { it.name != "OTHER" }.associate { it.name to first + it.ordinal }

    @Test fun enumsHaveTheNumbersOfTheHeader() {
        assertEquals(constants("", header.substringAfter("#define PIOCHE_OK")), numbers(Status.entries, first = 1))
        assertEquals(constants("SUIT_"), numbers(Suit.entries))
        assertEquals(constants("COLOUR_"), numbers(Colour.entries))
        assertEquals(constants("ZONE_"), numbers(Zone.Kind.entries))
        assertEquals(constants("LAYOUT_"), numbers(Zone.Layout.entries))
        assertEquals(constants("FACT_"), numbers(Fact.Kind.entries))
        assertEquals(
            constants("CHANCE_", header.substringBefore("#define PIOCHE_OK")),
            numbers(ChanceRequest.Kind.entries),
        )
    }

    @Test fun eachKindOfEventAndOptionHasItsClass() {
        assertEquals(constants("EVENT_").size, Event::class.java.classes.count { it != Event.Other::class.java })
        assertEquals(constants("OPTION_").size, Option::class.java.classes.count { it != Option.Choice::class.java })
    }

    @Test fun theVersionIsThatOfTheCrate() {
        assertTrue("""version = "${Pioche.version}"""" in File("Cargo.toml").readLines())
    }
}
