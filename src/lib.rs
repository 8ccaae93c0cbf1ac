//! Pioche referees three card games: Tausendeins, Quelle heure est-il ? and Dog Cards. It keeps the rules, the
//! secrets and the saves, and brings opponents. This is the safe Rust API that the C header is built on.
//!
//! The features `bots` and `batch` are on by default. Without them, only the rules are built.
//!
//! ```
//! use pioche::{Bot, Budget, Game, Level};
//!
//! let mut game = Game::new("dog-cards(players=4)", 7)?;
//! let mut bot = Bot::new(Level::Medium, 1, Budget::iterations(100))?;
//! while game.turn().is_some() {
//!     let mv = bot.choose(&game)?;
//!     println!("{}", game.notation(mv)?);
//!     game.apply(mv)?;
//! }
//! assert!(game.outcome().is_some());
//! assert_eq!(Game::load(&game.save())?.position()?, game.position()?);
//! # Ok::<(), pioche::Error>(())
//! ```

// Without a feature, what only its code uses is left over in the layers below. The linker drops it.
#![cfg_attr(not(feature = "batch"), allow(dead_code, unused_imports))]
// `internals` exports items that are otherwise private, and are not held to the lints for a public API.
#![cfg_attr(feature = "train", allow(missing_docs, clippy::len_without_is_empty))]

#[cfg(feature = "playouts")]
mod batch;
#[cfg(feature = "bots")]
mod bots;
// Public only for the fuzz targets. What is promised is the header that is made from it.
#[doc(hidden)]
pub mod ffi;
mod games;
mod model;
mod support;
mod table;
mod words;

#[cfg(feature = "batch")]
pub use batch::{Batch, BatchOutput, BatchSettings, playouts_from, rollouts};
#[cfg(feature = "playouts")]
pub use batch::{Playouts, playouts};
#[cfg(feature = "batch")]
pub use bots::solve;
#[cfg(feature = "bots")]
pub use bots::{Bot, Budget, Hint, Level, Mistake, Tally, arena};
pub use games::{GAMES, Spec};
pub use model::{
    Action, Card, CardInfo, Colour, Event, Fact, GameInfo, Layout, MAX_MOVES, MAX_SEATS, Meld, Move, OptionInfo,
    Outcome, Part, Reason, Refusal, Seat, Seats, Slot, Spot, Suit, Values, View, Viewer, Visibility, Zone, ZoneInfo,
    ZoneKind,
};
pub use support::{Error, Result, Status, seed_from_os};
pub use table::{
    ChanceKind, ChanceRequest, Deal, Game, LanguagePack, Revision, Source, Words, catalogue_json, phrases_json,
};
pub use words::{Language, Voice};

/// For `tools/train` alone. Any of it may change in any release.
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod internals {
    pub mod bots {
        pub use crate::bots::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
    pub mod model {
        pub use crate::model::*;
    }
    pub mod support {
        pub use crate::support::*;
    }
}

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

const _: () = {
    const fn may_cross_threads<T: Send + Sync>() {}
    may_cross_threads::<(Game, Error)>();
    #[cfg(feature = "batch")]
    may_cross_threads::<(Bot, Batch)>();
};
