//! One byte an event, with running totals every so often.
//!
//! The totals answer both "how many pushes by step n?" and "which step is the k-th push?" after
//! a short scan. Everything else about an event is derived from them.

use crate::memory::reserve;
use crate::spaces::MoveIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    PushBack,
    PushFront,
    /// A push at the back that breaks a wall.
    PushBreak,
    PushSource,
    EnterSource,
    /// A visit from a queue or deque.
    Take,
    /// A depth-first visit, other than a source's.
    Enter,
    Backtrack,
    Count,
    Outside,
    Seen,
    /// A move into a wall that it cannot break.
    Blocked,
    /// In a replay, the visit of a state whose push was not recorded.
    Appear,
    /// In a replay, a push or a take of something that is no state.
    Stray,
}

use Op::*;

impl Op {
    /// An event as it is stored: the move that it tried, above the op.
    #[inline(always)]
    pub fn byte(self, index: MoveIndex) -> u8 {
        (index.min(LATE_MOVE) as u8) << 4 | self as u8
    }
}

const ALL: [Op; 14] = [
    PushBack,
    PushFront,
    PushBreak,
    PushSource,
    EnterSource,
    Take,
    Enter,
    Backtrack,
    Count,
    Outside,
    Seen,
    Blocked,
    Appear,
    Stray,
];

/// The ops that make an entry.
pub(crate) const ADDS: &[Op] =
    &[PushBack, PushFront, PushBreak, PushSource, EnterSource, Enter, Appear];
/// The ops that take an entry out of the queue, deque or stack.
pub(crate) const REMOVES: &[Op] = &[Take, Backtrack, Appear];
/// The ops that try a move. The first is the only one whose move leaves the space.
pub(crate) const MOVES: &[Op] =
    &[Outside, Seen, Blocked, Count, PushBack, PushFront, PushBreak, Enter];

/// This move and all later ones look the same in a byte, and are told apart by `late_moves`.
const LATE_MOVE: MoveIndex = 15;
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
    /// The step and the move that begin each run of late moves, tried one after another.
    late_moves: Vec<(u32, MoveIndex)>,
}

impl Tape {
    pub fn new(events: usize) -> Option<Self> {
        Some(Tape {
            bytes: reserve(events)?,
            totals: Totals::default(),
            checkpoints: reserve(events / EVENTS_PER_CHECKPOINT + 1)?,
            next_checkpoint: 0,
            late_moves: Vec::new(),
        })
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.bytes.len() as u32
    }

    /// How often each op has happened so far.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    #[inline(always)]
    pub fn write(&mut self, op: Op, index: MoveIndex) {
        self.checkpoint_if_due();
        self.bytes.push(op.byte(index));
        self.totals.add(op);
        if index >= LATE_MOVE {
            let continues =
                |&(first, tried): &(u32, MoveIndex)| tried + self.len() - first == index;
            if !self.late_moves.last().is_some_and(continues) {
                self.late_moves.push((self.len(), index));
            }
        }
    }

    /// Many events at once: their bytes, and how often each op is among them.
    pub fn write_all(&mut self, bytes: &[u8], counts: &[(Op, usize)]) {
        self.checkpoint_if_due();
        self.bytes.extend_from_slice(bytes);
        for &(op, count) in counts {
            self.totals.0[op as usize] += count as u32;
        }
    }

    #[inline(always)]
    fn checkpoint_if_due(&mut self) {
        if self.bytes.len() >= self.next_checkpoint {
            self.checkpoints.push((self.len(), self.totals));
            self.next_checkpoint = self.bytes.len() + EVENTS_PER_CHECKPOINT;
        }
    }

    pub fn cut(&mut self, len: u32) {
        self.bytes.truncate(len as usize);
        self.checkpoints.retain(|&(at, _)| at <= len);
    }

    /// What happened at a step, from 1.
    pub fn op(&self, step: u32) -> Option<Op> {
        let byte = self.bytes.get(step.checked_sub(1)? as usize)?;
        Some(ALL[*byte as usize & 15])
    }

    /// The move that was tried at a step, if one was.
    pub fn move_at(&self, step: u32) -> Option<MoveIndex> {
        self.op(step).filter(|op| MOVES.contains(op))?;
        let index = MoveIndex::from(self.bytes[step as usize - 1] >> 4);
        if index < LATE_MOVE {
            return Some(index);
        }
        let runs = self.late_moves.partition_point(|&(first, _)| first <= step);
        let (first, index) = self.late_moves[runs - 1];
        Some(index + step - first)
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
            .filter(|&step| self.op(step).is_some_and(|op| ops.contains(&op)))
            .nth((index - totals.of(ops)) as usize)
    }
}
