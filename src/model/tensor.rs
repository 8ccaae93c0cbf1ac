//! Observations: a seat's knowledge as a fixed row of numbers.

use super::Card;

/// A named stretch of an observation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What it holds.
    pub name: &'static str,
    /// Where it starts.
    pub offset: usize,
    /// Its rows: usually one for each seat, starting with the observer.
    pub rows: usize,
    /// The numbers in each row.
    pub columns: usize,
    /// The byte of a compact observation that stands for 1.0.
    pub scale: u8,
}

/// One number of an observation: a float, or a byte that is the float times its part's scale.
pub trait Cell: Copy + Send + 'static {
    const ZERO: Self;
    const ONE: Self;

    /// `count` over `scale`. As a byte it is exact.
    fn count(count: u8, scale: u8) -> Self;

    /// As a byte it is rounded, and at most 255.
    fn share(share: f32, scale: u8) -> Self;
}

impl Cell for f32 {
    const ZERO: f32 = 0.0;
    const ONE: f32 = 1.0;

    #[inline(always)]
    fn count(count: u8, scale: u8) -> f32 {
        f32::from(count) / f32::from(scale)
    }

    #[inline(always)]
    fn share(share: f32, _: u8) -> f32 {
        share
    }
}

impl Cell for u8 {
    const ZERO: u8 = 0;
    const ONE: u8 = 1;

    #[inline(always)]
    fn count(count: u8, _: u8) -> u8 {
        count
    }

    #[inline(always)]
    fn share(share: f32, scale: u8) -> u8 {
        (share * f32::from(scale) + 0.5) as u8
    }
}

/// Marks a card, if there is one and the row has it. It does not branch, since no predictor can guess the cards.
#[inline(always)]
pub fn mark_card<C: Cell, const KINDS: usize>(card: Option<Card>, row: &mut [C; KINDS]) {
    let index = card.map_or(KINDS, Card::index);
    row[index.min(KINDS - 1)] = C::count((index < KINDS).into(), 1);
}

/// Marks the cell of each bit that is set, four at a time.
#[inline(always)]
pub fn mark_bits<C: Cell, const BITS: usize>(bits: u32, row: &mut [C; BITS]) {
    let fours = &const {
        let (mut fours, mut cell) = ([[C::ZERO; 4]; 16], 0);
        while cell < 64 {
            if (cell / 4) >> (cell % 4) & 1 != 0 {
                fours[cell / 4][cell % 4] = C::ONE;
            }
            cell += 1;
        }
        fours
    };
    for (index, cells) in row.chunks_mut(4).enumerate() {
        cells.copy_from_slice(&fours[(bits >> (4 * index)) as usize % 16][..cells.len()]);
    }
}

/// Hands out the parts of a zeroed observation in order. The same code that fills them also describes them.
///
/// Each method adds the next part, with a row for each item.
pub struct Tensor<'a, C> {
    rest: &'a mut [C],
    describe: Option<&'a mut dyn FnMut(Part)>,
    offset: usize,
}

impl<'a, C: Cell> Tensor<'a, C> {
    #[inline]
    pub fn filling(out: &'a mut [C]) -> Self {
        out.fill(C::ZERO);
        Tensor { rest: out, describe: None, offset: 0 }
    }

    /// Hands each part to `describe`, and fills nothing.
    pub fn describing(describe: &'a mut dyn FnMut(Part)) -> Self {
        Tensor { rest: &mut [], describe: Some(describe), offset: 0 }
    }

    /// Rows in which `mark` sets some cells to `C::ONE`.
    #[inline(always)]
    pub fn marks<T, const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        items: impl IntoIterator<Item = T> + Clone,
        mark: impl FnMut(T, &mut [C; COLUMNS]),
    ) {
        self.rows(name, 1, items, mark);
    }

    #[inline(always)]
    pub fn flags(&mut self, name: &'static str, flags: impl IntoIterator<Item = bool> + Clone) {
        self.rows(name, 1, flags, |flag, row| *row = [C::count(flag.into(), 1)]);
    }

    /// Whole numbers, which as floats are over `scale`.
    #[inline(always)]
    pub fn counts<const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        scale: u8,
        rows: impl IntoIterator<Item = [u8; COLUMNS]> + Clone,
    ) {
        self.rows(name, scale, rows, |counts, row| *row = counts.map(|count| C::count(count, scale)));
    }

    /// Fractions, which as bytes are in steps of one over `scale`.
    #[inline(always)]
    pub fn shares(&mut self, name: &'static str, scale: u8, shares: impl IntoIterator<Item = f32> + Clone) {
        self.rows(name, scale, shares, |share, row| *row = [C::share(share, scale)]);
    }

    #[inline(always)]
    fn rows<T, const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        scale: u8,
        items: impl IntoIterator<Item = T> + Clone,
        mut fill: impl FnMut(T, &mut [C; COLUMNS]),
    ) {
        let rows = items.clone().into_iter().count();
        if let Some(describe) = &mut self.describe {
            describe(Part { name, offset: self.offset, rows, columns: COLUMNS, scale });
            self.offset += rows * COLUMNS;
        }
        let (part, rest) = std::mem::take(&mut self.rest).split_at_mut_checked(rows * COLUMNS).unwrap_or_default();
        self.rest = rest;
        for (row, item) in part.chunks_exact_mut(COLUMNS).filter_map(|row| row.first_chunk_mut()).zip(items) {
            fill(item, row);
        }
    }
}
