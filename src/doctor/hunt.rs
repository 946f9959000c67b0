//! Finds a small input on which a mistake shows, or shrinks a large one.

use super::cuts::cuts;
use super::exam::Exam;
use super::small::{self, Inputs};
use crate::error::Code;
use crate::spaces::{Case, Space, Written};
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
    /// Those that hold for any input. What the others say is written into each candidate.
    rules: Options,
    /// The case that was given, until it has been tried.
    given: Option<Case>,
    candidates: Inputs,
    shrinks: bool,
    trial: Option<Trial>,
    best: Option<(Case, String)>,
    tried: u32,
}

/// A graph whose text names its start and goal where they matter, and so needs no option for them.
fn with_stated_ends(mut case: Case) -> Case {
    let ends = [Some(case.start()).filter(|&start| start > 0), case.goal];
    if let Space::Graph(graph) = &mut case.space {
        let (notation, pairs) = (graph.written.notation, graph.written.pairs.clone());
        graph.written = Written { notation, pairs, ends }.into();
    }
    case
}

impl Hunt {
    /// Shrinks the case in `text`; with no text, tries every small case in turn.
    pub fn new(problem: Problem, text: Option<&str>, options: &Options) -> Result<Self, Error> {
        let variant = options.of(problem)?.variant.filter(|variant| variant.is_mistake());
        let variant = variant.ok_or_else(|| Error::new(Code::NoMistake))?;
        let given = text.map(|text| input::read(problem, text, options)).transpose()?;
        let given = given.map(|mut cases| cases.swap_remove(0).case);
        let candidates = if given.is_some() {
            Box::new(std::iter::empty())
        } else {
            small::inputs(problem, !variant.answers_wrongly())
        };
        let rules = Exam::checked(problem, options)?.rules;
        Ok(Hunt {
            problem,
            variant,
            rules,
            given,
            candidates,
            shrinks: text.is_some(),
            trial: None,
            best: None,
            tried: 0,
        })
    }

    /// Each candidate is read from its text, so that what is printed is what was tried.
    fn next_case(&mut self) -> Option<Case> {
        let read = |text: String| input::read_quietly(self.problem, &text, &self.rules).ok();
        self.given.take().or_else(|| Some(self.candidates.find_map(read)?.swap_remove(0).case))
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
            None => match self.next_case() {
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
            self.candidates =
                if self.shrinks { cuts(self.problem, &case) } else { Box::new(std::iter::empty()) };
            self.best = Some((with_stated_ends(case), right));
        }
        Ok(false)
    }

    /// The smallest input so far that shows the mistake, and its right output.
    pub fn best(&self) -> Option<[String; 2]> {
        self.best.as_ref().map(|(case, right)| {
            [input::write(self.problem, case, &Options::default()), right.clone()]
        })
    }

    /// How many inputs have been tried.
    pub fn tried(&self) -> u32 {
        self.tried
    }
}
