//! Picking the best of a few items, and putting them in order.

/// The first of the highest scores.
pub fn best<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The items by falling score, equal ones in the order given.
pub fn ranked<T: Copy>(items: &[T], score: impl Fn(&T) -> f64) -> Vec<T> {
    ranking(items.len(), &|index| score(&items[index])).into_iter().map(|index| items[index]).collect()
}

/// The indices below `count`, in that order. It is an insertion sort that is compiled once: the lists are short, and
/// the library's sort adds kilobytes for each type.
#[inline(never)]
pub fn ranking(count: usize, score: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let mut order = Vec::with_capacity(count);
    for index in 0..count {
        let own = score(index);
        order.insert(order.partition_point(|&above| score(above) >= own), index);
    }
    order
}
