//! The states that lie on a shortest route, worked out once when a trace is complete.

use crate::Trace;
use crate::space::Id;

#[derive(Default)]
struct StateSet(Vec<u32>);

impl StateSet {
    fn insert(&mut self, id: Id) -> bool {
        let (word, is_new) = (id as usize / 32, !self.contains(id));
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (id % 32);
        is_new
    }

    #[inline(always)]
    fn contains(&self, id: Id) -> bool {
        self.0.get(id as usize / 32).is_some_and(|word| word >> (id % 32) & 1 == 1)
    }
}

#[derive(Default)]
pub(super) struct Routes {
    /// The route of the `path` events, from the goal.
    pub first: Vec<Id>,
    /// From, to and time, for each move that only the other routes make.
    pub detours: Vec<u32>,
    on_first: StateSet,
    on_other: StateSet,
}

impl Routes {
    pub fn of(trace: &Trace) -> Self {
        let (entries, counts) = (&trace.log.entries, &trace.log.counts);
        let mut routes = Routes::default();
        for &entry in trace.ending.iter().flat_map(|ending| &ending.route) {
            routes.first.push(entries.id(entry));
            routes.on_first.insert(entries.id(entry));
        }
        let mut open = routes.first.clone();
        while let Some(id) = open.pop() {
            let mut arrivals = counts.arrivals(id, u32::MAX).peekable();
            while let Some(arrival) = arrivals.next() {
                // The earliest arrival at a state of the first route is that route's own move.
                if arrivals.peek().is_none() && routes.on_first.contains(id) {
                    break;
                }
                let from = entries.id(arrival.from);
                routes.detours.extend([from, id, entries.value(arrival.from) + 1]);
                if !routes.on_first.contains(from) && routes.on_other.insert(from) {
                    open.push(from);
                }
            }
        }
        routes
    }

    #[inline(always)]
    pub fn includes(&self, id: Id, others_too: bool) -> bool {
        self.on_first.contains(id) || others_too && self.on_other.contains(id)
    }
}
