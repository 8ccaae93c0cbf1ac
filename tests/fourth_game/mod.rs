//! A fourth game.
