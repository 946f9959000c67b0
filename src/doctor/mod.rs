//! "Why is my answer wrong?": checking a program, diagnosing its output, and counterexamples.
//!
//! All work in slices, like a recording, so that they can show progress and be cancelled.

mod check;
mod cuts;
mod diagnosis;
mod evidence;
mod exam;
mod hunt;
mod lineup;
mod report;
mod slips;
mod small;
mod suite;
mod suspect;

pub use check::{Check, Next, Outcome, Test};
pub use diagnosis::{Diagnosis, Verdict};
pub use hunt::Hunt;
pub use report::{Failure, Report, Slow};
pub use suite::pack;

use crate::problems::{Form, Maze, Rows};
use crate::{Problem, Variant};

/// The variants of a problem that can print a wrong answer.
pub fn mistakes(problem: Problem) -> impl Iterator<Item = Variant> {
    problem.variants().filter(|variant| variant.answers_wrongly())
}

/// Whether a problem's programs read plain text, and are not functions that are given an array.
pub fn can_check(problem: Problem) -> bool {
    !matches!(problem.form(), Form::Grid(Maze { rows: Rows::Array | Rows::ArrayOfStrings, .. }))
}
