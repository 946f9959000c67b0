//! The least time from N to K, and one route that takes it.

use super::{Line, Outcome, Solver, UNSEEN};
use crate::Reason;
use crate::digits::spaced;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder};
use crate::space::line::{BACK, DOUBLE, FORWARD};
use crate::space::{Case, Id};
use crate::variant::Change;

/// The recorder keeps each position's predecessor, so no `prev` array is needed here.
struct LinePath(Line);

pub(crate) fn build(case: &Case, change: Option<Change>) -> Option<Box<dyn Solver>> {
    Some(Box::new(LinePath(Line::new(case, change)?)))
}

impl Solver for LinePath {
    fn needs(&self) -> Needs {
        self.0.needs()
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.0.time[start as usize] = 0;
        log.push(Op::PushBack, 0, start, 0);
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let line = &mut self.0;
        let Some((x, time)) = log.pop_front() else { return Some(Reason::Empty) };
        if x == line.goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        for step in [BACK, FORWARD, DOUBLE] {
            match line.target(x, step) {
                None => log.skip(Op::Outside, step),
                Some(next) if line.time[next as usize] != UNSEEN => log.skip(Op::Seen, step),
                Some(next) => {
                    line.time[next as usize] = time + 1;
                    log.push(Op::PushBack, step, next, time + 1);
                }
            }
        }
        None
    }

    fn output(&self, outcome: Outcome) -> String {
        outcome.value_line() + &spaced(&outcome.route.map(i64::from).collect::<Vec<_>>()) + "\n"
    }
}
