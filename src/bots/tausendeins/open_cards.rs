//! The exact value of each move when both hands and the order of the stock are known.
//!
//! While the stock lasts, it searches by the rules' own `apply`. The solver of endgames then takes over, with one table
//! for all the endgames that the deal can come to.

use super::solver::{Solver, UNBOUNDED};
use crate::games::GameId;
use crate::games::tausendeins::cards::{self, Cards};
use crate::games::tausendeins::state::{PerSeat, other};
use crate::games::tausendeins::{Intent, State, Tausendeins};
use crate::model::{Move, MoveSet, NoEvents, Rules, Seat};
use crate::support::{Error, List, Random, Result, Status, memory};
use crate::table::Game;

/// The tables have this many bits for a whole stock, and fewer for less.
const ENDGAME_BITS: u32 = 16;
const OPENING_BITS: u32 = 15;

/// A margin is sought in steps of this many points until it has two bounds, and then by halving.
const STRIDE: i32 = 16;

/// Each legal move of Tausendeins, with the margin by which the mover then wins this deal if both seats see every card
/// and play for points. The margin counts the points that they have already won in the deal, and no earlier scores.
///
/// It uses every secret, so it is for the referee alone.
///
/// ```
/// use pioche::{Game, solve};
///
/// let mut game = Game::new("tausendeins(target=0)", 7)?;
/// let foreseen = solve(&game)?.iter().map(|&(_, margin)| margin).max();
/// while game.turn().is_some() {
///     let (best, _) = solve(&game)?.into_iter().max_by_key(|&(_, margin)| margin).expect("there is a legal move");
///     game.apply(best)?;
/// }
/// let scores = game.view(pioche::Viewer::Referee)?.scores().to_vec();
/// assert_eq!(Some(scores[0] - scores[1]), foreseen);
/// # Ok::<(), pioche::Error>(())
/// ```
pub fn solve(game: &Game) -> Result<Vec<(Move, i32)>> {
    let spec = game.spec();
    if spec.id() != GameId::Tausendeins {
        return Err(Error::new(
            Status::Unsupported,
            format!("only tausendeins can be solved, not {}", spec.game().name),
        ));
    }
    let rules: Tausendeins = spec.rules();
    let state = State { scores: PerSeat::default(), ..game.moment(&rules)?.state };
    game.check_in_play()?;
    if !state.stock.loose.is_empty() {
        let message = "the host has yet to supply the order of the stock; solve a game that starts from its position";
        return Err(Error::new(Status::Unsupported, message));
    }
    // As a single deal, which leaves its points in the scores.
    let mut search = OpenSearch::new(Tausendeins { target: 0, ..rules }, &state)?;
    let mut guess = margin(&state, state.turn);
    let value = |mv| {
        let (mut bounds, mut goal) = ([-UNBOUNDED, UNBOUNDED], guess);
        while bounds[0] < bounds[1] {
            guess = search.after(&state, 0, mv, goal);
            bounds[usize::from(guess < goal)] = guess;
            goal = match bounds {
                [low, UNBOUNDED] => low + STRIDE,
                [low, high] if low == -UNBOUNDED => high + 1 - STRIDE,
                [low, high] => (low + high + 1).div_euclid(2),
            };
        }
        (mv, bounds[0])
    };
    Ok(game.legal_moves().map(value).collect())
}

/// Bounds on what the mover can add to its margin, and the move that did best.
#[derive(Clone, Copy, Default)]
struct Transposition {
    key: u64,
    low: i16,
    high: i16,
    best: Option<u8>,
}

struct OpenSearch {
    rules: Tausendeins,
    endgames: Solver,
    table: Vec<Transposition>,
    /// The stock is settled, so this is never drawn from.
    no_chance: Random,
}

fn margin(state: &State, seat: Seat) -> i32 {
    state.points[seat] - state.points[other(seat)]
}

impl OpenSearch {
    fn new(rules: Tausendeins, state: &State) -> Result<OpenSearch> {
        let fewer_bits = (8 - state.stock.len().min(8)) as u32 * 3 / 4;
        let mut table = memory::reserve(1 << (OPENING_BITS - 2 * fewer_bits))?;
        table.resize(1 << (OPENING_BITS - 2 * fewer_bits), Transposition::default());
        let endgames = Solver::for_points(rules, state, ENDGAME_BITS - fewer_bits)?;
        Ok(OpenSearch { rules, endgames, table, no_chance: Random::new(0) })
    }

    /// Whether the mover can get `goal` by `mv`: a value at or above it is a lower bound, and one below it an upper
    /// bound. `draws` has a bit for who won each trick since the start, which tells who drew which card.
    fn after(&mut self, state: &State, draws: u8, mv: Move, goal: i32) -> i32 {
        let (mover, mut next) = (state.turn, *state);
        self.rules.apply(&mut next, mv, &mut self.no_chance, &mut NoEvents);
        let draws = if next.stock.len() < state.stock.len() { draws << 1 | next.turn.0 } else { draws };
        match next.turn == mover {
            _ if next.over => margin(&next, mover),
            true => self.search(&next, draws, goal),
            false => -self.search(&next, draws, 1 - goal),
        }
    }

