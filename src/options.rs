//! The settings of a search, besides its input.

use crate::error::Code;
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
    /// The moves, in the order tried: `4`, `8`, `knight` or offsets such as `1,0 0,1` on a grid,
    /// and such as `-1 +1 *2` on the line.
    pub moves: Option<String>,
    /// Where the search begins: a cell as `row,column`, or a vertex's name.
    pub start: Option<String>,
    /// Where it is to arrive, written as `start` is.
    pub goal: Option<String>,
    /// Whether a graph's edges lead only from their first vertex to their second.
    pub directed: bool,
    /// The order in which a vertex's neighbours are tried: `input`, unless set to `sorted`.
    pub order: Option<String>,
    /// How a graph is written, where its text leaves a doubt: `edges`, `adjacency` or `matrix`.
    pub format: Option<String>,
}

impl Options {
    pub(crate) fn max(&self) -> u32 {
        self.max.unwrap_or(DEFAULT_MAX)
    }

    /// Only the options that a problem has, so that the others cannot be wrong.
    pub(crate) fn of(&self, problem: Problem) -> Result<Options, Error> {
        let has = |name: &str| problem.options().contains(&name);
        let text = |name, value: &Option<String>| {
            value.clone().filter(|text| has(name) && !text.trim_ascii().is_empty())
        };
        let own = Options {
            until: self.until,
            max: self.max.filter(|_| has("max")),
            breaks: self.breaks.filter(|_| has("breaks")),
            legend: text("legend", &self.legend),
            variant: self.variant.map(|variant| problem.own(variant)).transpose()?,
            moves: text("moves", &self.moves),
            start: text("start", &self.start),
            goal: text("goal", &self.goal),
            directed: self.directed && has("directed"),
            order: text("order", &self.order),
            format: text("format", &self.format),
        };
        if own.max() > LARGEST_MAX {
            return Err(Error::new(Code::MaxTooLarge).with("max", own.max()));
        }
        Ok(own)
    }
}
