//! Pointers to one value or to an array.

use crate::support::{Error, Result, Status};
use std::ffi::c_void;
use std::mem::MaybeUninit;

#[cold]
#[inline(never)]
pub fn missing(name: &str) -> Error {
    Error::new(Status::NullPointer, format!("{name} is NULL"))
}

/// An output. Asking for it first means that a NULL is refused before anything has changed.
#[inline(always)]
pub fn out<'a, T>(
    pointer: Option<&'a mut MaybeUninit<T>>,
    name: &str,
) -> Result<impl FnOnce(T) -> Result<()> + use<'a, T>> {
    let place = pointer.ok_or_else(|| missing(name))?;
    Ok(move |value| {
        place.write(value);
        Ok(())
    })
}

/// Safety: `pointer` is NULL, or valid for `len` items.
#[inline(always)]
pub unsafe fn items<'a, T>(pointer: *const T, len: usize, name: &str) -> Result<&'a [T]> {
    if !is_usable(pointer, len, name)? {
        return Ok(&[]);
    }
    // SAFETY: it is aligned, not NULL and not too long, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(pointer, len) })
}

/// Safety: `pointer` is NULL, or valid for `len` items that nothing else refers to.
#[inline(always)]
pub unsafe fn items_mut<'a, T>(pointer: *mut T, len: usize, name: &str) -> Result<&'a mut [T]> {
    if !is_usable(pointer, len, name)? {
        return Ok(&mut []);
    }
    // SAFETY: it is aligned, not NULL and not too long, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts_mut(pointer, len) })
}

/// Bytes that the host hands in. Unlike an empty buffer, they are never NULL. Safety: as for `items`.
pub unsafe fn input<'a>(bytes: *const c_void, length: usize, name: &str) -> Result<&'a [u8]> {
    // SAFETY: the caller vouches for the length.
    if bytes.is_null() { Err(missing(name)) } else { unsafe { items(bytes.cast(), length, name) } }
}

#[cold]
pub fn impossible(name: &str) -> Error {
    Error::new(Status::BadArgument, format!("{name} is misaligned, or longer than any memory"))
}

/// Whether there is anything to point to. Fails for a pointer that cannot be to `len` items.
#[inline(always)]
pub fn is_usable<T>(pointer: *const T, len: usize, name: &str) -> Result<bool> {
    match len {
        0 => Ok(false),
        _ if pointer.is_null() => Err(missing(name)),
        _ if !pointer.is_aligned() || len > isize::MAX as usize / size_of::<T>() => Err(impossible(name)),
        _ => Ok(true),
    }
}
