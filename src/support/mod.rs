//! Lists, bits, JSON, errors, typed text, memory and threads. Nothing here knows a game.

mod bits;
mod crew;
mod error;
mod json;
mod json_reader;
mod list;
pub mod memory;
mod messages;
mod no_panic;
mod random;
mod threads;
pub mod typed;

pub use bits::ones;
pub use error::{Error, Result, Status};
pub use json::{Fields, Json};
pub use list::List;
pub use messages::{excerpt, joined, quoted};
pub use no_panic::{Proof, no_panic};
pub use random::{Random, index_by_weight, seed_from_os};
pub use threads::Threads;
