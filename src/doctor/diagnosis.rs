//! Whether a program's outputs are right, and if not, what would print them.

use super::evidence::{Evidence, common_slips};
use super::exam::{Exam, Input};
use super::lineup::Lineup;
use super::suite::{self, Drawn};
use crate::problems::Form;
use crate::{Error, Options, Problem, Trace, input};
use serde::Serialize;
use std::collections::VecDeque;
use std::rc::Rc;

/// Fewer than a check asks for, since the user runs each by hand.
const PROOFS: usize = 4;

/// What is known so far.
#[derive(Default, Serialize)]
pub struct Verdict {
    /// The right output for the last input.
    pub output: String,
    /// Whether the program's last output is right too.
    pub right: bool,
    /// The ids of the mistakes that print every output given, under some order of their moves.
    /// They are possibilities.
    pub mistakes: Vec<&'static str>,
    /// The simple slips that would print every wrong one: keys of `messages/slips-*.json`.
    pub slips: Vec<&'static str>,
    /// The one mistake that is left, once it has foretold the outputs for several further inputs.
    pub named: Option<&'static str>,
    /// An input to run next, which tells the possibilities apart or puts the last to the test.
    pub next: Option<String>,
}

/// Judges outputs, and then runs each mistake on their inputs.
pub struct Diagnosis {
    exam: Exam,
    options: Options,
    unjudged: VecDeque<(Input, String)>,
    /// The right search of the first of those.
    running: Option<Trace>,
    lineup: Lineup,
    /// Inputs that may show whether a wrong number is a slip in counting.
    spare: Drawn,
    /// Complete once `advance` says so.
    pub verdict: Verdict,
}

fn read(problem: Problem, text: &str, options: &Options) -> Result<Input, Error> {
    // Only an input that counts its cases has them all answered.
    let answered = if problem.form() == Form::Boards { usize::MAX } else { 1 };
    let found = input::read(problem, text, options)?.into_iter().take(answered);
    Ok(Input { problem, text: text.into(), cases: found.map(|found| found.case).collect() })
}

impl Diagnosis {
    /// `printed` is what the user's own program printed for the first case of `text`.
    pub fn new(
        problem: Problem,
        text: &str,
        printed: &str,
        options: &Options,
    ) -> Result<Self, Error> {
        let options = Options { variant: None, ..options.clone() };
        let (exam, input) = (Exam::new(problem, &options), read(problem, text, &options)?);
        let mut diagnosis = Diagnosis {
            lineup: Lineup::new(&exam, &input, 0, PROOFS),
            spare: suite::questions(&exam, 0),
            exam,
            options,
            unjudged: VecDeque::new(),
            running: None,
            verdict: Verdict::default(),
        };
        diagnosis.push(input, printed);
        Ok(diagnosis)
    }

    /// What the same program printed for another input. It replaces an earlier output for that one.
    pub fn add(&mut self, text: &str, printed: &str) -> Result<(), Error> {
        let is_next = self.verdict.next.as_deref().map(str::trim_end) == Some(text.trim_end());
        let input = match self.verdict.next.take_if(|_| is_next) {
            Some(next) => read(self.exam.problem, &next, &self.exam.rules)?,
            None => read(self.exam.problem, text, &self.options)?,
        };
        self.push(input, printed);
        Ok(())
    }

    fn push(&mut self, input: Input, printed: &str) {
        self.unjudged.push_back((input, printed.replace('−', "-")));
    }

    /// Records up to about `events` of one search. Tells whether the diagnosis is complete.
    pub fn advance(&mut self, events: u32) -> Result<bool, Error> {
        if let Some((input, _)) = self.unjudged.front() {
            let mut right = self.running.take().map_or_else(|| input.search(None), Ok)?;
            if !right.record(events) {
                self.running = Some(right);
            } else if let Some((input, printed)) = self.unjudged.pop_front() {
                let evidence = Rc::new(Evidence::new(input.into(), &right, printed));
                self.verdict.output = right.output().unwrap_or_default().into();
                self.verdict.right = evidence.is_right;
                self.lineup.amend(evidence);
            }
            return Ok(false);
        }
        let Diagnosis { lineup, verdict, spare, .. } = self;
        if lineup.evidence.iter().all(|each| each.is_right) {
            *verdict =
                Verdict { output: verdict.output.clone(), right: true, ..Verdict::default() };
            return Ok(true);
        } else if !lineup.weigh(events)? {
            return Ok(false);
        }
        verdict.mistakes = lineup.possible().map(|suspect| suspect.variant.id()).collect();
        verdict.slips = common_slips(&lineup.evidence);
        let wants_more = lineup.may_be_miscounted() && verdict.slips.is_empty();
        if verdict.mistakes.is_empty() && !wants_more {
            verdict.next = None;
        } else if verdict.next.is_none() {
            let drawn = if verdict.mistakes.is_empty() { spare.next() } else { lineup.question() };
            if let Some(drawn) = drawn {
                verdict.next = drawn.map(|input| input.text).filter(|text| !lineup.knows(text));
                return Ok(false);
            }
        }
        let named = lineup.named(false).filter(|_| verdict.next.is_none());
        verdict.named = named.map(|suspect| suspect.variant.id());
        Ok(true)
    }
}
