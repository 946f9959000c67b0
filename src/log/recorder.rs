//! The queue, deque or stack that a solver works with. Using it writes the trace.

use super::counts::Counts;
use super::entries::{Entries, Entry, NONE, Order};
use super::tape::{Op, Tape};
use crate::End;
use crate::space::{Id, Move};
use std::collections::VecDeque;

/// What a solver will need. It is all reserved at once, so that memory runs out early or never.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    pub order: Order,
    pub entries: usize,
    pub events_per_entry: usize,
    pub counts: bool,
}

impl Needs {
    /// Bytes for what grows as it goes: the stack or deque, the route, and a picture's samples.
    pub fn headroom(&self) -> usize {
        (4 << 20) + if self.order == Order::Plain { 0 } else { 24 * self.entries }
    }
}

pub(crate) struct Recorder {
    pub tape: Tape,
    pub entries: Entries,
    pub counts: Counts,
    /// The step of each level's first visit.
    pub levels: Vec<u32>,
    /// The goal's first visit.
    pub goal: Option<Entry>,
    ends_at_goal: bool,
    /// Unused in plain order, where the queue is the tail of `entries`.
    waiting: VecDeque<Entry>,
    pub(super) current: Entry,
    pub(super) current_value: u32,
}

impl Recorder {
    pub fn new(needs: Needs, states: usize, ends_at_goal: bool) -> Option<Self> {
        Some(Recorder {
            tape: Tape::new(needs.entries * needs.events_per_entry)?,
            entries: Entries::new(needs.order, states, needs.entries)?,
            counts: if needs.counts { Counts::new(states)? } else { Counts::default() },
            levels: Vec::new(),
            goal: None,
            ends_at_goal,
            waiting: VecDeque::new(),
            current: NONE,
            current_value: NONE,
        })
    }

    /// Queues a state by one of the push or relax ops.
    pub fn push(&mut self, op: Op, step: Move, id: Id, value: u32) {
        let end = op.end();
        let entry = self.entries.add(id, step, end, value, self.current);
        if self.entries.order != Order::Plain {
            match end {
                End::Front => self.waiting.push_front(entry),
                End::Back => self.waiting.push_back(entry),
            }
        }
        self.tape.write(op, step);
    }

    /// Takes the first state, with its value.
    pub fn pop_front(&mut self) -> Option<(Id, u32)> {
        if self.entries.order != Order::Plain {
            let entry = self.waiting.pop_front()?;
            return Some(self.take(entry));
        }
        let entry = Some(self.current.wrapping_add(1)).filter(|&next| next < self.entries.len())?;
        let value = match entry {
            0 => self.entries.value(0),
            _ => self.current_value + u32::from(self.entries.opens(self.current_value + 1, entry)),
        };
        Some(self.visit(entry, value))
    }

    /// Takes the last state. Not for plain order.
    pub fn pop_back(&mut self) -> Option<(Id, u32)> {
        let entry = self.waiting.pop_back()?;
        Some(self.take(entry))
    }

    fn take(&mut self, entry: Entry) -> (Id, u32) {
        self.entries.remove(entry);
        // If the state's time has been lowered since, its newer entry is the true predecessor.
        let newest = self.entries.last_of(self.entries.id(entry), NONE).unwrap_or(entry);
        let is_stale = self.entries.value(newest) < self.entries.value(entry);
        let entry = if is_stale { newest } else { entry };
        self.visit(entry, self.entries.value(entry))
    }

    fn visit(&mut self, entry: Entry, value: u32) -> (Id, u32) {
        self.tape.write(Op::Take, 0);
        if value != self.current_value {
            self.levels.push(self.tape.len());
        }
        (self.current, self.current_value) = (entry, value);
        (self.entries.id(entry), value)
    }

    /// Starts a depth-first call.
    pub fn enter(&mut self, step: Move, id: Id) {
        let depth = self.waiting.len() as u32;
        self.current = self.entries.add(id, step, End::Back, depth, self.current);
        self.waiting.push_back(self.current);
        self.tape.write(Op::Enter, step);
    }

    /// Returns from a depth-first call.
    pub fn backtrack(&mut self) {
        self.entries.remove(self.current);
        self.waiting.pop_back();
        self.current = self.waiting.back().copied().unwrap_or(NONE);
        self.tape.write(Op::Backtrack, 0);
    }

    /// Rejects a move, as `Outside`, `Seen` or `NoBreak`.
    #[inline(always)]
    pub fn skip(&mut self, op: Op, step: Move) {
        self.tape.write(op, step);
    }

    /// Gives the state just pushed its first count.
    pub fn set_count(&mut self, id: Id, count: u32) {
        self.counts.set(id, self.tape.len(), self.current, count);
    }

    /// Raises a count, for another route of the same length.
    pub fn raise_count(&mut self, step: Move, id: Id, count: u32) {
        self.tape.write(Op::Count, step);
        self.set_count(id, count);
    }

    /// Notes that the current state is the goal, and tells whether the search ends here.
    pub fn stops_at_goal(&mut self) -> bool {
        self.goal.get_or_insert(self.current);
        self.ends_at_goal
    }
}
