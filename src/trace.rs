//! A search, recorded in slices and read at any step.

mod snapshot;

pub use snapshot::{Known, Snapshot, Status};

use crate::catalogue::Answer;
use crate::error::Code;
use crate::input::Found;
use crate::log::Recorder;
use crate::log::entries::Entry;
use crate::memory::has_room;
use crate::solvers::{Outcome, Solver};
use crate::space::Case;
use crate::{Error, Event, Options, Problem, Reason, Until, input};

pub(crate) struct Ending {
    pub reason: Reason,
    /// From the goal to the start; empty if the goal was not reached.
    pub route: Vec<Entry>,
    /// `None` if the search was stopped.
    pub output: Option<String>,
}

/// A search and everything that it has done so far.
pub struct Trace {
    pub(crate) problem: Problem,
    pub(crate) case: Case,
    expected: Option<String>,
    notices: Vec<Error>,
    pub(crate) log: Recorder,
    pub(crate) ending: Option<Ending>,
    /// Dropped when the search ends, which frees its marks.
    solver: Option<Box<dyn Solver>>,
}

impl Trace {
    /// Reads the first case in `text` and readies its search. Nothing is visited yet.
    pub fn new(problem: Problem, text: &str, options: &Options) -> Result<Self, Error> {
        let Found { case, expected, notices } = input::read(problem, text, options)?.swap_remove(0);
        Ok(Trace { expected, notices, ..Trace::of(problem, case, options)? })
    }

    pub(crate) fn of(problem: Problem, case: Case, options: &Options) -> Result<Self, Error> {
        let no_memory = || Error::new(Code::OutOfMemory);
        let mut solver = problem.solver()(&case, options.variant.map(|variant| variant.0))
            .ok_or_else(no_memory)?;
        let mut log =
            Recorder::new(solver.needs(), case.space.size(), options.until == Until::Answer)
                .ok_or_else(no_memory)?;
        has_room(solver.needs().headroom()).then_some(()).ok_or_else(no_memory)?;
        solver.start(case.start, &mut log);
        Ok(Trace {
            problem,
            case,
            expected: None,
            notices: Vec::new(),
            log,
            ending: None,
            solver: Some(solver),
        })
    }

    /// Records at least `events` more, or to the end. Tells whether the trace is complete.
    pub fn record(&mut self, events: u32) -> bool {
        if let Some(mut solver) = self.solver.take() {
            let pause_at = self.log.tape.len().saturating_add(events);
            match solver.run(&mut self.log, pause_at) {
                Some(reason) => self.ending = Some(self.end(&*solver, reason)),
                None => self.solver = Some(solver),
            }
        }
        self.ending.is_some()
    }

    /// Records to the end.
    pub fn finish(&mut self) {
        self.record(u32::MAX);
    }

    fn end(&self, solver: &dyn Solver, reason: Reason) -> Ending {
        if reason == Reason::Stopped {
            return Ending { reason, route: Vec::new(), output: None };
        }
        let (entries, goal) = (&self.log.entries, self.log.goal);
        let back_to_start = |&goal| entries.ancestry(goal, &self.case.space);
        let route: Vec<Entry> = goal.iter().flat_map(back_to_start).collect();
        let output = solver.output(Outcome {
            value: goal.map(|goal| entries.value(goal)),
            route: &mut route.iter().rev().map(|&entry| entries.id(entry)),
        });
        Ending { reason, route, output: Some(output) }
    }

    /// The number of events recorded so far.
    #[allow(clippy::len_without_is_empty, reason = "a finished trace is never empty")]
    pub fn len(&self) -> u32 {
        self.log.tape.len() + self.ending.as_ref().map_or(0, |ending| ending.route.len() as u32 + 1)
    }

    /// What the problem asks to be printed, once the trace is complete, unless it was stopped.
    pub fn output(&self) -> Option<&str> {
        self.ending.as_ref()?.output.as_deref()
    }

    /// The case that was read, in the judge's form.
    pub fn input(&self) -> String {
        input::write(self.problem, &self.case)
    }

    /// What was inferred or ignored in reading the text.
    pub fn notices(&self) -> &[Error] {
        &self.notices
    }

    /// The numbers of the expected output, if the text had one after the case.
    pub fn expected(&self) -> Option<&str> {
        self.expected.as_deref()
    }

    /// Whether `printed` is this trace's output, whatever its spacing. In `line-path`, any route
    /// of the same length will do.
    pub fn accepts(&self, printed: &str) -> bool {
        let Some(output) = self.output() else { return false };
        let (mut ours, mut theirs) =
            (output.split_ascii_whitespace(), printed.split_ascii_whitespace());
        if self.problem.answer() != Answer::TimeAndRoute {
            return ours.eq(theirs);
        }
        let same_time = ours.next() == theirs.next();
        let on_line = |word: &str| self.case.space.id(&[word.parse().ok()?]);
        let Some(route) = theirs.map(on_line).collect::<Option<Vec<_>>>() else { return false };
        same_time
            && route.len() == ours.count()
            && (route.first(), route.last()) == (Some(&self.case.start), self.case.goal.as_ref())
            && route.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1 || pair[0] * 2 == pair[1])
    }

    /// What was known after `step` events. A step past [`len`](Self::len) reads as the last.
    pub fn at(&self, step: u32) -> Snapshot<'_> {
        Snapshot::new(self, step.min(self.len()), self.log.tape.totals_at(step))
    }

    /// The events recorded after `step`, in order.
    pub fn events_after(&self, step: u32) -> impl Iterator<Item = Event> {
        std::iter::successors(self.at(step).next(), Snapshot::next).filter_map(|at| at.event())
    }
}
