//! What a run shows besides its answer: its messages, its `visit` log, and how it ended.

use super::pattern;
use super::process::{Ending, Run};
use super::program::Program;
use bfscope::doctor::Outcome;
use regex_lite::Regex;
use std::sync::LazyLock;

const MESSAGE_LINES: usize = 20;
/// More than a link has room for.
const LOG_LINES: usize = 1000;

static LOG_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:visit|push)\b[^\w\n]*\d.*"));
/// The frames of Node's own loader, and of ours.
static NOISE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s+at .*(?:node:|judge\.cjs)|^Node\.js v|^\s*$"));
/// In the words of Python, Node, Java and the shells.
static NOT_FOUND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"can't open file|Cannot find module|load main class|access jarfile|: (command )?not found",
    )
});

pub struct Evidence {
    pub ending: Ending,
    /// The last lines of standard error, less the log.
    pub errors: String,
    pub log: Vec<String>,
    read_input: bool,
}

impl Evidence {
    pub fn of(run: &Run, program: &Program) -> Self {
        let is_message = |line: &&str| !LOG_LINE.is_match(line) && !NOISE.is_match(line);
        let lines = run.last_errors.lines().rev().take(LOG_LINES).filter(is_message);
        let mut lines: Vec<_> = lines.take(MESSAGE_LINES).collect();
        lines.reverse();
        let mut errors = lines.join("\n");
        if let Some(source) = &program.source {
            errors = source.in_own_terms(&errors);
        }
        let log = LOG_LINE.find_iter(&run.first_errors).take(LOG_LINES);
        let mut log: Vec<_> = log.map(|line| line.as_str().trim_end().to_owned()).collect();
        if let Some(last) = log.last_mut().filter(|_| run.first_errors != run.last_errors) {
            *last = "cut".into();
        }
        Evidence { ending: run.ending, errors, log, read_input: run.read_input }
    }

    pub fn outcome(&self, printed: String) -> Outcome {
        match self.ending {
            Ending::Exited(status) if status.success() => Outcome::Printed(printed),
            Ending::Exited(status) => {
                let message =
                    format!("{}\n({status})", self.errors).trim_start_matches('\n').into();
                Outcome::Crashed { printed, message }
            }
            Ending::FloodedOutput => Outcome::Printed(printed),
            _ => Outcome::TimedOut,
        }
    }

    /// Whether the program looked for its input in a file. In C++ that fails without a word.
    pub fn wanted_a_file(&self, program: &Program) -> bool {
        let missing = pattern("FileNotFound|NoSuchFile|ENOENT|No such file");
        let opens = pattern(r#"(?m)^[^/#\n]*(?:\b(?:f|fre)?open|ifstream.*)\s*[({]\s*["']"#);
        // Reading by this name leaves no trace in `read_input`.
        let names_a_file = |text: &str| opens.is_match(text) && !text.contains("/dev/stdin");
        let silently = self.errors.is_empty()
            && program.source.as_ref().is_some_and(|source| names_a_file(&source.text));
        !self.read_input && (silently || missing.is_match(&self.errors))
    }

    /// Whether a given command ended because it could not find the program.
    pub fn never_started(&self, program: &Program) -> bool {
        let has_failed = matches!(self.ending, Ending::Exited(status) if !status.success());
        program.source.is_none()
            && has_failed
            && !self.read_input
            && NOT_FOUND.is_match(&self.errors)
    }
}
