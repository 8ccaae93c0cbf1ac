//! Opponents and a coach. A bot is handed one seat's knowledge and never the state, so it cannot cheat.

mod arena;
mod bot;
mod budget;
mod ismcts;
mod level;
mod review;

pub use arena::{Tally, arena};
pub use bot::Bot;
pub use budget::Budget;
pub use level::{Level, choose};
pub use review::Mistake;
