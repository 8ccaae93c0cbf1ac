//! `include/pioche.json`, with a line for each field, parameter and line of a comment, so that a diff can be read.

use crate::description::Abi;
use anyhow::Result;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};

/// What is nested deeper than this stays on its line.
const DEEPEST_BREAK: usize = 4;

pub fn json(abi: &Abi) -> Result<String> {
    let mut bytes = Vec::new();
    abi.serialize(&mut Serializer::with_formatter(&mut bytes, Outline::default()))?;
    Ok(String::from_utf8(bytes)? + "\n")
}

#[derive(Default)]
struct Outline {
    depth: usize,
    is_empty: bool,
}

impl Outline {
    fn open<W: ?Sized + Write>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        write!(out, "{bracket}")
    }

    fn item<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.is_empty = false;
        if self.depth > DEEPEST_BREAK {
            return write!(out, "{}", if first { "" } else { ", " });
        }
        write!(out, "{}\n{}", if first { "" } else { "," }, "  ".repeat(self.depth))
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: char) -> io::Result<()> {
        if self.depth <= DEEPEST_BREAK && !self.is_empty {
            write!(out, "\n{}", "  ".repeat(self.depth - 1))?;
        }
        (self.depth, self.is_empty) = (self.depth - 1, false);
        write!(out, "{bracket}")
    }
}

impl Formatter for Outline {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '[')
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, ']')
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, '{')
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, '}')
    }
}
