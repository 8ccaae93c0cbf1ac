package pioche

import org.junit.Test
import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream
import kotlin.test.assertContains
import kotlin.test.assertEquals

/** The build extracts the sample of docs/mobile.md as Manual.kt. */
class ManualTest {
    @Test fun theSampleDoesWhatItsCommentsSay() {
        val console = System.out
        val printed = ByteArrayOutputStream()
        System.setOut(PrintStream(printed, true, "UTF-8"))
        try {
            Class.forName("ManualKt").getMethod("main").invoke(null)
        } finally {
            System.setOut(console)
        }
        val lines = printed.toString("UTF-8").trim().lines()
        val comments = File("docs/mobile.md").readLines().filter { "println(" in it && "// " in it }
        assertEquals(3, comments.size)
        for (comment in comments) assertContains(lines, comment.substringAfter("// "))
        assertContains(lines.last(), "gagne")
    }
}
