//! The exact value of an endgame, when the stock is gone and both hands are known: alpha-beta over whole tricks.
//!
//! A value is the lead in the totals after the deal, moved by [`DECIDED`] if they end the match.
//!
//! It asks the rules which cards may answer, which win, and what they and a meld are worth, but keeps the tally in a
//! smaller node of its own. `the_solver_agrees_with_plain_minimax` holds that to `apply`.

use crate::games::tausendeins::cards::{self, Cards};
use crate::games::tausendeins::state::{PerSeat, other};
use crate::games::tausendeins::{Intent, State, Tausendeins};
use crate::model::{Card, Seat, Suit};
use crate::support::{Result, memory};

/// More than any lead, so that winning the match outranks all points.
pub const DECIDED: i32 = 1 << 24;
/// Beyond every value.
pub const UNBOUNDED: i32 = 2 * DECIDED;
const TABLE_BITS: u32 = 13;

/// The table between two tricks. Each pair holds the leader's first.
#[derive(Clone, Copy)]
struct TrickNode {
    hands: [Cards; 2],
    totals: [i32; 2],
    /// The card points still to be won.
    left: i32,
    trump: Cards,
    melds: u8,
    leader: Seat,
}

/// Bounds on what the leader can add to its lead, and the lead that did best.
#[derive(Clone, Copy, Default)]
struct Transposition {
    key: u64,
    low: i32,
    high: i32,
    best: Cards,
}

/// Solves one endgame. What it learns stays in its table, so a search that ran out of work goes on where it stopped.
pub struct Solver {
    rules: Tausendeins,
    root: TrickNode,
    lead: Option<Card>,
    /// Whether the play decides if the match ends with this deal. If not, the larger lead is always the better.
    match_in_play: bool,
    table: Vec<Transposition>,
    table_bits: u32,
    /// Tells apart the endgames that share a table, where the same cards may lie in other hands.
    endgame: u8,
    /// How many more leads it may try.
    pub work: u32,
}

impl TrickNode {
    #[inline]
    fn of(state: &State) -> TrickNode {
        let leader = if state.lead.is_some() { other(state.turn) } else { state.turn };
        let seats = [leader, other(leader)];
        let hands = seats.map(|seat| state.hands[seat]);
        TrickNode {
            hands,
            totals: seats.map(|seat| state.scores[seat] + state.points[seat]),
            left: (hands[0] | hands[1]).points() + state.lead.map_or(0, cards::points),
            trump: state.trump,
            melds: state.melds.len() as u8,
            leader,
        }
    }

    fn margin(&self) -> i32 {
        self.totals[0] - self.totals[1]
    }

    /// The most that each seat can still score.
    #[inline]
    fn most(&self, rules: &Tausendeins) -> [i32; 2] {
        let pairs = self.hands.map(Cards::pairs);
        let mut most = [self.left; 2];
        let queens = (pairs[0] | pairs[1]) & Cards(0xf << (4 * cards::QUEEN));
        for queen in queens.iter() {
            let points = rules.meld_points(cards::suit(queen), usize::from(self.melds) + queens.len() - 1);
            most[usize::from(pairs[1].contains(queen))] += points;
        }
        most
    }

    fn could_reach(&self, rules: &Tausendeins, gains: [i32; 2]) -> bool {
        rules.is_reached(PerSeat([self.totals[0] + gains[0], self.totals[1] + gains[1]]))
    }

    /// As much of a table as the rules of a trick look at.
    #[inline(always)]
    fn table(&self) -> State {
        State { trump: self.trump, ..State::default() }
    }

    #[inline(always)]
    fn led(mut self, rules: &Tausendeins, Intent { card, meld }: Intent) -> TrickNode {
        if meld {
            self.totals[0] += rules.meld_points(cards::suit(card), self.melds.into());
            self.melds += 1;
            self.trump = Cards::of_suit(cards::suit(card));
        }
        self.hands[0] -= Cards::only(card);
        self
    }
}

/// Two cards of a suit with none of `theirs` between them win and lose alike, so the dearer belongs in a trick that
/// is won and the cheaper in one that is lost. These are the `cards` that are left to try.
#[inline(always)]
fn without_equivalents(cards: Cards, theirs: Cards, winning: bool) -> Cards {
    let step = |bits: u32, ranks: u32| if winning { bits >> (4 * ranks) } else { bits << (4 * ranks) };
    let (mut open, mut dominated) = (!theirs.0, step(cards.0, 1) & !theirs.0);
    for ranks in [1, 2, 4] {
        dominated |= step(dominated, ranks) & open;
        open &= step(open, ranks);
    }
    cards - Cards(dominated)
}

