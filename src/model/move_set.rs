//! Sets of moves, one bit a move.

use super::Move;
use crate::support::{Random, ones};

/// A set of a game's moves, whatever its width.
pub trait MoveSet: Copy + Default + Send + Sync + 'static {
    fn words(&self) -> &[u64];

    /// One of the moves, each as likely. The set must not be empty.
    fn any(&self, random: &mut Random) -> Move;

    #[inline]
    fn contains(&self, mv: Move) -> bool {
        self.words().get(mv.index() / 64).is_some_and(|word| word >> (mv.0 % 64) & 1 != 0)
    }

    fn remove(&mut self, mv: Move);

    #[inline]
    fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    #[inline]
    fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The moves, in rising order.
    #[inline]
    fn iter(&self) -> impl Iterator<Item = Move> {
        moves_in(self.words())
    }
}

/// The moves of a set, from its words.
#[inline]
pub fn moves_in(words: &[u64]) -> impl Iterator<Item = Move> + Clone {
    words.iter().enumerate().flat_map(|(i, &word)| ones(word).map(move |bit| Move(i as u32 * 64 + u32::from(bit))))
}

/// A set with room for `64 * WORDS` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveBits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Default for MoveBits<WORDS> {
    #[inline]
    fn default() -> Self {
        MoveBits([0; WORDS])
    }
}

impl<const WORDS: usize> MoveBits<WORDS> {
    /// Adds move `first + n` for each bit n of `bits`.
    #[inline(always)]
    pub fn add(&mut self, first: usize, bits: u64) {
        let wide = u128::from(bits) << (first % 64);
        if let Some(word) = self.0.get_mut(first / 64) {
            *word |= wide as u64;
        }
        if let Some(word) = self.0.get_mut(first / 64 + 1) {
            *word |= (wide >> 64) as u64;
        }
    }
}

impl<const WORDS: usize> MoveSet for MoveBits<WORDS> {
    #[inline]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline]
    fn remove(&mut self, mv: Move) {
        self.0.get_mut(mv.index() / 64).into_iter().for_each(|word| *word &= !(1 << (mv.0 % 64)));
    }

    #[inline(always)]
    fn any(&self, random: &mut Random) -> Move {
        Move(random.one_of_words(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_of_any_word_is_removed_alone() {
        let mut moves = MoveBits::<3>::default();
        [1, 62, 130].into_iter().for_each(|first| moves.add(first, 0b111));
        [2, 64, 130, 5].into_iter().for_each(|mv| moves.remove(Move(mv)));
        assert_eq!(moves.iter().map(|mv| mv.0).collect::<Vec<_>>(), [1, 3, 62, 63, 131, 132]);
        assert_eq!(moves.len(), 6);
    }
}
