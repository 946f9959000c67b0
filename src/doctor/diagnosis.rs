//! Whether a program's output is right, and if not, what would print it.

use super::slips::slips;
use crate::{Error, Options, Problem, Trace, Variant};
use serde::Serialize;

/// What is known so far.
#[derive(Default, Serialize)]
pub struct Verdict {
    /// The right output.
    pub output: String,
    /// Whether the program's output is right too.
    pub right: bool,
    /// The ids of the mistakes that print exactly the same.
    pub mistakes: Vec<&'static str>,
    /// The simple slips that would: keys of `messages/slips-*.json`.
    pub slips: Vec<&'static str>,
}

/// Runs the right search, and then each mistake.
pub struct Diagnosis {
    printed: String,
    running: Option<(Trace, Option<Variant>)>,
    waiting: Vec<Variant>,
    /// Complete once `advance` says so.
    pub verdict: Verdict,
}

impl Diagnosis {
    /// `printed` is what the user's own program printed for the first case of `text`.
    pub fn new(
        problem: Problem,
        text: &str,
        printed: &str,
        options: &Options,
    ) -> Result<Self, Error> {
        let options = Options { variant: None, until: crate::Until::Answer, ..options.clone() };
        let mut waiting: Vec<_> = super::mistakes(problem).collect();
        waiting.reverse();
        let running = Some((Trace::new(problem, text, &options)?, None));
        Ok(Diagnosis {
            printed: printed.replace('−', "-"),
            running,
            waiting,
            verdict: Verdict::default(),
        })
    }

    /// Records up to about `events` of one search. Tells whether the diagnosis is complete.
    pub fn advance(&mut self, events: u32) -> Result<bool, Error> {
        let Some((trace, variant)) = self.running.take_if(|(trace, _)| trace.record(events)) else {
            return Ok(self.running.is_none());
        };
        let output = trace.output().unwrap_or_default();
        match variant {
            None if trace.accepts(&self.printed) => {
                self.verdict = Verdict { output: output.into(), right: true, ..Verdict::default() };
                return Ok(true);
            }
            None => {
                (self.verdict.output, self.verdict.slips) =
                    (output.into(), slips(&trace, &self.printed))
            }
            Some(variant)
                if output.split_ascii_whitespace().eq(self.printed.split_ascii_whitespace()) =>
            {
                self.verdict.mistakes.push(variant.id())
            }
            Some(_) => {}
        }
        let (problem, case, later) = (trace.problem, trace.case.clone(), trace.later.clone());
        drop(trace);
        let Some(variant) = self.waiting.pop() else { return Ok(true) };
        let options = Options { variant: Some(variant), ..Options::default() };
        let mut trace = Trace::of(problem, case, &options)?;
        trace.later = later;
        self.running = Some((trace, Some(variant)));
        Ok(false)
    }
}
