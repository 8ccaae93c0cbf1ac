//! Dog Cards: build rows from 1 to 14, with a market, jokers and robbers.
//!
//! Where the printed rules are silent: a seat may build its rows side by side; the cards not picked after a look stay
//! on top; a robber reaches any unfinished row; the discard pile renews the stock; a turn limit ends the game.

pub mod cards;
mod hidden_hands;
pub mod knowledge;
mod legal;
pub mod market;
pub mod moves;
mod options;
mod position;
mod reasons;
pub mod row;
mod rules;
pub mod state;
pub mod zones;

pub use options::DogCards;
pub use state::State;
