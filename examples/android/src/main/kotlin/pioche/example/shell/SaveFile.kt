package pioche.example.shell

import pioche.Game
import pioche.PiocheException
import java.io.File
import java.io.FileOutputStream
import java.io.IOException

/** Where a game waits while its process is dead. */
class SaveFile(private val file: File) {
    /** The process may be killed at any moment, so the old save is replaced only by one that is whole. */
    fun write(game: Game) {
        val draft = File("$file.new")
        FileOutputStream(draft).use {
            it.write(game.save())
            it.fd.sync()
        }
        if (!draft.renameTo(file)) throw IOException("$file cannot be replaced")
    }

    /** Null if nothing was saved. A save that is refused is set aside, since it may be a newer version's. */
    fun read(): Game? = try {
        if (file.exists()) Game.load(file.readBytes()) else null
    } catch (refusal: PiocheException) {
        file.renameTo(generateSequence(1) { it + 1 }.map { File("$file.refused-$it") }.first { !it.exists() })
        throw IOException(refusal.message, refusal)
    }
}
