"""Our static library beside another Rust static library, in one program."""

import os

from support import INCLUDE, RELEASE, ROOT, SYSTEM_LIBRARIES, Project, run

# It allocates, unwinds and catches, so it needs its own runtime in working order.
LIBRARY = """
#[no_mangle]
pub extern "C" fn NAME() -> u32 {
    let caught = std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(41.to_string())));
    caught.unwrap_err().downcast::<String>().map_or(0, |text| text.parse::<u32>().unwrap() + 1)
}
"""
DEALS = """#include <pioche.h>
uint32_t neighbour(void);
int main(void) {
    PiocheGame *game;
    return pioche_game_new("dog-cards", 1, &game, NULL) != PIOCHE_OK || neighbour() != 42;
}
"""
UNWINDS = """#include <pioche.h>
uint32_t neighbour(void);
int main(void) { return pioche_version() != 42 || neighbour() != 42; }
"""


class Neighbours(Project):
    def library(self, name, *rustc):
        self.write(f"{name}.rs", LIBRARY.replace("NAME", name))
        run(*rustc, "--crate-type=staticlib", "-O", f"{name}.rs", cwd=self.here)
        return self.here / f"lib{name}.a"

    def link_in_both_orders(self, program, *libraries):
        for order in (libraries, libraries[::-1]):
            run("cc", self.write("both.c", program), f"-I{INCLUDE}", *order, *SYSTEM_LIBRARIES, cwd=self.here)
            run(self.here / "a.out")

    def test_both_archives_link_beside_one_from_the_same_rust(self):
        neighbour = self.library("neighbour", "rustc")
        self.link_in_both_orders(DEALS, RELEASE / "libpioche.a", neighbour)
        self.link_in_both_orders(DEALS, self.install() / "lib/libpioche.a", neighbour)

    def test_the_installed_archive_links_beside_one_with_lto(self):
        self.link_in_both_orders(DEALS, self.install() / "lib/libpioche.a", self.library("neighbour", "rustc", "-Clto"))

    def test_the_installed_archive_links_beside_one_from_another_rust(self):
        other = os.environ.get("OTHER_RUSTC") or self.skipTest("OTHER_RUSTC is not set")
        self.assertNotEqual(run(other, "--version"), run("rustc", "--version"))
        self.link_in_both_orders(DEALS, self.install() / "lib/libpioche.a", self.library("neighbour", other))

    def test_a_sealed_archive_still_catches_its_panics(self):
        run(ROOT / "cmake/seal.sh", self.library("pioche_version", "rustc"), self.here / "sealed.a")
        self.link_in_both_orders(UNWINDS, self.here / "sealed.a", self.library("neighbour", "rustc"))
