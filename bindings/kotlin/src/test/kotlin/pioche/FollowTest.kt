package pioche

import org.junit.Test
import kotlin.test.assertContentEquals
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** Revisions, updates and followers, and the endings that a host needs for them. */
class FollowTest {
    private val me = Viewer.seat(1)

    private fun Game.catchUp(table: Game) = receive(table.updateFor(viewer, revision(viewer)))

    /** What a screen would read. */
    private fun Game.shownTo(viewer: Viewer) =
        listOf(toString(), teams, turn, isOver, standing, view(viewer), words().view(viewer), revision(viewer))

    @Test fun aClientPlaysFromItsFollowerWhileASpectatorWatches() {
        for (entry in Pioche.catalogue()) {
            val table = Game("${entry.name}(first=1)", 7)
            val (client, spectator) = listOf(me, Viewer.SPECTATOR).map { Game.follow(table.updateFor(it)) }
            val bot = Bot(Level.MEDIUM, seed = 1, iterations = 1)
            assertEquals(1, client.turn)
            while (!table.isOver) {
                if (client.turn == 1) {
                    assertEquals(table.legalMoves(), client.legalMoves())
                    table.applyAs(1, bot.choose(client), client.revision(me))
                } else {
                    assertEquals(emptyList(), client.legalMoves())
                    table.apply(bot.choose(table))
                }
                for (follower in listOf(client, spectator)) {
                    follower.catchUp(table)
                    assertEquals(table.shownTo(follower.viewer), follower.shownTo(follower.viewer))
                }
            }
            assertEquals(table.events(me), client.events(me))
            listOf(table, client, spectator, bot).forEach { it.close() }
        }
    }

    @Test fun aTableAndAFollowerGoBackToBeforeAMove() = Game("tausendeins", 7).use { table ->
        val screens = List(3) { table.shownTo(me).also { table.apply(table.legalMoves()[0]) } }
        Game.follow(table.updateFor(me)).use { client ->
            for (game in listOf(table, client)) {
                assertEquals(screens, screens.indices.map { index -> game.beforeMove(index).use { it.shownTo(me) } })
                for (index in listOf(3, -1)) refused(Status.BAD_ARGUMENT) { game.beforeMove(index) }
            }
        }
    }

    @Test fun aGameKnowsWhoseKnowledgeItHas() = Game("tausendeins", 7).use { table ->
        val loaded = listOf(me, Viewer.SPECTATOR).map { Game.load(Game.follow(table.updateFor(it)).use(Game::save)) }
        val viewers = loaded.map { it.use(Game::viewer) } + table.viewer
        assertEquals(listOf(me, Viewer.SPECTATOR, Viewer.REFEREE), viewers)
        assertEquals(listOf(1, null, null), viewers.map { it.seat })
    }

    @Test fun aStaleOrOutOfTurnSeatGetsOneAnswerWhateverItsMove() = Game.fromPosition(OPENING).use { table ->
        val seen = table.revision(Viewer.seat(0))
        refused(Status.BAD_NOTATION) { table.applyAs(0, "juggle", seen) }
        refused(Status.STALE) { table.applyAs(0, "play AC", "") }
        table.applyAs(0, "play AC", seen)
        refused(Status.STALE) { table.applyAs(0, Move(9999), seen) }
        refused(Status.NOT_YOUR_TURN) { table.applyAs(0, Move(9999), null) }
        for (text in listOf("play AC", "play KC", "meld 9H", "juggle", "\u0000")) {
            refused(Status.STALE) { table.applyAs(0, text, seen) }
            refused(Status.NOT_YOUR_TURN) { table.applyAs(0, text, table.revision(Viewer.seat(0))) }
            refused(Status.NOT_YOUR_TURN) { table.applyAs(0, text) }
        }
        table.applyAs(1, "play KC")
        assertEquals(listOf("play AC", "play KC"), table.history().map(table::notation))
    }

    @Test fun receivingSaysHowManyEventsStillStand() = Game("quelle-heure", 7).use { table ->
        val dealt = table.eventCount(me)
        table.apply("take 1")
        Game.follow(table.updateFor(me)).use { client ->
            assertEquals(table.eventCount(me), client.catchUp(table))
            table.undo()
            assertEquals(dealt, client.catchUp(table))
        }
    }

    @Test fun aFollowerRefusesSecretsChangesAndWrongUpdates() = Game("quelle-heure", 7).use { table ->
        Game.follow(table.updateFor(me)).use { client ->
            val save = client.save()
            for (call in listOf(client::history, client::position, client::record, client::revealed)) {
                refused(Status.SECRET, call)
            }
            refused(Status.SECRET) { client.view(Viewer.seat(0)) }
            for (call in listOf(client::undo, client::abandon, { client.resign(1) }, { client.applyAs(1, "take 1") })) {
                refused(Status.READ_ONLY, call)
            }
            table.apply("take 1")
            refused(Status.OUT_OF_STEP) { client.receive(table.updateFor(me, table.revision(me))) }
            refused(Status.BAD_UPDATE) { client.receive(table.updateFor(Viewer.SPECTATOR)) }
            refused(Status.BAD_UPDATE) { client.receive(ByteArray(0)) }
            refused(Status.BAD_ARGUMENT) { table.updateFor(Viewer.REFEREE) }
            refused(Status.BAD_ARGUMENT) { table.updateFor(me, "") }
            assertContentEquals(save, client.save())
        }
    }

    @Test fun aFollowerKnowsWhereTheChanceOfItsTableComesFrom() = Game.withHostChance("tausendeins").use { table ->
        Game.follow(table.updateFor(me)).use { client ->
            assertTrue(client.hasHostChance && client.turn == null && !client.isOver)
            refused(Status.SECRET) { client.chanceRequest }
            Game("tausendeins", 7).use { client.catchUp(it) }
            assertFalse(client.hasHostChance)
        }
    }

    @Test fun aGameIsResignedOrAbandoned() = Game("dog-cards(players=4)", 7).use { table ->
        val cursor = table.eventCount(me)
        refused(Status.BAD_SEAT) { table.resign(4) }
        table.resign(1)
        val told = listOf(Event.Notice(1, "resigned", null), Event.End(listOf(0, 2), "resigned", 0))
        assertEquals(told, table.events(me, cursor))
        refused(Status.GAME_OVER) { table.abandon() }
        table.undo()
        table.abandon()
        assertEquals(emptyList<Int>() to "abandoned", table.winners to table.standing.ending)
    }
}
