//! Depth-first search. It keeps its calls in a list, because they go too deep for a real stack.

use super::marks::{Arrival, Marks};
use super::{Search, Solver};
use crate::Reason;
use crate::recorder::{Reached, Recorder};
use crate::spaces::{Move, MoveIndex};

/// One call of the recursive search, and how far it has come through its moves.
pub(super) struct Call {
    current: Reached,
    next_move: MoveIndex,
}

pub(super) struct DepthFirst {
    pub search: Search,
    pub stack: Vec<Call>,
    pub marks: Box<dyn Marks>,
}

impl DepthFirst {
    fn enter(&mut self, current: Reached, edge: Option<Move>, trace: &mut Recorder) {
        self.stack.push(Call { current, next_move: 0 });
        trace.enter(current, edge);
    }
}

impl Solver for DepthFirst {
    /// Enters the next source that has not been seen.
    fn start(&mut self, trace: &mut Recorder) {
        let is_new = |&source: &Reached| self.marks.arrive(source) == Arrival::New;
        if let Some(source) = self.search.sources.find(is_new) {
            self.enter(source, None, trace);
        }
    }

    fn run(&mut self, trace: &mut Recorder, pause_at: u32) -> Option<Reason> {
        while let Some(Call { current, next_move }) = self.stack.last_mut() {
            if self.search.goal.is(*current, &self.search.space) && trace.stops_at_goal() {
                return Some(Reason::Answer);
            }
            if let Some(edge) = self.search.space.next_move(current.state, *next_move) {
                *next_move = edge.index + 1;
                let distance = current.distance + edge.cost;
                match edge.target.map(|state| Reached { state, distance, ..*current }) {
                    Err(reason) => trace.skip(edge, reason),
                    Ok(next) => match self.marks.arrive(next) {
                        Arrival::New => self.enter(next, Some(edge), trace),
                        _ => trace.skip(edge, Reason::Seen),
                    },
                }
            } else {
                self.stack.pop();
                trace.backtrack();
                if self.stack.is_empty() {
                    self.start(trace);
                }
            }
            if trace.len() >= pause_at {
                return None;
            }
        }
        Some(Reason::Empty)
    }
}
