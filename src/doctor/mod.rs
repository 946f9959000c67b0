//! "Why is my answer wrong?": diagnosis and counterexamples, for the page and the command line.
//!
//! Both work in slices, like a recording, so that they can show progress and be cancelled.

mod cuts;
mod diagnosis;
mod hunt;
mod slips;
mod small;

pub use diagnosis::Diagnosis;
pub use hunt::Hunt;

use crate::{Problem, Variant};

/// The variants of a problem that can print a wrong answer.
pub fn mistakes(problem: Problem) -> impl Iterator<Item = Variant> {
    problem.variants().filter(|variant| variant.answers_wrongly())
}
