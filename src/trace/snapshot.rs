//! What the program knew at one step.

use super::Trace;
use crate::problems::Frontier;
use crate::recorder::Entry;
use crate::recorder::tape::{ADDS, Op, REMOVES, Totals};
use crate::spaces::Id;
use crate::{End, Event, Kind, Reason, State};

/// Where a state stands in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// In the queue or deque, or a call that has not returned.
    Waiting = 1,
    /// Having its moves tried.
    Current,
    /// Finished with.
    Visited,
}

/// What is known of a state that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// Where it stands.
    pub status: Status,
    /// Its time, distance or depth.
    pub value: u32,
    /// Its number of shortest routes, in `line-count`.
    pub count: Option<u32>,
    /// The state that gave it its value; `None` for a source.
    pub predecessor: Option<State>,
}

/// One step of a [`Trace`]. Making one takes a few microseconds, whatever the step.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) step: u32,
    pub(crate) totals: Totals,
    /// How many entries have been made, and how many removed.
    pub(crate) made: u32,
    pub(crate) gone: u32,
    pub(crate) current: Option<Entry>,
    /// Differs from `current` when its state has been queued again since.
    pub(crate) newest_of_current: Option<Entry>,
}

impl<'a> Snapshot<'a> {
    pub(super) fn new(trace: &'a Trace, step: u32, totals: Totals) -> Self {
        let (made, gone) = (totals.of(ADDS), totals.of(REMOVES));
        let (tape, entries) = (&trace.log.tape, &trace.log.entries);
        let last_removed = gone.checked_sub(1).map(|removal| entries.removed(removal));
        let current = match (tape.op(step), entries.frontier) {
            (None | Some(Op::PushSource), _) => None,
            (_, Frontier::Calls) if entries.removal(made - 1) >= gone => Some(made - 1),
            (_, Frontier::Calls) => last_removed.and_then(|e| entries.parent(e, &trace.case.space)),
            _ => last_removed,
        };
        let newest_of_current = current.and_then(|entry| entries.last_of(entries.id(entry), made));
        Snapshot { trace, step, totals, made, gone, current, newest_of_current }
    }

    pub(super) fn next(&self) -> Option<Self> {
        let (step, mut totals) = (self.step + 1, self.totals);
        if let Some(op) = self.trace.log.tape.op(step) {
            totals.add(op);
        }
        (step <= self.trace.len()).then(|| Snapshot::new(self.trace, step, totals))
    }

    fn state_of(&self, entry: Entry) -> State {
        self.trace.case.space.state(self.trace.log.entries.id(entry))
    }

    /// The event that led here; `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        let (log, space) = (&self.trace.log, &self.trace.case.space);
        let Some(op) = log.tape.op(self.step) else { return self.closing_event() };
        let about = |kind, entry| Event::new(self.step, kind, Some(self.state_of(entry)));
        let moved = |kind| {
            let from = log.entries.id(self.current?);
            let target = space.target(from, log.tape.move_at(self.step)?);
            Some(Event {
                from: Some(space.state(from)),
                ..Event::new(self.step, kind, Some(target))
            })
        };
        let skipped = |reason| Some(Event { reason: Some(reason), ..moved(Kind::Skip)? });
        match op {
            Op::Outside => skipped(Reason::Outside),
            Op::Seen => skipped(Reason::Seen),
            Op::Blocked => {
                let from = log.entries.id(self.current?);
                skipped(space.next_move(from, log.tape.move_at(self.step)?)?.target.err()?)
            }
            Op::Backtrack => Some(about(Kind::Backtrack, log.entries.removed(self.gone - 1))),
            Op::Stray => None,
            Op::Take | Op::Enter | Op::EnterSource | Op::Appear => {
                let entry = self.current?;
                // A stale entry is visited with its state's lower time.
                let newest = self.entry_of(log.entries.id(entry))?;
                Some(Event { value: Some(log.entries.value(newest)), ..about(Kind::Visit, entry) })
            }
            Op::Count => {
                let event = moved(Kind::Count)?;
                let entry = self.entry_of(space.id(&event.state?)?)?;
                let [old, value] = [self.step - 1, self.step].map(|at| log.counts.at(entry, at));
                Some(Event { old, value, ..event })
            }
            Op::PushBack | Op::PushFront | Op::PushBreak | Op::PushSource => {
                let (entries, entry) = (&log.entries, self.made - 1);
                let (value, before) =
                    (entries.value(entry), entries.last_of(entries.id(entry), entry));
                // A push that lowers a known value is a relax.
                let old = before.map(|before| entries.value(before)).filter(|&old| old > value);
                Some(Event {
                    from: self.current.map(|current| self.state_of(current)),
                    old,
                    value: Some(value),
                    end: Some(entries.end(entry)),
                    ..about(if old.is_some() { Kind::Relax } else { Kind::Enqueue }, entry)
                })
            }
        }
    }

    /// The `path` and `done` events, which follow the tape.
    fn closing_event(&self) -> Option<Event> {
        let ending = self.trace.ending.as_ref()?;
        let index = self.step.checked_sub(self.trace.log.tape.len() + 1)?;
        Some(match ending.route.get(index as usize) {
            Some(&entry) => Event::new(self.step, Kind::Path, Some(self.state_of(entry))),
            None => Event {
                output: ending.output.clone(),
                reason: Some(ending.reason),
                ..Event::new(self.step, Kind::Done, None)
            },
        })
    }

    /// The queue or deque from front to back, or the stack from bottom to top.
    pub fn frontier(&self) -> impl DoubleEndedIterator<Item = State> + use<'a> {
        let snapshot = *self;
        self.waiting().map(move |entry| snapshot.state_of(entry))
    }

    /// In any deque, later pushes at the front come first and later pushes at the back come last.
    pub(crate) fn waiting(&self) -> impl DoubleEndedIterator<Item = Entry> + use<'a> {
        let (entries, made, gone) = (&self.trace.log.entries, self.made, self.gone);
        let (fronts, backs) = match entries.frontier {
            Frontier::Queue => (0..0, gone..made),
            Frontier::Stack | Frontier::Calls => (0..0, 0..made),
            Frontier::Deque => (0..made, 0..made),
        };
        let waits =
            move |end| move |&e: &Entry| entries.removal(e) >= gone && entries.end(e) == end;
        fronts.rev().filter(waits(End::Front)).chain(backs.filter(waits(End::Back)))
    }

    #[inline(always)]
    pub(crate) fn entry_of(&self, id: Id) -> Option<Entry> {
        self.trace.log.entries.last_of(id, self.made)
    }

    #[inline(always)]
    pub(crate) fn status(&self, entry: Entry, removal: u32) -> Status {
        if self.newest_of_current == Some(entry) {
            Status::Current
        } else if removal < self.gone {
            Status::Visited
        } else {
            Status::Waiting
        }
    }

    /// `None` for a state that has not been reached.
    pub fn known(&self, state: &[i32]) -> Option<Known> {
        let (log, space) = (&self.trace.log, &self.trace.case.space);
        let entry = self.entry_of(space.id(state)?)?;
        Some(Known {
            status: self.status(entry, log.entries.removal(entry)),
            value: log.entries.value(entry),
            count: log.counts.at(entry, self.step),
            predecessor: log.entries.parent(entry, space).map(|parent| self.state_of(parent)),
        })
    }
}
