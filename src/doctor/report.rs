//! What a check has found.

use serde::Serialize;

/// What is known so far.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// `passed`, `wrong`, `crash` or `timeout`.
    pub verdict: &'static str,
    /// `testing`, `shrinking`, `naming` or `done`.
    pub stage: &'static str,
    /// How many times the program has been run.
    pub tests: u32,
    /// About how many tests the suite has.
    pub planned: u32,
    /// The smallest so far.
    #[serde(flatten)]
    pub failure: Option<Failure>,
    /// It is no failure, since the judge's machine and time limit are unknown.
    pub slow: Option<Slow>,
}

/// A test that the program failed.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// What the program was given.
    pub input: String,
    /// A right output.
    pub expected: String,
    /// The program's output.
    pub printed: String,
    /// A crash's own message.
    pub message: Option<String>,
    /// The id of the one variant that printed what the program did, on every test.
    pub mistake: Option<&'static str>,
    /// Whether the right answer was there in every test, with other text around it.
    pub extra_output: bool,
    /// The simple slips that explain every wrong output: keys of `messages/slips-*.json`.
    pub slips: Vec<&'static str>,
}

/// The program ran out of time on large inputs.
#[derive(Clone, Debug, Serialize)]
pub struct Slow {
    /// The first of them.
    pub input: String,
    /// How many there were, with those that were then left out.
    pub tests: u32,
}
