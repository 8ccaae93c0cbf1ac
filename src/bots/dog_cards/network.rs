//! A small network that gives each side's chance of winning. One hidden layer, the same for every seat, turns a
//! seat's features into a strength; the chances are in proportion to the exponentials of the sides' strengths.

use super::features::{ANSWERS, SeatFeatures};
use crate::bots::neurons::{add, rectified};
use crate::games::dog_cards::DogCards;
use crate::games::dog_cards::state::SEATS;
use crate::model::{Rules, Seat};

pub const WIDTH: usize = 32;
pub const SIDES: usize = 3;
/// A layer of weights for each answer, then one of output weights for each number of players.
pub const LAYERS: usize = ANSWERS + 3;
/// A stored layer is a scale, in these units, and then its weights as signed multiples of that.
pub const UNIT: f32 = 1.0 / 8192.0;
/// What a card still to lay costs before any learning. It keeps a side going when it is too far ahead for the
/// learnt part to care.
const PACE: f32 = 0.25;

/// Written by `tuner::learn_the_network`.
const STORED: &[u8; LAYERS * (1 + WIDTH)] = include_bytes!("network.bin");

pub type Layer = [f32; WIDTH];

#[derive(Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
}

/// Near enough to `exp`, which differs between platforms.
#[inline]
fn exponential(x: f32) -> f64 {
    let small = f64::from(x.clamp(-30.0, 30.0)) / 64.0;
    (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power)
}

#[inline]
pub fn sides(rules: &DogCards) -> u8 {
    if rules.has_teams() { 2 } else { rules.players }
}

impl Network {
    pub fn trained() -> Network {
        Network::read(STORED)
    }

    pub fn read(bytes: &[u8]) -> Network {
        let layer = |bytes: &[u8]| std::array::from_fn(|n| f32::from(bytes[0]) * UNIT * f32::from(bytes[1 + n] as i8));
        Network { layers: bytes.chunks_exact(1 + WIDTH).map(layer).collect() }
    }

    #[inline]
    pub fn output(rules: &DogCards) -> usize {
        ANSWERS + usize::from(rules.players - 2)
    }

    #[inline]
    pub fn hidden(&self, features: &SeatFeatures) -> Layer {
        let mut sums = [0.0; WIDTH];
        for &answer in &features.answers {
            add(&mut sums, &self.layers[usize::from(answer)], 1.0);
        }
        rectified(sums)
    }

    /// Each side's chance of winning, by team number.
    pub fn chances(&self, rules: &DogCards, features: &[SeatFeatures; SEATS]) -> [f64; SIDES] {
        let (output, mut strengths) = (&self.layers[Network::output(rules)], [0.0; SIDES]);
        let pace = if rules.has_teams() { PACE / 2.0 } else { PACE };
        for (seat, features) in Seat::all(rules.players).zip(features) {
            // Four sums side by side, which a CPU can add at once in the order written.
            let (hidden, mut sums) = (self.hidden(features), [0.0; 4]);
            (0..WIDTH).for_each(|n| sums[n % 4] += hidden[n] * output[n]);
            strengths[usize::from(rules.team(seat))] +=
                sums.iter().sum::<f32>() - pace * f32::from(features.left_to_lay);
        }
        let [first, second, third] = strengths;
        let odds = [1.0, exponential(second - first), if sides(rules) > 2 { exponential(third - first) } else { 0.0 }];
        let share = 1.0 / odds.iter().sum::<f64>();
        odds.map(|odds| odds * share)
    }
}
