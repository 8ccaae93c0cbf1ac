// Made by `make abi` from src/ffi; do not edit.

package pioche

/**
 * The functions of pioche.h. A failure is thrown, and an output is returned. Structs and lists cross as their
 * bytes, and text crosses as UTF-8 with its NUL. `names` is a text for each seat, one after another.
 */
internal object Native {
    init {
        System.loadLibrary("pioche_jni")
    }

    /** C calls this with the bytes of a PiocheError. */
    @JvmStatic fun fail(error: ByteArray): Unit = throw error.toException()

    @JvmStatic
    external fun version(): Int

    @JvmStatic
    external fun catalogueCount(): Int

    @JvmStatic
    external fun catalogueGame(game: Int, language: ByteArray?): ByteArray

    @JvmStatic
    external fun catalogueOption(game: Int, option: Int, language: ByteArray?): ByteArray

    @JvmStatic
    external fun catalogueCard(game: Int, card: Int, language: ByteArray?): ByteArray

    @JvmStatic
    external fun cataloguePhrase(game: Int, key: ByteArray, language: ByteArray?): ByteArray

    @JvmStatic
    external fun gameNew(spec: ByteArray, seed: Long): Long

    @JvmStatic
    external fun gameFromPosition(json: ByteArray, seed: Long): Long

    @JvmStatic
    external fun gameCopy(game: Long): Long

    @JvmStatic
    external fun gameFree(game: Long)

    @JvmStatic
    external fun gameSpec(game: Long): ByteArray

    @JvmStatic
    external fun gameInfo(game: Long): ByteArray

    @JvmStatic
    external fun gameTurn(game: Long): Int

    @JvmStatic
    external fun gameLegalMoves(game: Long): ByteArray

    @JvmStatic
    external fun gameApply(game: Long, move: Int)

    @JvmStatic
    external fun gameApplyAs(game: Long, seat: Int, move: Int)

    @JvmStatic
    external fun gameArrange(game: Long, seat: Int, order: IntArray)

    @JvmStatic
    external fun gameResign(game: Long, seat: Int)

    @JvmStatic
    external fun gameAbandon(game: Long)

    @JvmStatic
    external fun gameResult(game: Long): ByteArray

    @JvmStatic
    external fun gamePosition(game: Long): ByteArray

    @JvmStatic
    external fun gameNotation(game: Long, move: Int): ByteArray

    @JvmStatic
    external fun gameParseMove(game: Long, notation: ByteArray): Int

    @JvmStatic
    external fun gameAction(game: Long, seat: Int, move: Int): ByteArray

    @JvmStatic
    external fun gameCheckTurn(game: Long, seat: Int)

    @JvmStatic
    external fun gameCheckMove(game: Long, move: Int, language: ByteArray?)

    @JvmStatic
    external fun gameFindMove(game: Long, notation: ByteArray, language: ByteArray?): Int

    @JvmStatic
    external fun gameReadMove(game: Long, notation: ByteArray, language: ByteArray?, names: ByteArray): Int

    @JvmStatic
    external fun gameAim(
        game: Long,
        card: Int,
        fromZone: Int,
        fromIndex: Int,
        toZone: Int,
        toIndex: Int,
        language: ByteArray?,
    ): Int

    @JvmStatic
    external fun gameParseCard(game: Long, name: ByteArray, language: ByteArray?): Int

    @JvmStatic
    external fun gameView(game: Long, viewer: Int): ByteArray

    @JvmStatic
    external fun gameResample(game: Long, seat: Int, seed: Long): Long

    @JvmStatic
    external fun gameObservation(game: Long, seat: Int, length: Int): ByteArray

    @JvmStatic
    external fun gameObservationPart(game: Long, index: Int): ByteArray

    @JvmStatic
    external fun gameEventCount(game: Long, viewer: Int): Int

    @JvmStatic
    external fun gameEvents(game: Long, viewer: Int, cursor: Int): ByteArray

