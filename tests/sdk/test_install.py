"""`make install`, and what needs no more than a C compiler."""

import os
import sys
import unittest

from support import DEALT_HAND, EXPORTS, INCLUDE, RELEASE, SYSTEM_LIBRARIES, Project, attempt, defined_symbols, run


@unittest.skipUnless(sys.platform == "linux", "it reads ELF files")
class Install(Project):
    def deal(self, *flags, **variables):
        run("cc", "deal.c", *flags, "-o", "deal", cwd=self.here)
        self.assertIn(DEALT_HAND, run(self.here / "deal", **variables))

    def test_a_staged_tree_works_after_it_is_moved(self):
        run("make", "install", f"DESTDIR={self.here}/a stage", "PREFIX=/opt/cards")
        moved = (self.here / "a stage/opt/cards").rename(self.here / "moved")
        self.deal(f"-I{moved}/include", f"{moved}/lib/libpioche.a", *SYSTEM_LIBRARIES)
        self.deal(f"-I{moved}/include", f"-L{moved}/lib", "-lpioche", LD_LIBRARY_PATH=moved / "lib")
        self.assertIn("[libpioche.so.0]", run("readelf", "-d", self.here / "deal"))

    def test_both_libraries_expose_the_header_and_nothing_else(self):
        lib = self.install() / "lib"
        self.assertEqual(defined_symbols(lib / "libpioche.a", "-g"), EXPORTS)
        self.assertEqual(defined_symbols(lib / "libpioche.so", "-D"), EXPORTS)
        self.assertEqual(defined_symbols(RELEASE / "libpioche.so", "-D"), EXPORTS)
        self.assertNotRegex(run("readelf", "-lW", lib / "libpioche.so"), r"GNU_STACK.* RWE ")

    def test_a_failed_install_leaves_the_earlier_one(self):
        prefix = self.install()
        before = {path: path.read_bytes() for path in prefix.rglob("*") if path.is_file()}
        self.assertNotEqual(attempt("make", "install", f"PREFIX={prefix}", CC="false").returncode, 0)
        self.assertEqual({path: path.read_bytes() for path in prefix.rglob("*") if path.is_file()}, before)

    def test_installing_again_does_not_write_into_the_loaded_library(self):
        shared = (self.install() / "lib/libpioche.so").resolve()
        with shared.open("rb") as loaded:
            self.install()
            self.assertFalse(os.path.samestat(os.fstat(loaded.fileno()), shared.stat()))

    def test_a_tool_may_be_a_command_with_arguments(self):
        run("make", "install", f"PREFIX={self.here}", CC="env cc", LD="env ld", OBJCOPY="env objcopy", AR="env ar")
        self.deal(f"-I{self.here}/include", f"{self.here}/lib/libpioche.a", *SYSTEM_LIBRARIES)

    def test_a_missing_library_says_what_to_install(self):
        done = attempt("make", "install", f"PREFIX={self.here}/prefix", "CARGO=no-cargo", f"RELEASE={self.here}")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("Install Rust", done.stdout)

    def test_cargos_shared_library_runs_where_it_lies(self):
        self.deal(f"-I{INCLUDE}", f"-L{RELEASE}", "-lpioche", LD_LIBRARY_PATH=RELEASE)
