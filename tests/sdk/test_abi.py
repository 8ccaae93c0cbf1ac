"""The ABI keeps its promises, and the check of that can fail."""

import unittest

from abi import BASELINE, LAST_FIELDS, breaks
from support import HEADER


class Abi(unittest.TestCase):
    def edited(self, old, new):
        self.assertIn(old, HEADER)
        return breaks(HEADER.replace(old, new, 1))

    def test_the_header_keeps_the_baseline(self):
        report = breaks(HEADER)
        self.assertFalse(report, f"\n{report}")

    def test_additions_pass(self):
        more = (
            "#define PIOCHE_NEW 1\ntypedef struct N { int n; } N;\nPIOCHE_API void pioche_new(N *n, PiocheView *v);\n"
        )
        self.assertEqual(self.edited("// ==== Statuses", more + "//"), "")

    def test_a_struct_that_starts_with_its_size_may_gain_fields_at_its_end(self):
        grown = HEADER
        for name in LAST_FIELDS:
            grown = grown.replace(f"}} {name};", f"    // New.\n    uint64_t more[2];\n}} {name};")
        self.assertEqual(grown.count("more[2]"), len(LAST_FIELDS))
        self.assertEqual(breaks(grown), "")

    def test_each_kind_of_break_is_named(self):
        for named, old, new in [
            ("PiocheError", "char rule[32];", "char rule[40];"),
            ("PiocheMeld", "int32_t points;\n}", "int32_t points;\nint32_t more;\n}"),
            ("PiocheTally", "uint64_t wins;\n    uint64_t draws;", "uint64_t draws;\n    uint64_t wins;"),
            ("PiocheTally", "    double high;", "    double middle;\n    double high;"),
            ("PiocheTally", "    double low;\n    double high;", "    double high;\n    double low;"),
            ("PiocheTally", "    double high;\n", ""),
            ("PiocheGameInfo", "uint32_t most_moves;", "uint64_t most_moves;"),
            ("PiocheGameInfo", "uint32_t most_moves;", "uint32_t longest;"),
            ("PiocheStepper", "size_t moves[PIOCHE_MAX_MOVES];", "size_t moves[512];"),
            ("PiocheHint", "float value;", "int32_t value;"),
            ("PiocheMistake", "float loss;", "float cost;"),
            ("pioche_version", "pioche_version(void)", "pioche_release(void)"),
            ("pioche_game_new", "const char *spec, uint64_t seed,", "const char *spec, uint32_t seed,"),
            ("PIOCHE_BAD_SEAT 15", "#define PIOCHE_BAD_SEAT 15", "#define PIOCHE_BAD_SEAT 51"),
            ("PIOCHE_REFEREE -4", "#define PIOCHE_REFEREE (-4)", ""),
        ]:
            with self.subTest(named):
                self.assertIn(named, self.edited(old, new))

    def test_the_baseline_names_no_directory(self):
        self.assertNotRegex((BASELINE / "types.xml").read_text(), r"='[^']*/")
