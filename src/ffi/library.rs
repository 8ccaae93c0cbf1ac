//! The version, the languages, and seeds.

use super::guard::guard;
use super::pointers::out;
use super::status::{PiocheError, PiocheStatus};
use crate::Language;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The version of this header: 10000 * major + 100 * minor + patch.
pub const PIOCHE_VERSION: u32 = 100;

/// # The library
///
/// The version of the library, in the form of PIOCHE_VERSION. It serves any header of that version or an earlier one.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_version() -> u32 {
    PIOCHE_VERSION
}

/// The code of a language, such as "de", or NULL past the last. The text is the library's, and lasts for good.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_language_code(index: u32) -> *const c_char {
    Language::ALL.get(index as usize).map_or(std::ptr::null(), |language| language.c_code().as_ptr())
}

/// A seed from the operating system. A seed has 64 bits and feeds PCG, which is for reproducible games; where there
/// are stakes, supply chance from a secure generator. Fails with PIOCHE_UNSUPPORTED in WebAssembly.
#[unsafe(no_mangle)]
pub extern "C" fn pioche_seed_from_os(
    seed: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<PiocheError>>,
) -> PiocheStatus {
    guard(error, || out(seed, "seed")?(crate::seed_from_os()?))
}
