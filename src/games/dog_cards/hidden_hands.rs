//! Which of the unseen cards are in hands, when the stock cannot hold them all.

use super::cards::{COPIES, KINDS};
use crate::support::Random;

/// The other hands of four players. More than that are hidden only from a spectator.
const MOST_HIDDEN: usize = 15;

/// Pascal's triangle: the ways to choose some of so many copies.
const CHOICES: [[u8; COPIES as usize + 1]; COPIES as usize + 1] = {
    let (mut choices, mut copies) = ([[0; COPIES as usize + 1]; COPIES as usize + 1], 0);
    while copies <= COPIES as usize {
        choices[copies][0] = 1;
        let mut chosen = 1;
        while chosen <= copies {
            choices[copies][chosen] = choices[copies - 1][chosen - 1] + choices[copies - 1][chosen];
            chosen += 1;
        }
        copies += 1;
    }
    choices
};

/// Takes `held` of the `unseen` cards for the hands, and returns how many of each kind that leaves for the stock. Every
/// choice that leaves it no more than `most_in_stock` is as likely.
pub fn left_for_stock(
    unseen: &[u8; KINDS],
    most_in_stock: [u8; KINDS],
    held: usize,
    random: &mut Random,
) -> [u8; KINDS] {
    // `ways[kind][held]` counts the choices of `held` cards among this kind and those after it.
    let (mut ways, mut held) = ([[0u64; MOST_HIDDEN + 1]; KINDS + 1], held.min(MOST_HIDDEN));
    let options = |kind: usize, held: usize, later: [u64; MOST_HIDDEN + 1]| {
        let copies = usize::from(unseen[kind].min(COPIES));
        let least = copies.saturating_sub(most_in_stock[kind].into());
        (least..=copies.min(held)).map(move |taken| (taken, u64::from(CHOICES[copies][taken]) * later[held - taken]))
    };
    ways[KINDS][0] = 1;
    for kind in (0..KINDS).rev() {
        for held in 0..=held {
            ways[kind][held] = options(kind, held, ways[kind + 1]).map(|(_, ways)| ways).sum();
        }
    }
    let mut left = *unseen;
    for kind in 0..KINDS {
        let mut n = random.below_u64(ways[kind][held]);
        let mut options = options(kind, held, ways[kind + 1]);
        let (taken, _) =
            options.find(|&(_, ways)| n.checked_sub(ways).map(|rest| n = rest).is_none()).unwrap_or((0, 0));
        left[kind] -= taken as u8;
        held -= taken;
    }
    left
}
