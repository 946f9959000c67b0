//! Checks a program that the caller runs: tests it, shrinks a failure, and names a known mistake.

use super::evidence::{Evidence, common_slips};
use super::exam::{Exam, Input};
use super::lineup::Lineup;
use super::report::{Failure, Report, Slow};
use super::suite::{self, Drawn};
use crate::{Options, Problem, Trace};
use std::collections::VecDeque;
use std::rc::Rc;

const STEPS_PER_SLICE: usize = 16;
const EVENTS_PER_STEP: u32 = 1 << 14;
/// After this many large tests run out of time, the rest are left out.
const MOST_SLOW: usize = 2;
/// How many tests show that extra output is a program's only fault.
const TESTS_WITH_EXTRA_OUTPUT: usize = 80;
const PROOFS: usize = 10;

/// What shrinking may spend, in runs of a small test, and what costs more than one of them.
const PATIENCE: usize = 600;
const COST_OF_LARGE: usize = 5;
const COST_OF_TIMEOUT: usize = 200;
const BYTES_PER_COST: usize = 50_000;

/// What the caller is to do.
#[derive(serde::Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Next {
    /// Run the program, and [tell](Check::tell) the outcome. Others may run meanwhile.
    Run(Test),
    /// Ask again.
    Working,
    /// Ask again after telling an outcome.
    Waiting,
    /// The report is final.
    Done,
}

/// One run of the program.
#[derive(serde::Serialize)]
pub struct Test {
    /// For [`Check::tell`].
    pub id: u32,
    /// For its standard input.
    pub input: String,
    /// Whether a right program may need seconds.
    pub large: bool,
}

/// How a run ended.
pub enum Outcome {
    /// In the ordinary way, with this output.
    Printed(String),
    /// With an error.
    Crashed {
        /// Its output until then.
        printed: String,
        /// The error's own words.
        message: String,
    },
    /// It had to be ended.
    TimedOut,
}

enum Status {
    /// With the right search, to judge it by.
    Running(Box<Trace>),
    Printed(Rc<Evidence>),
    Crashed {
        printed: String,
        message: String,
    },
    TimedOut,
    Slow,
}

/// How badly a run went. Shrinking never trades a fault for a lesser one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fault {
    ExtraOutput,
    Timeout,
    Answer,
}

struct Run {
    input: Rc<Input>,
    expected: String,
    status: Status,
}

impl Run {
    fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(_))
    }

    fn fault(&self) -> Option<Fault> {
        match &self.status {
            Status::Printed(it) if it.has_extra_output() => Some(Fault::ExtraOutput),
            Status::Printed(it) => (!it.is_right).then_some(Fault::Answer),
            Status::Crashed { .. } => Some(Fault::Answer),
            Status::TimedOut => Some(Fault::Timeout),
            Status::Running(_) | Status::Slow => None,
        }
    }

    fn testify(&self, lineup: &mut Lineup) {
        match &self.status {
            Status::Printed(evidence) => lineup.evidence.push(evidence.clone()),
            Status::Crashed { .. } | Status::TimedOut => lineup.rule_out_all(),
            Status::Running(_) | Status::Slow => {}
        }
    }
}

enum Stage {
    Testing(Drawn),
    /// With the smaller texts that are left to try, each with its place among all of them.
    Shrinking(Box<dyn Iterator<Item = (usize, String)>>),
    /// With the tests that come before the lineup's own questions.
    Naming(Drawn),
    Done,
}

/// A check of one program. Call [`advance`](Self::advance) until it is done.
pub struct Check {
    exam: Exam,
    seed: u32,
    stage: Stage,
    /// By id. No input is run twice.
    runs: Vec<Run>,
    /// The next run, while its right output is being found, and its place among the cuts.
    solving: Option<(Input, Trace, usize)>,
    /// Runs with their places. They are heeded in this order, so that timing changes no result.
    awaited: VecDeque<(usize, usize)>,
    /// The smallest run that failed.
    best: Option<usize>,
    spent: usize,
    lineup: Option<Lineup>,
    wants_large: bool,
    left_out: usize,
}

impl Check {
    /// `None` if the problem has no plain-text form.
    pub fn new(problem: Problem, seed: u32) -> Option<Self> {
        let exam = Exam::new(problem, &Options::default());
        super::can_check(problem).then(|| Check {
            stage: Stage::Testing(suite::all(&exam, seed)),
            exam,
            seed,
            runs: Vec::new(),
            solving: None,
            awaited: VecDeque::new(),
            best: None,
            spent: 0,
            lineup: None,
            wants_large: true,
            left_out: 0,
        })
    }

