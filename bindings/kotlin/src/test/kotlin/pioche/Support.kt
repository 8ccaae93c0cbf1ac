package pioche

import java.io.File
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

/** The specs of the C program that pins the hash: every game, with several options and numbers of players. */
val SPECS = Regex("""^    "(.*)",$""", RegexOption.MULTILINE)
    .findAll(File("tests/portable/games.h").readText()).map { it.groupValues[1] }.toList()

/** Tausendeins, with seat 0 to lead and the marriage of hearts in its hand. */
const val OPENING = """{"game": "tausendeins", "turn": 0, "dealer": 1,
    "hands": [["KH", "QH", "AC", "TC", "9S", "JD", "9D", "AS"], ["KS", "QS", "AH", "9H", "TS", "KC", "JC", "AD"]]}"""

fun refused(status: Status, call: () -> Any?): PiocheException =
    assertFailsWith<PiocheException> { call() }.also { assertEquals(status, it.status, it.message) }

/** Purposeful play, which reaches endings that random play does not. */
fun Game.playOn(most: Int = 5000, afterEach: () -> Unit = {}): Game = apply {
    Bot(Level.MEDIUM, seed = 1, iterations = 1).use { bot ->
        for (made in 0 until most) {
            if (isOver) break
            apply(bot.choose(this))
            afterEach()
        }
    }
}

fun Game.card(name: String) = Card(catalogue().cards.indexOfFirst { it.name == name })

fun Game.zone(kind: Zone.Kind, owner: Int? = null) =
    view(Viewer.SPECTATOR).zones.indexOfFirst { it.kind == kind && it.owner == owner }
