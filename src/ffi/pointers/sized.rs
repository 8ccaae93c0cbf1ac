//! Structs that start with their `size`. A host that was built for an earlier release has a shorter one, and nothing
//! beyond its end may be read or written.

use super::items::{impossible, is_usable};
use crate::support::{Error, Result, Status};
use std::mem::MaybeUninit;

/// A size and an alignment for 64-bit CPUs, for 32-bit CPUs, and for i686, which aligns 64-bit numbers to 4.
pub type Layouts = [(usize, usize); 3];

/// The index of this CPU in [`Layouts`].
const CPU: usize = match (size_of::<usize>(), align_of::<u64>()) {
    (8, _) => 0,
    (_, 8) => 1,
    _ => 2,
};

/// A struct that may grow. `layouts.rs` implements this for each.
///
/// # Safety
/// It is `repr(C)`, starts with `size: u32`, and any field of it may be zero. No earlier layout is larger than it.
pub unsafe trait Growable: Sized {
    const NOW: Layouts;
    const EARLIER: &[Layouts];

    /// Evaluating this fails the build if the struct is not as it was described.
    const IS_DESCRIBED: () = assert!(
        Self::NOW[CPU].0 == size_of::<Self>() && Self::NOW[CPU].1 == align_of::<Self>(),
        "a struct of the ABI has changed: run `make abi`"
    );
}

macro_rules! growable {
    ($($name:ty: $now:expr $(, $earlier:expr)*;)*) => {$(
        // SAFETY: abigen lists only C structs of numbers and pointers that start with `size`. It makes the earlier
        // layouts from their first fields.
        unsafe impl Growable for $name {
            const NOW: Layouts = $now;
            const EARLIER: &[Layouts] = &[$($earlier),*];
        }
        const _: () = <$name as Growable>::IS_DESCRIBED;
    )*};
}
pub(crate) use growable;

/// What the `size` field of a `T` says in this release.
pub const fn size<T: Growable>() -> u32 {
    size_of::<T>() as u32
}

/// The size of the host's struct, once it is known to be one that a release had, and aligned as it then was.
///
/// Safety: `pointer` is NULL, or to a struct that starts with its own size.
#[inline(always)]
pub unsafe fn checked_size<T: Growable>(pointer: *const T, name: &str) -> Result<usize> {
    #[cold]
    fn unknown_size(name: &str, size: usize, given: usize) -> Error {
        let message = format!("{name}->size must be set to the size of the struct, {size}, not {given}");
        Error::new(Status::BadStructSize, message)
    }
    is_usable(pointer.cast::<u32>(), 1, name)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the first field.
    let given = unsafe { pointer.cast::<u32>().read() } as usize;
    let mut known = [&T::NOW].into_iter().chain(T::EARLIER).map(|layouts| layouts[CPU]);
    match known.find(|&(size, _)| size == given) {
        Some((size, align)) if pointer.addr() & (align - 1) == 0 => Ok(size),
        Some(_) => Err(impossible(name)),
        None => Err(unknown_size(name, size_of::<T>(), given)),
    }
}

/// A copy of the host's struct. The fields that it lacks are zero, so zero must be the default of every added field.
///
/// Safety: `pointer` is NULL, or to an initialised struct that starts with its own size.
#[inline(always)]
pub unsafe fn sized<T: Growable>(pointer: *const T, name: &str) -> Result<T> {
    let mut whole = MaybeUninit::<T>::zeroed();
    // SAFETY: the host's struct has `size` bytes, which is no more than a `T` has, and the rest may be zero.
    unsafe {
        let size = checked_size(pointer, name)?;
        pointer.cast::<u8>().copy_to_nonoverlapping(whole.as_mut_ptr().cast(), size);
        Ok(whole.assume_init())
    }
}

/// An output, which takes the fields that the host's struct has. Its `size` stays, so the host can use it again.
///
/// Safety: `pointer` is NULL, or to a struct that starts with its own size and can be written for as long as the
/// result is kept.
#[inline(always)]
pub unsafe fn sized_out<T: Growable>(pointer: *mut T, name: &str) -> Result<impl FnOnce(T) -> Result<()> + use<T>> {
    // SAFETY: the caller vouches for it.
    let size = unsafe { checked_size(pointer, name) }?;
    Ok(move |value: T| {
        // SAFETY: the host's struct has `size` bytes, which is no more than a `T` has, and is aligned for that size.
        unsafe {
            if T::EARLIER.is_empty() || size == size_of::<T>() {
                pointer.write(value);
            } else {
                pointer.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), size);
                pointer.cast::<u32>().write(size as u32);
            }
        }
        Ok(())
    })
}
