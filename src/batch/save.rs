//! A batch as bytes: how it was set up, and each game's origin and moves. `docs/formats.md` has the layout.

use super::live_game::{MoveLog, Seeds};
use super::settings::BatchSettings;
use super::start::Start;
use crate::bots::Level;
use crate::games::Spec;
use crate::model::Move;
use crate::support::{Result, Status, memory};
use crate::table::Game;
use crate::table::frame::{Checksum, Format, Reader, number_bytes};

pub static BATCH: Format = Format {
    name: "batch",
    with_article: "a batch",
    magic: "PIOB",
    newest: 1,
    limit: usize::MAX,
    status: Status::BadSave,
};

const DEALS: usize = 0;
const GAMES: usize = 1;
const RESAMPLES: usize = 2;

/// A game takes at least this many bytes.
const LEAST_GAME_BYTES: usize = 26;

pub struct Writer(Vec<u8>);

impl Writer {
    #[inline(never)]
    fn number(&mut self, number: usize) -> Result<()> {
        number_bytes(number).try_for_each(|byte| memory::push(&mut self.0, byte))
    }

    fn wide(&mut self, numbers: &[u64]) -> Result<()> {
        numbers.iter().try_for_each(|number| memory::extend(&mut self.0, &number.to_le_bytes()))
    }

    fn text(&mut self, text: &str) -> Result<()> {
        self.number(text.len())?;
        memory::extend(&mut self.0, text.as_bytes())
    }

    fn save(&mut self, game: &Game) -> Result<()> {
        let (save, mut written) = (game.unwritten_save(), Ok(()));
        self.number(save.len())?;
        save.write(&mut |byte| written = written.clone().and_then(|()| memory::push(&mut self.0, byte)));
        written
    }

    pub fn begin(spec: Spec, settings: &BatchSettings, start: &Start) -> Result<Writer> {
        let mut writer = Writer(BATCH.start(BATCH.newest));
        writer.text(&spec.to_string())?;
        writer.wide(&[settings.games as u64, settings.threads as u64, settings.iterations])?;
        for (level, iterations) in settings.bots.iter().zip(settings.own_iterations).take(spec.players().into()) {
            let name = level.map_or("", Level::name);
            writer.text(&iterations.map_or(name.into(), |iterations| format!("{name}@{iterations}")))?;
        }
        match start {
            Start::Deals => writer.number(DEALS)?,
            Start::Games(games) => {
                writer.number(GAMES)?;
                games.iter().try_for_each(|game| writer.save(game))?;
            }
            Start::Resamples(game, seat) => {
                writer.number(RESAMPLES)?;
                writer.number(seat.index())?;
                writer.save(game)?;
            }
        }
        Ok(writer)
    }

    pub fn game(&mut self, (log, seeds): (&MoveLog, &Seeds)) -> Result<()> {
        self.wide(&[seeds.seed, seeds.draws(), log.origin])?;
        self.number(log.is_rewarded.into())?;
        let mut moves = log.moves()?;
        self.number(moves.clone().count())?;
        moves.try_for_each(|mv| self.number(mv.index()))
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        let checksum = Checksum::of(&self.0);
        memory::extend(&mut self.0, &checksum).map(|()| self.0)
    }
}

fn read_save(body: &mut Reader) -> Result<Game> {
    let length = body.number()?;
    Game::load(body.bytes(length)?).map_err(|error| BATCH.blame(error))
}

/// Reads what comes before the games.
pub fn read_start(body: &mut Reader) -> Result<(Spec, BatchSettings, Start)> {
    let blame = |error| BATCH.blame(error);
    let spec = Spec::parse(body.text()?).map_err(blame)?;
    let mut size = || body.little_endian(8).map(|number| usize::try_from(number).unwrap_or(usize::MAX));
    let mut settings = BatchSettings::new(size()?, 0);
    (settings.threads, settings.iterations) = (size()?, body.little_endian(8)?);
    if settings.games > body.rest.len() / LEAST_GAME_BYTES {
        return Err(BATCH.damaged("it is cut short"));
    }
    for seat in 0..spec.players().into() {
        if let Some(name) = Some(body.text()?).filter(|name| !name.is_empty()) {
            settings.seat_bot(seat, name).map_err(blame)?;
        }
    }
    let start = match body.number()? {
        DEALS => Start::Deals,
        GAMES => Start::games(spec, memory::collect((0..settings.games).map(|_| read_save(body)))?).map_err(blame)?,
        RESAMPLES => {
            let (seat, game) = (spec.seat(body.number()? as i64).map_err(blame)?, read_save(body)?);
            if game.spec() != spec {
                return Err(BATCH.damaged("its resamples are of another game"));
            }
            Start::resamples(&game, seat).map_err(blame)?
        }
        _ => return Err(BATCH.damaged("it does not say what its games start from")),
    };
    Ok((spec, settings, start))
}

/// Reads the next game into `log`.
pub fn read_game(body: &mut Reader, log: &mut MoveLog) -> Result<Seeds> {
    let seeds = Seeds::new(body.little_endian(8)?, body.little_endian(8)?);
    log.begin(body.little_endian(8)?, body.number()? != 0);
    for _ in 0..body.number()? {
        log.push(Move(body.number()?.min(u16::MAX.into()) as u32));
    }
    Ok(seeds)
}
