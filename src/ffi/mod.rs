//! The C ABI, a file a topic. The doc comments here become `include/pioche.h`, in the order of these modules.
//!
//! A pointer to one value arrives as an `Option` of a reference, so most exports are safe code. Text, buffers and
//! structs that carry their size arrive raw, and `pointers` reads them under the header's contract: each pointer is
//! NULL, or valid for its stated length during the call.
#![allow(unsafe_code, missing_docs, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod guard;
mod pointers;

pub mod status;

pub mod basics;

pub mod catalogue;

pub mod game;

pub mod moves;

pub mod view;

pub mod events;

pub mod words;

pub mod history;

pub mod chance;

pub mod bot;

pub mod arena;

pub mod batch;

pub mod stepper;

#[cfg(target_family = "wasm")]
mod wasm;

/// cbindgen can copy only literal numbers into the header, so these hold each to the engine's own.
const _: () = {
    use crate::{model, table};
    assert!(basics::PIOCHE_MAX_SEATS == model::MAX_SEATS && basics::PIOCHE_MAX_MOVES == model::MAX_MOVES);
    assert!(view::PIOCHE_MAX_ZONES == model::MAX_ZONES && view::PIOCHE_MAX_CARDS == model::MAX_SLOTS);
    assert!(view::PIOCHE_MAX_FACTS == model::MAX_FACTS && view::PIOCHE_MAX_MELDS == model::MAX_MELDS);
    assert!(chance::PIOCHE_MAX_OUTCOMES == table::MAX_OUTCOMES);
};
