//! The loop of `bfs.rs` for a large maze, many visits at a time. It records the very same events.
//!
//! It is fast for two reasons. One byte tells what a move into a cell would do, which spares asking
//! about the wall, the breaks left and the mark in turn. And visits write to small buffers, which
//! are copied into the trace together. The plain loop still makes every unusual visit: the first of
//! a level, those at the edge of the grid, and the goal's.

use super::bfs::BreadthFirst;
use super::marks::{Arrival, Marks};
use super::queue::Queue;
use super::{Search, Solver};
use crate::Reason;
use crate::memory::{pad, reserve};
use crate::problems::{Frontier, Marking, Rules, Starts};
use crate::recorder::{Op, Push, Reached, Recorder};
use crate::spaces::{Case, Grid, Id, Space, States, Walls};

/// About as many events as lie between two of the trace's checkpoints.
const MOST_VISITS: usize = 205;
const MOST_PUSHES: usize = 1024;

/// What a move into each cell would do, from each layer: `PushBack`, `PushBreak`, `Seen` or
/// `Blocked`. They are numbered like states, and serve as the marks.
struct Outcomes {
    grid: Grid,
    /// Filled a row at a time, as the search comes near: all at once would delay step 1.
    ops: Vec<Op>,
}

impl Outcomes {
    #[inline(never)]
    fn add_row(&mut self) {
        let (from, layers) = (self.ops.len(), self.grid.layers() as usize);
        let walls = &self.grid.walls[from / layers..][..self.grid.columns as usize];
        pad(&mut self.ops, Op::PushBack, from + walls.len() * layers);
        for (ops, &wall) in self.ops[from..].chunks_exact_mut(layers).zip(walls) {
            if let (1, [with_breaks_left @ .., last]) = (wall, ops) {
                with_breaks_left.fill(Op::PushBreak);
                *last = Op::Blocked;
            }
        }
    }
}

impl Marks for Outcomes {
    fn arrive(&mut self, Reached { state, .. }: Reached) -> Arrival {
        while self.ops.len() <= state as usize {
            self.add_row();
        }
        // A state on a wall is entered from the layer before its own.
        let wall = self.grid.walls[(state / self.grid.layers()) as usize];
        let op = &mut self.ops[state as usize - usize::from(wall)];
        Arrival::new_if(std::mem::replace(op, Op::Seen) != Op::Seen)
    }
}

pub(crate) struct FastMaze {
    plain: BreadthFirst<Outcomes>,
    /// For each visit of a batch, its own event and those of its four moves.
    events: [[u8; 5]; MOST_VISITS],
    pushes: [Push; MOST_PUSHES],
}

impl FastMaze {
    /// The grid, if the rules are the ones that this path follows.
    pub fn grid_of<'a>(case: &'a Case, rules: &Rules) -> Option<&'a Grid> {
        let is_plain = rules.frontier == Frontier::Queue
            && rules.marking == Marking::Once
            && rules.starts == Starts::Together
            && case.sources.len() == 1
            && case.goal.is_some();
        let is_usual = |grid: &Grid| grid.kind != Walls::Costly && *grid.steps == Grid::STEPS;
        match &case.space {
            Space::Grid(grid) if is_plain && is_usual(grid) => Some(grid),
            _ => None,
        }
    }

    pub(super) fn new(search: Search, grid: &Grid) -> Option<Self> {
        let marks = Outcomes { grid: grid.clone(), ops: reserve(grid.extent().0)? };
        Some(FastMaze {
            plain: BreadthFirst { search, queue: Queue::new(Frontier::Queue), marks },
            events: [[Op::Take.byte(0); 5]; MOST_VISITS],
            pushes: [Push::new(0, 0); MOST_PUSHES],
        })
    }

    /// Visits the next states of this level into the buffers. Returns the visits and pushes made.
    #[inline(never)]
    fn visit_batch(&mut self, level: &[Push]) -> (usize, usize) {
        let Outcomes { grid, ops } = &mut self.plain.marks;
        let (ops, goal) = (&mut ops[..], self.plain.search.goal.states.start);
        let (cell, row) = (grid.layers(), grid.layers() * grid.columns);
        let inner = row.saturating_sub(2 * cell);
        let (buffer, mut visits, mut pushes) = (&mut self.pushes, 0, 0);
        let mut visit = |state: Id| {
            if state.wrapping_sub(goal) < cell
                || state.checked_rem(row)?.wrapping_sub(cell) >= inner
            {
                return None;
            }
            let targets = [state + row, state.wrapping_sub(row), state + cell, state - cell];
            let op = |index: usize| ops.get(targets[index] as usize).copied();
            let found = [op(0)?, op(1)?, op(2)?, op(3)?];
            // Written out, so that each direction gets branches of its own.
            macro_rules! enter {
                ($($index:literal)*) => {$(
                    if found[$index] as u8 <= Op::PushBreak as u8 {
                        ops[targets[$index] as usize] = Op::Seen;
                        let next = targets[$index] + u32::from(found[$index] == Op::PushBreak);
                        // The remainder changes nothing, but spares a bounds check.
                        buffer[pushes % MOST_PUSHES] = Push::new(next, $index);
                        pushes += 1;
                    }
                )*};
            }
            enter!(0 1 2 3);
            Some(found)
        };
        while visits < level.len().min(MOST_VISITS)
            && let Some([down, up, right, left]) = visit(level[visits].state())
        {
            let [_, moves @ ..] = &mut self.events[visits];
            *moves = [down.byte(0), up.byte(1), right.byte(2), left.byte(3)];
            visits += 1;
        }
        (visits, pushes)
    }

    #[inline(never)]
    fn record_batch(&self, visits: usize, pushes: usize, trace: &mut Recorder) {
        // Four moves are counted at once: of these ops, one is odd, and one has bit 1 without bit 3.
        const _: () = assert!(matches!(
            [Op::PushBack as u8, Op::PushBreak as u8, Op::Seen as u8, Op::Blocked as u8],
            [0, 2, 10, 11]
        ));
        let (mut blocked, mut breaks) = (0, 0);
        for &[_, moves @ ..] in &self.events[..visits] {
            let word = u32::from_le_bytes(moves);
            blocked += (word & 0x0101_0101).count_ones() as usize;
            breaks += (word & !word >> 2 & 0x0202_0202).count_ones() as usize;
        }
        let totals = [
            (Op::Take, visits),
            (Op::PushBack, pushes - breaks),
            (Op::PushBreak, breaks),
            (Op::Blocked, blocked),
            (Op::Seen, 4 * visits - pushes - blocked),
        ];
        trace.add_visits(self.events[..visits].as_flattened(), &totals, &self.pushes[..pushes]);
    }
}

impl Solver for FastMaze {
    fn start(&mut self, trace: &mut Recorder) {
        self.plain.start(trace);
    }

    fn run(&mut self, trace: &mut Recorder, pause_at: u32) -> Option<Reason> {
        loop {
            // With its pause already due, the plain loop makes one visit.
            if let Some(reason) = self.plain.run(trace, 0) {
                return Some(reason);
            }
            loop {
                let (visits, pushes) = self.visit_batch(trace.rest_of_level());
                self.record_batch(visits, pushes, trace);
                if trace.len() >= pause_at {
                    return None;
                } else if visits < MOST_VISITS {
                    break;
                }
            }
        }
    }
}