    /// Leaves out the suite's large tests.
    pub fn skip_large(&mut self) {
        self.wants_large = false;
    }

    /// Works for a few milliseconds at most, or a few more to make a large input.
    pub fn advance(&mut self) -> Next {
        let mut steps = (0..STEPS_PER_SLICE).map(|_| self.step());
        steps.find(|next| !matches!(next, Next::Working)).unwrap_or(Next::Working)
    }

    /// Takes the outcome of a test that was handed out, in any order.
    pub fn tell(&mut self, id: u32, outcome: Outcome) {
        let Some(run) = self.runs.get_mut(id as usize) else { return };
        let (Status::Running(right), false) = (&run.status, matches!(self.stage, Stage::Done))
        else {
            return;
        };
        run.status = match outcome {
            Outcome::Printed(printed) => {
                self.spent += printed.len() / BYTES_PER_COST;
                Status::Printed(Evidence::new(run.input.clone(), right, printed).into())
            }
            Outcome::Crashed { printed, message } => Status::Crashed { printed, message },
            Outcome::TimedOut => {
                self.spent += COST_OF_TIMEOUT;
                if run.input.is_large() { Status::Slow } else { Status::TimedOut }
            }
        };
        match &mut self.lineup {
            Some(lineup) => run.testify(lineup),
            None => self.heed(),
        }
    }

