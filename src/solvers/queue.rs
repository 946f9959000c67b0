//! Where states wait for their visit: a queue, a deque or a stack. Each use of it is recorded.

use crate::End;
use crate::problems::Frontier;
use crate::recorder::{Entry, Reached, Recorder};
use crate::spaces::Move;
use std::collections::VecDeque;

pub(super) struct Queue {
    frontier: Frontier,
    /// A plain queue leaves this empty, since the trace already lists its states in their order.
    waiting: VecDeque<Entry>,
}

impl Queue {
    pub fn new(frontier: Frontier) -> Self {
        Queue { frontier, waiting: VecDeque::new() }
    }

    /// Adds a state that `edge` led to, or a source. A deque puts it first if the move was free.
    pub fn push(&mut self, next: Reached, edge: Option<Move>, trace: &mut Recorder) {
        let is_free = edge.is_some_and(|edge| edge.cost == 0);
        match self.frontier {
            Frontier::Queue => _ = trace.push(next, edge, End::Back),
            Frontier::Deque if is_free => {
                self.waiting.push_front(trace.push(next, edge, End::Front));
            }
            _ => self.waiting.push_back(trace.push(next, edge, End::Back)),
        }
    }

    pub fn is_empty(&self, trace: &Recorder) -> bool {
        match self.frontier {
            Frontier::Queue => trace.oldest_waiting().is_none(),
            _ => self.waiting.is_empty(),
        }
    }

    pub fn pop(&mut self, trace: &mut Recorder) -> Option<Reached> {
        let entry = match self.frontier {
            Frontier::Queue => trace.oldest_waiting(),
            Frontier::Deque => self.waiting.pop_front(),
            Frontier::Stack | Frontier::Calls => self.waiting.pop_back(),
        };
        Some(trace.take(entry?))
    }
}
