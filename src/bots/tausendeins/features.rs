//! The inputs of both networks: what the mover sees of each suit.

use crate::bots::features::{FeatureList, features};
use crate::games::tausendeins::cards::Cards;
use crate::games::tausendeins::state::other;
use crate::games::tausendeins::{State, Tausendeins};
use crate::model::Suit;
use crate::support::ones;

features! {
    enum SuitFeature {
        /// In a suit that is not trump: each of the 6 ranks in each of the 4 `places`.
        PlainCards: 24,
        /// The same in the trump suit.
        TrumpCards: 24,
        /// No suit is trump, another one is, or this one is.
        Trump: 3,
        /// The points of the suit's meld, if its pair is in hand, shown, unseen, or split between hand and unseen.
        Meld: 4,
        /// The cards in the stock, less one after a lead.
        Stage: 9,
        MeldsByOrder: 1,
        MustFollowSuit: 1,
    }
}

pub const FEATURES: &[FeatureList] = &[SuitFeature::LIST];
pub const INPUTS: usize = SuitFeature::INPUTS;

/// What the mover sees of a table.
#[derive(Clone, Copy)]
pub struct MoverView {
    /// Its hand, what it knows of the other, the lead, and the unseen cards.
    places: [Cards; 4],
    trump: Cards,
    melds: u8,
    stage: u8,
    rules: Tausendeins,
}

impl MoverView {
    #[inline]
    pub fn new(rules: &Tausendeins, state: &State) -> MoverView {
        let (hand, theirs) = (state.hands[state.turn], state.hands[other(state.turn)]);
        let melded = state.melds.iter().fold(Cards::NONE, |cards, &(_, suit)| cards | Cards::pair(suit));
        let shown = if state.stock.is_empty() { theirs } else { theirs & melded };
        let lead = state.lead.map_or(Cards::NONE, Cards::only);
        let unseen = Cards::ALL - state.won.0[0] - state.won.0[1] - hand - shown - lead;
        let stage = state.stock.len().saturating_sub(usize::from(state.lead.is_some())).min(8) as u8;
        let melds = state.melds.len() as u8;
        MoverView { places: [hand, shown, lead, unseen], trump: state.trump, melds, stage, rules: *rules }
    }

    /// Visits the number and the value of each input of `suit` that is not zero.
    #[inline(always)]
    pub fn for_each_input(&self, suit: Suit, mut visit: impl FnMut(usize, f32)) {
        use SuitFeature::*;
        let (rules, is_trump) = (&self.rules, self.trump == Cards::of_suit(suit));
        let first_card = if is_trump { TrumpCards.inputs().start } else { PlainCards.inputs().start };
        // One loop over all four places, since the end of each loop is a mispredicted branch.
        let ranks = |place: usize| ranks_in_suit(self.places[place], suit) << (6 * place);
        for card in ones((ranks(0) | ranks(1) | ranks(2) | ranks(3)).into()) {
            visit(first_card + usize::from(card), 1.0);
        }
        visit(Trump.inputs().start + usize::from(is_trump) + usize::from(!self.trump.is_empty()), 1.0);
        visit(Stage.inputs().start + usize::from(self.stage), 1.0);
        let [hand, shown, _, unseen] = self.places;
        let can_meld = |cards: &Cards| (Cards::pair(suit) - *cards).is_empty();
        if let Some(holder) = [hand, shown, unseen, hand | unseen].iter().position(can_meld) {
            visit(Meld.inputs().start + holder, rules.meld_points(suit, self.melds.into()) as f32 / 50.0);
        }
        for (option, is_set) in [(MeldsByOrder, rules.melds_by_order), (MustFollowSuit, rules.must_follow_suit)] {
            if is_set {
                visit(option.inputs().start, 1.0);
            }
        }
    }
}

/// A bit for each rank that `cards` has in `suit`: every fourth bit of the set, gathered into the lowest six.
#[inline(always)]
fn ranks_in_suit(cards: Cards, suit: Suit) -> u32 {
    let spaced = cards.0 >> suit as u32 & Cards::of_suit(Suit::ALL[0]).0;
    let pairs = (spaced | spaced >> 3) & 0x03_0303;
    (pairs | pairs >> 6 | pairs >> 12) & 63
}
