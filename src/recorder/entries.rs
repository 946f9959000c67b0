//! Every push, in order. An entry is one stay of a state in the queue, deque or stack.
//!
//! At any step, the entries made so far are a prefix of this list and those removed are a prefix
//! of the removal order. So a state's status then is two comparisons, with no replay.

use super::layout::Layout;
use crate::End;
use crate::memory::{pad, reserve};
use crate::problems::Frontier;
use crate::spaces::{Id, MoveIndex, Space};

/// An entry's position in the push order.
pub(crate) type Entry = u32;

pub(crate) const NONE: u32 = u32::MAX;
const STATES_AT_A_TIME: usize = 1 << 14;

/// A state in 24 bits, the move that led to it in seven, and a bit for a push at the front.
#[derive(Clone, Copy)]
pub(crate) struct Push(u32);

impl Push {
    const ID_BITS: u32 = 24;
    const FRONT: u32 = 1 << 31;
    /// In place of a move: the entry is a source, or its parent is stored.
    const NO_MOVE: MoveIndex = 127;

    /// A push at the back.
    #[inline(always)]
    pub fn new(state: Id, index: MoveIndex) -> Self {
        Push(state | index << Self::ID_BITS)
    }

    #[inline(always)]
    pub fn state(self) -> Id {
        self.0 & ((1 << Self::ID_BITS) - 1)
    }

    fn index(self) -> Option<MoveIndex> {
        Some(self.0 >> Self::ID_BITS & Self::NO_MOVE).filter(|&index| index != Self::NO_MOVE)
    }
}

