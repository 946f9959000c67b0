//! Large allocations that fail softly. An abort would stop every player on the page.

pub(crate) fn reserve<T>(capacity: usize) -> Option<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity).ok()?;
    Some(list)
}

/// Like `resize`, but by copying, which is one instruction in wasm where `resize` is a loop.
pub(crate) fn pad<T: Copy>(list: &mut Vec<T>, value: T, len: usize) {
    let from = list.len();
    list.extend((from < len).then_some(value));
    while list.len() < len {
        list.extend_from_within(from..from + (list.len() - from).min(len - list.len()));
    }
}

pub(crate) fn filled<T: Copy>(value: T, len: usize) -> Option<Vec<T>> {
    let mut list = reserve(len)?;
    pad(&mut list, value, len);
    Some(list)
}

/// Whether this much more can be had. Wasm keeps what it has been given, so it then stays available.
pub(crate) fn has_room(bytes: usize) -> bool {
    !cfg!(target_arch = "wasm32") || std::hint::black_box(reserve::<u8>(bytes)).is_some()
}
