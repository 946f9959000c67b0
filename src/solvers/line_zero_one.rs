//! The least time from N to K when doubling is free: 0-1 BFS.

use super::{Line, Outcome, Solver, UNSEEN};
use crate::Reason;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder};
use crate::space::line::{BACK, DOUBLE, FORWARD};
use crate::space::{Case, Id};
use crate::variant::Change;

struct LineZeroOne(Line);

pub(crate) fn build(case: &Case, change: Option<Change>) -> Option<Box<dyn Solver>> {
    Some(Box::new(LineZeroOne(Line::new(case, change)?)))
}

impl Solver for LineZeroOne {
    fn needs(&self) -> Needs {
        // Lowered times are queued again.
        let needs = self.0.needs();
        Needs { entries: needs.entries * if self.0.change.is_some() { 2 } else { 1 }, ..needs }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        self.0.time[start as usize] = 0;
        log.push(Op::PushBack, 0, start, 0);
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let line = &mut self.0;
        let Some((x, _)) = log.pop_front() else { return Some(Reason::Empty) };
        if x == line.goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let moves = match line.change {
            None | Some(Change::NeverPastTarget) => [DOUBLE, BACK, FORWARD],
            Some(_) => [BACK, FORWARD, DOUBLE],
        };
        for step in moves {
            let Some(next) = line.target(x, step) else {
                log.skip(Op::Outside, step);
                continue;
            };
            let free = step == DOUBLE;
            let time = line.time[x as usize] + u32::from(!free);
            let known = line.time[next as usize];
            if time >= known || known != UNSEEN && line.change == Some(Change::FirstVisitFinal) {
                log.skip(Op::Seen, step);
                continue;
            }
            line.time[next as usize] = time;
            let op = match (known, free && line.change != Some(Change::QueueForDeque)) {
                (UNSEEN, true) => Op::PushFront,
                (UNSEEN, false) => Op::PushBack,
                (_, true) => Op::RelaxFront,
                (_, false) => Op::RelaxBack,
            };
            log.push(op, step, next, time);
        }
        None
    }

    fn output(&self, outcome: Outcome) -> String {
        Outcome { value: Some(self.0.time[self.0.goal as usize]), ..outcome }.value_line()
    }
}
