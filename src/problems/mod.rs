//! The problems. Each is a short value in `catalogue.rs`: a form of input, rules and an answer.

mod answer;
mod catalogue;
mod form;
mod limits;
mod presets;
mod rules;
mod variant;

pub(crate) use answer::Answer;
pub(crate) use form::{Budget, Content, Form, Header, Maze, Network, Rows};
pub(crate) use limits::Limits;
pub(crate) use rules::{Frontier, Marking, Rules, Starts, Tie};
#[cfg(feature = "doctor")]
pub(crate) use variant::Harm;
pub use variant::Variant;

use crate::Error;
use crate::error::Code;
use catalogue::{CATALOGUE, Definition};
use presets::PRESETS;
use std::{fmt, str::FromStr};

/// A problem, or a preset of one. Parse one from its id (`line-count`) or its number (`12851`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem(usize);

impl Problem {
    /// Every problem, and then every preset.
    pub fn all() -> impl Iterator<Item = Problem> {
        (0..CATALOGUE.len() + PRESETS.len()).map(Problem)
    }

    /// The id, such as `line-count`.
    pub fn id(self) -> &'static str {
        self.definition().id
    }

    /// The variants of its solver.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        self.definition().variants.iter().copied()
    }

    /// Those it has of the options that only some problems have. The others' values cannot be wrong.
    #[doc(hidden)]
    pub fn options(self) -> &'static [&'static str] {
        self.definition().options
    }

    /// The variant as this problem has it, since the same change may harm one problem and not another.
    pub(crate) fn own(self, variant: Variant) -> Result<Variant, Error> {
        if let Some(own) = self.variants().find(|&own| own == variant) {
            return Ok(own);
        }
        let ids: String = self.variants().flat_map(|own| [" ", own.id()]).collect();
        let error = if ids.is_empty() {
            Error::new(Code::NoVariants)
        } else {
            Error::new(Code::WrongVariant)
        };
        Err(error.quoting(variant.id()).with("choices", ids))
    }

    pub(crate) fn form(self) -> Form {
        self.definition().form
    }

    pub(crate) fn limits(self) -> Limits {
        self.definition().limits
    }

    pub(crate) fn answer(self) -> Answer {
        self.definition().answer
    }

    /// How it is searched, with a variant's change if there is one.
    pub(crate) fn rules(self, variant: Option<Variant>) -> Rules {
        let rules = self.definition().rules;
        variant.map_or(rules, |variant| (variant.change)(rules))
    }

    pub(crate) fn definition(self) -> &'static Definition {
        CATALOGUE.get(self.0).unwrap_or_else(|| &PRESETS[self.0 - CATALOGUE.len()])
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found =
            Problem::all().find(|each| each.id() == name || each.definition().number == Some(name));
        found.ok_or_else(|| {
            let ids = Problem::all().map(Problem::id).collect::<Vec<_>>().join(", ");
            Error::new(Code::UnknownProblem).quoting(name).with("choices", ids)
        })
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
