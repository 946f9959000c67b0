//! The least time from N to K, and the number of routes that take it.

use super::{Line, Outcome, Solver, UNSEEN};
use crate::Reason;
use crate::digits::spaced;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder};
use crate::memory::filled;
use crate::space::line::{BACK, DOUBLE, FORWARD};
use crate::space::{Case, Id};
use crate::variant::Change;

struct LineCount {
    line: Line,
    /// By position.
    count: Vec<u32>,
}

pub(crate) fn build(case: &Case, change: Option<Change>) -> Option<Box<dyn Solver>> {
    Some(Box::new(LineCount {
        line: Line::new(case, change)?,
        count: filled(0, case.space.size())?,
    }))
}

impl Solver for LineCount {
    fn needs(&self) -> Needs {
        Needs { counts: true, ..self.line.needs() }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.line.time[start as usize] = 0;
        self.count[start as usize] = 1;
        log.push(Op::PushBack, 0, start, 0);
        log.set_count(start, 1);
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let Some((x, time)) = log.pop_front() else { return Some(Reason::Empty) };
        if x == self.line.goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let (ways, change) = (self.count[x as usize], self.line.change);
        for step in [BACK, FORWARD, DOUBLE] {
            let Some(next) = self.line.target(x, step) else {
                log.skip(Op::Outside, step);
                continue;
            };
            let next_time = &mut self.line.time[next as usize];
            let next_count = &mut self.count[next as usize];
            if *next_time == UNSEEN {
                (*next_time, *next_count) = (time + 1, ways);
                log.push(Op::PushBack, step, next, time + 1);
                log.set_count(next, ways);
            } else if *next_time == time + 1 && change != Some(Change::NoRecount) {
                *next_count += if change == Some(Change::CountPlusOne) { 1 } else { ways };
                log.raise_count(step, next, *next_count);
            } else {
                log.skip(Op::Seen, step);
            }
        }
        None
    }

    fn output(&self, outcome: Outcome) -> String {
        outcome.value_line() + &spaced(&[self.count[self.line.goal as usize].into()]) + "\n"
    }
}
