//! Single-observer information-set Monte Carlo tree search, after Cowling, Powley and Whitehouse (2012).
//!
//! Each iteration samples a state from the knowledge, walks down one shared tree by UCB among the moves that are
//! legal in that sample, adds a node, and rolls out with random moves.

use super::catalogue::own_bots;
use super::ranking::ranked;
use super::search::{Hint, Search};
use crate::model::{Knowledge, Move, MoveSet, NoEvents, Rules, Seat, moves_in};
use crate::support::{List, Random};

const EXPLORATION: f32 = 0.7;
/// At 24 bytes each, 6 MB. A full tree stops growing, and the search goes on.
const MAX_NODES: usize = 1 << 18;
/// A rollout that has found no end by then counts as a draw, which bounds the time of an iteration.
const MAX_ROLLOUT: u32 = 2000;
const MAX_DEPTH: usize = 64;

/// Children form a chain. Node 0 is the root, so 0 also stands for none.
#[derive(Clone, Copy, Default)]
struct TreeNode {
    first_child: u32,
    next_sibling: u32,
    visits: u32,
    /// How often its move was legal when its parent was visited.
    availability: u32,
    /// The mean value for the seat that makes its move.
    value: f32,
    mv: u16,
    seat: Seat,
}

pub struct Ismcts<G: Rules> {
    rules: G,
    knowledge: G::Knowledge,
    legal: G::Moves,
    random: Random,
    nodes: Vec<TreeNode>,
}

/// The natural logarithm to within 0.004, from the bits of a float, since `ln` differs between platforms.
#[inline]
fn logarithm(count: u32) -> f32 {
    let bits = (count as f32).to_bits();
    let fraction = f32::from_bits(bits & 0x7f_ffff | 0x3f80_0000) - 1.0;
    ((bits >> 23) as f32 - 127.0 + fraction * (1.3466 - 0.3466 * fraction)) * std::f32::consts::LN_2
}

/// What `state` is worth to `seat`, from 0 to 1, if a rollout that began at `root` stops there.
#[inline(always)]
fn rollout_value<G: Rules>(rules: &G, root: &G::State, state: &G::State, seat: Seat) -> Option<f32> {
    match own_bots::<G>().and_then(|own| own.rollout_value) {
        Some(value) => value(rules, root, state, seat),
        None => rules.outcome_of(state).map(|outcome| (outcome.reward(seat) + 1.0) / 2.0),
    }
}

impl<G: Rules> Ismcts<G> {
    #[inline(never)]
    pub fn boxed(rules: &G, knowledge: &G::Knowledge, legal: G::Moves, random: Random) -> Box<dyn Search> {
        Box::new(Ismcts { rules: *rules, knowledge: *knowledge, legal, random, nodes: vec![TreeNode::default()] })
    }

    /// The child of `parent` to go to, and whether it is new; `None` if it would be new and there is no room.
    #[inline]
    fn descend(&mut self, parent: usize, seat: Seat, legal: G::Moves) -> Option<(usize, bool)> {
        let (mut untried, mut best, mut best_bound) = (legal, 0, f32::MIN);
        let mut index = self.nodes[parent].first_child as usize;
        while index != 0 {
            let child = &mut self.nodes[index];
            if legal.contains(Move(child.mv.into())) {
                untried.remove(Move(child.mv.into()));
                child.availability = child.availability.saturating_add(1);
                let bound = child.value + EXPLORATION * (logarithm(child.availability) / child.visits as f32).sqrt();
                (best, best_bound) = if bound > best_bound { (index, bound) } else { (best, best_bound) };
            }
            index = child.next_sibling as usize;
        }
        if untried.is_empty() {
            return Some((best, false));
        }
        let index = self.nodes.len();
        // A tree that cannot grow goes on with the nodes that it has.
        if index == MAX_NODES || self.nodes.try_reserve(1).is_err() {
            return None;
        }
        let (mv, next_sibling) = (untried.any(&mut self.random).0 as u16, self.nodes[parent].first_child);
        self.nodes.push(TreeNode { next_sibling, availability: 1, mv, seat, ..TreeNode::default() });
        self.nodes[parent].first_child = index as u32;
        Some((index, true))
    }
}

impl<G: Rules> Search for Ismcts<G> {
    fn iterate(&mut self) -> bool {
        let (rules, mut path) = (self.rules, List::<usize, MAX_DEPTH>::default());
        let root = self.knowledge.sample(&rules, &mut self.random);
        let mover =
            |state: &G::State| rules.turn(state).filter(|&seat| rollout_value(&rules, &root, state, seat).is_none());
        let (mut state, mut growing) = (root, true);
        while let Some(seat) = mover(&state).filter(|_| growing && path.len() < MAX_DEPTH) {
            let Some((child, is_new)) = self.descend(path.last().copied().unwrap_or(0), seat, rules.legal(&state))
            else {
                break;
            };
            path.push(child);
            growing = !is_new;
            rules.apply(&mut state, Move(self.nodes[child].mv.into()), &mut self.random, &mut NoEvents);
        }
        let mut random = self.random.clone();
        for _ in 0..MAX_ROLLOUT {
            if mover(&state).is_none() {
                break;
            }
            let mv = rules.legal(&state).any(&mut random);
            rules.apply(&mut state, mv, &mut random, &mut NoEvents);
        }
        self.random = random;
        for &index in path.iter() {
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            node.value +=
                (rollout_value(&rules, &root, &state, node.seat).unwrap_or(0.5) - node.value) / node.visits as f32;
        }
        true
    }

    fn hints(&self) -> Vec<Hint> {
        hints_by_visits(&self.nodes, self.legal.words())
    }
}

/// The moves of the set `legal` by visits, then by value. A move's value is capped by that of the move above it.
#[inline(never)]
fn hints_by_visits(nodes: &[TreeNode], legal: &[u64]) -> Vec<Hint> {
    let child = |index: u32| (index != 0).then(|| nodes[index as usize]);
    let children = std::iter::successors(child(nodes[0].first_child), |node| child(node.next_sibling));
    let untried = |mv: Move| TreeNode { mv: mv.0 as u16, value: 0.5, ..TreeNode::default() };
    let node = |mv: Move| children.clone().find(|node| u32::from(node.mv) == mv.0).unwrap_or(untried(mv));
    let by_value = ranked(&moves_in(legal).map(node).collect::<Vec<_>>(), |node| node.value.into());
    let mut cap = 1.0f32;
    let hint = |node: &TreeNode| {
        cap = cap.min(node.value);
        Hint { mv: Move(node.mv.into()), value: cap, exact: false }
    };
    ranked(&by_value, |node| node.visits.into()).iter().map(hint).collect()
}