/// The same for part of `hand`. A card of a pair is the equal of its partner alone, since the pair may be melded.
#[inline(always)]
fn distinct(cards: Cards, hand: Cards, theirs: Cards, winning: bool) -> Cards {
    without_equivalents(cards - hand.pairs(), theirs, winning)
        | without_equivalents(cards & hand.pairs(), theirs, winning)
}

impl Solver {
    /// `state` has no stock, and a seat to move.
    pub fn new(rules: Tausendeins, state: &State) -> Solver {
        let root = TrickNode::of(state);
        // However the cards fall, one seat ends on at least half of both totals.
        let ends = root.could_reach(&rules, [0, 0])
            || rules.is_reached(PerSeat([(root.totals[0] + root.totals[1] + root.left) / 2; 2]));
        let match_in_play = !ends && root.could_reach(&rules, root.most(&rules));
        let table = vec![Transposition::default(); 1 << TABLE_BITS.min(2 * root.hands[1].len() as u32)];
        Solver { rules, root, lead: state.lead, match_in_play, table, table_bits: TABLE_BITS, endgame: 0, work: 0 }
    }

    /// A solver for `bound`, in the endgames that `state` can come to.
    pub fn for_points(rules: Tausendeins, state: &State, table_bits: u32) -> Result<Solver> {
        let mut table = memory::reserve(1 << table_bits)?;
        table.resize(1 << table_bits, Transposition::default());
        Ok(Solver { match_in_play: false, table, table_bits, ..Solver::new(rules, state) })
    }

    /// A bound on the leader's lead in `state`, from one search about `goal`. Two states with the same number for
    /// `endgame` must have no card in different hands.
    pub fn bound(&mut self, state: &State, endgame: u8, goal: i32) -> i32 {
        (self.endgame, self.work) = (endgame, u32::MAX);
        self.search(&TrickNode::of(state), goal).expect("no endgame has four billion leads")
    }

    /// The leader's lead in the totals after a deal that both play for points, unless that takes more than `work`.
    pub fn lead_after(rules: Tausendeins, state: &State, mut guess: i32, work: u32) -> Option<i32> {
        let mut solver = Solver { match_in_play: false, work, ..Solver::new(rules, state) };
        let mut bounds = [-UNBOUNDED, UNBOUNDED];
        while bounds[0] < bounds[1] {
            guess = solver.narrow(None, &mut bounds, guess)?;
        }
        Some(guess)
    }

    /// Narrows `bounds` on the mover's value after `play` by one search about `guess`, or with no `play`, on the value
    /// of the lead. Returns the next guess, or `None` if the work ran out.
    pub fn narrow(&mut self, play: Option<Intent>, bounds: &mut [i32; 2], guess: i32) -> Option<i32> {
        let (root, goal) = (self.root, guess.clamp(bounds[0] + 1, bounds[1]));
        let value = match (self.lead, play) {
            (Some(lead), Some(play)) => -self.after_reply(root, lead, play.card, 1 - goal)?,
            (None, Some(play)) => self.after_lead(root.led(&self.rules, play), play.card, goal)?,
            (_, None) => self.search(&root, goal)?,
        };
        bounds[usize::from(value < goal)] = value;
        Some(value)
    }

    /// `value` as the mover's lead after the deal, and whether the match is then over.
    pub fn read(&self, value: i32) -> (i32, bool) {
        match self.match_in_play {
            true if value.abs() > DECIDED / 2 => (value - DECIDED * value.signum(), true),
            true => (value, false),
            false => (value, self.root.could_reach(&self.rules, self.root.most(&self.rules))),
        }
    }

