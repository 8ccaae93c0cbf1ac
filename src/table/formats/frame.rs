//! What saves and updates share: numbers of varying length, in a frame with a version and a checksum.

use crate::support::{Error, Result, Status};
use crate::table::limits::check_size;

/// A format of bytes. Every version of it keeps this frame: the magic, two bytes of version, a body, and a CRC-32.
pub struct Format {
    /// For messages: "save", and "a save".
    pub name: &'static str,
    pub with_article: &'static str,
    pub magic: &'static str,
    pub newest: u16,
    pub limit: usize,
    /// The status for bytes that are not sound.
    pub status: Status,
}

impl Format {
    #[inline(never)]
    pub fn damaged(&self, cause: &str) -> Error {
        Error::new(self.status, format!("the {} is damaged: {cause}", self.name))
    }

    /// The same for a part that another reader has refused.
    pub fn blame(&self, error: Error) -> Error {
        if error.status() == Status::OutOfMemory { error } else { self.damaged(&error.to_string()) }
    }

    /// The bytes before a body.
    pub fn start(&self, version: u16) -> Vec<u8> {
        [self.magic.as_bytes(), &version.to_le_bytes()].concat()
    }

    /// Checks the frame, and returns its version and its body.
    pub fn open<'a>(&'static self, bytes: &'a [u8]) -> Result<(u16, Reader<'a>)> {
        let Format { name, magic, newest, .. } = *self;
        check_size(self.with_article, bytes.len(), self.limit)?;
        if !bytes.starts_with(magic.as_bytes()) {
            return Err(Error::new(
                self.status,
                format!("this is not a Pioche {name}: it does not start with {magic}"),
            ));
        }
        let cut = || self.damaged("it is cut short");
        let (checked, stated) = bytes.split_last_chunk().ok_or_else(cut)?;
        let (version, body) = checked.get(magic.len()..).and_then(<[u8]>::split_first_chunk).ok_or_else(cut)?;
        if Checksum::of(checked) != *stated {
            return Err(self.damaged("its checksum does not match"));
        }
        match u16::from_le_bytes(*version) {
            0 => Err(self.damaged("there is no version 0")),
            version if version <= newest => Ok((version, Reader { format: self, rest: body })),
            newer => {
                let message =
                    format!("the {name} is of version {newer}, from a newer Pioche; this one reads up to {newest}");
                Err(Error::new(Status::NewerVersion, message))
            }
        }
    }
}

/// The CRC-32 of zip and PNG. Saves are short, so a crate's 16 KB of tables would buy nothing.
#[derive(Default)]
pub struct Checksum(u32);

pub const CHECKSUM_BYTES: usize = 4;

impl Checksum {
    pub fn of(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
        let mut checksum = Checksum::default();
        bytes.iter().for_each(|&byte| checksum.add(byte));
        checksum.bytes()
    }

    #[inline(never)]
    pub fn add(&mut self, byte: u8) {
        let divide = |crc: u32, _| crc >> 1 ^ (0xedb8_8320 * (crc & 1));
        self.0 = !(0..8).fold(!self.0 ^ u32::from(byte), divide);
    }

    pub fn bytes(&self) -> [u8; CHECKSUM_BYTES] {
        self.0.to_le_bytes()
    }
}

/// Seven bits a byte, lowest first, with the top bit set on all but the last.
pub fn number_bytes(number: usize) -> impl Iterator<Item = u8> + Clone {
    let rests = std::iter::successors(Some(number), |&rest| (rest >= 0x80).then_some(rest >> 7));
    rests.map(|rest| if rest >= 0x80 { rest as u8 | 0x80 } else { rest as u8 })
}

#[inline(never)]
pub fn push_number(bytes: &mut Vec<u8>, number: usize) {
    number_bytes(number).for_each(|byte| bytes.push(byte));
}

/// A length, and then the text.
pub fn push_text(bytes: &mut Vec<u8>, text: &str) {
    push_number(bytes, text.len());
    bytes.extend_from_slice(text.as_bytes());
}

/// What is left to read of a body.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub format: &'static Format,
    pub rest: &'a [u8],
}

impl<'a> Reader<'a> {
    #[inline(never)]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken;
        (taken, self.rest) = self.rest.split_at_checked(count).ok_or_else(|| self.format.damaged("it is cut short"))?;
        Ok(taken)
    }

    #[inline(never)]
    pub fn number(&mut self) -> Result<usize> {
        let last = self.rest.iter().take(4).position(|byte| byte & 0x80 == 0);
        let digits = self.bytes(last.ok_or_else(|| self.format.damaged("a number is cut short"))? + 1)?;
        Ok(digits.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    }

    /// A number of a fixed width, up to 8 bytes.
    #[inline(never)]
    pub fn little_endian(&mut self, width: usize) -> Result<u64> {
        Ok(self.bytes(width)?.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub fn text(&mut self) -> Result<&'a str> {
        let length = self.number()?;
        std::str::from_utf8(self.bytes(length)?).map_err(|_| self.format.damaged("its header is not text"))
    }
}
