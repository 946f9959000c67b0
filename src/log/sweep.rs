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
    events: [[u8; 5]; MOST_VISITS],
    pushes: [u32; 1024],
}

/// Where visits put the states that they queue.
pub(crate) struct Pushes<'a> {
    buffer: &'a mut [u32; 1024],
    len: usize,
}

impl Pushes<'_> {
    #[inline(always)]
    pub fn add(&mut self, step: Move, target: Id) {
        // The remainder changes nothing, but spares a bounds check.
        self.buffer[self.len % 1024] = push_of(target, step);
        self.len += 1;
    }
}

impl Sweep {
    pub fn new() -> Self {
        Sweep { events: [[Op::Take.byte(0); 5]; MOST_VISITS], pushes: [0; 1024] }
    }

    /// In plain order, visits the next states of the current level, until `visit` declines one.
    /// It returns what became of the four moves: `PushBack`, `PushBreak`, `Seen` or `NoBreak`.
    #[inline(always)]
    pub fn run(
        &mut self,
        log: &mut Recorder,
        mut visit: impl FnMut(Id, &mut Pushes) -> Option<[Op; 4]>,
    ) {
        let level = log.entries.rest_of_level(log.current + 1, log.current_value);
        let mut pushes = Pushes { buffer: &mut self.pushes, len: 0 };
        let mut visits = 0;
        while visits < level.len().min(MOST_VISITS)
            && let Some([down, up, right, left]) = visit(level[visits] & ID_MASK, &mut pushes)
        {
            let [_, moves @ ..] = &mut self.events[visits];
            *moves = [down.byte(0), up.byte(1), right.byte(2), left.byte(3)];
            visits += 1;
        }
        let pushes = pushes.len;
        self.commit(log, visits, pushes);
    }

    #[inline(never)]
    fn commit(&self, log: &mut Recorder, visits: usize, pushes: usize) {
        // Four moves are counted at once: of these ops, one is odd, and one has bit 1 without bit 3.
        const _: () = assert!(matches!(
            [Op::PushBack as u8, Op::PushBreak as u8, Op::Seen as u8, Op::NoBreak as u8],
            [0, 2, 10, 11]
        ));
        let (mut no_break, mut breaks) = (0, 0);
        for &[_, moves @ ..] in &self.events[..visits] {
            let word = u32::from_le_bytes(moves);
            no_break += (word & 0x0101_0101).count_ones() as usize;
            breaks += (word & !word >> 2 & 0x0202_0202).count_ones() as usize;
        }
        log.current += visits as u32;
        log.entries.add_all(&self.pushes[..pushes], log.current_value + 1);
        let counts = [
            (Op::Take, visits),
            (Op::PushBack, pushes - breaks),
            (Op::PushBreak, breaks),
            (Op::NoBreak, no_break),
            (Op::Seen, 4 * visits - pushes - no_break),
        ];
        log.tape.write_all(self.events[..visits].as_flattened(), &counts);
    }
}