    /// Whether the leader can get `goal`: a value at or above it is a lower bound, and one below it an upper bound.
    fn search(&mut self, node: &TrickNode, goal: i32) -> Option<i32> {
        let (rules, [hand, theirs], margin) = (self.rules, node.hands, node.margin());
        let most = node.most(&rules);
        let at_stake = self.match_in_play && node.could_reach(&rules, most);
        let stake = if at_stake { DECIDED } else { 0 };
        if hand.is_empty() {
            return Some(margin + stake * margin.signum());
        }
        let (mut low, mut high, mut first) = (-most[1] - stake, most[0] + stake, Cards::NONE);
        // The cards left tell the hands. Points won so far matter only while they can end the match.
        let past = if at_stake { 1 << 18 | (node.totals[0] & 511) << 9 | node.totals[1] & 511 } else { 0 };
        // From the lowest bit: the leader, the number of melds, the trump suit, and the cards.
        let deal = (hand | theirs).0 << 8 | (node.trump.0 & 15) << 4 | u32::from(node.melds << 1 | node.leader.0);
        let key = u64::from(self.endgame) << 56 | (past as u64) << 32 | u64::from(deal);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.table_bits)) as usize & (self.table.len() - 1);
        if self.table[slot].key == key {
            Transposition { low, high, best: first, .. } = self.table[slot];
        }
        if margin + low >= goal {
            return Some(margin + low);
        }
        if margin + high < goal {
            return Some(margin + high);
        }
        let (value, best) = self.best_lead(node, first, goal)?;
        *(if value >= goal { &mut low } else { &mut high }) = value - margin;
        self.table[slot] = Transposition { key, low, high, best };
        Some(value)
    }

    /// Tries `first`, then melds, then winners from the top, then losers from the bottom.
    #[inline(always)]
    fn best_lead(&mut self, node: &TrickNode, first: Cards, goal: i32) -> Option<(i32, Cards)> {
        let (rules, [hand, theirs]) = (self.rules, node.hands);
        // The rules for replying leave no choice between winning a trick and losing it, so the lead decides that.
        let wins = |table: &State, card| (rules.replies(table, theirs, card) & table.beating(card)).is_empty();
        let winners: Cards = hand.iter().filter(|&card| wins(&node.table(), card)).collect();
        let (winning, losing) = (distinct(winners, hand, theirs, true), distinct(hand - winners, hand, theirs, false));
        let mut melds = Cards::NONE;
        for pair in Suit::ALL.map(Cards::pair).into_iter().filter(|&pair| (pair - hand).is_empty()) {
            let queen = Card(pair.0.trailing_zeros() as u8);
            let table = node.led(&rules, Intent { card: queen, meld: true }).table();
            melds |= without_equivalents(pair, theirs, wins(&table, queen));
        }
        let mut best = (-UNBOUNDED, first);
        let trumps = winning & node.trump;
        for (group, cards) in
            [first, melds, trumps - first, winning - trumps - first, losing - first].into_iter().enumerate()
        {
            let mut cards = cards;
            while !cards.is_empty() {
                let card = Card(if group < 4 { cards.0.ilog2() } else { cards.0.trailing_zeros() } as u8);
                cards -= Cards::only(card);
                let value = self.after_lead(node.led(&rules, Intent { card, meld: group == 1 }), card, goal)?;
                if value > best.0 {
                    best = (value, if group == 1 { Cards::NONE } else { Cards::only(card) });
                    if value >= goal {
                        return Some(best);
                    }
                }
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn after_lead(&mut self, node: TrickNode, lead: Card, goal: i32) -> Option<i32> {
        self.work = self.work.checked_sub(1)?;
        let (table, [theirs, hand]) = (node.table(), node.hands);
        let replies = self.rules.replies(&table, hand, lead);
        let mut worst = UNBOUNDED;
        for card in distinct(replies, hand, theirs, !(replies & table.beating(lead)).is_empty()).iter() {
            worst = worst.min(self.after_reply(node, lead, card, goal)?);
            if worst < goal {
                break;
            }
        }
        Some(worst)
    }

    /// The value for the seat that led.
    #[inline(always)]
    fn after_reply(&mut self, mut node: TrickNode, lead: Card, card: Card, goal: i32) -> Option<i32> {
        let (points, beaten) = (cards::points(lead) + cards::points(card), node.table().beating(lead).contains(card));
        node.hands[1] -= Cards::only(card);
        if beaten {
            node.hands.reverse();
            node.totals.reverse();
            node.leader = other(node.leader);
        }
        node.totals[0] += points;
        node.left -= points;
        let value = self.search(&node, if beaten { 1 - goal } else { goal })?;
        Some(if beaten { -value } else { value })
    }
}
