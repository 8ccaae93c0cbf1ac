//! Saves: a game's origin and log, compact and checksummed. `docs/formats.md` describes them.

use super::game::with_table;
use super::replay::Step;
use super::{Game, MAX_SAVE_BYTES, check_size, record};
use crate::support::{Error, Result, Status};

const MAGIC: &[u8] = b"PIOC";
const VERSION: u16 = 1;

fn damaged(cause: &str) -> Error {
    Error::new(Status::BadSave, format!("the save is damaged: {cause}"))
}

/// The CRC-32 of zip and PNG. Saves are short, so a crate's 16 KB of tables would buy nothing.
fn crc32(bytes: impl Iterator<Item = u8>) -> u32 {
    let divide = |crc: u32, _| crc >> 1 ^ (0xedb8_8320 * (crc & 1));
    !bytes.fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), divide))
}

/// Seven bits a byte, lowest first, with the top bit set on all but the last.
fn number_bytes(number: usize) -> impl Iterator<Item = u8> + Clone {
    let rests = std::iter::successors(Some(number), |&rest| (rest >= 0x80).then_some(rest >> 7));
    rests.map(|rest| if rest >= 0x80 { rest as u8 | 0x80 } else { rest as u8 })
}

fn take_number(bytes: &mut &[u8]) -> Result<usize> {
    let last =
        bytes.iter().take(4).position(|byte| byte & 0x80 == 0).ok_or_else(|| damaged("a number is cut short"))?;
    let digits;
    (digits, *bytes) = bytes.split_at(last + 1);
    Ok(digits.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

/// The part of a save between its version and its checksum. Every version keeps this frame.
fn unwrap(bytes: &[u8]) -> Result<&[u8]> {
    check_size("a save", bytes.len(), MAX_SAVE_BYTES)?;
    if !bytes.starts_with(MAGIC) {
        return Err(Error::new(Status::BadSave, "this is not a Pioche save: it does not start with PIOC"));
    }
    let cut = || damaged("it is cut short");
    let (checked, checksum) = bytes.split_last_chunk().ok_or_else(cut)?;
    let (version, body) = checked.get(MAGIC.len()..).and_then(<[u8]>::split_first_chunk).ok_or_else(cut)?;
    if crc32(checked.iter().copied()) != u32::from_le_bytes(*checksum) {
        return Err(damaged("its checksum does not match"));
    }
    match u16::from_le_bytes(*version) {
        0 => Err(damaged("there is no version 0")),
        1..=VERSION => Ok(body),
        newer => {
            let message =
                format!("the save is of version {newer}, from a newer Pioche; this one reads up to {VERSION}");
            Err(Error::new(Status::NewerVersion, message))
        }
    }
}

impl Game {
    /// The game as bytes that are the same on every CPU, undone moves included. They hold every secret.
    pub fn save(&self) -> Vec<u8> {
        self.save_bytes().collect()
    }

    /// The same one by one, which takes no memory that grows with the game.
    pub(crate) fn save_bytes(&self) -> impl Iterator<Item = u8> + Clone {
        let (header, (log, played)) = (self.header(), with_table!(self, table => (&table.log[..], table.played)));
        let mut start = [MAGIC, &VERSION.to_le_bytes()].concat();
        start.extend(number_bytes(header.len()).chain(header.bytes()));
        start.extend(number_bytes(played).chain(number_bytes(log.len())));
        let checked = start.into_iter().chain(log.iter().flat_map(|step| number_bytes(step.0.into())));
        checked.clone().chain(crc32(checked).to_le_bytes())
    }

    /// Loads a save. Every step is checked as it is replayed, so not even a forged save can give an unsound game.
    pub fn load(bytes: &[u8]) -> Result<Game> {
        let mut body = unwrap(bytes)?;
        let invalid =
            |error: Error| if error.status() == Status::OutOfMemory { error } else { damaged(&error.to_string()) };
        let header_len = take_number(&mut body)?;
        let (header, mut body) = body.split_at_checked(header_len).ok_or_else(|| damaged("its header is cut short"))?;
        let header = std::str::from_utf8(header).map_err(|_| damaged("its header is not text"))?;
        let mut game = record::read(header).map_err(invalid)?;
        let (played, steps) = (take_number(&mut body)?, take_number(&mut body)?);
        for _ in 0..steps {
            let step = u16::try_from(take_number(&mut body)?).map_err(|_| damaged("a step is out of range"))?;
            game.perform(Step(step).entry()).map_err(invalid)?;
        }
        if !body.is_empty() || game.steps().len() != steps {
            return Err(damaged("it has more steps than it says"));
        }
        if played != steps {
            game.steps()
                .get(played)
                .and_then(|step| step.mv())
                .ok_or_else(|| damaged("its undone steps do not start with a move"))?;
            with_table!(game, mut table => table.rewind(played));
        }
        Ok(game)
    }
}
