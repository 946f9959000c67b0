//! A search, recorded in slices and read at any step.

mod judging;
mod output;
mod snapshot;

pub use snapshot::{Known, Snapshot, Status};

use crate::error::Code;
use crate::input::Found;
use crate::memory::has_room;
use crate::problems::{Form, Rules};
use crate::recorder::{Entry, Layout, NONE, Recorder};
use crate::solvers::{self, Solver};
use crate::spaces::{Case, Space};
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
    pub(crate) rules: Rules,
    /// The other cases that the output answers.
    pub(crate) later: Vec<Case>,
    expected: Option<String>,
    notices: Vec<Error>,
    pub(crate) log: Recorder,
    pub(crate) ending: Option<Ending>,
    /// Dropped when the search ends, which frees its marks.
    solver: Option<Box<dyn Solver>>,
    most_events: u32,
}

impl Trace {
    /// Reads the first case in `text` and readies its search. Nothing is visited yet.
    pub fn new(problem: Problem, text: &str, options: &Options) -> Result<Self, Error> {
        let mut cases = input::read(problem, text, options)?;
        let Found { case, mut expected, notices } = cases.remove(0);
        let mut later = Vec::new();
        // Only an input that counts its cases has them all answered.
        for found in cases.into_iter().filter(|_| problem.form() == Form::Boards) {
            expected = expected.zip(found.expected).map(|(all, one)| all + " " + &one);
            later.push(found.case);
        }
        Ok(Trace { later, expected, notices, ..Trace::of(problem, case, options)? })
    }

    pub(crate) fn of(problem: Problem, case: Case, options: &Options) -> Result<Self, Error> {
        Trace::by(solvers::build, problem, case, problem.rules(options.variant), options.until)
    }

    pub(crate) fn by(
        build: fn(&Case, &Rules) -> Option<Box<dyn Solver>>,
        problem: Problem,
        mut case: Case,
        rules: Rules,
        until: Until,
    ) -> Result<Self, Error> {
        rules.apply_to(&mut case);
        let layout = Layout::of(&case, &rules);
        let parts = build(&case, &rules).zip(Recorder::new(&layout, until));
        let (mut solver, mut log) = parts
            .filter(|_| has_room(layout.headroom()))
            .ok_or_else(|| Error::new(Code::OutOfMemory))?;
        solver.start(&mut log);
        Ok(Trace {
            problem,
            case,
            rules,
            later: Vec::new(),
            expected: None,
            notices: Vec::new(),
            log,
            ending: None,
            solver: Some(solver),
            most_events: rules.most_events().unwrap_or(NONE),
        })
    }

    /// Records at least `events` more, or to the end. Tells whether the trace is complete.
    pub fn record(&mut self, events: u32) -> bool {
        if let Some(mut solver) = self.solver.take() {
            let pause_at = self.log.len().saturating_add(events).min(self.most_events);
            match solver.run(&mut self.log, pause_at) {
                _ if self.log.len() >= self.most_events => self.stop(),
                Some(reason) => self.end(reason),
                None => self.solver = Some(solver),
            }
        }
        self.ending.is_some()
    }

    /// Records to the end.
    pub fn finish(&mut self) {
        self.record(u32::MAX);
    }

    /// Ends a search that has blown up. The last event takes the last place under the cap.
    fn stop(&mut self) {
        self.log.cut(self.most_events - 1);
        self.ending = Some(Ending { reason: Reason::Stopped, route: Vec::new(), output: None });
    }

    fn end(&mut self, reason: Reason) {
        let back_to_source = |&goal| self.log.entries.ancestry(goal, &self.case.space);
        let route = self.log.goal.iter().flat_map(back_to_source).collect();
        let output = self.print();
        let reason = if output.is_some() { reason } else { Reason::Stopped };
        self.ending = Some(Ending { reason, route, output });
    }

    /// Puts another program's steps in place of the search: see [`Recorder::replay`]. They have no
    /// route and no output. Tells whether there was memory for them.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn replay(&mut self, steps: &[[u32; 4]]) -> bool {
        let Some(log) = Recorder::replay(self.case.space.size(), steps) else { return false };
        (self.log, self.solver) = (log, None);
        self.ending = Some(Ending { reason: Reason::Empty, route: Vec::new(), output: None });
        true
    }

    /// Which of the sources an entry was reached from, counting in the order that they were begun.
    /// In an escape there are only two waves: the runner's is 0, and that of every fire is 1.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn wave(&self, entry: Entry) -> u32 {
        match self.rules.seeks_way_out {
            true => (self.log.entries.source(entry) != self.case.start()).into(),
            false => self.log.entries.wave(entry),
        }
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
        input::write(self.problem, &self.case, &Options::default())
    }

    /// A graph's vertices. The state `[i]` is the vertex at position `i`.
    pub fn names(&self) -> Option<&[String]> {
        if let Space::Graph(graph) = &self.case.space { Some(&graph.names) } else { None }
    }

    /// What was inferred or ignored in reading the text.
    pub fn notices(&self) -> &[Error] {
        &self.notices
    }

    /// The numbers of the expected output, if the text had one after the case.
    pub fn expected(&self) -> Option<&str> {
        self.expected.as_deref()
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
