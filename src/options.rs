//! The settings of a search, besides its input.

use crate::error::Code;
use crate::problems::{Budget, Form};
use crate::{Error, Problem, Variant};
use serde::Serialize;

const DEFAULT_MAX: u32 = 100_000;
const LARGEST_MAX: u32 = 1_000_000;

/// Where a trace ends. The output is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// At the first visit of the goal.
    #[default]
    Answer,
    /// When nothing is left to visit.
    Empty,
}

/// Start from [`Options::default`] and set what differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Where the trace ends.
    pub until: Until,
    /// The last position of the line: 100,000 unless set.
    pub max: Option<u32>,
    /// K for `wall-break-k`, where the text gives none.
    pub breaks: Option<u32>,
    /// What the symbols of a grid mean, such as `1=open 0=wall` or `%=wall P=start .=goal`.
    pub legend: Option<String>,
    /// A change to the solver.
    pub variant: Option<Variant>,
}

impl Problem {
    /// Those it has of the options that only some problems have. The others' values cannot be wrong.
    #[doc(hidden)]
    pub fn options(self) -> &'static [&'static str] {
        match (self.form(), self.form().budget()) {
            (Form::Line, _) => &["max"],
            (_, Some(Budget::Given)) => &["breaks", "legend"],
            (_, Some(_)) => &["legend"],
            (_, None) => &[],
        }
    }
}

impl Options {
    pub(crate) fn max(&self) -> u32 {
        self.max.unwrap_or(DEFAULT_MAX)
    }

    pub(crate) fn check_max(&self, problem: Problem) -> Result<(), Error> {
        if self.max() > LARGEST_MAX && problem.options().contains(&"max") {
            return Err(Error::new(Code::MaxTooLarge).with("max", self.max()));
        }
        Ok(())
    }

    pub(crate) fn check(&self, problem: Problem) -> Result<(), Error> {
        self.check_max(problem)?;
        self.variant.map_or(Ok(()), |variant| problem.check(variant))
    }
}
