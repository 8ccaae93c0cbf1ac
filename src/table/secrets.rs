//! What each viewer may have of a game: views, events, observations and resamples.

use super::game::with_table;
use super::replay::Source;
use super::{Game, position};
use crate::games::{Spec, with_rules};
use crate::model::*;
use crate::support::*;

fn observation_parts<G: Rules>(rules: &G) -> Vec<Part> {
    Tensor::describe(|tensor| G::Knowledge::new(rules, Some(Seat(0))).encode(rules, tensor))
}

impl Spec {
    /// The parts of an observation, in order.
    pub fn observation_parts(&self) -> Vec<Part> {
        with_rules!(self, rules => observation_parts(&rules))
    }

    /// How many numbers an observation has.
    pub fn observation_size(&self) -> usize {
        self.observation_parts().iter().map(|part| part.rows * part.columns).sum()
    }
}

impl Game {
    /// What `viewer` sees and knows now. While the game waits for chance, that is the table before the move.
    pub fn view(&self, viewer: impl Into<Viewer>) -> Result<View> {
        self.view_of(viewer.into())
    }

    fn view_of(&self, viewer: Viewer) -> Result<View> {
        self.check_viewer(viewer)?;
        Ok(with_table!(self, table => table.view(viewer)))
    }

    /// How many events `viewer` has had. An undo lowers it.
    pub fn event_count(&self, viewer: impl Into<Viewer>) -> Result<usize> {
        let viewer = viewer.into();
        self.check_viewer(viewer)?;
        Ok(with_table!(self, table => table.now.events.seen_by(viewer)))
    }

    /// The viewer's events, from number `cursor` on.
    pub fn events(&self, viewer: impl Into<Viewer>, cursor: usize) -> Result<Vec<Event>> {
        let viewer = viewer.into();
        let mut events = memory::reserve(self.events_after(viewer, cursor)?)?;
        self.poll_events(viewer, cursor, usize::MAX, |event| events.push(event))?;
        Ok(events)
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
        self.poll(viewer.into(), cursor, most, &mut each)
    }

    fn poll(&self, viewer: Viewer, cursor: usize, most: usize, each: &mut dyn FnMut(Event)) -> Result<usize> {
        let end = cursor + self.events_after(viewer, cursor)?.min(most);
        if cursor < end {
            with_table!(self, table => table.events(viewer, cursor..end, each));
        }
        Ok(end)
    }

    /// How many of the viewer's events are waiting for a poll from `cursor`.
    pub(crate) fn events_after(&self, viewer: Viewer, cursor: usize) -> Result<usize> {
        let count = self.event_count(viewer)?;
        count.checked_sub(cursor).ok_or_else(|| {
            let message = format!("the cursor {cursor} is past the viewer's {count} events; an undo takes events away");
            Error::new(Status::BadArgument, message)
        })
    }

    /// The seats to which the last move showed a hidden card. Taking it back is fair if the mover is not among them.
    pub fn revealed(&self) -> Seats {
        with_table!(self, table => table.revealed())
    }

    /// Writes the knowledge of `seat` as numbers from 0 to about 1. `out` must have [`Spec::observation_size`] of them.
    pub fn observe(&self, seat: Seat, out: &mut [f32]) -> Result<()> {
        self.check_seat(seat)?;
        let size = self.spec().observation_size();
        if out.len() != size {
            return Err(Error::new(
                Status::BadArgument,
                format!("an observation has {size} numbers, not {}", out.len()),
            ));
        }
        with_table!(self, table => table.knowledge(Some(seat)).encode(table.rules(), &mut Tensor::filling(out)));
        Ok(())
    }

    /// A game that `seat` cannot tell from this one, made from its knowledge and `seed` alone. It has no history, and
    /// its other seats know only what they see. If this game takes chance from the host, so does that one.
    pub fn resample(&self, seat: Seat, seed: u64) -> Result<Game> {
        self.check_seat(seat)?;
        self.check_not_waiting()?;
        let source = if self.source() == Source::Host { Source::Host } else { Source::Seed(Random::derive(seed, 3)) };
        let mut facts = Vec::new();
        let position = with_table!(self, table => {
            let (rules, knowledge) = (table.rules(), table.knowledge(Some(seat)));
            knowledge.facts(rules, |fact| facts.push((seat, fact)));
            position::write(self.spec(), rules, &knowledge.sample(rules, &mut Random::new(Random::derive(seed, 2))))
        });
        // By way of its position, so that it starts from just what its save and its record will start from.
        position::start(self.spec(), &position, source, facts)
    }

    /// All that a bot is given.
    pub(crate) fn knowledge<G: Rules>(&self, rules: &G, seat: Seat) -> G::Knowledge {
        self.table(rules).knowledge(Some(seat))
    }
}
