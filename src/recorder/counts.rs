//! The history of each state's number of shortest routes.

use super::entries::Entry;
use crate::memory::reserve;

/// A later arrival that added to a count.
#[derive(Clone, Copy)]
pub(crate) struct Raise {
    pub step: u32,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page asks"))]
    pub from: Entry,
    /// The count after this arrival.
    pub count: u32,
}

struct History {
    first: u32,
    raises: Vec<Raise>,
}

/// By entry. It stays empty in a search that counts no routes.
pub(crate) struct Counts(Vec<History>);

impl Counts {
    pub fn new(most_entries: usize) -> Option<Self> {
        reserve(most_entries).map(Counts)
    }

    /// Gives the newest entry its first count.
    pub fn begin(&mut self, first: u32) {
        self.0.push(History { first, raises: Vec::new() });
    }

    pub fn raise(&mut self, entry: Entry, step: u32, from: Entry, by: u32) {
        let count = self.at(entry, step).unwrap_or(0) + by;
        self.0[entry as usize].raises.push(Raise { step, from, count });
    }

    /// An entry's raises up to a step, in order.
    pub fn raises(&self, entry: Entry, step: u32) -> &[Raise] {
        let all = self.0.get(entry as usize).map_or(&[][..], |history| &history.raises);
        &all[..all.partition_point(|raise| raise.step <= step)]
    }

    pub fn at(&self, entry: Entry, step: u32) -> Option<u32> {
        let first = self.0.get(entry as usize)?.first;
        Some(self.raises(entry, step).last().map_or(first, |raise| raise.count))
    }
}
