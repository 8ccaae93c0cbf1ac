//! What the games of a batch start from, and start from again.

use crate::games::Spec;
use crate::model::{Rules, Seat, Viewer};
use crate::support::{Error, Result, Status, memory};
use crate::table::{Game, Moment, Resampler, Source};

pub enum Start {
    Deals,
    /// One for each place of the batch.
    Games(Vec<Game>),
    /// The game is itself a resample, so it has no secret of the true one.
    Resamples(Game, Seat),
}

impl Start {
    pub fn resamples(game: &Game, seat: Seat) -> Result<Start> {
        Ok(Start::Resamples(game.resample_as(seat, 0, Source::Seed(0))?, seat))
    }

    /// Each game must be a table of `spec` with its own chance.
    pub fn games(spec: Spec, games: Vec<Game>) -> Result<Start> {
        let check = |game: &Game| {
            game.check_known(Viewer::Referee)?;
            if game.spec() != spec {
                let message = format!("it is a game of {}, and the first is of {spec}", game.spec());
                return Err(Error::new(Status::BadArgument, message));
            }
            if game.source() == Source::Host {
                let message = "its chance comes from the host, which a batch cannot ask; start one from its position";
                return Err(Error::new(Status::Unsupported, message));
            }
            Ok(())
        };
        for (index, game) in games.iter().enumerate() {
            check(game).map_err(|error| error.within(format!("game {index}")).at(index))?;
        }
        Ok(Start::Games(games))
    }

    /// The game that `origin` names, before the batch has moved in it. `origin` is a seed, or an index among the games.
    pub fn game(&self, spec: Spec, origin: u64) -> Result<Game> {
        match self {
            Start::Deals => Ok(Game::deal(spec, origin.into())),
            Start::Games(games) => games[origin as usize].try_clone(),
            Start::Resamples(game, seat) => game.resample(*seat, origin),
        }
    }
}

/// The same in a game's own types, from which starting is quick and allocates nothing.
pub enum Starter<G: Rules> {
    Deals,
    /// The knowledge is that of each game's seats, one game after another.
    Games(Vec<Moment<G>>, Vec<G::Knowledge>),
    Resamples(Resampler<G>),
}

impl<G: Rules> Starter<G> {
    pub fn new(rules: &G, start: &Start) -> Result<Starter<G>> {
        Ok(match start {
            Start::Deals => Starter::Deals,
            Start::Games(games) => {
                let mut moments = memory::reserve(games.len())?;
                let mut knowledge = memory::reserve(games.len() * usize::from(rules.players()))?;
                for game in games {
                    moments.push(game.moment(rules)?.clone());
                    Seat::all(rules.players()).for_each(|seat| knowledge.push(game.knowledge(rules, seat)));
                }
                Starter::Games(moments, knowledge)
            }
            Start::Resamples(game, seat) => Starter::Resamples(game.resampler(rules, *seat)?),
        })
    }
}
