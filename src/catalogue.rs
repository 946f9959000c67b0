//! The problems: what each is called, what its input looks like and which solver runs it.

use crate::Error;
use crate::solvers::{self, Build};
use std::{fmt, str::FromStr};

/// The shape of a problem's input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Line,
    Stones,
    Grid(Budget),
}

/// How many walls a route may break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Budget {
    One,
    /// The header's third number.
    Given,
}

struct Entry {
    id: &'static str,
    number: &'static str,
    form: Form,
    build: Build,
}

const fn entry(id: &'static str, number: &'static str, form: Form, build: Build) -> Entry {
    Entry { id, number, form, build }
}

static CATALOGUE: &[Entry] = &[
    entry("line-count", "12851", Form::Line, solvers::line_count::build),
    entry("line-zero-one", "13549", Form::Line, solvers::line_zero_one::build),
    entry("line-path", "13913", Form::Line, solvers::line_path::build),
    entry("stones", "12886", Form::Stones, solvers::stones::build),
    entry("wall-break", "2206", Form::Grid(Budget::One), solvers::wall_break::build),
    entry("wall-break-k", "14442", Form::Grid(Budget::Given), solvers::wall_break::build),
];

/// A problem. Parse one from its id (`line-count`) or its number (`12851`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem(usize);

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Problem> {
        (0..CATALOGUE.len()).map(Problem)
    }

    /// The id, such as `line-count`.
    pub fn id(self) -> &'static str {
        CATALOGUE[self.0].id
    }

    pub(crate) fn form(self) -> Form {
        CATALOGUE[self.0].form
    }

    pub(crate) fn solver(self) -> Build {
        CATALOGUE[self.0].build
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = CATALOGUE.iter().position(|entry| entry.id == name || entry.number == name);
        found.map(Problem).ok_or_else(|| {
            let ids: Vec<_> = Problem::all().map(Problem::id).collect();
            Error::new("unknown-problem").quoting(name).with("choices", ids.join(", "))
        })
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
