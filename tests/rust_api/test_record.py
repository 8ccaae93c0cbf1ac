"""A baseline refuses each kind of break, and nothing else. The subject is a small crate, since it builds at once."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import record

CRATE = """
mod inner {
    #[derive(Clone)]
    pub struct Game { name: String }
    impl Game {
        pub fn new(name: impl Into<String>) -> Self { Self { name: name.into() } }
        pub fn name(&self, _language: &str) -> &str { &self.name }
        pub fn apply(&mut self, _mv: u32) {}
        pub fn count(&self) -> usize { 0 }
        pub fn moves(&self) -> impl Iterator<Item = u32> + Clone { 0..1 }
        pub const fn limit() -> u8 { 4 }
    }
    impl From<u8> for Game { fn from(_: u8) -> Self { todo!() } }
    pub struct Spot { pub zone: u8 }
    #[non_exhaustive]
    pub struct Hint { pub value: f32 }
    pub enum Suit { Hearts, Clubs }
    #[non_exhaustive]
    pub enum Event { Deal { dealer: u8 }, End }
    pub const SEATS: usize = 4;
}
pub use inner::{Event, Game, Hint, Spot, Suit, SEATS};
"""

BREAKS = {
    "an export is removed": (", SEATS}", "}"),
    "a method is renamed": ("fn apply", "fn play"),
    "a parameter changes its type": ("_mv: u32", "_mv: u16"),
    "a generic parameter is narrowed": ("impl Into<String>", "impl Into<String> + Copy"),
    "a result changes its type": ("-> usize", "-> u32"),
    "a result borrows more": ("name(&self, _language: &str) -> &str", "name<'a>(&'a self, _: &'a str) -> &'a str"),
    "a method needs its receiver mutable": ("count(&self)", "count(&mut self)"),
    "a function is no longer const": ("const fn", "fn"),
    "a derived trait is lost": ("#[derive(Clone)]", ""),
    "a conversion is lost": ("From<u8> for Game { fn from(_: u8)", "From<i8> for Game { fn from(_: i8)"),
    "an auto trait is lost": ("pub value: f32", "pub value: f32, cache: std::cell::Cell<u8>"),
    "an iterator loses a trait": ("u32> + Clone", "u32>"),
    "an iterator loses an auto trait": ("{ 0..1 }", "{ let n = std::rc::Rc::new(1); (0..1).map(move |i| i + *n) }"),
    "a field changes its type": ("value: f32", "value: f64"),
    "a field becomes private": ("pub value", "value"),
    "a closed struct gains a field": ("pub zone: u8", "pub zone: u8, pub index: u8"),
    "a closed enum gains a variant": ("Clubs", "Clubs, Spades"),
    "a closed enum is renumbered": ("Hearts, Clubs", "Clubs, Hearts"),
    "a variant is removed": (", End", ""),
    "a variant gains a field": ("dealer: u8", "dealer: u8, round: u8"),
    "a constant changes its type": ("SEATS: usize", "SEATS: u8"),
}

HARMLESS = {
    "a private module is renamed": ("inner", "table"),
    "a parameter is renamed": ("_mv", "_number"),
    "a method is added": ("impl Game {", "impl Game { pub fn resign(&mut self) {}"),
    "a trait is added": ("derive(Clone)", "derive(Clone, Debug)"),
    "a function becomes const": ("fn count", "const fn count"),
    "an open struct gains a field": ("pub value: f32", "pub value: f32, pub exact: bool"),
    "an open enum gains a variant": (", End", ", Resign(u8), End"),
}


class Baseline(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        rustdoc = ["rustdoc", "-", "--edition=2024", "--crate-name=subject", "-Zunstable-options", "-wjson", "-o."]
        environment = {**os.environ, "RUSTC_BOOTSTRAP": "1"}
        subprocess.run(rustdoc, input=CRATE, text=True, cwd=self.folder, env=environment, check=True)
        self.baseline = record.program(json.loads((self.folder / "subject.json").read_bytes()))

    def errors(self, source: str, *arguments: str) -> str:
        rustc = ["rustc", "-", "--edition=2024", "--crate-type=lib", "--emit=metadata", "-Awarnings", *arguments]
        return subprocess.run(rustc, input=source, text=True, cwd=self.folder, capture_output=True).stderr

    def errors_after(self, old: str, new: str) -> str:
        """What the baseline's compiler says once the crate is changed. The crate itself must still compile."""
        self.assertIn(old, CRATE)
        self.assertEqual(self.errors(CRATE.replace(old, new), "--crate-name=subject"), "")
        return self.errors(self.baseline, "--extern=subject=libsubject.rmeta")

    def test_each_break_is_refused(self) -> None:
        for name, change in BREAKS.items():
            with self.subTest(name):
                self.assertIn("error", self.errors_after(*change))

    def test_what_breaks_no_host_is_allowed(self) -> None:
        for name, change in HARMLESS.items():
            with self.subTest(name):
                self.assertEqual(self.errors_after(*change), "")
