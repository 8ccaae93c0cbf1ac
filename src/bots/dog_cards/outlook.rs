//! Looking one move ahead on a table whose hands are all known, or guessed.

use super::features::{Background, Features, describe};
use super::guess::{ODDS, guess};
use super::left_to_lay;
use super::network::{Network, SIDES, sides};
use super::thumb::{POINTS, Points, Thumb};
use crate::games::dog_cards::cards::KINDS;
use crate::games::dog_cards::knowledge::Known;
use crate::games::dog_cards::moves;
use crate::games::dog_cards::state::{LOOK_DEPTH, SEATS};
use crate::games::dog_cards::{DogCards, State};
use crate::model::{Card, Move, MoveSet, NoEvents, Rules, Seat, Stock};
use crate::support::{List, Random};

/// A card of no kind. A hand that draws it stays a card short, so one evaluation stands for every draw.
const BLANK: Card = Card(KINDS as u8);
/// The moves that the network chooses among, in self-play and in rollouts.
const SHORTLIST: usize = 7;

/// A table, with how much of the stock each seat has seen.
#[derive(Clone, Copy)]
pub struct World {
    pub state: State,
    pub seen: [u8; SEATS],
}

impl World {
    /// A guess at the table that the seat to move has in front of it.
    pub fn guessed(rules: &DogCards, known: &Known, random: &mut Random) -> World {
        let mut seen = [0; SEATS];
        seen[known.table.board.turn.index() % SEATS] = known.table.stock.settled().min(LOOK_DEPTH) as u8;
        World { state: guess(rules, &ODDS, known, random), seen }
    }

    /// Not inlined, so that the bots carry one copy of the rules.
    #[inline(never)]
    pub fn play(&mut self, rules: &DogCards, mv: Move, random: &mut Random) {
        let (mover, before) = (self.state.board.turn, self.state.stock.len());
        rules.apply(&mut self.state, mv, random, &mut NoEvents);
        let drawn = before.checked_sub(self.state.stock.len()).map_or(u8::MAX, |drawn| drawn as u8);
        self.seen = self.seen.map(|seen| seen.saturating_sub(drawn));
        if self.state.board.looking {
            self.seen[mover.index() % SEATS] = LOOK_DEPTH as u8;
        }
    }
}

/// Values the moves of the seat to move, each before chance has its say.
pub struct Outlook<'a> {
    rules: &'a DogCards,
    network: &'a Network,
    world: &'a World,
    /// The world with blanks for the cards of the stock that the mover has not seen.
    blind: World,
    stock: [u8; KINDS],
    /// Never drawn on, since no blank is loose.
    random: Random,
    /// Of the table after the move last valued.
    pub features: [Features; SEATS],
}

impl<'a> Outlook<'a> {
    pub fn new(rules: &'a DogCards, network: &'a Network, world: &'a World, random: &Random) -> Outlook<'a> {
        let (real, board, mut blind, mut stock) = (&world.state.stock, &world.state.board, *world, [0; KINDS]);
        let cards = real.top().chain(real.loose().iter().copied()).chain(real.under());
        cards.for_each(|card| stock[card.index()] += 1);
        let seen = if board.looking { LOOK_DEPTH } else { world.seen[board.turn.index() % SEATS].into() };
        // Enough to fill every gap of the market and then draw.
        let mut top = [BLANK; 24];
        top.iter_mut().zip(real.top().take(seen)).for_each(|(place, card)| *place = card);
        blind.state.stock = Stock::new(&top, [], &[]);
        Outlook { rules, network, world, blind, stock, random: random.clone(), features: Default::default() }
    }

    /// Each side's chance of winning after `mv` if there were no turn limit, and the table then.
    pub fn chances(&mut self, mv: Move) -> ([f64; SIDES], State) {
        let (rules, mut after) = (self.rules, self.blind);
        after.play(rules, mv, &mut self.random);
        if let Some(winner) = after.state.board.outcome.and_then(|outcome| outcome.winners.iter().next()) {
            return (std::array::from_fn(|side| f64::from(side == usize::from(rules.team(winner)))), after.state);
        }
        describe(rules, &after.state, &Background { stock: self.stock, seen: after.seen }, &mut self.features);
        (self.network.chances(rules, &self.features), after.state)
    }

    /// The prospects of `seat` after `mv`. A side that has too few turns left to finish can only draw.
    pub fn prospects(&mut self, mv: Move, seat: Seat) -> f64 {
        let (rules, (chances, State { board, .. })) = (self.rules, self.chances(mv));
        let turns = rules.max_turns.saturating_sub(board.turns_played);
        let worth = |side: Seat| {
            let needed = u32::from(left_to_lay(rules, &board, side)) * u32::from(sides(rules));
            if needed >= turns + u32::from(sides(rules)) { 0.5 } else { f64::from(side.0 == rules.team(seat)) }
        };
        Seat::all(sides(rules)).zip(chances).map(|(side, chance)| chance * worth(side)).sum()
    }

    /// The moves that the rules of thumb like most, best first.
    pub fn shortlist(&self, points: &Points) -> List<Move, SHORTLIST> {
        let (rules, state) = (self.rules, &self.world.state);
        let (mover, mut liked) = (state.board.turn, [(i32::MIN, Move(0)); SHORTLIST]);
        let thumb = Thumb::new(rules, points, state, &self.stock, self.world.seen[mover.index() % SEATS].into());
        for mv in rules.legal(state).iter() {
            let mut entry = (thumb.score(moves::ALL[mv.index()]), mv);
            for place in &mut liked {
                (*place, entry) = if entry.0 > place.0 { (entry, *place) } else { (*place, entry) };
            }
        }
        liked.into_iter().filter(|&(score, _)| score > i32::MIN).map(|(_, mv)| mv).collect()
    }

    /// The best of those for the mover.
    pub fn best(&mut self) -> Option<Move> {
        let (mover, mut best) = (self.world.state.board.turn, (None, f64::MIN));
        for &mv in self.shortlist(&POINTS).iter() {
            let value = self.prospects(mv, mover);
            best = if value > best.1 { (Some(mv), value) } else { best };
        }
        best.0
    }
}
