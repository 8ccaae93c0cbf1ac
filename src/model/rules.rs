//! What a game must provide. Everything else, from views to saves to search, is built on this and on `Knowledge`.

use super::{
    Action, Card, Cell, Chance, Event, Events, GameInfo, Knowledge, MAX_OPTIONS, Move, MoveSet, Notation, Outcome,
    PositionReader, Reason, Refusal, Remark, Seat, Spot, Standing, Tensor, View, Viewer, Zone, ZoneInfo,
};
use crate::support::{Fields, Random, Result};

/// A game under one choice of options.
///
/// `deal`, `legal`, `apply` and `settle` must have no path to a panic: `make no-panic` proves it at link time.
pub trait Rules: Copy + Send + Sync + 'static {
    const INFO: &'static GameInfo;
    /// What each move number means.
    const MOVES: &'static [Self::Intent];

    /// The whole table, with no heap.
    type State: Copy + Send + Sync + 'static;
    type Intent: Notation;
    type Moves: MoveSet;
    type Knowledge: Knowledge<Self, State = Self::State>;

    /// `options` has a valid value for each of `INFO.options`.
    fn new(options: &[u32; MAX_OPTIONS]) -> Self;

    fn players(&self) -> u8;

    /// No game from a deal has more moves than this.
    fn most_moves(&self) -> u32;

    /// Seats of one team win together.
    fn team(&self, seat: Seat) -> u8 {
        seat.0
    }

    /// The table before the first move.
    fn deal(&self, chance: &mut impl Chance, events: &mut impl Events) -> Self::State;

    /// The seat to move, or `None` once the game is over.
    fn turn(&self, state: &Self::State) -> Option<Seat>;

    /// The same with the phase, or how the game ended.
    fn standing(&self, state: &Self::State) -> Standing;

    /// 0 in a game that does not count them.
    fn turns_played(&self, _state: &Self::State) -> u32 {
        0
    }

    /// What [`View::scores`] has for `seat`.
    fn score(&self, state: &Self::State, seat: Seat) -> i32;

    /// Never empty while there is a seat to move, and always empty afterwards.
    fn legal(&self, state: &Self::State) -> Self::Moves;

    /// Makes a legal move.
    fn apply(&self, state: &mut Self::State, mv: Move, chance: &mut impl Chance, events: &mut impl Events);

    /// Decides the order of the whole stock now, so that a position can list it.
    fn settle(&self, state: &mut Self::State, random: &mut Random);

    /// Which rule an illegal intent breaks. For one that has no number, the answer must rest on open cards alone.
    fn refusal(&self, state: &Self::State, intent: Self::Intent) -> Refusal;

    /// One fact that speaks for a legal intent, from the knowledge of the seat to move.
    fn reason(&self, _knowledge: &Self::Knowledge, _intent: Self::Intent) -> Option<Reason> {
        None
    }

    /// What the status line of `view` should explain.
    fn remark(&self, _view: &View) -> Option<Remark> {
        None
    }

    /// Why `seat` has not won the finished game of `view`, if its score does not show it. The phrase is `status.topic`.
    fn why_not_won(&self, _view: &View, _seat: Seat) -> Option<&'static str> {
        None
    }

    /// The hand of `seat`, if this game lets a seat reorder it.
    fn hand_to_arrange<'a>(&self, _state: &'a mut Self::State, _seat: Seat) -> Option<(Zone, &'a mut [Card])> {
        None
    }

    /// Describes `zone`; `None` past the last.
    fn zone(&self, zone: Zone) -> Option<ZoneInfo>;

    /// Adds every zone to `view`, in order and face up, with whatever else the game shows.
    fn lay_out(&self, state: &Self::State, view: &mut View);

    /// The gesture by which `seat` makes a move.
    fn action(&self, seat: Seat, intent: Self::Intent) -> Action;

    /// What the mover is trying when it aims a card at `to`.
    fn gesture(&self, state: &Self::State, card: Option<Card>, from: Spot, to: Spot) -> Option<Self::Intent>;

    /// Checks and reads the game's own fields of a position. Unnamed cards stay loose in the stock.
    fn read_position(&self, reader: &mut PositionReader) -> Result<Self::State>;

    /// The game's own fields of a position. Loose cards stay unnamed.
    fn write_position(&self, state: &Self::State, fields: &mut Fields);

    /// Shows again whatever a seat is in the middle of looking at, when a game starts from a position.
    fn resume(&self, _state: &mut Self::State, _chance: &mut impl Chance, _events: &mut impl Events) {}

    // A game provides what is above. The engine builds the rest from it.

    /// Deals, and tells all who is to move.
    #[inline(always)]
    fn begin(&self, chance: &mut impl Chance, events: &mut impl Events) -> Self::State {
        #[cfg(feature = "inject-panic")]
        assert!(std::hint::black_box(true), "injected for a test");
        let state = self.deal(chance, events);
        self.call_turn(&state, events);
        state
    }

    /// Makes a legal move, and frames its events between `Move` and `Turn` or `End`.
    #[inline(always)]
    fn play(&self, state: &mut Self::State, mv: Move, chance: &mut impl Chance, events: &mut impl Events) {
        if let (Some(seat), Some(&intent)) = (self.turn(state), Self::MOVES.get(mv.index())) {
            events.tell(
                #[inline(always)]
                |viewer| {
                    let mv = if intent.is_secret() { viewer.if_privy(seat, mv) } else { Some(mv) };
                    Event::Move { seat, verb: intent.verb(), mv }
                },
            );
            self.apply(state, mv, chance, events);
            self.call_turn(state, events);
        }
    }

    /// The same with a seed, which leaves no card of the stock loose.
    #[inline(always)]
    fn play_seeded(&self, state: &mut Self::State, mv: Move, random: &mut Random, events: &mut impl Events) {
        self.play(state, mv, random, events);
        self.settle(state, random);
    }

    #[inline(always)]
    fn outcome_of(&self, state: &Self::State) -> Option<Outcome> {
        match self.standing(state) {
            Standing::Over(outcome) => Some(outcome),
            Standing::Turn { .. } => None,
        }
    }

    /// Tells all whose turn it is, or how the game ended.
    #[inline(always)]
    fn call_turn(&self, state: &Self::State, events: &mut impl Events) {
        let turns_played = self.turns_played(state);
        match self.standing(state) {
            Standing::Turn { seat, phase } => events.announce(Event::Turn { seat, phase, turns_played }),
            Standing::Over(outcome) => events.announce(Event::End { outcome, turns_played }),
        }
    }

    /// What a move number means.
    fn intent(&self, mv: Move) -> Result<Self::Intent> {
        Self::MOVES.get(mv.index()).copied().ok_or_else(|| Self::INFO.no_such_move(mv))
    }

    /// The number of an intent, unless no game could allow it.
    #[inline(never)]
    fn number(&self, intent: Self::Intent) -> Option<Move> {
        // The optimiser would otherwise unroll the search into a branch for each move.
        std::hint::black_box(Self::MOVES).iter().position(|&other| other == intent).map(|number| Move(number as u32))
    }

    /// Fills an empty view with `state`, all cards face up.
    #[inline(never)]
    fn show(&self, state: &Self::State, view: &mut View) {
        self.lay_out(state, view);
        view.scores.extend(Seat::all(self.players()).map(|seat| self.score(state, seat)));
        view.turns_played = self.turns_played(state);
        match self.standing(state) {
            Standing::Turn { seat, phase } => (view.turn, view.phase) = (Some(seat), phase),
            Standing::Over(outcome) => view.outcome = Some(outcome),
        }
    }

    #[inline(never)]
    fn referee_view(&self, state: &Self::State) -> View {
        let mut view = View::empty(Viewer::Referee);
        self.show(state, &mut view);
        view
    }

    /// Writes an observation. It is a function of its own, so that its callers share one copy of `encode`.
    #[inline(never)]
    fn observe<C: Cell>(&self, knowledge: &Self::Knowledge, out: &mut [C]) {
        let tensor = &mut Tensor::filling(out);
        // Most games have two players, and with a constant the compiler can lay out the parts.
        match self.players() {
            2 if !cfg!(target_family = "wasm") => knowledge.encode(self, 2, tensor),
            players => knowledge.encode(self, players, tensor),
        }
    }
}
