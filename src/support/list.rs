//! A short list on the stack.

use super::Random;
use std::fmt;
use std::ops::{Deref, DerefMut};

/// Up to `N` items, as a `Copy` value. No method can panic: each capacity is one that the deck cannot exceed, and
/// an item beyond it would be dropped, which the tests of card conservation would see.
#[derive(Clone, Copy)]
pub struct List<T, const N: usize> {
    items: [T; N],
    len: u16,
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    #[inline]
    fn default() -> Self {
        List { items: [T::default(); N], len: 0 }
    }
}

impl<T: Copy + Default, const N: usize> List<T, N> {
    #[inline]
    pub fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(usize::from(self.len)) {
            *slot = item;
            self.len += 1;
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        self.items.get(usize::from(self.len)).copied()
    }

    #[inline]
    pub fn insert(&mut self, index: usize, mut item: T) {
        for slot in self.iter_mut().skip(index) {
            item = std::mem::replace(slot, item);
        }
        self.push(item);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) -> Option<T> {
        self.get(index)?;
        let mut item = self.pop()?;
        for slot in self.get_mut(index..)?.iter_mut().rev() {
            item = std::mem::replace(slot, item);
        }
        Some(item)
    }

    /// Takes out a random item, and lets the last take its place.
    #[inline]
    pub fn take_any(&mut self, random: &mut Random) -> Option<T> {
        let index = random.below(self.len.into()) as usize;
        let last = self.pop()?;
        Some(self.get_mut(index).map_or(last, |slot| std::mem::replace(slot, last)))
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len).min(N)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.len).min(N)]
    }
}

impl<T: Copy + Default, const N: usize> Extend<T> for List<T, N> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let room = self.items.iter_mut().skip(self.len.into());
        self.len += room.zip(items).map(|(slot, item)| *slot = item).count() as u16;
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = List::default();
        list.extend(items);
        list
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for List<T, N> {}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