    fn slow(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| matches!(run.status, Status::Slow))
    }

    fn best_fault(&self) -> Option<Fault> {
        self.runs[self.best?].fault()
    }

    /// Whether a run is to take the place of the best.
    fn is_better(&self, id: usize) -> bool {
        let (fault, best) = (self.runs[id].fault(), self.best_fault());
        fault > best || fault == best && matches!(self.stage, Stage::Shrinking(_))
    }

    fn heed(&mut self) {
        while let Some(&(id, place)) = self.awaited.front()
            && !self.runs[id].is_running()
        {
            self.awaited.pop_front();
            if self.is_better(id) {
                self.best = Some(id);
                // A graver fault may lie behind extra output, so testing goes on.
                let is_testing = matches!(self.stage, Stage::Testing(_));
                if !(is_testing && self.best_fault() == Some(Fault::ExtraOutput)) {
                    self.shrink(id, place);
                }
            }
        }
    }

    /// The cuts before `place` have just failed on a like input, so they come last.
    fn shrink(&mut self, id: usize, place: usize) {
        if matches!(self.stage, Stage::Testing(_)) {
            self.spent = 0;
        }
        let cuts = || self.exam.cuts(&self.runs[id].input).enumerate();
        self.stage = Stage::Shrinking(Box::new(cuts().skip(place).chain(cuts().take(place))));
        self.awaited.clear();
        self.solving = None;
    }

    fn begin_naming(&mut self, best: usize) {
        let mut lineup = Lineup::new(&self.exam, &self.runs[best].input, self.seed, PROOFS);
        // A small failure rules out most suspects, and at the least cost.
        let mut runs: Vec<_> = self.runs.iter().collect();
        runs.sort_by_key(|run| (run.input.is_large(), run.fault().is_none()));
        runs.iter().for_each(|run| run.testify(&mut lineup));
        self.lineup = Some(lineup);
        self.stage = Stage::Naming(suite::opening(&self.exam, self.seed));
    }

    /// Has an input run, unless it has been already.
    fn offer(&mut self, input: Option<Input>, place: usize) -> Next {
        let Some(input) = input else { return Next::Working };
        if let Some(id) = self.runs.iter().position(|run| run.input.text == input.text) {
            if self.lineup.is_none() && Some(id) != self.best {
                self.awaited.push_back((id, place));
                self.heed();
            }
        } else if let Ok(trace) = input.search(None) {
            self.spent += if input.is_large() { COST_OF_LARGE } else { 1 };
            self.solving = Some((input, trace, place));
        }
        Next::Working
    }

    fn hand_out(&mut self) -> Next {
        let solved = self.solving.take_if(|(_, trace, _)| trace.record(EVENTS_PER_STEP));
        let Some((input, trace, place)) = solved else { return Next::Working };
        let Some(expected) = trace.output().map(String::from) else { return Next::Working };
        let id = self.runs.len();
        let test = Test { id: id as u32, input: input.text.clone(), large: input.is_large() };
        self.runs.push(Run {
            input: input.into(),
            expected,
            status: Status::Running(trace.into()),
        });
        self.awaited.extend(self.lineup.is_none().then_some((id, place)));
        Next::Run(test)
    }

    fn step(&mut self) -> Next {
        if self.solving.is_some() {
            return self.hand_out();
        } else if self.awaited.iter().any(|&(id, _)| self.is_better(id)) {
            return Next::Waiting;
        }
        let has_seen_enough = self.best.is_some() && self.spent >= TESTS_WITH_EXTRA_OUTPUT;
        let is_slow = self.slow().count() >= MOST_SLOW;
        match &mut self.stage {
            Stage::Testing(suite) if !has_seen_enough => match suite.next() {
                Some(Some(input)) if input.is_large() && (is_slow || self.best.is_some()) => {
                    self.left_out += 1;
                    return Next::Working;
                }
                Some(Some(input)) if input.is_large() && !self.wants_large => return Next::Working,
                Some(drawn) => return self.offer(drawn, 0),
                None => {}
            },
            Stage::Shrinking(cuts) if self.spent < PATIENCE => {
                if let Some((place, text)) = cuts.next() {
                    self.spent += text.len() / BYTES_PER_COST;
                    return self.offer(self.exam.read(&text), place);
                }
            }
            Stage::Naming(_) => return self.name(),
            Stage::Done => return Next::Done,
            _ => {}
        }
        match (self.best, &self.stage) {
            _ if !self.awaited.is_empty() => return Next::Waiting,
            (Some(best), Stage::Testing(_)) => self.shrink(best, 0),
            (Some(best), _) if self.best_fault() == Some(Fault::Answer) => self.begin_naming(best),
            _ => self.stage = Stage::Done,
        }
        Next::Working
    }

    fn name(&mut self) -> Next {
        let has_slips = !self.slips().is_empty();
        let (Some(lineup), Stage::Naming(opening)) = (&mut self.lineup, &mut self.stage) else {
            return Next::Done;
        };
        match lineup.weigh(EVENTS_PER_STEP) {
            Ok(true) => {}
            Ok(false) => return Next::Working,
            Err(_) => lineup.rule_out_all(),
        }
        if has_slips || lineup.may_be_miscounted() || lineup.possible().next().is_some() {
            match opening.next().or_else(|| lineup.question()) {
                Some(drawn) => return self.offer(drawn, 0),
                None if self.runs.iter().any(Run::is_running) => return Next::Waiting,
                None => {}
            }
        }
        self.stage = Stage::Done;
        Next::Done
    }

    /// No slip explains a crash or a timeout.
    fn slips(&self) -> Vec<&'static str> {
        let mut failed = self.runs.iter().filter(|run| run.fault().is_some());
        let always_ends = failed.all(|run| matches!(run.status, Status::Printed(_)));
        let lineup = self.lineup.as_ref().filter(|_| always_ends);
        lineup.map_or(Vec::new(), |lineup| common_slips(&lineup.evidence))
    }

    fn failure(&self, run: &Run) -> Failure {
        let is_done = matches!(self.stage, Stage::Done);
        let named = self.lineup.as_ref().filter(|_| is_done).and_then(|it| it.named(true));
        let mut slips = if is_done && named.is_none() { self.slips() } else { Vec::new() };
        if is_done && self.lineup.as_ref().is_some_and(Lineup::may_never_double_one) {
            slips.push("one-to-two");
        }
        let (printed, message) = match &run.status {
            Status::Printed(evidence) => (evidence.printed.clone(), None),
            Status::Crashed { printed, message } => (printed.clone(), Some(message.clone())),
            _ => (String::new(), None),
        };
        Failure {
            input: run.input.text.clone(),
            expected: run.expected.clone(),
            printed,
            message,
            mistake: named.map(|suspect| suspect.variant.id()),
            extra_output: self.runs.iter().all(|run| run.fault() <= Some(Fault::ExtraOutput)),
            slips,
        }
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        let any_failed = || self.runs.iter().find(|run| run.fault().is_some());
        let failed = self.best.map(|id| &self.runs[id]).or_else(any_failed);
        let slow = self.slow().next().map(|first| Slow {
            input: first.input.text.clone(),
            tests: (self.slow().count() + self.left_out) as u32,
        });
        Report {
            verdict: match failed.map(|run| &run.status) {
                None => "passed",
                Some(Status::Crashed { .. }) => "crash",
                Some(Status::TimedOut) => "timeout",
                Some(_) => "wrong",
            },
            stage: match self.stage {
                Stage::Testing(_) => "testing",
                Stage::Shrinking(_) => "shrinking",
                Stage::Naming(_) => "naming",
                Stage::Done => "done",
            },
            tests: self.runs.iter().filter(|run| !run.is_running()).count() as u32,
            planned: suite::size(&self.exam).max(self.runs.len()) as u32,
            failure: failed.map(|run| self.failure(run)),
            slow,
        }
    }
}
