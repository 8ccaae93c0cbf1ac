//! The games that have bots of their own. Any other game gets `ismcts` at every level above `random`.

use super::game_bots::GameBots;
use super::{dog_cards, quelle_heure, tausendeins};
use crate::model::Rules;
use std::any::Any;

/// The lookup is by type, so the optimiser resolves it, and calls through the result become direct ones.
#[inline(always)]
pub fn own_bots<G: Rules>() -> Option<&'static GameBots<G>> {
    let of_this_game = <dyn Any>::downcast_ref::<GameBots<G>>;
    of_this_game(&tausendeins::BOTS).or(of_this_game(&quelle_heure::BOTS)).or(of_this_game(&dog_cards::BOTS))
}
