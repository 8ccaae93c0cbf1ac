package pioche

import org.junit.Rule
import org.junit.Test
import org.junit.rules.Timeout
import java.util.concurrent.CompletableFuture
import java.util.concurrent.CountDownLatch
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

class ClosingTest {
    @get:Rule val hang: Timeout = Timeout.seconds(120)

    @Test fun useAfterCloseThrows() {
        val game = Game("tausendeins")
        val words = game.words()
        val bot = Bot(Level.EASY, iterations = 1)
        repeat(2) { game.close() }
        for (call in listOf(game::legalMoves, game::undo, game::copy, { words.seat(0) }, { bot.choose(game) })) {
            assertEquals("the game is closed", assertFailsWith<IllegalStateException> { call() }.message)
        }
        repeat(2) { bot.close() }
        assertEquals("the bot is closed", assertFailsWith<IllegalStateException> { bot.think(1) }.message)
    }

    @Test fun closingWaitsForACallInProgress() {
        val freed = mutableListOf<Long>()
        val handle = Handle("thing", 7) { freed += it }
        val closer = handle.read {
            thread { handle.close() }.also { closer ->
                while (closer.state != Thread.State.BLOCKED && closer.isAlive) Thread.yield()
                assertEquals(emptyList(), freed)
            }
        }
        closer.join()
        handle.close()
        assertEquals(listOf(7L), freed)
    }

    @Test fun readsRunTogetherButNoneOvertakesAWaitingChange() {
        val order = mutableListOf<String>()
        val handle = Handle("thing", 7) {}
        val waiting = handle.read {
            thread { handle.read { order += "read" } }.join()
            listOf({ handle.change { order += "change" } }, { handle.read { order += "later read" } }).map { call ->
                thread(block = call).also { while (it.state != Thread.State.BLOCKED && it.isAlive) Thread.yield() }
            }
        }
        waiting.forEach { it.join() }
        assertEquals(listOf("read", "change", "later read"), order)
    }

    @Test fun aHandleThatNobodyClosedIsFreedInTheEnd() {
        val freed = CountDownLatch(1)
        Handle("thing", 7) { freed.countDown() }
        while (!freed.await(10, TimeUnit.MILLISECONDS)) System.gc()
    }

    @Test fun closingRacesWithCallsOnOtherThreads() {
        val pool = Executors.newFixedThreadPool(4)
        repeat(100) { round ->
            val game = Game("dog-cards", round.toLong())
            val bot = Bot(Level.ISMCTS, 1, iterations = 2)
            val move = game.legalMoves().first()
            val calls = listOf(
                { game.view(Viewer.REFEREE) to game.save() },
                { bot.choose(game) },
                { bot.start(game) to bot.think(1) },
                { game.apply(move) to game.undo() },
            )
            val running = CountDownLatch(calls.size)
            val ends = calls.map { call ->
                val repeated = {
                    call()
                    running.countDown()
                    assertFailsWith<IllegalStateException> { while (true) call() }
                }
                CompletableFuture.supplyAsync(repeated, pool)
            }
            running.await()
            listOf(game, bot).let { if (round % 2 == 0) it else it.asReversed() }.forEach { it.close() }
            for (end in ends) assertEquals(true, end.get().message?.endsWith("is closed"))
        }
        pool.shutdown()
    }
}
