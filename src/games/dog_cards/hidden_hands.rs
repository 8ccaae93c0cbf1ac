//! Which of the unseen cards are in hands, when the stock cannot hold them all.

use super::cards::{COPIES, KINDS};
use crate::support::{Random, index_by_weight};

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
    // `ways[kind][cards]` counts the choices of so many cards among this kind and those after it.
    let (mut ways, mut to_take) = ([[0u64; MOST_HIDDEN + 1]; KINDS + 1], held.min(MOST_HIDDEN));
    let copies = |kind: usize| usize::from(unseen[kind].min(COPIES));
    let least = |kind: usize| copies(kind).saturating_sub(most_in_stock[kind].into());
    // The choices of `cards` for each number of this kind among them, from its least on.
    let by_number = |kind: usize, cards: usize, later: [u64; MOST_HIDDEN + 1]| {
        let choices = CHOICES[copies(kind)];
        (least(kind)..=copies(kind).min(cards)).map(move |taken| u64::from(choices[taken]) * later[cards - taken])
    };
    ways[KINDS][0] = 1;
    for kind in (0..KINDS).rev() {
        for cards in 0..=to_take {
            ways[kind][cards] = by_number(kind, cards, ways[kind + 1]).sum();
        }
    }
    let mut left = *unseen;
    for kind in 0..KINDS {
        let n = random.below_u64(ways[kind][to_take]);
        let taken = index_by_weight(by_number(kind, to_take, ways[kind + 1]), n).map_or(0, |index| least(kind) + index);
        left[kind] -= taken as u8;
        to_take -= taken;
    }
    left
}
