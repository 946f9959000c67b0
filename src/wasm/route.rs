//! The entries that lie on a shortest route, worked out once when a trace is complete.

use crate::problems::Frontier;
use crate::recorder::{Entry, NONE, Raise};
use crate::spaces::Id;
use crate::{Snapshot, Trace};

#[derive(Default)]
struct EntrySet(Vec<u32>);

impl EntrySet {
    fn insert(&mut self, entry: Entry) -> bool {
        let (word, is_new) = (entry as usize / 32, !self.contains(entry));
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (entry % 32);
        is_new
    }

    #[inline(always)]
    fn contains(&self, entry: Entry) -> bool {
        self.0.get(entry as usize / 32).is_some_and(|word| word >> (entry % 32) & 1 == 1)
    }
}

#[derive(Default)]
pub(super) struct Routes {
    /// The route of the `path` events, from the goal.
    pub first: Vec<Id>,
    /// From, to and time, for each move that only the other routes make.
    pub detours: Vec<u32>,
    on_first: EntrySet,
    on_other: EntrySet,
}

impl Routes {
    pub fn of(trace: &Trace) -> Self {
        let (entries, counts) = (&trace.log.entries, &trace.log.counts);
        let mut routes = Routes::default();
        let mut open = trace.ending.as_ref().map_or(Vec::new(), |ending| ending.route.clone());
        for &entry in &open {
            routes.first.push(entries.id(entry));
            routes.on_first.insert(entry);
        }
        while let Some(entry) = open.pop() {
            // The first arrival at a state of the first route is that route's own move.
            let is_other = !routes.on_first.contains(entry);
            let first = entries.parent(entry, &trace.case.space).filter(|_| is_other);
            let later = counts.raises(entry, NONE).iter().rev().map(|raise| raise.from);
            for from in later.chain(first) {
                routes.detours.extend([entries.id(from), entries.id(entry), entries.value(entry)]);
                if !routes.on_first.contains(from) && routes.on_other.insert(from) {
                    open.push(from);
                }
            }
        }
        routes
    }

    /// `None` where the mistake does no harm to the answer.
    pub fn parting(&self, right: &Trace, mistaken: &Trace) -> Option<Id> {
        let outputs = (right.output()?, mistaken.output()?);
        (!right.agree(outputs.0, outputs.1)).then_some(())?;
        let facts = |trace: &Trace, id| {
            let entry = trace.log.entries.last_of(id, u32::MAX)?;
            // A depth-first search's depth is only its order.
            let ordered = trace.log.entries.frontier != Frontier::Calls;
            Some((
                ordered.then(|| trace.log.entries.value(entry)),
                trace.log.counts.at(entry, u32::MAX),
                trace.rules.seeks_way_out.then(|| trace.wave(entry)),
            ))
        };
        let is_wrong = |&id: &Id| facts(right, id) != facts(mistaken, id);
        if right.rules.seeks_way_out {
            // The mistake lets the runner through a cell that the fire should have won.
            let route = mistaken.ending.as_ref()?.route.iter().rev();
            return route.map(|&entry| mistaken.log.entries.id(entry)).find(is_wrong);
        }
        if self.first.is_empty() {
            // With no route to a goal, every state matters.
            return right
                .log
                .entries
                .firsts()
                .map(|entry| right.log.entries.id(entry))
                .find(is_wrong);
        }
        let states = self.first.iter().chain(self.detours.iter().step_by(3)).copied();
        let wrong = states.filter(is_wrong);
        // If every state agrees, the mistake is in how the goal is recognised.
        wrong
            .min_by_key(|&id| right.log.entries.last_of(id, u32::MAX))
            .or(self.first.first().copied())
    }

    #[inline(always)]
    pub fn includes(&self, entry: Entry, others_too: bool) -> bool {
        self.on_first.contains(entry) || others_too && self.on_other.contains(entry)
    }
}

/// The `index`-th route from a state back to the start. Each arrival owns as many indices as it
/// added to the count.
pub(super) fn route_to(at: &Snapshot, id: Id, mut index: u32) -> Vec<Id> {
    let (log, space) = (&at.trace.log, &at.trace.case.space);
    let mut route = Vec::new();
    let mut next = at.entry_of(id);
    while let Some(entry) = next {
        route.push(log.entries.id(entry));
        let raises = log.counts.raises(entry, at.step);
        let count_before = |raise: &Raise| log.counts.at(entry, raise.step - 1).unwrap_or(0);
        next = match raises[..raises.partition_point(|raise| count_before(raise) <= index)].last() {
            Some(raise) => {
                index -= count_before(raise);
                Some(raise.from)
            }
            None => log.entries.parent(entry, space),
        };
    }
    route
}
