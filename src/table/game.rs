//! A game as hosts use it. Each method hands its work to `play`, `visibility`, `formats` or `follow`.

use super::access::Access;
use super::follow::digest;
use super::follow::follower::Follower;
use super::follow::revision::Revision;
use super::follow::update;
use super::formats::notation::{self, Wanted};
use super::formats::save::{self, Loaded, Save};
use super::formats::{json, position, record};
use super::play::chance::ChanceRequest;
use super::play::origin::{Moment, Source};
use super::play::stop::Stop;
use super::play::table::{self, Table};
use super::play::{arrange, checks, replay, steps};
use super::visibility::resample::{self, Resampler};
use super::visibility::score_sheet::{self, Deal};
use super::visibility::{events, observations, reasons, views};
use super::words::Words;
use super::words::reading::Reader;
use crate::games::{Spec, with_rules};
use crate::model::{Card, Event, Move, Outcome, Reason, Rules, Seat, Seats, Spot, View, Viewer, moves_in};
use crate::support::{Error, Result, Status};
use crate::words::Language;
use std::fmt;

/// A game in progress, with its history. A call that fails changes nothing.
///
/// ```
/// use pioche::{Game, Seat, Status};
///
/// let mut game = Game::new("tausendeins(target=0)", 7)?;
/// let lead = game.legal_moves().next().expect("a game starts with a move to make");
/// assert_eq!(game.apply_as(Seat(1), lead).unwrap_err().status(), Status::NotYourTurn);
/// game.apply_as(Seat(0), lead)?;
/// assert_eq!(game.turn(), Some(Seat(1)));
///
/// let mut loaded = Game::load(&game.save())?;
/// loaded.undo()?;
/// assert_eq!(loaded.turn(), Some(Seat(0)));
/// # Ok::<(), pioche::Error>(())
/// ```
pub struct Game(pub(super) Access);

impl Game {
    // ==== Starting

    fn of(access: impl Into<Access>) -> Game {
        Game(access.into())
    }

    /// Deals the game that `spec` names. `source` is a seed, or [`Source::Host`].
    pub fn new(spec: &str, source: impl Into<Source>) -> Result<Game> {
        Ok(Game::deal(Spec::parse(spec)?, source.into()))
    }

    pub(crate) fn deal(spec: Spec, source: Source) -> Game {
        Game::of(table::deal(spec, source))
    }

    /// Starts from a position: JSON, in UTF-8 or UTF-16. It must be sound, but need not be reachable by play.
    pub fn from_position(json: impl AsRef<[u8]>, source: impl Into<Source>) -> Result<Game> {
        position::from_bytes(json.as_ref(), source.into()).map(Game::of)
    }

    /// Plays a record through, however an editor or a chat has saved it.
    pub fn from_record(text: impl AsRef<[u8]>) -> Result<Game> {
        record::from_bytes(text.as_ref()).map(Game::of)
    }

    /// Loads a save. Every step is checked as it is replayed, so not even a forged save can give an unsound game.
    pub fn load(bytes: &[u8]) -> Result<Game> {
        match save::load(bytes)? {
            Loaded::Table(table) => Ok(Game::of(table)),
            Loaded::Follower(body) => Follower::read(body).map(Game::of),
        }
    }

    /// A copy, or an error where `clone` would panic for lack of memory.
    pub fn try_clone(&self) -> Result<Game> {
        self.0.try_clone().map(Game)
    }

    // ==== How it stands

    /// The game and its options.
    pub fn spec(&self) -> Spec {
        self.0.public().spec()
    }

    /// Where its chance comes from. A seed gives away every card, so it is for the referee alone: a follower
    /// has none, and gives [`Source::Host`].
    pub fn source(&self) -> Source {
        self.0.whole().map_or(Source::Host, Table::source)
    }

    /// Whether the host supplies its chance, or that of the table which it follows.
    pub(crate) fn has_host_chance(&self) -> bool {
        self.0.chance().from_host
    }

