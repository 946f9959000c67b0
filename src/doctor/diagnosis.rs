//! Whether a program's output is right, and if not, what would print it.

use crate::problems::{Answer, Budget};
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

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

fn slips(trace: &Trace, printed: &str) -> Vec<&'static str> {
    let (problem, right) = (trace.problem, trace.output().and_then(numbers).unwrap_or_default());
    let Some(theirs) = numbers(printed).filter(|numbers| !numbers.is_empty()) else {
        return vec!["not-numbers"];
    };
    let (answer, budget) = (problem.answer(), problem.form().budget());
    let off_by = |by: i64| {
        answer != Answer::YesOrNo
            && right[0] >= 0
            && theirs[0] == right[0] + by
            && theirs.len() == right.len()
            && (answer == Answer::TimeAndRoute || theirs[1..] == right[1..])
    };
    let with_route = |route: &mut dyn Iterator<Item = i64>| {
        let all: Vec<_> = std::iter::once(theirs[0]).chain(route).map(|n| n.to_string()).collect();
        answer == Answer::TimeAndRoute && trace.accepts(&all.join(" "))
    };
    let route = || theirs[1..].iter().copied();
    let (start, goal) = (trace.case.start().into(), trace.case.goal.unwrap_or(0).into());
    let reversed = with_route(&mut route().rev());
    let lacks_end = with_route(&mut std::iter::once(start).chain(route()))
        || with_route(&mut route().chain([goal]));
    let time_only = right.len() > 1 && theirs == right[..1];
    let slips = [
        ("steps-for-cells", matches!(budget, Some(Budget::One | Budget::Given)) && off_by(-1)),
        ("one-too-few", budget.is_none() && off_by(-1)),
        ("one-too-many", off_by(1)),
        ("no-minus-one", right[0] == -1 && (theirs == [0] || theirs[0] >= 1_000_000_000)),
        ("swapped", answer == Answer::TimeAndCount && theirs.iter().rev().eq(&right)),
        ("time-only", time_only),
        ("route-reversed", reversed),
        ("route-lacks-end", lacks_end && !time_only),
        (
            "route-broken",
            answer == Answer::TimeAndRoute
                && theirs[0] == right[0]
                && !(reversed || lacks_end || time_only),
        ),
    ];
    slips.into_iter().filter(|slip| slip.1).map(|slip| slip.0).collect()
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
            Some(variant) if numbers(output) == numbers(&self.printed) => {
                self.verdict.mistakes.push(variant.id())
            }
            Some(_) => {}
        }
        let (problem, case) = (trace.problem, trace.case.clone());
        drop(trace);
        let Some(variant) = self.waiting.pop() else { return Ok(true) };
        let options = Options { variant: Some(variant), ..Options::default() };
        self.running = Some((Trace::of(problem, case, &options)?, Some(variant)));
        Ok(false)
    }
}
