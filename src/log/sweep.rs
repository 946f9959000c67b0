//! Many visits of a grid's level at once. Nearly all of the largest maze's time is spent here, so
//! the visits write to small buffers, which are copied into the trace together.

use super::Recorder;
use super::entries::{ID_MASK, push_of};
use super::tape::Op;
use crate::space::{Id, Move};

/// About one checkpoint's worth.
const MOST_VISITS: usize = 205;

/// The events and pushes of the visits so far.
pub(crate) struct Sweep {
    events: [[u8; 5]; 256],
    pushes: [u32; 1024],
}

/// What a visit's four moves report to.
pub(crate) struct Moves<'a> {
    buffers: &'a mut Sweep,
    visits: usize,
    pushes: usize,
    outside: usize,
    no_break: usize,
    breaks: usize,
}

impl Moves<'_> {
    #[inline(always)]
    pub fn tried(&mut self, step: Move, op: Op, target: Id) {
        // The remainders change nothing, but spare a bounds check.
        self.buffers.events[self.visits % 256][1 + step as usize] = op.byte(step);
        match op {
            Op::Seen => {}
            Op::Outside => self.outside += 1,
            Op::NoBreak => self.no_break += 1,
            _ => {
                self.buffers.pushes[self.pushes % 1024] = push_of(target, step);
                self.pushes += 1;
                self.breaks += usize::from(op == Op::PushBreak);
            }
        }
    }
}

impl Sweep {
    pub fn new() -> Self {
        Sweep { events: [[Op::Take.byte(0); 5]; 256], pushes: [0; 1024] }
    }

    /// In plain order, visits the next states of the current level, until `visit` declines one.
    #[inline(always)]
    pub fn run(&mut self, log: &mut Recorder, mut visit: impl FnMut(Id, &mut Moves) -> bool) {
        let level = log.entries.rest_of_level(log.current + 1, log.current_value);
        let mut moves =
            Moves { buffers: self, visits: 0, pushes: 0, outside: 0, no_break: 0, breaks: 0 };
        for &push in &level[..level.len().min(MOST_VISITS)] {
            if !visit(push & ID_MASK, &mut moves) {
                break;
            }
            moves.visits += 1;
        }
        let Moves { visits, pushes, outside, no_break, breaks, .. } = moves;
        log.current += visits as u32;
        log.entries.add_all(&self.pushes[..pushes], log.current_value + 1);
        let counts = [
            (Op::Take, visits),
            (Op::PushBack, pushes - breaks),
            (Op::PushBreak, breaks),
            (Op::Outside, outside),
            (Op::NoBreak, no_break),
            (Op::Seen, 4 * visits - pushes - outside - no_break),
        ];
        log.tape.write_all(self.events[..visits].as_flattened(), &counts);
    }
}
