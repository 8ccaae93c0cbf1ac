package pioche

import org.junit.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class BotTest {
    @Test fun slicesChooseAsOneCallDoesAndNeedTheGameNoMore() {
        for (level in Level.entries) {
            for (entry in Pioche.catalogue()) {
                val game = Game(entry.name, 8)
                val legal = game.legalMoves()
                val choice = Bot(level, seed = 3, iterations = 40).use { it.choose(game) }
                Bot(level, seed = 3, iterations = 40).use { bot ->
                    game.use(bot::start)
                    while (!bot.think(7)) assertContains(legal, bot.best())
                    val hints = bot.hints()
                    assertEquals(listOf(choice, choice), listOf(bot.best(), hints.first().move), "$level ${entry.name}")
                    assertEquals(legal, hints.map { it.move }.sortedBy { it.number })
                    assertTrue(hints.all { it.value in 0f..1f })
                }
            }
        }
    }

    @Test fun aTimeIsABudgetToo() = Game("dog-cards", 1).use { game ->
        assertContains(game.legalMoves(), Bot(Level.ISMCTS, timeMs = 5).use { it.choose(game) })
    }

    @Test fun aReviewPointsAtMovesOfTheHistory() {
        val mistakes = (1L..4).flatMap { seed ->
            Game("tausendeins(target=0)", seed).use { game ->
                while (!game.isOver) game.apply(game.legalMoves().first())
                Bot(Level.EXPERT, seed = 1, iterations = 60).use { coach ->
                    coach.startReview(game, 0)
                    while (!coach.think(100)) continue
                    coach.mistakes().onEach { assertEquals(game.history()[it.index], it.played) }
                }
            }
        }
        assertTrue(mistakes.isNotEmpty() && mistakes.all { it.best != it.played && it.loss > 0 && it.loss <= 1 })
    }

    @Test fun aBotNeedsABudgetAndAGame() {
        assertEquals(1000, Bot(Level.EXPERT).use { it.iterations })
        assertEquals(0, Bot(Level.EXPERT, timeMs = 5).use { it.iterations })
        refused(Status.BAD_BUDGET) { Bot(Level.EXPERT, iterations = 0) }
        refused(Status.BAD_BUDGET) { Bot(Level.EXPERT, iterations = -1) }
        refused(Status.BAD_BUDGET) { Bot(Level.EXPERT, timeMs = -1) }
        Bot(Level.EASY, iterations = 1).use { bot ->
            refused(Status.NOT_THINKING) { bot.best() }
            refused(Status.NOT_THINKING) { bot.hints() }
            refused(Status.BAD_BUDGET) { bot.think(-1) }
        }
    }
}
