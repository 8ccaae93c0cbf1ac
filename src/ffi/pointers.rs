//! Reading the host's text and buffers, and writing into them.

use crate::games::{MAX_SPEC_BYTES, Spec};
use crate::support::{Error, Result, Status};
use crate::table::check_size;
use crate::words::Language;
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

/// The longest NUL-terminated text that any call takes.
pub const MAX_TEXT_BYTES: usize = MAX_SPEC_BYTES;

#[cold]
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

#[inline(always)]
fn is_usable<T>(pointer: *const T, len: usize, name: &str) -> Result<bool> {
    #[cold]
    fn impossible(name: &str) -> Error {
        Error::new(Status::BadArgument, format!("{name} is misaligned, or longer than any memory"))
    }
    match len {
        0 => Ok(false),
        _ if pointer.is_null() => Err(missing(name)),
        _ if !pointer.is_aligned() || len > isize::MAX as usize / size_of::<T>() => Err(impossible(name)),
        _ => Ok(true),
    }
}

/// Safety: `pointer` is NULL, or NUL-terminated.
pub unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(missing(name));
    }
    // SAFETY: the text is terminated, and neither way of measuring it reads past its NUL.
    let bytes = unsafe {
        #[cfg(any(unix, windows))]
        let len = libc::strnlen(pointer, MAX_TEXT_BYTES + 1);
        #[cfg(not(any(unix, windows)))]
        let len = std::ffi::CStr::from_ptr(pointer).count_bytes();
        items(pointer.cast::<u8>(), len, name)?
    };
    check_size(name, bytes.len(), MAX_TEXT_BYTES)?;
    std::str::from_utf8(bytes).map_err(|error| {
        let offset = error.valid_up_to();
        Error::new(Status::BadText, format!("{name} is not valid UTF-8 at byte {offset}")).at(offset)
    })
}

/// Safety: as for `text`.
pub unsafe fn optional_text<'a>(pointer: *const c_char, name: &str) -> Result<Option<&'a str>> {
    // SAFETY: the caller vouches for it.
    (!pointer.is_null()).then(|| unsafe { text(pointer, name) }).transpose()
}

/// Safety: as for `text`.
pub unsafe fn spec(pointer: *const c_char) -> Result<Spec> {
    // SAFETY: the caller vouches for it.
    Spec::parse(unsafe { text(pointer, "spec") }?)
}

/// English for NULL. Safety: as for `text`.
pub unsafe fn language(pointer: *const c_char) -> Result<Language> {
    // SAFETY: the caller vouches for it.
    unsafe { optional_text(pointer, "language") }?.map_or(Ok(Language::English), Language::parse)
}

/// The caller's buffer, with the count that says how much is needed or was written.
pub struct Buffer<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    count: &'a mut MaybeUninit<usize>,
}

impl<'a, T> Buffer<'a, T> {
    /// Safety: `pointer` is NULL, or valid for `capacity` items that nothing else refers to.
    #[inline(always)]
    pub unsafe fn new(pointer: *mut T, capacity: usize, count: Option<&'a mut MaybeUninit<usize>>) -> Result<Self> {
        // SAFETY: the caller vouches for it, and the items need not be initialised.
        let room = unsafe { items_mut(pointer.cast::<MaybeUninit<T>>(), capacity, "the buffer") }?;
        Ok(Buffer { room, count: count.ok_or_else(|| missing("count"))? })
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.room.len()
    }

    /// Says that `needed` items are coming, and gives the room for them.
    #[inline(always)]
    pub fn claim(self, needed: usize) -> Result<&'a mut [MaybeUninit<T>]> {
        #[cold]
        fn too_small(capacity: usize, needed: usize) -> Error {
            Error::new(Status::BufferTooSmall, format!("the buffer has room for {capacity}, but {needed} are needed"))
        }
        let capacity = self.capacity();
        self.count.write(needed);
        self.room.get_mut(..needed).ok_or_else(|| too_small(capacity, needed))
    }

    pub fn fill(self, items: impl Iterator<Item = T> + Clone) -> Result<()> {
        self.claim(items.clone().count())?.iter_mut().zip(items).for_each(|(slot, item)| _ = slot.write(item));
        Ok(())
    }

    /// Lets `write` fill a buffer that is known to be large enough, and return the count.
    #[inline(always)]
    pub fn fill_with(self, write: impl FnOnce(&mut [MaybeUninit<T>]) -> usize) {
        self.count.write(write(self.room));
    }
}

impl Buffer<'_, c_char> {
    /// The count includes the closing NUL.
    pub fn fill_text(self, text: &str) -> Result<()> {
        self.fill(text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}

/// Text for an array inside a struct: NUL-terminated, and cut between characters if it must be.
pub fn fixed_text<const N: usize>(text: &str) -> [c_char; N] {
    let end = (0..=text.len().min(N - 1)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let mut array = [0; N];
    array.iter_mut().zip(&text.as_bytes()[..end]).for_each(|(slot, &byte)| *slot = byte as c_char);
    array
}

/// The first items of an array inside a struct, with `rest` after them.
pub fn fixed_list<T: Copy, const N: usize>(items: impl IntoIterator<Item = T>, rest: T) -> [T; N] {
    let mut array = [rest; N];
    array.iter_mut().zip(items).for_each(|(slot, item)| *slot = item);
    array
}

/// What the `size` field of a `T` says.
pub const fn size<T>() -> u32 {
    size_of::<T>() as u32
}

/// Safety: `pointer` is NULL, or to a struct that starts with its own size as a `u32`.
unsafe fn check_struct<T>(pointer: *const T, name: &str) -> Result<()> {
    is_usable(pointer, 1, name)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for the first field.
    let given = unsafe { pointer.cast::<u32>().read() };
    if given != size::<T>() {
        let message = format!("{name}->size must be set to the size of the struct, {}, not {given}", size::<T>());
        return Err(Error::new(Status::BadStructSize, message));
    }
    Ok(())
}

/// Safety: `pointer` is NULL, or to an initialised struct that starts with its own size as a `u32`.
pub unsafe fn sized<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    // SAFETY: the caller vouches for it, and once its size is right it is a whole `T`.
    unsafe { check_struct(pointer, name).map(|()| &*pointer) }
}

/// Safety: `pointer` is NULL, or to a writable struct that starts with its own size as a `u32`.
pub unsafe fn sized_out<'a, T: 'a>(pointer: *mut T, name: &str) -> Result<impl FnOnce(T) -> Result<()> + use<'a, T>> {
    // SAFETY: the caller vouches for it, and once its size is right it has room for a `T`.
    out(unsafe { check_struct(pointer, name).map(|()| pointer.cast::<MaybeUninit<T>>().as_mut()) }?, name)
}
