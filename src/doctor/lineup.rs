//! Which known mistakes print all that a program printed, and what to ask it next.

use super::evidence::Evidence;
use super::exam::{Exam, Input};
use super::suite::{self, Drawn};
use super::suspect::{Suspect, suspects};
use crate::problems::Form;
use crate::{Error, Trace};
use std::rc::Rc;

pub(super) struct Lineup {
    pub evidence: Vec<Rc<Evidence>>,
    /// Those not yet ruled out, each with how much of the evidence it has matched. One order is
    /// enough for a mistake, so the next is tried only when the one before it fails.
    suspects: Vec<(Suspect, usize)>,
    running: Option<(usize, Trace)>,
    /// The inputs from which questions are chosen, and those that were.
    pool: Drawn,
    asked: Vec<String>,
    /// How many right outputs, and how many wrong ones, a mistake must foretell to be named.
    proofs: usize,
}

fn untried(input: &Input) -> Vec<(Suspect, usize)> {
    suspects(input).into_iter().map(|suspect| (suspect, 0)).collect()
}

impl Lineup {
    /// Any `input` will do: it shows the moves that there are to order.
    pub fn new(exam: &Exam, input: &Input, seed: u32, proofs: usize) -> Self {
        Lineup {
            evidence: Vec::new(),
            suspects: untried(input),
            running: None,
            pool: suite::questions(exam, seed),
            asked: Vec::new(),
            proofs,
        }
    }

    /// Adds evidence. If it corrects some, those whom that ruled out are suspects again.
    pub fn amend(&mut self, evidence: Rc<Evidence>) {
        let same = self.evidence.iter().position(|old| old.input.cases == evidence.input.cases);
        if let Some(at) = same {
            self.evidence.remove(at);
            (self.suspects, self.running) = (untried(&evidence.input), None);
        }
        self.evidence.push(evidence);
    }

    /// No known mistake crashes, or runs for ever.
    pub fn rule_out_all(&mut self) {
        self.suspects.clear();
        self.running = None;
    }

    fn leaders(&self) -> impl Iterator<Item = usize> {
        let variant = |at: usize| self.suspects[at].0.variant;
        (0..self.suspects.len()).filter(move |&at| at == 0 || variant(at - 1) != variant(at))
    }

    /// Each mistake that is left, under an order that fits.
    pub fn possible(&self) -> impl Iterator<Item = &Suspect> {
        self.leaders().map(|at| &self.suspects[at].0)
    }

    /// Records up to about `events` of one search. Tells whether all the evidence is weighed.
    pub fn weigh(&mut self, events: u32) -> Result<bool, Error> {
        let Some((at, trace)) = &mut self.running else {
            let behind = self.leaders().find(|&at| self.suspects[at].1 < self.evidence.len());
            let Some(at) = behind else { return Ok(true) };
            let (suspect, matched) = &self.suspects[at];
            self.running = Some((at, self.evidence[*matched].input.search(Some(suspect))?));
            return self.weigh(events);
        };
        if trace.record(events) {
            let matched = &mut self.suspects[*at].1;
            let printed = self.evidence[*matched].printed.split_ascii_whitespace();
            match trace.output().is_some_and(|output| output.split_ascii_whitespace().eq(printed)) {
                true => *matched += 1,
                false => _ = self.suspects.remove(*at),
            }
            self.running = None;
        }
        Ok(false)
    }

    /// Only questions count, since the tests before them may all turn on one small thing.
    fn foretold(&self, is_right: bool) -> usize {
        let answers = self.evidence.iter().filter(|each| self.asked.contains(&each.input.text));
        answers.filter(|each| each.is_right == is_right).count()
    }

    /// Whether more outputs could show that the program always counts one too many, or too few.
    pub fn may_be_miscounted(&self) -> bool {
        self.evidence.iter().all(|each| each.may_be_miscounted())
    }

    pub fn knows(&self, text: &str) -> bool {
        self.evidence.iter().any(|each| each.input.text.trim_end() == text.trim_end())
    }

    /// Routes from one start on a line share their first moves, and so a fault in those.
    fn repeats_a_start(&self, input: &Input) -> bool {
        let has_start = |other: &Input| other.cases[0].start() == input.cases[0].start();
        input.problem.form() == Form::Line
            && self.evidence.iter().any(|each| !each.is_right && has_start(&each.input))
    }

    /// Looks at one more input, which is asked if it tells the mistakes apart, or tests the last.
    /// It answers as a [`Drawn`] does, and with `None` when no question is left.
    pub fn question(&mut self) -> Option<Option<Input>> {
        let lacks = [false, true].map(|is_right| self.foretold(is_right) < self.proofs);
        let left = self.possible().count();
        if left == 0 || left == 1 && lacks == [false; 2] {
            return None;
        }
        let drawn = self.pool.next()?;
        let is_telling = |input: &Input| match &input.foresee(self.possible())[..] {
            [only] => lacks[usize::from(only.is_none())],
            outputs => outputs.windows(2).any(|pair| pair[0] != pair[1]),
        };
        let is_new = |input: &Input| !self.knows(&input.text) && !self.repeats_a_start(input);
        let question = drawn.filter(|input| is_new(input) && is_telling(input));
        self.asked.extend(question.iter().map(|input| input.text.clone()));
        Some(question)
    }

    /// The mistake to state as fact, once no question is left and all the evidence is weighed.
    /// One that shows on very few inputs cannot foretell many wrong outputs. It is named only if the
    /// program `has_met_edges`, since those are where the faults that resemble it differ.
    pub fn named(&self, has_met_edges: bool) -> Option<&Suspect> {
        let [wrong, right] = [false, true].map(|is_right| self.foretold(is_right) >= self.proofs);
        let is_proved = if has_met_edges { wrong || right } else { wrong && right };
        let is_alone = self.possible().count() == 1 && !self.may_never_double_one();
        self.possible().next().filter(|_| is_proved && is_alone)
    }

    /// Whether a mistake fits that shows only where a line's route goes from 1 to 2. No input
    /// tells it from a program that lacks the move.
    pub fn may_never_double_one(&self) -> bool {
        let starts_low =
            |input: &Input| input.problem.form() == Form::Line && input.cases[0].start() <= 1;
        self.possible().next().is_some()
            && self.evidence.iter().all(|each| each.is_right || starts_low(&each.input))
    }
}
