//! Room for an answer whose length the host does not know.

use super::items::{items_mut, missing};
use crate::support::{Error, Result, Status};
use std::ffi::c_char;
use std::mem::MaybeUninit;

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
    #[inline(never)]
    pub fn fill_text(self, text: &str) -> Result<()> {
        self.fill(text.bytes().chain([0]).map(|byte| byte as c_char))
    }
}
