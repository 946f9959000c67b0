//! How a search is stored. A solver tells the recorder each event, and a trace reads them back.

mod counts;
mod entries;
mod layout;
#[cfg(target_arch = "wasm32")]
mod replay;
pub(crate) mod tape;

#[cfg(target_arch = "wasm32")]
pub(crate) use counts::Raise;
pub(crate) use entries::{Entry, NONE, Push};
pub(crate) use layout::Layout;
pub(crate) use tape::Op;

use crate::spaces::{Id, Move};
use crate::{End, Reason, Until};
use counts::Counts;
use entries::Entries;
use tape::Tape;

/// A state, as a search has come to it.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub state: Id,
    /// Its time, distance or depth.
    pub distance: u32,
    /// The number of shortest routes to it, in a search that counts them.
    pub routes: u32,
    /// The source that it was reached from.
    pub source: Id,
}

pub(crate) struct Recorder {
    pub tape: Tape,
    pub entries: Entries,
    pub counts: Counts,
    /// The step of each level's first visit.
    pub levels: Vec<u32>,
    /// The goal's first visit.
    pub goal: Option<Entry>,
    until: Until,
    counting: bool,
    current: Entry,
    current_distance: u32,
}

impl Recorder {
    pub fn new(layout: &Layout, until: Until) -> Option<Self> {
        Some(Recorder {
            tape: Tape::new(layout.events)?,
            entries: Entries::new(layout)?,
            counts: Counts::new(if layout.counts { layout.entries } else { 0 })?,
            levels: Vec::new(),
            goal: None,
            until,
            counting: layout.counts,
            current: NONE,
            current_distance: NONE,
        })
    }

    /// The number of events so far.
    pub fn len(&self) -> u32 {
        self.tape.len()
    }

    fn add(&mut self, op: Op, next: Reached, edge: Option<Move>) -> Entry {
        if self.counting {
            self.counts.begin(next.routes);
        }
        self.tape.write(op, edge.map_or(0, |edge| edge.index));
        let end = if op == Op::PushFront { End::Front } else { End::Back };
        let origin = edge.map(|edge| (self.current, edge.index));
        self.entries.add(next.state, next.distance, origin, end)
    }

    /// A state joins the queue, by a move from the current state or as a source.
    pub fn push(&mut self, next: Reached, edge: Option<Move>, end: End) -> Entry {
        if edge.is_none() {
            // Its visit begins a level, whatever the distance of the last visit.
            self.current_distance = NONE;
        }
        let op = match (edge, end) {
            (None, _) => Op::PushSource,
            (_, End::Front) => Op::PushFront,
            (Some(Move { breaks_wall: true, .. }), _) => Op::PushBreak,
            _ => Op::PushBack,
        };
        self.add(op, next, edge)
    }

    /// The front of a plain queue.
    pub fn oldest_waiting(&self) -> Option<Entry> {
        Some(self.tape.totals().of(&[Op::Take])).filter(|&entry| entry < self.entries.len())
    }

    /// An entry leaves the queue, and its state becomes the current one.
    pub fn take(&mut self, entry: Entry) -> Reached {
        self.take_as(Op::Take, entry)
    }

    #[inline(always)]
    fn take_as(&mut self, op: Op, entry: Entry) -> Reached {
        self.entries.remove(entry);
        self.tape.write(op, 0);
        // If the state's distance has been lowered since, the search goes on from the lower one.
        self.current = self.entries.best_of(entry);
        let distance = self.entries.value(self.current);
        if distance != std::mem::replace(&mut self.current_distance, distance) {
            self.levels.push(self.len());
        }
        let routes = self.counts.at(self.current, self.len()).unwrap_or(1);
        Reached {
            state: self.entries.id(entry),
            distance,
            routes,
            source: self.entries.source(entry),
        }
    }

    /// A depth-first call begins, by a move from the current state or at a source.
    pub fn enter(&mut self, next: Reached, edge: Option<Move>) {
        self.current =
            self.add(if edge.is_some() { Op::Enter } else { Op::EnterSource }, next, edge);
    }

    /// The current depth-first call returns.
    pub fn backtrack(&mut self) {
        self.entries.remove(self.current);
        self.current = self.entries.stored_parent(self.current);
        self.tape.write(Op::Backtrack, 0);
    }

    #[inline(always)]
    pub fn skip(&mut self, edge: Move, reason: Reason) {
        let op = match reason {
            Reason::Outside => Op::Outside,
            Reason::NoBreak | Reason::Wall => Op::Blocked,
            _ => Op::Seen,
        };
        self.tape.write(op, edge.index);
    }

    /// A move finds more routes to a state that is already waiting.
    pub fn add_routes(&mut self, state: Id, routes: u32, edge: Move) {
        self.tape.write(Op::Count, edge.index);
        if let Some(entry) = self.entries.last_of(state, NONE) {
            self.counts.raise(entry, self.tape.len(), self.current, routes);
        }
    }

    /// Notes that the current state is the goal, and tells whether the search ends here.
    pub fn stops_at_goal(&mut self) -> bool {
        self.goal.get_or_insert(self.current);
        self.until == Until::Answer
    }

    /// In a compact trace, the waiting states that are as near as the current one.
    pub fn rest_of_level(&self) -> &[Push] {
        self.entries.rest_of_level(self.current + 1, self.current_distance)
    }

    /// In a compact trace, the next visits of the current level all at once: their events, how
    /// often each op is among them, and the pushes that they made.
    pub fn add_visits(&mut self, events: &[u8], totals: &[(Op, usize)], pushes: &[Push]) {
        self.entries.add_all(pushes, self.current_distance + 1);
        self.tape.write_all(events, totals);
        self.current = self.tape.totals().of(&[Op::Take]) - 1;
    }

    /// Drops the events past `len`, at the end of a search that is being stopped.
    pub fn cut(&mut self, len: u32) {
        self.tape.cut(len);
        self.levels.retain(|&step| step <= len);
    }
}
