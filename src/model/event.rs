//! What happens at the table, as one viewer sees it.

use super::{Card, Fact, Meld, Move, Outcome, Seat, Spot, Suit, Viewer, Zone};

/// One thing that happened. What the viewer may not see is `None`.
///
/// ```
/// use pioche::{Event, Game, Seat, Viewer};
///
/// let mut game = Game::new("quelle-heure", 7)?;
/// let cursor = game.event_count(Viewer::Spectator)?;
/// game.apply(game.parse_move("take 3")?)?;
/// let events = game.events(Viewer::Spectator, cursor)?;
/// assert!(matches!(events[0], Event::Move { seat: Seat(0), verb: "take", .. }));
/// # Ok::<(), pioche::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
// With a tag of its own, an inlined `match` on an event folds away.
#[repr(u8)]
pub enum Event {
    /// The table is cleared for a deal or a position: every zone is empty, and there is no trump and no meld.
    Deal { dealer: Option<Seat> },
    /// A seat makes a move. The events that it causes follow, up to the next `Turn` or `End`.
    Move { seat: Seat, verb: &'static str, mv: Option<Move> },
    /// A card leaves one place, or comes from off the table, and enters another.
    Card { card: Option<Card>, from: Option<Spot>, to: Spot },
    /// A card is shown, and stays where it is.
    Show { card: Option<Card>, at: Spot },
    /// `count` cards, all that `from` holds or from off the table, join the face-down pile `to`, which is shuffled.
    Shuffle { from: Option<Zone>, to: Zone, count: u8 },
    /// The viewer learns something about hidden cards.
    Learn(Fact),
    /// A seat wins a trick.
    Trick { seat: Seat, points: i32 },
    /// A seat melds.
    Meld(Meld),
    /// A suit becomes trump.
    Trump(Suit),
    /// A seat's score changes by `points` to `total`.
    Score { seat: Seat, points: i32, total: i32 },
    /// Something is announced, such as the `hour` that a seat took.
    Notice { seat: Seat, topic: &'static str, card: Option<Card> },
    /// A seat is to move.
    Turn { seat: Seat, phase: &'static str, turns_played: u32 },
    /// The game is over.
    End { turns_played: u32, outcome: Outcome },
}

/// Where the rules send events. They say here what each viewer may see, and nothing else decides it.
pub trait Events {
    /// Something that all notice, but not all see alike.
    fn tell(&mut self, event: impl Fn(Viewer) -> Event);

    /// Something that only `seat` and the referee notice at all.
    fn tell_seat(&mut self, seat: Seat, event: Event);

    /// Something that all see alike.
    #[inline(always)]
    fn announce(&mut self, event: Event) {
        self.tell(
            #[inline(always)]
            |_| event,
        );
    }

    /// A card moves face up.
    #[inline(always)]
    fn move_open(&mut self, card: Card, from: Spot, to: Spot) {
        self.announce(Event::Card { card: Some(card), from: Some(from), to });
    }

    /// A card moves face down to `seat`, who alone sees it.
    #[inline(always)]
    fn move_hidden(&mut self, card: Card, from: Spot, to: Spot, seat: Seat) {
        self.tell(
            #[inline(always)]
            |viewer| Event::Card { card: viewer.if_privy(seat, card), from: Some(from), to },
        );
    }
}

/// Nobody listens, and the events compile to nothing.
pub struct NoEvents;

impl Events for NoEvents {
    #[inline(always)]
    fn tell(&mut self, _: impl Fn(Viewer) -> Event) {}

    #[inline(always)]
    fn tell_seat(&mut self, _: Seat, _: Event) {}
}
