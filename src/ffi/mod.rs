//! The C ABI, a file a topic. `make abi` makes `include/pioche.h` from the public modules, in their order here.
//!
//! A pointer to one value arrives as an `Option` of a reference, so most exports are safe code. Text, buffers and
//! structs that carry their size arrive raw, and `pointers` reads them under the header's contract: each pointer is
//! NULL, or valid for its stated length during the call.
#![allow(unsafe_code, missing_docs, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod guard;
mod layouts;
mod pointers;

pub mod status;

pub mod library;

pub mod basics;

pub mod limits;

pub mod catalogue;

pub mod game;

pub mod moves;

pub mod view;

pub mod observations;

pub mod events;

pub mod words;

pub mod languages;

pub mod reasons;
pub mod refusals;

pub mod score_sheet;

pub mod history;

pub mod chance;

pub mod follow;

pub mod bot;

pub mod arena;

pub mod playouts;

pub mod batch;

pub mod batch_games;

pub mod stepper;

#[cfg(target_family = "wasm")]
mod wasm;

/// A constant of the header is written as a number, so these hold each to the engine's own.
const _: () = {
    use crate::{games, model, table};
    assert!(basics::PIOCHE_MAX_SEATS == model::MAX_SEATS && basics::PIOCHE_MAX_MOVES == model::MAX_MOVES);
    assert!(view::PIOCHE_MAX_ZONES == model::MAX_ZONES && view::PIOCHE_MAX_CARDS == model::MAX_SLOTS);
    assert!(view::PIOCHE_MAX_FACTS == model::MAX_FACTS && view::PIOCHE_MAX_MELDS == model::MAX_MELDS);
    assert!(chance::PIOCHE_MAX_OUTCOMES == table::MAX_OUTCOMES);
    assert!(limits::PIOCHE_MAX_TEXT_BYTES == games::MAX_SPEC_BYTES);
    assert!(limits::PIOCHE_MAX_POSITION_BYTES == table::MAX_POSITION_BYTES);
    assert!(limits::PIOCHE_MAX_PHRASES_BYTES == crate::words::pack::MAX_PACK_BYTES);
    assert!(limits::PIOCHE_MAX_SAVE_BYTES == table::MAX_SAVE_BYTES);
    assert!(limits::PIOCHE_MAX_RECORD_BYTES == table::MAX_RECORD_BYTES);
    assert!(limits::PIOCHE_MAX_UPDATE_BYTES == table::MAX_UPDATE_BYTES);
};
