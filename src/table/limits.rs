//! How large each input may be. All are well above what the longest game needs.

use crate::support::{Error, Result, Status};

pub const MAX_NOTATION_BYTES: usize = 4096;
pub const MAX_POSITION_BYTES: usize = 1 << 20;
pub const MAX_SAVE_BYTES: usize = 8 << 20;
pub const MAX_RECORD_BYTES: usize = 64 << 20;

/// Hands can be rearranged until the history has this many entries. Moves are bounded by the rules.
pub const MAX_STEPS_TO_ARRANGE: usize = 1_000_000;

pub fn check_size(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes > limit {
        return Err(Error::new(Status::TooLarge, format!("{what} may have at most {limit} bytes, and this has more")));
    }
    Ok(())
}
