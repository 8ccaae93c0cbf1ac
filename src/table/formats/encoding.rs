//! Text as people's tools save it.

use crate::support::{Error, Result, Status, memory};
use crate::table::limits::check_size;
use std::borrow::Cow;

/// Reads UTF-8 or UTF-16 of either byte order, with or without a BOM or a closing NUL.
pub fn decode<'a>(what: &str, bytes: &'a [u8], limit: usize) -> Result<Cow<'a, str>> {
    check_size(what, bytes.len(), limit)?;
    let bad = |encoding: &str, offset: usize| {
        Error::new(Status::BadText, format!("{what} is not valid {encoding} at byte {offset}")).at(offset)
    };
    // Every text of ours starts with an ASCII character or a BOM, which gives UTF-16 away.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, _, _, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => u16::from_be_bytes,
        _ => {
            return std::str::from_utf8(bytes).map(|text| trim(text).into()).map_err(|e| bad("UTF-8", e.valid_up_to()));
        }
    };
    let (mut text, mut offset) = (String::new(), 0);
    for letter in char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))) {
        let letter = letter.map_err(|_| bad("UTF-16", offset))?;
        offset += 2 * letter.len_utf16();
        memory::append(&mut text, letter.encode_utf8(&mut [0; 4]))?;
    }
    if offset < bytes.len() { Err(bad("UTF-16", offset)) } else { Ok(memory::copy_text(trim(&text))?.into()) }
}

/// Control-Z is the end-of-file mark of some Windows tools.
fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}'])
}
