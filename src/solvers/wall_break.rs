//! The shortest route through a maze when up to K walls may be broken.

use super::doors::Doors;
use super::{Solver, UNSEEN};
use crate::Reason;
use crate::log::entries::Order;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder, Sweep};
use crate::memory::filled;
use crate::space::{Case, Grid, Id, Move, Space};
use crate::variant::Change;
use std::mem::replace;

/// Where `mark-on-dequeue` is stopped, counting the last event.
const MOST_EVENTS: u32 = 5_000_000;

struct WallBreak {
    grid: Grid,
    goal: u32,
    doors: Doors,
    change: Option<Change>,
    /// By cell, for the variants that keep one number a cell: the fewest breaks seen there.
    fewest: Vec<u32>,
    sweep: Sweep,
}

pub(crate) fn build(case: &Case, change: Option<Change>) -> Option<Box<dyn Solver>> {
    let Space::Grid(grid) = case.space.clone() else { return None };
    let doors = Doors::new(case.space.size())?;
    let by_cell = matches!(change, Some(Change::Visited2d | Change::FewestBreaks));
    let fewest = filled(UNSEEN, if by_cell { grid.walls.len() } else { 0 })?;
    Some(Box::new(WallBreak { grid, goal: case.goal?, doors, change, fewest, sweep: Sweep::new() }))
}

impl WallBreak {
    /// What becomes of one move, and where it leads.
    fn try_move(&mut self, from: Id, step: Move) -> (Op, Id) {
        let (grid, (down, right)) = (&self.grid, Grid::MOVES[step as usize]);
        let [row, column, broken] = grid.place(from);
        let Some(cell) = grid.cell(row + down, column + right) else { return (Op::Outside, 0) };
        let wall = grid.walls[cell as usize];
        let breaks = broken as u32 + u32::from(wall);
        if breaks > grid.breaks {
            return (Op::NoBreak, 0);
        }
        let next = cell * grid.layers() + breaks;
        if !self.admits(next) {
            return (Op::Seen, next);
        }
        (if wall == 1 { Op::PushBreak } else { Op::PushBack }, next)
    }

    /// Marks a state, and tells whether it was new.
    fn mark(&mut self, state: Id) -> bool {
        replace(self.doors.to(state, &self.grid), Op::Seen) != Op::Seen
    }

    /// Whether a state is to be queued, marking it as the variant does.
    fn admits(&mut self, state: Id) -> bool {
        let (cell, breaks) = ((state / self.grid.layers()) as usize, state % self.grid.layers());
        let admitted = match self.change {
            Some(Change::Visited2d) => self.fewest[cell] == UNSEEN,
            Some(Change::FewestBreaks) => breaks < self.fewest[cell],
            Some(Change::MarkOnDequeue) => {
                return *self.doors.to(state, &self.grid) != Op::Seen;
            }
            _ => return self.mark(state),
        };
        if admitted {
            self.fewest[cell] = breaks;
        }
        admitted
    }

    /// The same turns, many at once, as far as the level goes, an edge or the goal.
    #[inline(never)]
    fn hurry(&mut self, log: &mut Recorder) {
        let (layers, mut visit) = (self.grid.layers(), self.doors.visitor(&self.grid));
        let goal = self.goal * layers;
        self.sweep.run(log, |state, pushes| {
            if state.wrapping_sub(goal) < layers { None } else { visit(state, pushes) }
        });
    }
}

impl Solver for WallBreak {
    fn needs(&self) -> Needs {
        let states = self.grid.walls.len() * self.grid.layers() as usize;
        let (order, entries) = match self.change {
            Some(Change::StackForQueue) => (Order::Deque, states),
            Some(Change::Visited2d) => (Order::Plain, self.grid.walls.len()),
            // A hunt tries thousands of small mazes, which can grow as they need.
            Some(Change::MarkOnDequeue) if states <= 128 => (Order::Deque, states),
            Some(Change::MarkOnDequeue) => (Order::Deque, MOST_EVENTS as usize / 2),
            _ => (Order::Plain, states),
        };
        Needs { order, entries, events_per_entry: 5, counts: false }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.admits(start);
        log.push(Op::PushBack, 0, start, 1);
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let change = self.change;
        let taken =
            if change == Some(Change::StackForQueue) { log.pop_back() } else { log.pop_front() };
        let Some((state, distance)) = taken else { return Some(Reason::Empty) };
        if change == Some(Change::MarkOnDequeue) {
            self.mark(state);
            if log.tape.len() >= MOST_EVENTS {
                log.tape.cut(MOST_EVENTS - 1);
                return Some(Reason::Stopped);
            }
        }
        let is_goal = state / self.grid.layers() == self.goal;
        if is_goal && (distance > 1 || change != Some(Change::GoalAfterMove)) && log.stops_at_goal()
        {
            return Some(Reason::Answer);
        }
        for step in 0..4 {
            match self.try_move(state, step) {
                (op @ (Op::PushBack | Op::PushBreak), next) => {
                    log.push(op, step, next, distance + 1)
                }
                (op, _) => log.skip(op, step),
            }
        }
        if matches!(change, None | Some(Change::GoalAfterMove)) {
            self.hurry(log);
        }
        None
    }
}
