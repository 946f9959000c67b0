//! The shortest route through a maze when up to K walls may be broken.

use super::Solver;
use crate::Reason;
use crate::memory::filled;
use crate::space::{Case, Grid, Id, Move, Space};
use crate::trace::entries::Order;
use crate::trace::tape::Op;
use crate::trace::{Needs, Recorder};

struct WallBreak {
    grid: Grid,
    goal: u32,
    /// One bit a state, so that the largest maze's marks stay in cache.
    seen: Vec<u32>,
}

pub(crate) fn build(case: &Case) -> Option<Box<dyn Solver>> {
    let Space::Grid(grid) = case.space.clone() else { return None };
    let seen = filled(0, case.space.size().div_ceil(32))?;
    Some(Box::new(WallBreak { grid, goal: case.goal?, seen }))
}

impl WallBreak {
    /// Marks a state, and tells whether it was new.
    #[inline(always)]
    fn mark(&mut self, state: Id) -> bool {
        let (word, bit) = (&mut self.seen[state as usize / 32], 1 << (state % 32));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }

    #[inline(always)]
    fn try_move(&mut self, from: [i32; 3], step: Move, distance: u32, log: &mut Recorder) -> Op {
        let (down, right) = Grid::MOVES[step as usize];
        let Some(cell) = self.grid.cell(from[0] + down, from[1] + right) else {
            return Op::Outside;
        };
        let wall = self.grid.walls[cell as usize];
        let breaks = from[2] as u32 + u32::from(wall);
        if breaks > self.grid.breaks {
            return Op::NoBreak;
        }
        let next = cell * self.grid.layers() + breaks;
        if !self.mark(next) {
            return Op::Seen;
        }
        log.queue(step, next, distance + 1);
        if wall == 1 { Op::PushBreak } else { Op::PushBack }
    }
}

impl Solver for WallBreak {
    fn needs(&self) -> Needs {
        let entries = self.grid.walls.len() * self.grid.layers() as usize;
        Needs { order: Order::Plain, entries, events_per_entry: 5, counts: false }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.mark(start);
        log.push(Op::PushBack, 0, start, 1);
    }

    #[inline(always)]
    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let Some((state, distance)) = log.pop_front() else { return Some(Reason::Empty) };
        if state / self.grid.layers() == self.goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let from = self.grid.place(state);
        // Written out, so that each direction gets branches of its own: the search's hot spot.
        let ops = [
            self.try_move(from, 0, distance, log),
            self.try_move(from, 1, distance, log),
            self.try_move(from, 2, distance, log),
            self.try_move(from, 3, distance, log),
        ];
        log.tried(ops);
        None
    }
}
