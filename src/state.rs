//! A state, as the trace writes it.

use serde::{Serialize, Serializer};
use std::ops::Deref;

/// A state: `[x]`, `[a, b, c]`, `[row, column]` or `[row, column, breaks]`. It reads as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    numbers: [i32; 3],
    len: u8,
}

impl State {
    pub(crate) fn new(some: &[i32]) -> Self {
        let mut numbers = [0; 3];
        numbers[..some.len()].copy_from_slice(some);
        State { numbers, len: some.len() as u8 }
    }
}

impl Deref for State {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.numbers[..self.len as usize]
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(serializer)
    }
}
