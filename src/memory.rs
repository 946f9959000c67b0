//! Large allocations that fail softly. An abort would stop every player on the page.

pub(crate) fn reserve<T>(capacity: usize) -> Option<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity).ok()?;
    Some(list)
}

pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Option<Vec<T>> {
    let mut list = reserve(len)?;
    list.resize(len, value);
    Some(list)
}
