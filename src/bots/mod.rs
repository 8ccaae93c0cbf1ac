//! Opponents and a coach. A bot is handed one seat's knowledge and never the state, so it cannot cheat.

mod arena;
mod bot;
mod budget;
mod dog_cards;
mod ismcts;
pub mod judgement;
mod level;
mod neurons;
mod quelle_heure;
mod review;
mod tausendeins;

pub use arena::{Tally, arena};
pub use bot::Bot;
pub use budget::Budget;
pub use judgement::Hint;
pub use level::{Level, choose};
pub use review::Mistake;

#[cfg(feature = "fourth-game")]
impl judgement::Judgement for crate::games::high_card::HighCard {}
