//! The fewest walls to break on the way through a maze: 0-1 BFS.

use super::{Solver, UNSEEN};
use crate::Reason;
use crate::log::entries::Order;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder};
use crate::memory::filled;
use crate::space::{Case, Grid, Id, Space};
use crate::variant::Change;

struct GridZeroOne {
    grid: Grid,
    goal: Id,
    /// By cell.
    broken: Vec<u32>,
}

pub(crate) fn build(case: &Case, _: Option<Change>) -> Option<Box<dyn Solver>> {
    let Space::Grid(grid) = case.space.clone() else { return None };
    let broken = filled(UNSEEN, grid.walls.len())?;
    Some(Box::new(GridZeroOne { grid, goal: case.goal?, broken }))
}

impl Solver for GridZeroOne {
    fn needs(&self) -> Needs {
        // A cell costs the same from every side, so its first arrival is never bettered.
        Needs {
            order: Order::Deque,
            entries: self.broken.len(),
            events_per_entry: 5,
            counts: false,
        }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.broken[start as usize] = 0;
        log.push(Op::PushBack, 0, start, 0);
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let Some((cell, broken)) = log.pop_front() else { return Some(Reason::Empty) };
        if cell == self.goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let [row, column, _] = self.grid.place(cell);
        for (step, (down, right)) in (0..).zip(Grid::MOVES) {
            let Some(next) = self.grid.cell(row + down, column + right) else {
                log.skip(Op::Outside, step);
                continue;
            };
            let cost = u32::from(self.grid.walls[next as usize]);
            if self.broken[next as usize] <= broken + cost {
                log.skip(Op::Seen, step);
                continue;
            }
            self.broken[next as usize] = broken + cost;
            let op = if cost == 0 { Op::PushFront } else { Op::PushBreak };
            log.push(op, step, next, broken + cost);
        }
        None
    }
}
