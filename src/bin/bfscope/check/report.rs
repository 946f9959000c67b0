//! Telling the result of a check, to a person or as JSON.

use super::evidence::Evidence;
use super::process::Ending;
use super::program::{Language, Program};
use super::text::{excerpt, is_cut};
use super::{link::link, words};
use crate::mistakes::explained;
use crate::words::{SLIPS, Words};
use bfscope::doctor::{Failure, Report};
use bfscope::{Options, Problem, Trace};
use serde_json::Value;

pub struct Findings<'a> {
    pub problem: Problem,
    pub program: &'a Program,
    pub site: &'a str,
    pub report: Report,
    /// Of the run on the failing input.
    pub evidence: Option<Evidence>,
    pub interrupted: bool,
}

fn block(title: Words, text: &str) -> String {
    let text = if text.trim().is_empty() { words::NOTHING.get().into() } else { excerpt(text) };
    format!("{}\n{text}", title.get())
}

impl Findings<'_> {
    fn failure(&self) -> Option<(&Failure, &Evidence)> {
        self.report.failure.as_ref().zip(self.evidence.as_ref())
    }

    fn link(&self) -> Option<String> {
        let (failure, evidence) = self.failure()?;
        link(self.site, self.problem, failure, evidence)
    }

    /// A cause that lies outside the search: its name in JSON, and its sentence.
    fn cause(&self) -> Option<(&'static str, Words)> {
        let (failure, evidence) = self.failure()?;
        match evidence.ending {
            _ if evidence.wanted_a_file(self.program) => Some(("input-file", words::INPUT_FILE)),
            Ending::FloodedOutput | Ending::FloodedErrors => Some(("flood", words::FLOOD)),
            Ending::OutOfMemory => Some(("memory", words::OUT_OF_MEMORY)),
            _ => failure.extra_output.then_some(("extra-output", words::EXTRA_OUTPUT)),
        }
    }

    /// The first line of a large input that the program did not finish.
    fn slow_input(&self) -> Option<&str> {
        self.report.slow.as_ref()?.input.lines().next()
    }

    pub fn json(&self) -> String {
        let Report { verdict, tests, failure, slow, .. } = &self.report;
        let mut object = serde_json::json!({ "verdict": verdict, "tests": tests });
        if let Some(failure) = failure {
            for (key, value) in [
                ("input", Value::from(&*failure.input)),
                ("expected", (*failure.expected).into()),
                ("printed", (*failure.printed).into()),
                ("mistake", failure.mistake.into()),
                ("message", failure.message.as_deref().into()),
                ("cause", self.cause().map(|(name, _)| name).into()),
                ("link", self.link().into()),
            ] {
                object[key] = value;
            }
        }
        if let Some(slow) = slow {
            object["slow"] = slow.tests.into();
        }
        if self.interrupted {
            object["interrupted"] = true.into();
        }
        object.to_string()
    }

    /// The line that records a visit, with as many numbers as this problem's states have.
    fn visit_line(&self, input: &str) -> String {
        let numbers =
            Trace::new(self.problem, input, &Options::default()).ok().and_then(|mut trace| {
                trace.record(1);
                Some(trace.events_after(0).next()?.state?.len())
            });
        let names = &["x", "y", "z"][..numbers.unwrap_or(3)];
        match self.program.source.as_ref().map(|source| source.language) {
            Some(Language::Python) => {
                format!("import sys; print(\"visit\", {}, file=sys.stderr)", names.join(", "))
            }
            Some(Language::Java) => {
                format!("System.err.println(\"visit \" + {});", names.join(" + \" \" + "))
            }
            Some(Language::Cpp) => {
                format!("std::cerr << \"visit \" << {} << '\\n';", names.join(" << ' ' << "))
            }
            Some(Language::JavaScript) => {
                format!("console.error(\"visit\", {});", names.join(", "))
            }
            None => format!("visit {}", names.join(" ")),
        }
    }

    fn explanation(&self, failure: &Failure) -> Vec<String> {
        if let Some((_, sentence)) = self.cause() {
            return vec![sentence.get().into()];
        }
        if let Some(id) = failure.mistake {
            return vec![words::MISTAKE.with(&[&explained(id)])];
        }
        let slips: Value = serde_json::from_str(SLIPS.get()).unwrap_or_default();
        failure.slips.iter().filter_map(|&slip| slips[slip].as_str().map(Into::into)).collect()
    }

    fn on_failure(&self, failure: &Failure, evidence: &Evidence) -> Vec<String> {
        let headline = match (self.report.verdict, evidence.ending) {
            (_, Ending::OutOfTime(limit)) => words::TIMEOUT.with(&[&limit.as_secs_f64()]),
            ("timeout", _) => words::UNFINISHED.get().into(),
            ("crash", _) => words::CRASH.get().into(),
            _ => words::WRONG.get().into(),
        };
        let found = if self.interrupted { words::BEST_SO_FAR } else { words::SMALLEST };
        let mut parts = vec![
            format!("{headline} {}", found.with(&[&self.report.tests])),
            block(words::INPUT, &failure.input),
            block(words::EXPECTED, &failure.expected),
        ];
        if self.report.verdict == "wrong" || !failure.printed.is_empty() {
            parts.push(block(words::PRINTED, &failure.printed));
        }
        // An exception in a thread is no crash, and leaves only its message.
        let message = failure.message.as_ref().unwrap_or(&evidence.errors);
        parts.extend((!message.is_empty()).then(|| block(words::MESSAGE, message)));
        parts.extend(is_cut(&failure.input).then(|| words::CUT.get().into()));
        parts.extend(self.explanation(failure));
        if let Some(link) = self.link() {
            let recorded = link.contains("&recorded=");
            let title = if recorded { words::WATCH } else { words::OPEN };
            parts.push(format!("{}\n{link}", title.get()));
            if evidence.log.is_empty() && self.cause().is_none() {
                parts.push(words::RECORD.with(&[&self.visit_line(&failure.input)]));
            }
        }
        parts
    }

    pub fn text(&self) -> String {
        let mut parts = match self.failure() {
            Some((failure, evidence)) => self.on_failure(failure, evidence),
            None if self.interrupted => vec![words::NOTHING_YET.with(&[&self.report.tests])],
            None => vec![words::PASSED.with(&[&self.report.tests])],
        };
        parts.extend(self.slow_input().map(|line| words::SLOW.with(&[&excerpt(line)])));
        parts.join("\n\n")
    }
}
