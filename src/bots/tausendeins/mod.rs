//! The bots of Tausendeins.

mod easy;
mod endgame;
pub mod evaluator;
pub mod expert;
pub mod features;
mod last_draw;
pub mod medium;
pub mod network;
pub mod open_cards;
mod opening;
mod rollout_value;
mod skill;
pub mod solver;
#[cfg(test)]
mod tests;
mod win_chance;

use crate::bots::game_bots::GameBots;
use crate::games::tausendeins::Tausendeins;

pub const BOTS: GameBots<Tausendeins> = GameBots {
    easy: easy::choose,
    medium: medium::choose,
    skill: skill::choose,
    expert: expert::search,
    rollout_value: Some(rollout_value::after_deal),
};
