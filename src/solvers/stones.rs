//! Whether three piles can be made equal, by depth-first search.

use super::{Outcome, Solver};
use crate::Reason;
use crate::memory::filled;
use crate::space::stones::{MOVES, allows, id, piles, target};
use crate::space::{Case, Id, Move};
use crate::trace::entries::Order;
use crate::trace::tape::Op;
use crate::trace::{Needs, Recorder};

/// One call of the recursive search, which goes too deep for a real stack.
struct Call {
    state: Id,
    next_move: Move,
}

struct Stones {
    sum: u32,
    goal: Option<Id>,
    seen: Vec<bool>,
    calls: Vec<Call>,
}

pub(crate) fn build(case: &Case) -> Option<Box<dyn Solver>> {
    let (sum, seen) = (case.space.shape()[0] - 1, filled(false, case.space.size())?);
    Some(Box::new(Stones { sum, goal: case.goal, seen, calls: Vec::new() }))
}

impl Stones {
    fn enter(&mut self, step: Move, state: Id, log: &mut Recorder) {
        self.seen[state as usize] = true;
        self.calls.push(Call { state, next_move: 0 });
        log.enter(step, state);
    }
}

impl Solver for Stones {
    fn needs(&self) -> Needs {
        let entries = if self.goal.is_some() { self.seen.len() / 2 } else { 0 };
        Needs { order: Order::Calls, entries, events_per_entry: 4, counts: false }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        if self.goal.is_some() {
            self.enter(0, start, log);
        }
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let Some(goal) = self.goal else { return Some(Reason::Sum) };
        let Some(call) = self.calls.last_mut() else { return Some(Reason::Empty) };
        if call.state == goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let piles = piles(call.state, self.sum);
        let Some(step) = (call.next_move..MOVES).find(|&step| allows(piles, step)) else {
            self.calls.pop();
            log.backtrack();
            return None;
        };
        call.next_move = step + 1;
        match id(target(piles, step)) {
            next if self.seen[next as usize] => log.skip(Op::Seen, step),
            next => self.enter(step, next, log),
        }
        None
    }

    fn output(&self, outcome: Outcome) -> String {
        if outcome.value.is_some() { "1\n" } else { "0\n" }.into()
    }
}
