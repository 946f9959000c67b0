//! Whether three piles can be made equal, by depth-first search.

use super::{Outcome, Solver};
use crate::Reason;
use crate::log::entries::Order;
use crate::log::tape::Op;
use crate::log::{Needs, Recorder};
use crate::memory::filled;
use crate::space::stones::{MOVES, allows, id, piles, target};
use crate::space::{Case, Id, Move};
use crate::variant::Change;

/// One call of the recursive search, which goes too deep for a real stack.
struct Call {
    state: Id,
    next_move: Move,
}

struct Stones {
    sum: u32,
    goal: Option<Id>,
    change: Option<Change>,
    seen: Vec<bool>,
    calls: Vec<Call>,
}

pub(crate) fn build(case: &Case, change: Option<Change>) -> Option<Box<dyn Solver>> {
    let (sum, seen) = (case.space.shape()[0] - 1, filled(false, case.space.size())?);
    Some(Box::new(Stones { sum, goal: case.goal, change, seen, calls: Vec::new() }))
}

impl Stones {
    /// Marks a state, and tells whether it was new.
    fn mark(&mut self, state: Id) -> bool {
        let mut mark = |index: u32| !std::mem::replace(&mut self.seen[index as usize], true);
        if self.change != Some(Change::SeenPerPile) {
            return mark(state);
        }
        let [a, b, c] = piles(state, self.sum).map(|size| size as u32);
        mark(3 * a) | mark(3 * b + 1) | mark(3 * c + 2)
    }

    fn try_state(&mut self, step: Move, state: Id, moves: u32, log: &mut Recorder) {
        if !self.mark(state) {
            log.skip(Op::Seen, step);
        } else if self.change == Some(Change::BreadthFirst) {
            log.push(Op::PushBack, step, state, moves);
        } else {
            self.calls.push(Call { state, next_move: 0 });
            log.enter(step, state);
        }
    }

    fn breadth_first_turn(&mut self, goal: Id, log: &mut Recorder) -> Option<Reason> {
        let Some((state, moves)) = log.pop_front() else { return Some(Reason::Empty) };
        if state == goal && log.stops_at_goal() {
            return Some(Reason::Answer);
        }
        let piles = piles(state, self.sum);
        for step in (0..MOVES).filter(|&step| allows(piles, step)) {
            self.try_state(step, id(target(piles, step)), moves + 1, log);
        }
        None
    }
}

impl Solver for Stones {
    fn needs(&self) -> Needs {
        let entries = if self.goal.is_some() { self.seen.len() / 2 } else { 0 };
        let order =
            if self.change == Some(Change::BreadthFirst) { Order::Deque } else { Order::Calls };
        Needs { order, entries, events_per_entry: 4, counts: false }
    }

    fn start(&mut self, start: Id, log: &mut Recorder) {
        if self.goal.is_some() {
            self.try_state(0, start, 0, log);
        }
    }

    fn turn(&mut self, log: &mut Recorder) -> Option<Reason> {
        let Some(goal) = self.goal else { return Some(Reason::Sum) };
        if self.change == Some(Change::BreadthFirst) {
            return self.breadth_first_turn(goal, log);
        }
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
        self.try_state(step, id(target(piles, step)), self.calls.len() as u32, log);
        None
    }

    fn output(&self, outcome: Outcome) -> String {
        if outcome.value.is_some() { "1\n" } else { "0\n" }.into()
    }
}
