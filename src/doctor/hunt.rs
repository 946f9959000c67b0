//! Finds a small input on which a mistake shows, or shrinks a large one.

use super::cuts::cuts;
use super::small::{self, Cases};
use crate::error::Code;
use crate::spaces::Case;
use crate::{Error, Options, Problem, Trace, Until, Variant, input};

/// A blow-up shows when it queues this many times what the right search does.
const BLOW_UP: u32 = 10;

/// A case under test. One trace lives at a time, since each may take most of the memory.
struct Trial {
    trace: Trace,
    /// The right search's output and pushes, once it has run.
    right: Option<(String, u32)>,
}

/// A search for a counterexample.
pub struct Hunt {
    problem: Problem,
    variant: Variant,
    candidates: Cases,
    shrinks: bool,
    trial: Option<Trial>,
    best: Option<(Case, String)>,
    tried: u32,
}

impl Hunt {
    /// Shrinks the case in `text`; with no text, tries every small case in turn.
    pub fn new(problem: Problem, text: Option<&str>, options: &Options) -> Result<Self, Error> {
        let variant = options.of(problem)?.variant.filter(|variant| variant.is_mistake());
        let variant = variant.ok_or_else(|| Error::new(Code::NoMistake))?;
        let candidates: Cases = match text {
            Some(text) => Box::new(
                input::read(problem, text, options)?.into_iter().take(1).map(|found| found.case),
            ),
            None => small::cases(problem.form(), options.max()),
        };
        Ok(Hunt {
            problem,
            variant,
            candidates,
            shrinks: text.is_some(),
            trial: None,
            best: None,
            tried: 0,
        })
    }

    fn begin(&self, case: Case, variant: Option<Variant>) -> Result<Trace, Error> {
        Trace::of(
            self.problem,
            case,
            &Options { variant, until: Until::Answer, ..Options::default() },
        )
    }

    /// Records up to about `events` of one search. Tells whether the hunt is over.
    pub fn advance(&mut self, events: u32) -> Result<bool, Error> {
        let mut trial = match self.trial.take() {
            Some(trial) => trial,
            None => match self.candidates.next() {
                Some(case) => Trial { trace: self.begin(case, None)?, right: None },
                None => return Ok(true),
            },
        };
        if !trial.trace.record(events) {
            self.trial = Some(trial);
            return Ok(false);
        }
        let Trial { trace, right } = trial;
        let (case, pushes) = (trace.case.clone(), trace.log.entries.len());
        let output = trace.output().unwrap_or_default().to_owned();
        let agrees = right.as_ref().is_some_and(|(right, _)| trace.agree(right, &output));
        drop(trace);
        let Some((right, right_pushes)) = right else {
            let trace = self.begin(case, Some(self.variant))?;
            self.trial = Some(Trial { trace, right: Some((output, pushes)) });
            return Ok(false);
        };
        self.tried += 1;
        let shows = match self.variant.answers_wrongly() {
            true => !agrees,
            false => pushes / BLOW_UP >= right_pushes || output.is_empty(),
        };
        if shows {
            self.candidates = if self.shrinks {
                cuts(self.problem.form(), &case)
            } else {
                Box::new(std::iter::empty())
            };
            self.best = Some((case, right));
        }
        Ok(false)
    }

    /// The smallest input so far that shows the mistake, and its right output.
    pub fn best(&self) -> Option<[String; 2]> {
        self.best.as_ref().map(|(case, right)| [input::write(self.problem, case), right.clone()])
    }

    /// How many inputs have been tried.
    pub fn tried(&self) -> u32 {
        self.tried
    }
}
