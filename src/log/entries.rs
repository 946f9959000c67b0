//! Every push, in order. An entry is one stay of a state in the queue, deque or stack.
//!
//! At any step, the entries made so far are a prefix of this list and those removed are a prefix
//! of the removal order. So a state's status then is two comparisons, with no replay.

use crate::End;
use crate::memory::{pad, reserve};
use crate::space::{Id, Move, Space};

/// An entry's position in the push order.
pub(crate) type Entry = u32;

pub(crate) const NONE: u32 = u32::MAX;
const STATES_AT_A_TIME: usize = 1 << 14;
const ID_BITS: u32 = 24;
pub(super) const ID_MASK: u32 = (1 << ID_BITS) - 1;
const FRONT: u32 = 1 << 31;

/// A push at the back, as it is stored.
#[inline(always)]
pub(super) fn push_of(id: Id, step: Move) -> u32 {
    id | u32::from(step) << ID_BITS
}

/// How much must be stored about each entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// A grid's states, each queued once, first in, first out: the rest follows from the order.
    Plain,
    Deque,
    /// The stack of a depth-first search.
    Calls,
}

#[derive(Clone, Copy)]
struct Details {
    value: u32,
    parent: Entry,
    /// The same state's entry before this one.
    earlier: Entry,
}

pub(crate) struct Entries {
    pub order: Order,
    /// The state, with the move and the end of the push in the high bits.
    pushes: Vec<u32>,
    /// By state, and only as long as the search has needed: touching it all would delay step 1.
    latest: Vec<Entry>,
    /// Plain order only: the first entry of each value.
    first_with_value: Vec<Entry>,
    /// Other orders only.
    details: Vec<Details>,
    /// The removal order, and each entry's position in it.
    removed: Vec<Entry>,
    removal: Vec<u32>,
    /// Whether any state has had two entries.
    pub repeats: bool,
}

impl Entries {
    pub fn new(order: Order, states: usize, most_entries: usize) -> Option<Self> {
        let detailed = if order == Order::Plain { 0 } else { most_entries };
        Some(Entries {
            order,
            pushes: reserve(most_entries)?,
            latest: reserve(states)?,
            first_with_value: Vec::new(),
            details: reserve(detailed)?,
            removed: reserve(detailed)?,
            removal: reserve(detailed)?,
            repeats: false,
        })
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.pushes.len() as u32
    }

    pub fn add(&mut self, id: Id, step: Move, end: End, value: u32, parent: Entry) -> Entry {
        let entry = self.len();
        if id as usize >= self.latest.len() {
            self.extend_to(id);
        }
        if self.order == Order::Plain {
            while self.first_with_value.len() <= value as usize {
                self.first_with_value.push(entry);
            }
        } else {
            self.add_details(id, value, parent);
        }
        self.latest[id as usize] = entry;
        let front = if end == End::Front { FRONT } else { 0 };
        self.pushes.push(push_of(id, step) | front);
        entry
    }

    /// In plain order, many pushes of one value. With nothing between them, their cache misses overlap.
    pub fn add_all(&mut self, pushes: &[u32], value: u32) {
        let first = self.len();
        if !pushes.is_empty() && self.first_with_value.len() <= value as usize {
            self.first_with_value.push(first);
        }
        self.pushes.extend_from_slice(pushes);
        let (mut done, mut latest) = (0, &mut self.latest[..]);
        while done < pushes.len() {
            let id = pushes[done] & ID_MASK;
            if let Some(slot) = latest.get_mut(id as usize) {
                *slot = first + done as u32;
                done += 1;
            } else {
                self.extend_to(id);
                latest = &mut self.latest[..];
            }
        }
    }

    /// In plain order, the pushes from an entry to the last that has this value.
    pub fn rest_of_level(&self, entry: Entry, value: u32) -> &[u32] {
        let end = self.first_with_value.get(value as usize + 1).copied().unwrap_or(self.len());
        self.pushes.get(entry as usize..end as usize).unwrap_or_default()
    }

    #[cold]
    fn extend_to(&mut self, id: Id) {
        let len = (id as usize + STATES_AT_A_TIME).min(self.latest.capacity());
        pad(&mut self.latest, NONE, len);
    }

    fn add_details(&mut self, id: Id, value: u32, parent: Entry) {
        let earlier = self.latest[id as usize];
        self.repeats |= earlier != NONE;
        self.details.push(Details { value, parent, earlier });
        self.removal.push(NONE);
    }

    pub fn remove(&mut self, entry: Entry) {
        self.removal[entry as usize] = self.removed.len() as u32;
        self.removed.push(entry);
    }

    #[inline(always)]
    pub fn id(&self, entry: Entry) -> Id {
        self.pushes[entry as usize] & ID_MASK
    }

    pub fn end(&self, entry: Entry) -> End {
        if self.pushes[entry as usize] & FRONT == 0 { End::Back } else { End::Front }
    }

    pub fn value(&self, entry: Entry) -> u32 {
        match self.details.get(entry as usize) {
            Some(details) => details.value,
            None => self.first_with_value.partition_point(|&first| first <= entry) as u32 - 1,
        }
    }

    /// In plain order, whether this entry is the first with the value.
    #[inline(always)]
    pub fn opens(&self, value: u32, entry: Entry) -> bool {
        self.first_with_value.get(value as usize) == Some(&entry)
    }

    pub fn parent(&self, entry: Entry, space: &Space) -> Option<Entry> {
        if entry == 0 {
            return None;
        }
        if let Some(details) = self.details.get(entry as usize) {
            return Some(details.parent);
        }
        let step = (self.pushes[entry as usize] >> ID_BITS) as Move;
        Some(self.latest[space.origin(self.id(entry), step)? as usize])
    }

    /// The entry, its parent, and so on to the start.
    pub fn ancestry(&self, entry: Entry, space: &Space) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(entry), move |&entry| self.parent(entry, space))
    }

    /// A state's last entry among the first `made`.
    #[inline(always)]
    pub fn last_of(&self, id: Id, made: u32) -> Option<Entry> {
        let mut entry = *self.latest.get(id as usize)?;
        while entry >= made {
            if !self.repeats {
                return None;
            }
            entry = self.details.get(entry as usize)?.earlier;
        }
        Some(entry)
    }

    /// A state's entries, newest first.
    #[cfg(target_arch = "wasm32")]
    pub fn stays(&self, id: Id) -> impl Iterator<Item = Entry> {
        let earlier = |&entry: &Entry| Some(self.details.get(entry as usize)?.earlier);
        std::iter::successors(self.latest.get(id as usize).copied(), earlier)
            .take_while(|&entry| entry != NONE)
    }

    /// Of several states in a row, the entry that comes first. If it is not below `made`, none is.
    #[cfg(target_arch = "wasm32")]
    #[inline(always)]
    pub fn earliest_of(&self, first: Id, states: u32, made: u32) -> Entry {
        let mut earliest = NONE;
        if self.repeats {
            for id in first..first + states {
                earliest = earliest.min(self.last_of(id, made).unwrap_or(NONE));
            }
        } else {
            let end = self.latest.len().min((first + states) as usize);
            for &entry in self.latest.get(first as usize..end).unwrap_or_default() {
                earliest = if entry < earliest { entry } else { earliest };
            }
        }
        earliest
    }

    #[inline(always)]
    pub fn removal(&self, entry: Entry) -> u32 {
        self.removal.get(entry as usize).copied().unwrap_or(entry)
    }

    pub fn removed(&self, removal: u32) -> Entry {
        self.removed.get(removal as usize).copied().unwrap_or(removal)
    }
}
