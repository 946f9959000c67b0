//! One search a file. A solver knows its problem and nothing of how a trace is stored.

mod doors;
pub(crate) mod grid_zero_one;
pub(crate) mod line_count;
pub(crate) mod line_path;
pub(crate) mod line_zero_one;
pub(crate) mod stones;
pub(crate) mod wall_break;

use crate::Reason;
use crate::digits::spaced;
use crate::log::entries::Order;
use crate::log::{Needs, Recorder};
use crate::memory::filled;
use crate::space::{Case, Id, Move, line};
use crate::variant::Change;

/// Makes a solver, or `None` if memory runs out.
pub(crate) type Build = fn(&Case, Option<Change>) -> Option<Box<dyn Solver>>;

/// What the search found.
pub(crate) struct Outcome<'a> {
    /// The goal's time, distance or depth, if it was reached.
    pub value: Option<u32>,
    /// From the start to the goal.
    pub route: &'a mut dyn Iterator<Item = Id>,
}

impl Outcome<'_> {
    /// The value on a line of its own, or -1.
    fn value_line(&self) -> String {
        spaced(&[self.value.map_or(-1, i64::from)]) + "\n"
    }
}

pub(crate) trait Solver {
    fn needs(&self) -> Needs;

    /// What comes before the loop.
    fn start(&mut self, start: Id, log: &mut Recorder);

    /// One turn of the loop. Returns why the search ended, if it did.
    fn turn(&mut self, log: &mut Recorder) -> Option<Reason>;

    fn output(&self, outcome: Outcome) -> String {
        outcome.value_line()
    }

    /// Turns until the search ends or the trace is `pause_at` long.
    fn run(&mut self, log: &mut Recorder, pause_at: u32) -> Option<Reason> {
        while log.tape.len() < pause_at {
            log.tape.checkpoint_if_due();
            if let Some(reason) = self.turn(log) {
                return Some(reason);
            }
        }
        None
    }
}

const UNSEEN: u32 = u32::MAX;

/// What the three searches on the line share.
struct Line {
    goal: Id,
    change: Option<Change>,
    /// By position.
    time: Vec<u32>,
}

impl Line {
    fn new(case: &Case, change: Option<Change>) -> Option<Self> {
        let goal = case.goal?;
        let positions = match change {
            Some(Change::NeverPastTarget) => case.start.max(goal) as usize + 1,
            _ => case.space.size(),
        };
        Some(Line { goal, change, time: filled(UNSEEN, positions)? })
    }

    fn needs(&self) -> Needs {
        Needs { order: Order::Deque, entries: self.time.len(), events_per_entry: 5, counts: false }
    }

    /// Where a move lands, unless that is off the line.
    fn target(&self, x: Id, step: Move) -> Option<Id> {
        Some(line::target(x as i32, step) as Id).filter(|&next| (next as usize) < self.time.len())
    }
}
