"""The marks in the headers: what each compiler makes of them."""

from support import DEALT_HAND, INCLUDE, RELEASE, STRICT, Project, attempt, run

PASSES_NULL = "#include <pioche.h>\nint f(void) { return pioche_game_undo(NULL, NULL); }\n"


class Header(Project):
    def check(self, text, *command):
        return attempt(*command, *STRICT, f"-I{INCLUDE}", "-fsyntax-only", self.write("unit", text), cwd=self.here)

    def passes(self, text, *command):
        done = self.check(text, *command)
        self.assertEqual((done.returncode, done.stdout), (0, ""))

    def test_it_is_clean_in_each_language_and_leaves_the_hosts_pointers_alone(self):
        text = "#include <pioche.h>\nint g(int *p);\nint f(void) { return g(NULL); }\n"
        for compiler in ["gcc", "clang"]:
            for language, standard in [("c", "c99"), ("c", "c17"), ("c++", "c++11"), ("c++", "c++20")]:
                self.passes(text, compiler, f"-x{language}", f"-std={standard}")

    def test_clang_warns_of_a_null_that_the_call_would_refuse(self):
        self.assertEqual(self.check(PASSES_NULL, "clang", "-xc").stdout.count("-Wnonnull"), 1)
        self.passes(PASSES_NULL, "clang", "-xc", "-DPIOCHE_NO_NULLABILITY")
        self.passes(PASSES_NULL, "gcc", "-xc")

    def test_every_null_that_the_header_allows_passes(self):
        text = """#include <pioche.h>
            void f(PiocheGame *game, size_t *count) {
                pioche_game_view_text(game, 0, NULL, NULL, NULL, 0, count, NULL);
                pioche_game_free(NULL);
            }\n"""
        self.passes(text, "clang", "-xc")

    def test_the_module_imports_for_ios(self):
        text = "@import Pioche;\nint f(PiocheGame *game) { return pioche_game_undo(game, NULL) == PIOCHE_OK; }\n"
        modules = ["-fmodules", "-fmodules-cache-path=cache", "-ffreestanding"]
        self.passes(text, "clang", "-xobjective-c", "-target", "arm64-apple-ios13", *modules)

    def test_it_links_where_declarations_are_hidden(self):
        self.write("hidden.c", '#include <stdio.h>\n#pragma GCC visibility push(hidden)\n#include "deal.c"\n')
        run("gcc", "hidden.c", f"-I{INCLUDE}", f"-L{RELEASE}", "-lpioche", cwd=self.here)
        self.assertIn(DEALT_HAND, run(self.here / "a.out", LD_LIBRARY_PATH=RELEASE))

    def test_the_wrapper_says_that_it_needs_cpp17(self):
        self.assertIn("needs C++17", self.check("#include <pioche.hpp>\n", "g++", "-xc++", "-std=c++14").stdout)

    def test_the_wrapper_compiles_after_xlib_and_leaves_its_macro(self):
        text = "#include <X11/Xlib.h>\n#include <pioche.hpp>\nStatus status = 0;\n"
        for compiler in ["g++", "clang++"]:
            self.passes(text, compiler, "-xc++", "-std=c++17")

    def test_a_result_that_is_a_bool_cannot_be_mistaken_for_success(self):
        text = "#include <pioche.hpp>\nint f(pioche::Game &game) { return game.can_undo() ? 1 : 0; }\n"
        self.assertIn("say *result", self.check(text, "clang++", "-xc++", "-std=c++20").stdout)
