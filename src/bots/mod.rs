//! Opponents and a coach. A bot is handed one seat's knowledge and never the state, so it cannot cheat.
//!
//! The files here serve every game. A game's own bots, if it has any, are in a folder named after it.

mod arena;
mod bot;
mod budget;
mod calibration;
mod catalogue;
mod choice;
mod decision;
pub mod dog_cards;
mod game_bots;
mod ismcts;
mod level;
pub mod network;
pub mod quelle_heure;
mod race;
pub mod ranking;
mod review;
mod search;
mod skill;
pub mod tausendeins;

pub use arena::{Tally, arena};
pub use bot::Bot;
pub use budget::Budget;
pub use choice::choose;
pub use level::Level;
pub use review::Mistake;
pub use search::Hint;
pub use tausendeins::open_cards::solve;
