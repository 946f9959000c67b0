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

/// Whether this much more can be had. Wasm keeps what it has been given, so it then stays available.
pub(crate) fn has_room(bytes: usize) -> bool {
    !cfg!(target_arch = "wasm32") || std::hint::black_box(reserve::<u8>(bytes)).is_some()
}
