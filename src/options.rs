//! The settings of a search, besides its input.

use serde::Serialize;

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
}
