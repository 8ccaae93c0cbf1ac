package pioche

import java.util.Locale

enum class Language(val code: String) {
    ENGLISH("en"),
    GERMAN("de"),
    FRENCH("fr"),
    ;

    internal val bytes = code.terminated("language")

    companion object {
        /** The language of [locale], or English if Pioche does not speak it. */
        fun of(locale: Locale): Language = entries.find { it.code == locale.language } ?: ENGLISH
    }
}
