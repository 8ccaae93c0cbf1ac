//! Records: a game as text that a person can read and edit.

pub mod header;
mod lines;
mod moves;

pub use moves::{from_bytes, read, write};
