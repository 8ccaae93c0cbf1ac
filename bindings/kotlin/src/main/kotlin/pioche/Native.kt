package pioche

/** The C functions of pioche_jni.c. Structs and lists come back as their bytes, and text as UTF-8 with its NUL. */
internal object Native {
    init {
        System.loadLibrary("pioche_jni")
    }

    /** C calls this with the bytes of a PiocheError. */
    @JvmStatic fun fail(error: ByteArray): Unit = throw error.struct { exception() }

    @JvmStatic external fun version(): Int

    @JvmStatic external fun catalogueCount(): Int

    @JvmStatic external fun catalogueGame(index: Int, language: ByteArray): ByteArray

    @JvmStatic external fun catalogueOption(index: Int, option: Int, language: ByteArray): ByteArray

    @JvmStatic external fun catalogueCard(index: Int, card: Int, language: ByteArray): ByteArray

    @JvmStatic external fun cataloguePhrase(index: Int, key: ByteArray, language: ByteArray): ByteArray

    @JvmStatic external fun deal(spec: ByteArray, seed: Long): Long

    @JvmStatic external fun dealWithHostChance(spec: ByteArray): Long

    @JvmStatic external fun fromPosition(json: ByteArray, seed: Long): Long

    @JvmStatic external fun fromPositionWithHostChance(json: ByteArray): Long

    @JvmStatic external fun load(save: ByteArray): Long

    @JvmStatic external fun fromRecord(record: ByteArray): Long

    @JvmStatic external fun copy(game: Long): Long

    @JvmStatic external fun resample(game: Long, seat: Int, seed: Long): Long

    @JvmStatic external fun freeGame(game: Long)

    @JvmStatic external fun spec(game: Long): ByteArray

    @JvmStatic external fun info(game: Long): ByteArray

    @JvmStatic external fun turn(game: Long): Int

    @JvmStatic external fun legalMoves(game: Long): ByteArray

    @JvmStatic external fun apply(game: Long, move: Int)

    @JvmStatic external fun applyAs(game: Long, seat: Int, move: Int)

    @JvmStatic external fun result(game: Long): ByteArray

    @JvmStatic external fun position(game: Long): ByteArray

    @JvmStatic external fun arrange(game: Long, seat: Int, order: IntArray)

    @JvmStatic external fun notation(game: Long, move: Int): ByteArray

    @JvmStatic external fun parseMove(game: Long, notation: ByteArray): Int

    @JvmStatic external fun action(game: Long, seat: Int, move: Int): ByteArray

    @JvmStatic external fun checkTurn(game: Long, seat: Int)

    @JvmStatic external fun checkMove(game: Long, move: Int, language: ByteArray)

    @JvmStatic external fun findMove(game: Long, notation: ByteArray, language: ByteArray): Int

    @JvmStatic
    external fun aim(game: Long, card: Int, from: Int, fromIndex: Int, to: Int, toIndex: Int, language: ByteArray): Int

    @JvmStatic external fun view(game: Long, viewer: Int): ByteArray

    @JvmStatic external fun eventCount(game: Long, viewer: Int): Int

    @JvmStatic external fun events(game: Long, viewer: Int, cursor: Int): ByteArray

    @JvmStatic external fun seatText(game: Long, seat: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun zoneText(game: Long, zone: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun moveText(game: Long, seat: Int, move: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun eventText(game: Long, viewer: Int, number: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun factText(game: Long, viewer: Int, index: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun statusText(game: Long, viewer: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun viewText(game: Long, viewer: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun viewJson(game: Long, viewer: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun eventsJson(game: Long, viewer: Int, cursor: Int, voice: ByteArray): ByteArray

    @JvmStatic external fun undo(game: Long)

    @JvmStatic external fun redo(game: Long)

    @JvmStatic external fun canUndo(game: Long): Int

    @JvmStatic external fun canRedo(game: Long): Int

    @JvmStatic external fun revealed(game: Long): Int

    @JvmStatic external fun history(game: Long): ByteArray

    @JvmStatic external fun save(game: Long): ByteArray

    @JvmStatic external fun record(game: Long): ByteArray

    @JvmStatic external fun chanceRequest(game: Long): ByteArray

    @JvmStatic external fun supplyChance(game: Long, outcome: Int)

    @JvmStatic external fun retractChance(game: Long)

    @JvmStatic external fun newBot(level: ByteArray, seed: Long, iterations: Long, timeMs: Int): Long

    @JvmStatic external fun freeBot(bot: Long)

    @JvmStatic external fun choose(bot: Long, game: Long): Int

    @JvmStatic external fun start(bot: Long, game: Long)

    @JvmStatic external fun startReview(bot: Long, game: Long, seat: Int)

    @JvmStatic external fun think(bot: Long, iterations: Long): Int

    @JvmStatic external fun best(bot: Long): Int

    @JvmStatic external fun hints(bot: Long): ByteArray

    @JvmStatic external fun mistakes(bot: Long): ByteArray
}
