//! A small network that looks at each suit alike, then at each again beside the sum of all four.
//!
//! There are two sets of weights: one rates the moves while the stock lasts, and one guesses what the solver would say
//! of an ending far sooner. `tuner.rs` makes both.

use crate::bots::neurons::{add, rectified};
use crate::games::tausendeins::cards::{self, Cards};
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{Intent, State, Tausendeins};
use crate::model::{Move, Suit};
use crate::support::ones;

pub const WIDTH: usize = 32;
pub type Units = [f32; WIDTH];
/// For each suit, a number for each rank and for its two melds.
pub type Outputs = [[f32; 8]; 4];

// Where each kind of input has its rows. Those before are the cards: trump or not, by place, by rank.
const TRUMP: usize = 48;
const PAIR: usize = TRUMP + 3;
const STAGE: usize = PAIR + 4;
const OPTIONS: usize = STAGE + 9;
// The later layers: from a suit to itself, from the sum to each suit, and to the outputs.
pub const OWN: usize = OPTIONS + 2;
pub const SHARED: usize = OWN + WIDTH;
pub const OUT: usize = SHARED + WIDTH;
pub const ROWS: usize = OUT + WIDTH / 4;

/// A stored weight is a signed byte, in these units.
pub const STEP: f32 = 1.0 / 64.0;
/// The points in one unit of the ending network's outputs.
pub const ENDING_UNIT: f32 = 100.0;
/// The points in one unit of a move's rating.
pub const RATING_UNIT: f32 = 2.0;

pub const POLICY: &[u8; ROWS * WIDTH] = include_bytes!("policy.bin");
pub const ENDING: &[u8; ROWS * WIDTH] = include_bytes!("ending.bin");

#[derive(Clone)]
pub struct Network(pub [Units; ROWS]);

/// What the mover sees of a table.
#[derive(Clone, Copy)]
pub struct TableFeatures {
    /// Its hand, what it knows of the other, the lead, and the unseen cards.
    places: [Cards; 4],
    trump: Cards,
    melds: u8,
    stage: u8,
    rules: Tausendeins,
}

/// What each layer made of a sight.
pub struct SuitActivations {
    #[cfg(test)]
    pub first: [Units; 4],
    #[cfg(test)]
    pub second: [Units; 4],
    pub outputs: Outputs,
}

impl SuitActivations {
    /// The ending network's answer: the points that the leader will gain on the other seat.
    pub fn gain(&self) -> f32 {
        self.outputs.iter().map(|suit| suit[0]).sum::<f32>() * ENDING_UNIT
    }
}

impl TableFeatures {
    #[inline]
    pub fn new(rules: &Tausendeins, state: &State) -> TableFeatures {
        let (hand, theirs) = (state.hands[state.turn], state.hands[other(state.turn)]);
        let melded = state.melds.iter().fold(Cards::NONE, |cards, &(_, suit)| cards | Cards::pair(suit));
        let shown = if state.stock.is_empty() { theirs } else { theirs & melded };
        let lead = state.lead.map_or(Cards::NONE, Cards::only);
        let unseen = Cards::ALL - state.won.0[0] - state.won.0[1] - hand - shown - lead;
        let stage = state.stock.len().saturating_sub(usize::from(state.lead.is_some())).min(8) as u8;
        let melds = state.melds.len() as u8;
        TableFeatures { places: [hand, shown, lead, unseen], trump: state.trump, melds, stage, rules: *rules }
    }

    /// Tells the row and the strength of each input of `suit`.
    #[inline(always)]
    pub fn inputs(&self, suit: Suit, mut tell: impl FnMut(usize, f32)) {
        let (rules, is_trump) = (&self.rules, self.trump == Cards::of_suit(suit));
        // One loop over all four places, as each end of a loop is a branch that the CPU guesses wrong.
        let spread = |place: usize| {
            let ranks = self.places[place].0 >> suit as u32 & Cards::of_suit(Suit::ALL[0]).0;
            let ranks = (ranks | ranks >> 3) & 0x03_0303;
            ((ranks | ranks >> 6 | ranks >> 12) & 63) << (6 * place)
        };
        for row in ones((spread(0) | spread(1) | spread(2) | spread(3)).into()) {
            tell(24 * usize::from(is_trump) + usize::from(row), 1.0);
        }
        tell(TRUMP + usize::from(is_trump) + usize::from(!self.trump.is_empty()), 1.0);
        tell(STAGE + usize::from(self.stage), 1.0);
        let [hand, shown, _, unseen] = self.places;
        let can_meld = |cards: &Cards| (Cards::pair(suit) - *cards).is_empty();
        if let Some(kind) = [hand, shown, unseen, hand | unseen].iter().position(can_meld) {
            tell(PAIR + kind, rules.meld_points(suit, self.melds.into()) as f32 / 50.0);
        }
        for (option, is_set) in [rules.melds_by_order, rules.must_follow_suit].into_iter().enumerate() {
            if is_set {
                tell(OPTIONS + option, 1.0);
            }
        }
    }
}

/// The indices of the inputs above zero.
#[inline(always)]
pub fn live(inputs: &Units) -> impl Iterator<Item = usize> {
    let mask = inputs.iter().enumerate().fold(0u32, |mask, (n, &input)| mask | u32::from(input > 0.0) << n);
    ones(mask.into()).map(|index| usize::from(index) % WIDTH)
}

/// `sum`, plus each row of `weights` times its input. Most inputs are zero, and are skipped.
#[inline(always)]
fn layer<const N: usize>(mut sum: [f32; N], weights: &[f32], inputs: &Units) -> [f32; N] {
    for index in live(inputs) {
        add(&mut sum, &weights[N * index..], inputs[index]);
    }
    sum
}

/// The suit and the column of a move's output.
#[inline]
pub fn output_of(mv: Move) -> (usize, usize) {
    let Intent { card, meld } = Intent::numbered(mv);
    (cards::suit(card) as usize, usize::from(cards::rank(card)) + 4 * usize::from(meld))
}

impl Network {
    pub fn new(bytes: &[u8; ROWS * WIDTH]) -> Network {
        let mut net = Network([[0.0; WIDTH]; ROWS]);
        net.0
            .as_flattened_mut()
            .iter_mut()
            .zip(bytes)
            .for_each(|(weight, &byte)| *weight = f32::from(byte as i8) * STEP);
        net
    }

    pub fn pass(&self, features: &TableFeatures) -> SuitActivations {
        let weights = |first: usize| self.0[first..].as_flattened();
        let (mut first, mut all) = ([[0.0; WIDTH]; 4], [0.0; WIDTH]);
        for (suit, first) in Suit::ALL.into_iter().zip(&mut first) {
            let mut sum = [0.0; WIDTH];
            features.inputs(suit, |row, strength| add(&mut sum, &self.0[row], strength));
            *first = rectified(sum);
            add(&mut all, first, 1.0);
        }
        let shared = layer([0.0; WIDTH], weights(SHARED), &all);
        let second = first.map(|first| layer(shared, weights(OWN), &first));
        let outputs = second.map(|second| layer([0.0; 8], weights(OUT), &second));
        SuitActivations {
            #[cfg(test)]
            first,
            #[cfg(test)]
            second,
            outputs,
        }
    }
}
