"""The library without its bots or batches, built through CMake's switches."""

import re

from support import DEALT_HAND, EXPORTS, RELEASE, ROOT, Project, defined_symbols, run

PROJECT = f"""
cmake_minimum_required(VERSION 3.16)
project(host C)
add_subdirectory("{ROOT}" pioche)
foreach(name deal features)
    add_executable(${{name}} ${{name}}.c)
    target_link_libraries(${{name}} PRIVATE pioche::pioche)
endforeach()
"""

FEATURES = r"""
#include <pioche.h>
#include <stdio.h>

int main(void) {
    PiocheBot *bot = NULL;
    PiochePlayouts playouts = {.size = sizeof playouts};
    PiocheError error = {0};
    printf("level: %s\n", pioche_level_name(0) ? pioche_level_name(0) : "none");
    printf("bot: %s\n", pioche_status_name(pioche_bot_new("easy", 1, 1, 0, &bot, &error)));
    printf("batch: %s\n", pioche_status_name(pioche_playouts_run("tausendeins", 0, 1, 1, 1, &playouts, &error)));
    printf("%s\n", error.message);
    pioche_bot_free(bot);
    return 0;
}
"""


class Features(Project):
    def build(self, switch):
        """What the program above prints, and the shared library."""
        self.write("CMakeLists.txt", PROJECT)
        self.write("features.c", FEATURES)
        cargo = ROOT / "target/features"
        run("cmake", "-B", "build", switch, cwd=self.here, CARGO_TARGET_DIR=cargo)
        run("cmake", "--build", "build", cwd=self.here)
        self.assertIn(DEALT_HAND, run(self.here / "build/deal"))
        library = cargo / "release/libpioche.so"
        self.assertEqual(defined_symbols(library, "-D"), EXPORTS)
        return run(self.here / "build/features").splitlines(), library

    def kilobytes(self, library):
        run("strip", "-o", self.here / "stripped.so", library)
        return (self.here / "stripped.so").stat().st_size / 1000

    def test_the_rules_alone_keep_every_export_and_are_small(self):
        printed, library = self.build("-DPIOCHE_BOTS=OFF")
        self.assertEqual(printed[:3], ["level: none", "bot: unsupported", "batch: unsupported"])
        self.assertFalse([name for name in defined_symbols(library) if re.search(r"pioche\d(bots|batch)", name)])
        self.assertLess(self.kilobytes(library), 800)

    def test_bots_can_be_had_without_batches(self):
        printed, _ = self.build("-DPIOCHE_BATCH=OFF")
        self.assertEqual(printed[:3], ["level: random", "bot: ok", "batch: unsupported"])
        self.assertEqual(printed[3], "this library was built without the feature batch")

    def test_the_whole_library_keeps_within_its_size(self):
        self.assertLess(self.kilobytes(RELEASE / "libpioche.so"), 1500)
