//! Looking one move ahead on a table whose hands are all known or sampled.

use super::features::{SeatFeatures, StockInfo, describe};
use super::medium::{CardHeuristic, TermWeights, WEIGHTS};
use super::network::{SIDES, run, sides};
use super::rows::left_to_lay;
use super::simulation::OpenTable;
use crate::bots::network::Network;
use crate::games::dog_cards::cards::KINDS;
use crate::games::dog_cards::moves;
use crate::games::dog_cards::state::{LOOK_DEPTH, SEATS};
use crate::games::dog_cards::{DogCards, State};
use crate::model::{Card, Move, MoveSet, Rules, Seat, Stock};
use crate::support::{List, Random};

/// A card of no kind. A hand that draws it stays a card short, so one evaluation stands for every draw.
const BLANK: Card = Card(KINDS as u8);
/// The moves that the network chooses among, in self-play and in rollouts.
const SHORTLIST: usize = 7;

/// Values the moves of the seat to move, each before the draws that follow it.
pub struct MoveEvaluator<'a> {
    rules: &'a DogCards,
    network: &'a Network,
    table: &'a OpenTable,
    /// The table with `BLANK` for each card of the stock that the mover has not seen.
    blind: OpenTable,
    /// How many of each kind the real stock holds.
    stock: [u8; KINDS],
    /// The rules ask for it, but never use it, since the order of the blanks is settled.
    random: Random,
    /// Of the table after the move last valued.
    pub features: [SeatFeatures; SEATS],
}

impl<'a> MoveEvaluator<'a> {
    pub fn new(rules: &'a DogCards, network: &'a Network, table: &'a OpenTable, random: &Random) -> MoveEvaluator<'a> {
        let (real, board, mut blind, mut stock) = (&table.state.stock, &table.state.board, *table, [0; KINDS]);
        let cards = real.top().chain(real.loose().iter().copied()).chain(real.under());
        cards.for_each(|card| stock[card.index()] += 1);
        let seen = if board.looking { LOOK_DEPTH } else { table.seen[board.turn.index() % SEATS].into() };
        // Enough to fill every gap of the market and then draw.
        let mut top = [BLANK; 24];
        top.iter_mut().zip(real.top().take(seen)).for_each(|(place, card)| *place = card);
        blind.state.stock = Stock::new(&top, [], &[]);
        MoveEvaluator { rules, network, table, blind, stock, random: random.clone(), features: Default::default() }
    }

    /// Each side's chance of winning after `mv` if there were no turn limit, and the table then.
    pub fn chances(&mut self, mv: Move) -> ([f64; SIDES], State) {
        let (rules, mut after) = (self.rules, self.blind);
        after.play(rules, mv, &mut self.random);
        if let Some(winner) = after.state.board.outcome.and_then(|outcome| outcome.winners.iter().next()) {
            return (std::array::from_fn(|side| f64::from(side == usize::from(rules.team(winner)))), after.state);
        }
        describe(rules, &after.state, &StockInfo { stock: self.stock, seen: after.seen }, &mut self.features);
        (run(self.network, rules, &self.features), after.state)
    }

    /// The value of `mv` for `seat`, with a draw counting half. A side that has too few turns left to finish can
    /// only draw.
    pub fn value(&mut self, mv: Move, seat: Seat) -> f64 {
        let (rules, (chances, State { board, .. })) = (self.rules, self.chances(mv));
        let turns = rules.max_turns.saturating_sub(board.turns_played);
        let worth = |side: Seat| {
            let needed = u32::from(left_to_lay(rules, &board, side)) * u32::from(sides(rules));
            if needed >= turns + u32::from(sides(rules)) { 0.5 } else { f64::from(side.0 == rules.team(seat)) }
        };
        Seat::all(sides(rules)).zip(chances).map(|(side, chance)| chance * worth(side)).sum()
    }

    /// The moves that the heuristic scores highest, best first.
    pub fn shortlist(&self, weights: &TermWeights) -> List<Move, SHORTLIST> {
        let (rules, state) = (self.rules, &self.table.state);
        let (mover, mut top_moves) = (state.board.turn, [(i32::MIN, Move(0)); SHORTLIST]);
        let heuristic =
            CardHeuristic::new(rules, weights, state, &self.stock, self.table.seen[mover.index() % SEATS].into());
        for mv in rules.legal(state).iter() {
            let mut entry = (heuristic.score(moves::ALL[mv.index()]), mv);
            for place in &mut top_moves {
                (*place, entry) = if entry.0 > place.0 { (entry, *place) } else { (*place, entry) };
            }
        }
        top_moves.into_iter().filter(|&(score, _)| score > i32::MIN).map(|(_, mv)| mv).collect()
    }

    /// The move of `medium`'s shortlist that the network values most for the mover.
    pub fn best(&mut self) -> Option<Move> {
        let (mover, mut best) = (self.table.state.board.turn, (None, f64::MIN));
        for &mv in self.shortlist(&WEIGHTS).iter() {
            let value = self.value(mv, mover);
            best = if value > best.1 { (Some(mv), value) } else { best };
        }
        best.0
    }
}
