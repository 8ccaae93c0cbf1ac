//! The 24 cards, and sets of them. A card's number is four times its rank plus its suit.

use crate::model::{Card, CardInfo, Colour, Suit};
use crate::support::ones;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

pub const QUEEN: u8 = 2;
pub const KING: u8 = 3;

const POINTS: [u8; 8] = [0, 2, 3, 4, 10, 11, 0, 0];

pub const DECK: [CardInfo; 24] = {
    const NAMES: [&str; 24] = [
        "9C", "9S", "9H", "9D", "JC", "JS", "JH", "JD", "QC", "QS", "QH", "QD", "KC", "KS", "KH", "KD", "TC", "TS",
        "TH", "TD", "AC", "AS", "AH", "AD",
    ];
    const fn info(card: usize) -> CardInfo {
        CardInfo {
            name: NAMES[card],
            rank: ["9", "J", "Q", "K", "10", "A"][card / 4],
            face: "suit",
            suit: Some(Suit::ALL[card % 4]),
            colour: if card % 4 < 2 { Colour::Black } else { Colour::Red },
            special: false,
            value: POINTS[card / 4],
            copies: 1,
        }
    }
    let (mut deck, mut card) = ([info(0); 24], 0);
    while card < 24 {
        deck[card] = info(card);
        card += 1;
    }
    deck
};

#[inline]
pub const fn rank(card: Card) -> u8 {
    card.0 / 4
}

#[inline]
pub const fn suit(card: Card) -> Suit {
    Suit::ALL[card.index() % 4]
}

#[inline]
pub const fn points(card: Card) -> i32 {
    POINTS[rank(card) as usize % 8] as i32
}

/// A set of cards, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub u32);

impl Cards {
    pub const NONE: Cards = Cards(0);
    pub const ALL: Cards = Cards(0xff_ffff);

    #[inline]
    pub const fn only(card: Card) -> Cards {
        Cards(1 << (card.0 % 32))
    }

    #[inline]
    pub const fn of_suit(suit: Suit) -> Cards {
        Cards(0x11_1111 << suit as u32)
    }

    /// The higher cards of its suit.
    #[inline]
    pub const fn above(card: Card) -> Cards {
        Cards(0x11_1110 << (card.0 % 32) & Cards::ALL.0)
    }

    /// The king and queen of `suit`.
    #[inline]
    pub const fn pair(suit: Suit) -> Cards {
        Cards(0x11 << (4 * QUEEN + suit as u8))
    }

    /// The kings and queens here that have their partner here too.
    #[inline]
    pub const fn pairs(self) -> Cards {
        let queens = self.0 & self.0 >> 4 & 0xf << (4 * QUEEN);
        Cards(queens | queens << 4)
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Cards::only(card).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn or_if_empty(self, other: Cards) -> Cards {
        if self.is_empty() { other } else { self }
    }

    /// The cards, lowest rank first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        ones(self.0.into()).map(Card)
    }

    pub fn points(self) -> i32 {
        self.iter().map(points).sum()
    }
}

impl BitAnd for Cards {
    type Output = Cards;

    #[inline]
    fn bitand(self, other: Cards) -> Cards {
        Cards(self.0 & other.0)
    }
}

impl BitOr for Cards {
    type Output = Cards;

    #[inline]
    fn bitor(self, other: Cards) -> Cards {
        Cards(self.0 | other.0)
    }
}

impl Sub for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: Cards) -> Cards {
        Cards(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    #[inline]
    fn bitor_assign(&mut self, other: Cards) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    #[inline]
    fn sub_assign(&mut self, other: Cards) {
        *self = *self - other;
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().map(Cards::only).fold(Cards::NONE, Cards::bitor)
    }
}