    /// The same for the mover's best move.
    fn search(&mut self, state: &State, draws: u8, goal: i32) -> i32 {
        if state.stock.is_empty() && state.lead.is_none() {
            return self.endgames.bound(state, draws, goal);
        }
        let so_far = margin(state, state.turn);
        let trick = u64::from(state.lead.map_or(0, |lead| lead.0 + 1)) << 8 | u64::from(state.trump.0 & 15) << 4;
        let hands = u64::from(state.hands.0[0].0) << 24 | u64::from(state.hands.0[1].0);
        let key = hands << 16 | trick | (state.melds.len() as u64) << 1 | u64::from(state.turn.0);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.table.len() - 1);
        let unknown = Transposition { key, low: i16::MIN, high: i16::MAX, best: None };
        let mut entry = Some(self.table[slot]).filter(|entry| entry.key == key).unwrap_or(unknown);
        if so_far + i32::from(entry.low) >= goal {
            return so_far + i32::from(entry.low);
        }
        if so_far + i32::from(entry.high) < goal {
            return so_far + i32::from(entry.high);
        }
        let mut best = -UNBOUNDED;
        for &mv in self.likeliest_first(state, entry.best).iter() {
            let value = self.after(state, draws, mv, goal);
            if value >= goal {
                (best, entry.best) = (value, Some(mv.0 as u8));
                break;
            }
            best = best.max(value);
        }
        *(if best >= goal { &mut entry.low } else { &mut entry.high }) = (best - so_far) as i16;
        self.table[slot] = entry;
        best
    }

    /// The legal moves. Their order decides only how long the search takes.
    fn likeliest_first(&self, state: &State, first: Option<u8>) -> List<Move, 16> {
        let (hand, theirs) = (state.hands[state.turn], state.hands[other(state.turn)]);
        let pairs = (hand | state.stock.top().collect()).pairs();
        let promise = |mv: Move| {
            let Intent { card, meld } = Intent::numbered(mv);
            let wins = match state.lead {
                Some(lead) => state.beating(lead).contains(card),
                None => (state.beating(card) & theirs).is_empty(),
            };
            // What the card is worth in hand.
            let kept = 30 * i32::from(pairs.contains(card)) + 20 * i32::from(state.trump.contains(card));
            match () {
                _ if first == Some(mv.0 as u8) => i32::MAX,
                _ if meld => 15,
                _ if wins => 20 - kept,
                _ => -cards::points(card) - kept - 10 * i32::from((Cards::above(card) & theirs).is_empty()),
            }
        };
        let mut moves = List::<(i32, Move), 16>::default();
        for mv in self.rules.legal(state).iter() {
            moves.insert(moves.iter().take_while(|other| other.0 >= promise(mv)).count(), (promise(mv), mv));
        }
        moves.iter().map(|&(_, mv)| mv).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    type Seen = HashMap<([Cards; 2], usize, Option<crate::model::Card>, Cards, usize, Seat), i32>;

    /// What `mv` adds to the mover's margin, by trying every move of the rest of the deal.
    fn brute_force(rules: &Tausendeins, state: &State, mv: Move, seen: &mut Seen) -> i32 {
        let mut next = *state;
        rules.apply(&mut next, mv, &mut Random::new(0), &mut NoEvents);
        let key = (next.hands.0, next.stock.len(), next.lead, next.trump, next.melds.len(), next.turn);
        let later = seen.get(&key).copied().unwrap_or_else(|| {
            let best = rules.legal(&next).iter().map(|mv| brute_force(rules, &next, mv, seen)).max().unwrap_or(0);
            *seen.entry(key).or_insert(best)
        });
        margin(&next, state.turn) - margin(state, state.turn) + if next.turn == state.turn { later } else { -later }
    }

    /// Compares at every point of a deal from move number `first` on. Melds are made when they can be.
    fn compare(seed: u64, first: usize) {
        let spec = ["target=0", "target=0,follow=suit", "target=0,melds=order,first=1"][seed as usize % 3];
        let mut game = Game::new(&format!("tausendeins({spec})"), seed).unwrap();
        let (rules, mut random, mut seen) = (game.spec().rules::<Tausendeins>(), Random::new(seed), Seen::new());
        for made in 0..24 {
            let state = game.moment(&rules).unwrap().state;
            if made >= first {
                let exact = |mv| (mv, margin(&state, state.turn) + brute_force(&rules, &state, mv, &mut seen));
                assert_eq!(solve(&game).unwrap(), game.legal_moves().map(exact).collect::<Vec<_>>(), "{seed} {made}");
            }
            let meld = game.legal_moves().find(|&mv| Intent::numbered(mv).meld && made > 2);
            game.apply(meld.unwrap_or_else(|| rules.legal(&state).any(&mut random))).unwrap();
        }
    }

    #[test]
    fn every_margin_is_that_of_brute_force() {
        (0..12).for_each(|seed| compare(seed, if seed < 3 { 5 } else { 7 }));
    }

    /// `make soak`.
    #[test]
    #[ignore = "takes five minutes and over 5 GB"]
    fn margins_from_the_first_lead_soak() {
        compare(0, 0);
    }
}