/// Notes each push's entry under its state, or stops at a state that the table has no place for.
#[inline(never)]
fn note_entries(latest: &mut [Entry], pushes: &[Push], first: Entry) -> Result<(), Id> {
    for (push, entry) in pushes.iter().zip(first..) {
        *latest.get_mut(push.state() as usize).ok_or(push.state())? = entry;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Details {
    value: u32,
    parent: Entry,
    /// The same state's entry before this one.
    earlier: Entry,
}

pub(crate) struct Entries {
    pub frontier: Frontier,
    compact: bool,
    pushes: Vec<Push>,
    /// By state, and only as long as the search has needed: touching it all would delay step 1.
    latest: Vec<Entry>,
    /// A compact trace has the first entry of each value, and any other has `details`.
    first_with_value: Vec<Entry>,
    details: Vec<Details>,
    /// The removal order, and each entry's position in it. A plain queue needs neither.
    removed: Vec<Entry>,
    removal: Vec<u32>,
    /// The entry of each source. The states reached from one are its wave.
    pub roots: Vec<Entry>,
    /// Each entry's place in `roots`. It stays empty where there is only one source.
    waves: Vec<u32>,
    has_many_sources: bool,
    /// Whether any state has had two entries.
    pub repeats: bool,
}

impl Entries {
    pub(super) fn new(layout: &Layout) -> Option<Self> {
        let &Layout { frontier, compact, states, entries, has_many_sources, .. } = layout;
        let reordered = if frontier == Frontier::Queue { 0 } else { entries };
        Some(Entries {
            frontier,
            compact,
            pushes: reserve(entries)?,
            latest: reserve(states)?,
            first_with_value: Vec::new(),
            details: reserve(if compact { 0 } else { entries })?,
            removed: reserve(reordered)?,
            removal: reserve(reordered)?,
            roots: Vec::new(),
            waves: reserve(if has_many_sources { entries } else { 0 })?,
            has_many_sources,
            repeats: false,
        })
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.pushes.len() as u32
    }

    /// `origin` is the parent's entry and the move from it, or `None` for a source.
    pub fn add(
        &mut self,
        id: Id,
        value: u32,
        origin: Option<(Entry, MoveIndex)>,
        end: End,
    ) -> Entry {
        let entry = self.len();
        if id as usize >= self.latest.len() {
            self.extend_to(id);
        }
        let earlier = std::mem::replace(&mut self.latest[id as usize], entry);
        let (parent, mut index) = origin.unwrap_or((NONE, Push::NO_MOVE));
        if self.has_many_sources {
            let new_wave = self.roots.len() as u32;
            self.waves.push(self.waves.get(parent as usize).copied().unwrap_or(new_wave));
        }
        if origin.is_none() {
            self.roots.push(entry);
        }
        if self.compact {
            while self.first_with_value.len() <= value as usize {
                self.first_with_value.push(entry);
            }
        } else {
            self.repeats |= earlier != NONE;
            // A state that is queued again by a longer route keeps the value and parent that it has.
            let better = self.details.get(earlier as usize).filter(|known| known.value < value);
            let details = better.copied().unwrap_or(Details { value, parent, earlier });
            self.details.push(Details { earlier, ..details });
            index = Push::NO_MOVE;
        }
        if self.frontier != Frontier::Queue {
            self.removal.push(NONE);
        }
        let front = if end == End::Front { Push::FRONT } else { 0 };
        self.pushes.push(Push(Push::new(id, index).0 | front));
        entry
    }

    /// In a compact trace, many pushes of one value. Made together, their cache misses overlap.
    pub fn add_all(&mut self, pushes: &[Push], value: u32) {
        let first = self.len();
        if !pushes.is_empty() && self.first_with_value.len() <= value as usize {
            self.first_with_value.push(first);
        }
        self.pushes.extend_from_slice(pushes);
        // A call in the loop would keep a browser from unrolling it, so a short table starts it anew.
        while let Err(id) = note_entries(&mut self.latest, pushes, first) {
            self.extend_to(id);
        }
    }

    /// In a compact trace, the pushes from an entry to the last that has this value.
    pub fn rest_of_level(&self, entry: Entry, value: u32) -> &[Push] {
        let end = self.first_with_value.get(value as usize + 1).copied().unwrap_or(self.len());
        self.pushes.get(entry as usize..end as usize).unwrap_or_default()
    }

    #[cold]
    fn extend_to(&mut self, id: Id) {
        let len = (id as usize + STATES_AT_A_TIME).min(self.latest.capacity());
        pad(&mut self.latest, NONE, len);
    }

    pub fn remove(&mut self, entry: Entry) {
        if self.frontier != Frontier::Queue {
            self.removal[entry as usize] = self.removed.len() as u32;
            self.removed.push(entry);
        }
    }

    #[inline(always)]
    pub fn id(&self, entry: Entry) -> Id {
        self.pushes[entry as usize].state()
    }

    pub fn wave(&self, entry: Entry) -> u32 {
        self.waves.get(entry as usize).copied().unwrap_or(0)
    }

    pub fn source(&self, entry: Entry) -> Id {
        self.id(self.roots[self.wave(entry) as usize])
    }

    /// Each state's first entry, in order.
    pub fn firsts(&self) -> impl DoubleEndedIterator<Item = Entry> {
        (0..self.len())
            .filter(|&entry| !self.repeats || self.details[entry as usize].earlier == NONE)
    }

    /// The largest value of any entry.
    pub fn deepest(&self) -> u32 {
        let stored = self.details.iter().map(|details| details.value).max();
        stored.unwrap_or((self.first_with_value.len() as u32).saturating_sub(1))
    }

    pub fn end(&self, entry: Entry) -> End {
        if self.pushes[entry as usize].0 & Push::FRONT == 0 { End::Back } else { End::Front }
    }

    pub fn value(&self, entry: Entry) -> u32 {
        match self.details.get(entry as usize) {
            Some(details) => details.value,
            None => self.first_with_value.partition_point(|&first| first <= entry) as u32 - 1,
        }
    }

    /// The entry, or its state's newest if that has a lower value.
    pub fn best_of(&self, entry: Entry) -> Entry {
        if !self.repeats {
            return entry;
        }
        let newest = self.latest[self.id(entry) as usize];
        if self.value(newest) < self.value(entry) { newest } else { entry }
    }

    /// `NONE` for a source. Not for a compact trace.
    pub(super) fn stored_parent(&self, entry: Entry) -> Entry {
        self.details[entry as usize].parent
    }

    pub fn parent(&self, entry: Entry, space: &Space) -> Option<Entry> {
        match (self.pushes[entry as usize].index(), space) {
            (Some(index), Space::Grid(grid)) => {
                Some(self.latest[grid.origin(self.id(entry), index)? as usize])
            }
            _ => Some(self.details.get(entry as usize)?.parent).filter(|&parent| parent != NONE),
        }
    }

    /// The entry, its parent, and so on to its source.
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