    /// The seat to move. `None` once the game is over, and while it waits for chance from the host.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.0.public().turn()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.public().outcome()
    }

    /// A line for each deal so far, the one in progress too. It is empty in a game that is not scored by deals.
    pub fn score_sheet(&self) -> Result<Vec<Deal>> {
        score_sheet::of(self.0.events_of(self.viewer())?, self.viewer())
    }

    /// The moves so far. Some are secret, so this is for the referee alone, and a follower has none; seats have their
    /// events.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + Clone {
        self.0.public().log().played().iter().filter_map(|step| step.mv())
    }

    // ==== Moves

    /// The legal moves, in rising order. A follower has none while another seat is to move.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        moves_in(self.legal_words())
    }

    /// The same, one bit a move.
    #[inline]
    pub(crate) fn legal_words(&self) -> &[u64] {
        self.0.public().legal()
    }

    /// Makes a move for the seat whose turn it is.
    #[inline]
    pub fn apply(&mut self, mv: Move) -> Result<()> {
        steps::apply(self.0.changeable()?, mv)
    }

    /// Makes a move for `seat`. A seat that is out of turn is refused before its move is looked at.
    pub fn apply_as(&mut self, seat: Seat, mv: Move) -> Result<()> {
        checks::check_turn(self.0.changeable()?, seat)?;
        self.apply(mv)
    }

    /// Reorders a hand in secret, at any time. `order` lists the present indexes of its cards in their new order.
    pub fn arrange(&mut self, seat: Seat, order: &[u32]) -> Result<()> {
        arrange::arrange(self.0.changeable()?, seat, order)
    }

    /// Ends the game at once, at the turn of `seat` or not. Every seat outside its team wins.
    pub fn resign(&mut self, seat: Seat) -> Result<()> {
        steps::stop(self.0.changeable()?, Stop::Resign(seat))
    }

    /// Ends the game at once, with no winner.
    pub fn abandon(&mut self) -> Result<()> {
        steps::stop(self.0.changeable()?, Stop::Abandon)
    }

    /// Fails unless it is the turn of `seat`. The calls that check a move answer for the mover, so a server asks
    /// this first.
    pub fn check_turn(&self, seat: Seat) -> Result<()> {
        checks::check_turn(self.0.public(), seat)
    }

    /// Fails unless `mv` is legal now. The error has the code of the broken rule, and a sentence in `language`.
    pub fn check_move(&self, mv: Move, language: Language) -> Result<()> {
        Words::new(self.spec(), language).refusing(self.0.of_mover().and_then(|table| checks::check_move(table, mv)))
    }

    /// The legal move that the mover makes by aiming a card at `to`, or the rule against it, in `language`.
    /// `card` may be left out where `from` has an index.
    pub fn aim(&self, card: Option<Card>, from: Spot, to: Spot, language: Language) -> Result<Move> {
        let card_at = |seat: Seat, spot: Spot| {
            let index = usize::from(spot.index?);
            self.view(seat).ok()?.cards(spot.zone).get(index)?.card()
        };
        let aimed = self.0.of_mover().and_then(|table| checks::aim(table, (card, from, to), card_at));
        Words::new(self.spec(), language).refusing(aimed)
    }

    /// What a legal move achieves. It rests on what the mover knows, so show it to no other seat.
    ///
    /// ```
    /// use pioche::{Game, Language, Words};
    ///
    /// let game = Game::new("tausendeins", 7)?;
    /// let reason = game.reason(game.parse_move("play 9C")?)?;
    /// assert_eq!((reason.code, reason.count), ("cheapest", Some(0)));
    /// assert_eq!(Words::new(game.spec(), Language::English).reason(reason), "Adds no points to the trick.");
    /// # Ok::<(), pioche::Error>(())
    /// ```
    pub fn reason(&self, mv: Move) -> Result<Reason> {
        reasons::of(self.0.of_mover()?, mv)
    }

    /// The notation of a move, such as `play KH`.
    pub fn notation(&self, mv: Move) -> Result<String> {
        self.spec().notation(mv)
    }

    /// Reads a move: notation or an [offer](Words::offer), with the card by any name that it has in a built-in language.
    /// The move need not be legal now; but one that no game could allow, such as `meld 9H`, has no number, and is
    /// refused with a rule that it breaks. That refusal is worked out from what a spectator knows, so any seat may have
    /// it.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let reader = Reader::new(Words::new(self.spec(), Language::English));
        notation::read(self.0.public(), &reader, text, Wanted::AnyMove)
    }

    /// Reads a move, and fails unless it is legal now, with the cause in `language`.
    pub fn find_move(&self, text: &str, language: Language) -> Result<Move> {
        self.read_move(text, &Words::new(self.spec(), language))
    }

    /// The same with the language and the names of `words`, which it both understands and answers in.
    pub fn read_move(&self, text: &str, words: &Words) -> Result<Move> {
        let words = words.of_game(self.spec());
        let read = |table| notation::read(table, &Reader::new(words), text, Wanted::LegalMove);
        words.refusing(self.0.of_mover().and_then(read))
    }

    // ==== Undo

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.0.public().log().next_undo().is_some()
    }

    /// Whether there is a move to make again.
    pub fn can_redo(&self) -> bool {
        self.0.public().log().end_of_next_redo().is_some()
    }

    /// Takes back the last move, and any arranging since. The same move will meet the same chance. In a game that
    /// was resigned or abandoned, it takes back just that.
    pub fn undo(&mut self) -> Result<()> {
        steps::undo(self.0.changeable()?)
    }

    /// Makes again the last move that was taken back. Any other move, or arranging, ends that chance.
    pub fn redo(&mut self) -> Result<()> {
        steps::redo(self.0.changeable()?)
    }

    /// The seats to which the last move showed a hidden card. Taking it back is fair if the mover is not among them.
    /// A follower, which can take nothing back, gives none.
    pub fn revealed(&self) -> Seats {
        events::revealed(self.0.public())
    }

    // ==== Chance from the host

    /// What the game is waiting for, if its source is [`Source::Host`] and it has stopped. A follower is not told.
    pub fn chance_request(&self) -> Option<ChanceRequest> {
        self.0.whole().ok()?.chance_request()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.0.public().is_waiting()
    }

    /// Supplies one of the outcomes of [`chance_request`](Self::chance_request).
    pub fn supply_chance(&mut self, outcome: u32) -> Result<()> {
        steps::supply_chance(self.0.changeable()?, outcome)
    }

    /// Takes back the last outcome, if nothing has happened since, so that a wrong one can be put right.
    pub fn retract_chance(&mut self) -> Result<()> {
        steps::retract_chance(self.0.changeable()?)
    }

    // ==== What a viewer may have

    /// What `viewer` sees and knows now. While the game waits for chance, that is the table before the move.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Result<View> {
        let viewer = viewer.into();
        Ok(views::view(self.0.seen_by(viewer)?, viewer))
    }

    /// A view as JSON that a server can send as it is. The mover and the referee also get the legal moves. With
    /// `words`, zones, facts and moves come with their wording.
    pub fn view_json(&self, viewer: impl Into<Viewer>, words: Option<&Words>) -> Result<String> {
        let viewer = viewer.into();
        json::view(self.0.seen_by(viewer)?, viewer, words)
    }

    /// How many events `viewer` has had. An undo lowers it.
    pub fn event_count(&self, viewer: impl Into<Viewer>) -> Result<usize> {
        let viewer = viewer.into();
        Ok(self.0.events_of(viewer)?.event_count(viewer))
    }

    /// How many of the viewer's events are waiting for a poll from `cursor`.
    pub(crate) fn events_after(&self, viewer: Viewer, cursor: usize) -> Result<usize> {
        events::count_after(self.0.events_of(viewer)?, viewer, cursor)
    }

    /// The viewer's events, from number `cursor` on.
    pub fn events(&self, viewer: impl Into<Viewer>, cursor: usize) -> Result<Vec<Event>> {
        let viewer = viewer.into();
        events::list(self.0.events_of(viewer)?, viewer, cursor)
    }

    /// Hands `each` up to `most` of the viewer's events from number `cursor` on, with no allocation. Returns the
    /// cursor for the next poll.
    pub fn poll_events(
        &self,
        viewer: impl Into<Viewer>,
        cursor: usize,
        most: usize,
        mut each: impl FnMut(Event),
    ) -> Result<usize> {
        let viewer = viewer.into();
        events::poll(self.0.events_of(viewer)?, viewer, cursor, most, &mut each)
    }

    /// The viewer's events from number `cursor` on, as a JSON list that a server can send as it is.
    pub fn events_json(&self, viewer: impl Into<Viewer>, cursor: usize, words: Option<&Words>) -> Result<String> {
        let viewer = viewer.into();
        json::events(self.0.events_of(viewer)?, viewer, cursor, words)
    }

    /// Writes the knowledge of `seat` as numbers from 0 to about 1. `out` must have [`Spec::observation_size`] of them.
    pub fn observe(&self, seat: Seat, out: &mut [f32]) -> Result<()> {
        observations::observe(self.0.seen_by(seat.into())?, seat, out)
    }

    /// The same with a byte for each number: the number times the [`scale`](crate::Part::scale) of its part.
    pub fn observe_compact(&self, seat: Seat, out: &mut [u8]) -> Result<()> {
        observations::observe(self.0.seen_by(seat.into())?, seat, out)
    }

    /// Names all that `seat` has seen and done, but for the order in which its hands were dealt. It is the same on every
    /// CPU, and as secret as the seat's view.
    ///
    /// ```
    /// use pioche::{Game, Seat};
    ///
    /// let game = Game::new("dog-cards", 7)?;
    /// let other = game.resample(Seat(0), 1)?;
    /// assert_eq!(other.information_key(Seat(0))?, game.information_key(Seat(0))?);
    /// assert_ne!(other.information_key(Seat(1))?, game.information_key(Seat(1))?);
    /// # Ok::<(), pioche::Error>(())
    /// ```
    pub fn information_key(&self, seat: Seat) -> Result<[u8; 16]> {
        Ok(digest::information_key(self.0.events_of(seat.into())?, seat).to_be_bytes())
    }

    /// A game that `seat` cannot tell from this one, made from its knowledge and `seed` alone. It has no history. Its
    /// other seats know what they see, and what all know. If this game takes chance from the host, so does that one.
    pub fn resample(&self, seat: Seat, seed: u64) -> Result<Game> {
        self.resample_as(seat, seed, self.0.public().source())
    }

    /// The same, as if this game's chance came from `source`.
    pub(crate) fn resample_as(&self, seat: Seat, seed: u64, source: Source) -> Result<Game> {
        with_rules!(&self.spec(), rules => {
            let (setup, source) = self.resampler(&rules, seat)?.start(source, seed);
            position::start_from(self.spec(), &rules, &setup, source).map(Game::of)
        })
    }

    // ==== Across devices

    /// Names all that `viewer` has seen. Nothing that it cannot see changes it, and it is the same after a load.
    pub fn revision(&self, viewer: impl Into<Viewer>) -> Result<Revision> {
        let viewer = viewer.into();
        Ok(Revision::of(self.0.events_of(viewer)?, viewer))
    }

    /// Fails with [`Status::Stale`] unless `revision` is the present one of `seat`.
    pub fn check_revision(&self, seat: Seat, revision: Revision) -> Result<()> {
        if revision == self.revision(seat)? {
            return Ok(());
        }
        Err(Error::new(Status::Stale, format!("the game has changed for seat {seat} since revision {revision}")))
    }

    /// As [`apply_as`](Self::apply_as), for a move that the seat chose at `revision`. A stale move is refused before it
    /// is looked at, so one that is sent twice is made once.
    pub fn apply_at_revision(&mut self, seat: Seat, mv: Move, revision: Revision) -> Result<()> {
        self.0.changeable()?;
        self.check_revision(seat, revision)?;
        self.apply_as(seat, mv)
    }

    /// What a follower of `viewer` lacks if it is at the revision `since`. That is everything, if there is no `since`
    /// or an undo has taken it back. The bytes tell nothing that the viewer has not seen.
    pub fn update_for(&self, viewer: impl Into<Viewer>, since: Option<Revision>) -> Result<Vec<u8>> {
        let viewer = viewer.into();
        update::write(self.0.events_of(viewer)?, viewer, self.0.chance(), since)
    }

    /// Makes a follower from an update that has everything. It answers for its own viewer as the table does. What
    /// needs another's knowledge fails with [`Status::Secret`], and any change with [`Status::ReadOnly`].
    ///
    /// ```
    /// use pioche::{Game, Seat, Status};
    ///
    /// let mut table = Game::new("quelle-heure", 7)?;
    /// let mut client = Game::follow(&table.update_for(Seat(1), None)?)?;
    /// table.apply(table.parse_move("take 3")?)?;
    /// client.receive(&table.update_for(Seat(1), Some(client.revision(Seat(1))?))?)?;
    /// assert_eq!(client.view(Seat(1))?, table.view(Seat(1))?);
    /// assert_eq!(client.view(Seat(0)).unwrap_err().status(), Status::Secret);
    /// # Ok::<(), pioche::Error>(())
    /// ```
    pub fn follow(update: &[u8]) -> Result<Game> {
        Follower::start(update).map(Game::of)
    }

    /// Brings a follower up to date. An update that it has had before changes nothing. After
    /// [`Status::OutOfStep`], ask the table for one since the follower's revision.
    ///
    /// Returns how many of its earlier events still stand. That is all of them, unless an undo has taken some back.
    pub fn receive(&mut self, update: &[u8]) -> Result<usize> {
        self.0.receive(update)
    }

    /// The one whose knowledge this game has: a follower's viewer, and otherwise the referee.
    pub fn viewer(&self) -> Viewer {
        self.0.viewer()
    }

    /// Fails unless this game has what `viewer` knows.
    pub(crate) fn check_known(&self, viewer: Viewer) -> Result<()> {
        self.0.seen_by(viewer).map(drop)
    }

    // ==== What holds every secret

    /// The whole table as JSON. It holds every secret. Cards that the host has yet to supply are left unnamed.
    pub fn position(&self) -> Result<String> {
        position::of_table(self.0.whole()?)
    }

    /// The game so far as text, one move a line. It holds every secret.
    pub fn record(&self) -> Result<String> {
        record::write(self.0.whole()?)
    }

    /// The game as bytes that are the same on every CPU, undone moves included. They hold every secret, but a
    /// follower's hold only what its viewer has seen.
    pub fn save(&self) -> Vec<u8> {
        let (save, mut bytes) = (self.unwritten_save(), Vec::new());
        save.write(&mut |byte| bytes.push(byte));
        bytes
    }

    /// It takes no memory that grows with the game.
    pub(crate) fn unwritten_save(&self) -> Save<'_> {
        self.0.save()
    }

    // ==== For bots and batches

    /// The seat to move, or why there is none that this game can think for.
    pub(crate) fn check_in_play(&self) -> Result<Seat> {
        let seat = checks::mover(self.0.public())?;
        self.check_known(seat.into()).map(|()| seat)
    }

    /// All that a bot is given. This game must have what `seat` knows.
    pub(crate) fn knowledge<G: Rules>(&self, rules: &G, seat: Seat) -> G::Knowledge {
        replay::knowledge(table::history_of(self.0.public(), rules), Some(seat))
    }

    /// The whole table as it stands, between two moves.
    pub(crate) fn moment<G: Rules>(&self, rules: &G) -> Result<&Moment<G>> {
        let table = self.0.whole()?;
        checks::check_not_waiting(table).map(|()| &table::history_of(table, rules).now.moment)
    }

    pub(crate) fn resampler<G: Rules>(&self, rules: &G, seat: Seat) -> Result<Resampler<G>> {
        let (table, log) = (self.0.seen_by(seat.into())?, self.0.events_of(seat.into())?);
        checks::check_not_waiting(table)?;
        let public = match self.0.follower() {
            Some(_) => resample::overheard(rules, log, seat),
            None => replay::knowledge(table::history_of(table, rules), None),
        };
        let key = (seat, digest::information_key(log, seat));
        Ok(Resampler::new(self.spec(), key, self.knowledge(rules, seat), &public, table.outcome()))
    }
}

impl Clone for Game {
    fn clone(&self) -> Game {
        self.try_clone().expect("there is memory for a copy of a game")
    }
}

/// Shows nothing secret.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("spec", &self.spec().to_string())
            .field("turn", &self.turn())
            .finish_non_exhaustive()
    }
}
