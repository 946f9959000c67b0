//! The least time from N to K when doubling is free: 0-1 BFS.

use super::{Line, Solver, UNSEEN};
use crate::Reason;
use crate::space::line::{BACK, DOUBLE, FORWARD};
use crate::space::{Case, Id};
use crate::trace::tape::Op;
use crate::trace::{Needs, Recorder};

struct LineZeroOne(Line);

pub(crate) fn build(case: &Case) -> Option<Box<dyn Solver>> {
    Some(Box::new(LineZeroOne(Line::new(case)?)))
}

impl Solver for LineZeroOne {
    fn needs(&self) -> Needs {
        self.0.needs()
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
        for step in [DOUBLE, BACK, FORWARD] {
            let Some(next) = line.target(x, step) else {
                log.skip(Op::Outside, step);
                continue;
            };
            let free = step == DOUBLE;
            let time = line.time[x as usize] + u32::from(!free);
            let known = line.time[next as usize];
            if time >= known {
                log.skip(Op::Seen, step);
                continue;
            }
            line.time[next as usize] = time;
            let op = match (known, free) {
                (UNSEEN, true) => Op::PushFront,
                (UNSEEN, false) => Op::PushBack,
                (_, true) => Op::RelaxFront,
                (_, false) => Op::RelaxBack,
            };
            log.push(op, step, next, time);
        }
        None
    }
}
