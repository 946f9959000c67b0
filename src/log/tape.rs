//! One byte an event, with running totals every so often.
//!
//! The totals answer both "how many pushes by step n?" and "which step is the k-th push?" after
//! a short scan. Everything else about an event is derived from them.

use crate::End;
use crate::memory::reserve;
use crate::space::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    PushBack,
    PushFront,
    /// A push at the back that breaks a wall.
    PushBreak,
    RelaxBack,
    RelaxFront,
    /// A visit from a queue or deque.
    Take,
    /// A depth-first visit.
    Enter,
    Backtrack,
    Count,
    Outside,
    Seen,
    NoBreak,
}

use Op::*;

impl Op {
    /// Where a push goes.
    pub fn end(self) -> End {
        if matches!(self, PushFront | RelaxFront) { End::Front } else { End::Back }
    }

    #[inline(always)]
    pub fn byte(self, step: Move) -> u8 {
        step << 4 | self as u8
    }
}

const ALL: [Op; 12] = [
    PushBack, PushFront, PushBreak, RelaxBack, RelaxFront, Take, Enter, Backtrack, Count, Outside,
    Seen, NoBreak,
];

/// The ops that make an entry.
pub(crate) const ADDS: &[Op] = &[PushBack, PushFront, PushBreak, RelaxBack, RelaxFront, Enter];
/// The ops that take an entry out of the queue, deque or stack.
pub(crate) const REMOVES: &[Op] = &[Take, Backtrack];

const EVENTS_PER_CHECKPOINT: usize = 1024;

/// How often each op has happened.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals([u32; ALL.len()]);

impl Totals {
    pub fn of(&self, ops: &[Op]) -> u32 {
        ops.iter().map(|&op| self.0[op as usize]).sum()
    }

    #[inline(always)]
    pub fn add(&mut self, op: Op) {
        self.0[op as usize] += 1;
    }
}

pub(crate) struct Tape {
    bytes: Vec<u8>,
    totals: Totals,
    checkpoints: Vec<(u32, Totals)>,
    next_checkpoint: usize,
}

impl Tape {
    pub fn new(events: usize) -> Option<Self> {
        Some(Tape {
            bytes: reserve(events)?,
            totals: Totals::default(),
            checkpoints: reserve(events / EVENTS_PER_CHECKPOINT + 1)?,
            next_checkpoint: 0,
        })
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.bytes.len() as u32
    }

    #[inline(always)]
    pub fn write(&mut self, op: Op, step: Move) {
        self.bytes.push(op.byte(step));
        self.totals.add(op);
    }

    /// Many events at once: their bytes, and how often each op is among them.
    pub fn write_all(&mut self, bytes: &[u8], counts: &[(Op, usize)]) {
        self.bytes.extend_from_slice(bytes);
        for &(op, count) in counts {
            self.totals.0[op as usize] += count as u32;
        }
    }

    /// Called between visits, which keeps the test out of `write`.
    #[inline(always)]
    pub fn checkpoint_if_due(&mut self) {
        if self.bytes.len() >= self.next_checkpoint {
            self.checkpoints.push((self.len(), self.totals));
            self.next_checkpoint = self.bytes.len() + EVENTS_PER_CHECKPOINT;
        }
    }

    /// Drops the events past `len`, at the end of a search that is being stopped.
    pub fn cut(&mut self, len: u32) {
        self.bytes.truncate(len as usize);
        self.checkpoints.retain(|&(at, _)| at <= len);
    }

    /// The event of a step, from 1.
    pub fn read(&self, step: u32) -> Option<(Op, Move)> {
        let byte = self.bytes.get(step.checked_sub(1)? as usize)?;
        Some((ALL[*byte as usize & 15], byte >> 4))
    }

    fn last_checkpoint(&self, is_early: impl Fn(&(u32, Totals)) -> bool) -> (u32, Totals) {
        let after = self.checkpoints.partition_point(is_early);
        after.checked_sub(1).map_or_else(Default::default, |index| self.checkpoints[index])
    }

    pub fn totals_at(&self, step: u32) -> Totals {
        let step = step.min(self.len());
        let (from, mut totals) = self.last_checkpoint(|&(at, _)| at <= step);
        for byte in &self.bytes[from as usize..step as usize] {
            totals.0[*byte as usize & 15] += 1;
        }
        totals
    }

    /// The step of the `index`-th of these ops, counting from 0.
    #[cfg(target_arch = "wasm32")]
    pub fn step_of(&self, ops: &[Op], index: u32) -> Option<u32> {
        let (from, totals) = self.last_checkpoint(|(_, totals)| totals.of(ops) <= index);
        (from + 1..=self.len())
            .filter(|&step| self.read(step).is_some_and(|(op, _)| ops.contains(&op)))
            .nth((index - totals.of(ops)) as usize)
    }
}
