//! Breadth-first search. Every problem and variant that has a queue or a deque runs this loop.
//!
//! Where a textbook has a `visited` or `dist` array, it has `marks`. Each call to `trace` only
//! records what happened, so that the page can show it.

use super::marks::{Arrival, Marks};
use super::queue::Queue;
use super::{Search, Solver};
use crate::Reason;
use crate::recorder::{Reached, Recorder};

pub(super) struct BreadthFirst<M> {
    pub search: Search,
    pub queue: Queue,
    pub marks: M,
}

impl<M: Marks> Solver for BreadthFirst<M> {
    /// Queues the sources that are unseen: all of them, or in a sweep the next one.
    fn start(&mut self, trace: &mut Recorder) {
        let sources = &mut self.search.sources;
        while let Some(source) = sources.next() {
            if self.marks.arrive(source) == Arrival::New {
                self.queue.push(source, None, trace);
                if sources.take_turns {
                    break;
                }
            }
        }
    }

    fn run(&mut self, trace: &mut Recorder, pause_at: u32) -> Option<Reason> {
        while let Some(current) = self.queue.pop(trace) {
            let Self { search: Search { space, goal, .. }, queue, marks } = self;

            // Most searches marked this state when they queued it, but some wait until now.
            marks.take(current.state);
            if goal.is(current, space) && trace.stops_at_goal() {
                return Some(Reason::Answer);
            }
            for edge in space.moves(current.state) {
                let distance = current.distance + edge.cost;
                match edge.target.map(|state| Reached { state, distance, ..current }) {
                    // The move leaves the space, or meets a wall.
                    Err(reason) => trace.skip(edge, reason),
                    Ok(next) => match marks.arrive(next) {
                        // It is unseen or, in 0-1 BFS, reached sooner than it was before.
                        Arrival::New => queue.push(next, Some(edge), trace),
                        // A search that counts routes adds those that arrive just as soon.
                        Arrival::Tie { routes } => trace.add_routes(next.state, routes, edge),
                        Arrival::Seen => trace.skip(edge, Reason::Seen),
                    },
                }
            }
            // A sweep goes on to its next island.
            if queue.is_empty(trace) {
                self.start(trace);
            }
            // A long search is recorded in slices, so that the page can draw between them.
            if trace.len() >= pause_at {
                return None;
            }
        }
        Some(Reason::Empty)
    }
}