    @JvmStatic
    external fun gameSeatText(game: Long, seat: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameZoneText(game: Long, zone: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameMoveText(game: Long, seat: Int, move: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameEventText(game: Long, viewer: Int, number: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameFactText(game: Long, viewer: Int, index: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameStatusText(game: Long, viewer: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameHowToPlay(game: Long, language: ByteArray?): ByteArray

    @JvmStatic
    external fun gameViewText(game: Long, viewer: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameViewJson(game: Long, viewer: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun gameEventsJson(game: Long, viewer: Int, cursor: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun languagePhrases(language: ByteArray?): ByteArray

    @JvmStatic
    external fun languagePack(code: ByteArray, phrases: ByteArray, fallback: ByteArray?): ByteArray

    @JvmStatic
    external fun gameReason(game: Long, move: Int, at: Int): ByteArray

    @JvmStatic
    external fun gameReasonText(game: Long, move: Int, at: Int, language: ByteArray?, names: ByteArray): ByteArray

    @JvmStatic
    external fun errorText(failure: ByteArray, language: ByteArray?, names: ByteArray, seats: Int): ByteArray

    @JvmStatic
    external fun errorRefusal(failure: ByteArray): ByteArray

    @JvmStatic
    external fun gameScoreSheet(game: Long): ByteArray

    @JvmStatic
    external fun gameUndo(game: Long)

    @JvmStatic
    external fun gameRedo(game: Long)

    @JvmStatic
    external fun gameCanUndo(game: Long): Int

    @JvmStatic
    external fun gameCanRedo(game: Long): Int

    @JvmStatic
    external fun gameRevealed(game: Long): Int

    @JvmStatic
    external fun gameHistory(game: Long): ByteArray

    @JvmStatic
    external fun gameBeforeMove(game: Long, index: Int): Long

    @JvmStatic
    external fun gameSave(game: Long): ByteArray

    @JvmStatic
    external fun gameLoad(bytes: ByteArray): Long

    @JvmStatic
    external fun gameRecord(game: Long): ByteArray

    @JvmStatic
    external fun gameFromRecord(record: ByteArray): Long

    @JvmStatic
    external fun gameNewWithHostChance(spec: ByteArray): Long

    @JvmStatic
    external fun gameFromPositionWithHostChance(json: ByteArray): Long

    @JvmStatic
    external fun gameChanceRequest(game: Long): ByteArray

    @JvmStatic
    external fun gameSupplyChance(game: Long, outcome: Int)

    @JvmStatic
    external fun gameRetractChance(game: Long)

    @JvmStatic
    external fun gameRevision(game: Long, viewer: Int): ByteArray

    @JvmStatic
    external fun gameCheckRevision(game: Long, seat: Int, revision: ByteArray)

    @JvmStatic
    external fun gameApplyAtRevision(game: Long, seat: Int, move: Int, revision: ByteArray)

    @JvmStatic
    external fun gameUpdateFor(game: Long, viewer: Int, since: ByteArray?): ByteArray

    @JvmStatic
    external fun gameFollow(update: ByteArray): Long

    @JvmStatic
    external fun gameReceive(game: Long, update: ByteArray): Int

    @JvmStatic
    external fun gameViewer(game: Long): Int

    @JvmStatic
    external fun botNew(level: ByteArray, seed: Long, iterations: Long, timeMs: Int): Long

    @JvmStatic
    external fun botFree(bot: Long)

    @JvmStatic
    external fun botChoose(bot: Long, game: Long): Int

    @JvmStatic
    external fun botStart(bot: Long, game: Long)

    @JvmStatic
    external fun botStartReview(bot: Long, game: Long, seat: Int)

    @JvmStatic
    external fun botThink(bot: Long, iterations: Long): Int

    @JvmStatic
    external fun botBest(bot: Long): Int

    @JvmStatic
    external fun botHints(bot: Long): ByteArray

    @JvmStatic
    external fun botMistakes(bot: Long): ByteArray
}
