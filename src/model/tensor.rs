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
    // A row is a window on these cells, moved so that their one mark falls on the card, or beyond the row.
    let cells = &const {
        let mut cells = [C::ZERO; 64];
        cells[31] = C::ONE;
        cells
    };
    row.copy_from_slice(&cells[32 - usize::from(card.map_or(0, |card| card.0.wrapping_add(1))) % 32..][..KINDS]);
}

/// Marks the cell of each bit that is set, eight at a time. The row has at most 64, and its length should be a constant.
#[inline(always)]
pub fn mark_bits<C: Cell>(bits: u64, row: &mut [C]) {
    let eights = &const {
        let (mut eights, mut cell) = ([[C::ZERO; 8]; 256], 0);
        while cell < 256 * 8 {
            if (cell / 8) >> (cell % 8) & 1 != 0 {
                eights[cell / 8][cell % 8] = C::ONE;
            }
            cell += 1;
        }
        eights
    };
    let (whole, rest) = (row.len() / 8, row.len() % 8);
    for byte in 0..whole {
        row[8 * byte..][..8].copy_from_slice(&eights[usize::from((bits >> (8 * byte)) as u8)]);
    }
    if rest > 0 {
        row[8 * whole..].copy_from_slice(&eights[usize::from((bits >> (8 * whole)) as u8)][..rest]);
    }
}

/// Hands out the parts of a zeroed observation in order. The same code that fills them also describes them.
///
/// Each method adds the next part, with a row for each item.
pub struct Tensor<'a, C> {
    cells: &'a mut [C],
    describe: Option<&'a mut dyn FnMut(Part)>,
    offset: usize,
}

impl<'a, C: Cell> Tensor<'a, C> {
    #[inline]
    pub fn filling(out: &'a mut [C]) -> Self {
        out.fill(C::ZERO);
        Tensor { cells: out, describe: None, offset: 0 }
    }

    /// Hands each part to `describe`, and fills nothing.
    pub fn describing(describe: &'a mut dyn FnMut(Part)) -> Self {
        Tensor { cells: &mut [], describe: Some(describe), offset: 0 }
    }

    /// Rows in which `mark` sets some cells to `C::ONE`.
    #[inline(always)]
    pub fn marks<T, const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mark: impl FnMut(T, &mut [C; COLUMNS]),
    ) {
        self.rows(name, 1, items, mark);
    }

    #[inline(always)]
    pub fn flags(&mut self, name: &'static str, flags: impl IntoIterator<Item = bool, IntoIter: ExactSizeIterator>) {
        self.rows(name, 1, flags, |flag, row| *row = [C::count(flag.into(), 1)]);
    }

    /// Whole numbers, which as floats are over `scale`.
    #[inline(always)]
    pub fn counts<const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        scale: u8,
        rows: impl IntoIterator<Item = [u8; COLUMNS], IntoIter: ExactSizeIterator>,
    ) {
        self.rows(name, scale, rows, |counts, row| *row = counts.map(|count| C::count(count, scale)));
    }

    /// Fractions, which as bytes are in steps of one over `scale`.
    #[inline(always)]
    pub fn shares(
        &mut self,
        name: &'static str,
        scale: u8,
        shares: impl IntoIterator<Item = f32, IntoIter: ExactSizeIterator>,
    ) {
        self.rows(name, scale, shares, |share, row| *row = [C::share(share, scale)]);
    }

    #[inline(always)]
    fn rows<T, const COLUMNS: usize>(
        &mut self,
        name: &'static str,
        scale: u8,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut fill: impl FnMut(T, &mut [C; COLUMNS]),
    ) {
        let items = items.into_iter();
        let rows = items.len();
        let offset = self.offset;
        self.offset += rows * COLUMNS;
        if let Some(describe) = &mut self.describe {
            return describe(Part { name, offset, rows, columns: COLUMNS, scale });
        }
        let mut part = &mut self.cells[offset..self.offset];
        for item in items {
            let Some((row, rest)) = std::mem::take(&mut part).split_first_chunk_mut() else { return };
            fill(item, row);
            part = rest;
        }
    }
}
