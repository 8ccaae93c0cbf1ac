//! The shape of both networks. The same weights run on each suit, and then on each again beside the sum of all four.
//!
//! The policy network rates the moves while the stock lasts. The value network estimates, far sooner than the solver,
//! what the solver would say of an endgame.

use super::features::{FEATURES, INPUTS, MoverView};
use crate::bots::network::{Layer, Network, add, relu};
use crate::bots::weight_file::{NetworkLayout, WeightFile};
use crate::games::tausendeins::{Intent, cards};
use crate::model::{Move, Suit};

pub const WIDTH: usize = 32;
/// For each suit: one for each rank, and two for its melds.
pub const OUTPUTS: usize = 8;

pub const INPUT: Layer<WIDTH> = Layer::first(INPUTS);
/// To a suit's second hidden layer: from its own first one, and from the sum of those of all suits.
pub const OWN_SUIT: Layer<WIDTH> = INPUT.then(WIDTH);
pub const ALL_SUITS: Layer<WIDTH> = OWN_SUIT.then(WIDTH);
pub const OUTPUT: Layer<OUTPUTS> = ALL_SUITS.then(WIDTH);

pub const LAYOUT: NetworkLayout = NetworkLayout {
    features: FEATURES,
    layers: &[INPUT.shape(), OWN_SUIT.shape(), ALL_SUITS.shape(), OUTPUT.shape()],
    steps: 64,
};
pub const POLICY: WeightFile = LAYOUT.check(include_bytes!("policy.bin"));
pub const VALUE: WeightFile = LAYOUT.check(include_bytes!("value.bin"));

/// The points in one unit of the value network's outputs.
pub const VALUE_UNIT: f32 = 100.0;
/// The points in one unit of the policy network's outputs.
pub const RATING_UNIT: f32 = 2.0;

/// The output of each layer, for each suit.
pub struct SuitActivations {
    #[cfg(feature = "train")]
    pub hidden: [[[f32; WIDTH]; 4]; 2],
    pub outputs: [[f32; OUTPUTS]; 4],
}

impl SuitActivations {
    /// The value network's answer: the points that the leader will gain on the other seat.
    pub fn gain(&self) -> f32 {
        self.outputs.iter().map(|suit| suit[0]).sum::<f32>() * VALUE_UNIT
    }

    /// The policy network's answer for one move.
    #[inline]
    pub fn rating(&self, mv: Move) -> f32 {
        let (suit, output) = output_of(mv);
        self.outputs[suit][output]
    }
}

/// The suit of a move, and its output there.
#[inline]
pub fn output_of(mv: Move) -> (usize, usize) {
    let Intent { card, meld } = Intent::numbered(mv);
    (cards::suit(card) as usize, usize::from(cards::rank(card)) + 4 * usize::from(meld))
}

pub fn run(network: &Network, view: &MoverView) -> SuitActivations {
    let (mut first, mut all) = ([[0.0; WIDTH]; 4], [0.0; WIDTH]);
    for (suit, first) in Suit::ALL.into_iter().zip(&mut first) {
        let mut sums = [0.0; WIDTH];
        view.for_each_input(suit, |input, value| network.add_input(INPUT, input, value, &mut sums));
        *first = relu(sums);
        add(&mut all, first, 1.0);
    }
    let shared = network.forward(ALL_SUITS, &all, [0.0; WIDTH]);
    let (mut second, mut outputs) = ([[0.0; WIDTH]; 4], [[0.0; OUTPUTS]; 4]);
    for suit in 0..4 {
        second[suit] = relu(network.forward(OWN_SUIT, &first[suit], shared));
    }
    for suit in 0..4 {
        outputs[suit] = network.forward(OUTPUT, &second[suit], [0.0; OUTPUTS]);
    }
    SuitActivations {
        #[cfg(feature = "train")]
        hidden: [first, second],
        outputs,
    }
}
