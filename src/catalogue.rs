//! The problems: what each is called, what its input looks like and which solver runs it.

use crate::solvers::{self, Build};
use crate::variant::Change::{self, *};
use crate::{Error, Variant};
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

/// The shape of a problem's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Number,
    YesOrNo,
    TimeAndCount,
    /// Any shortest route is right.
    TimeAndRoute,
}

impl Answer {
    /// Whether two solvers' outputs are equally good. Their routes are real, so may differ.
    pub fn agree(self, one: &str, other: &str) -> bool {
        one == other || self == Answer::TimeAndRoute && one.lines().next() == other.lines().next()
    }
}

struct Entry {
    id: &'static str,
    number: &'static str,
    form: Form,
    answer: Answer,
    build: Build,
    variants: &'static [Change],
}

const MAZE_VARIANTS: &[Change] =
    &[Visited2d, StackForQueue, GoalAfterMove, MarkOnDequeue, FewestBreaks];

static CATALOGUE: &[Entry] = &[
    Entry {
        id: "line-count",
        number: "12851",
        form: Form::Line,
        answer: Answer::TimeAndCount,
        build: solvers::line_count::build,
        variants: &[NoRecount, CountPlusOne, NeverPastTarget],
    },
    Entry {
        id: "line-zero-one",
        number: "13549",
        form: Form::Line,
        answer: Answer::Number,
        build: solvers::line_zero_one::build,
        variants: &[FirstVisitFinal, NeverPastTarget, WalkFirst, QueueForDeque],
    },
    Entry {
        id: "line-path",
        number: "13913",
        form: Form::Line,
        answer: Answer::TimeAndRoute,
        build: solvers::line_path::build,
        variants: &[NeverPastTarget],
    },
    Entry {
        id: "stones",
        number: "12886",
        form: Form::Stones,
        answer: Answer::YesOrNo,
        build: solvers::stones::build,
        variants: &[SeenPerPile, BreadthFirst],
    },
    Entry {
        id: "wall-break",
        number: "2206",
        form: Form::Grid(Budget::One),
        answer: Answer::Number,
        build: solvers::wall_break::build,
        variants: MAZE_VARIANTS,
    },
    Entry {
        id: "wall-break-k",
        number: "14442",
        form: Form::Grid(Budget::Given),
        answer: Answer::Number,
        build: solvers::wall_break::build,
        variants: MAZE_VARIANTS,
    },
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

    /// The variants of its solver.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        CATALOGUE[self.0].variants.iter().copied().map(Variant)
    }

    pub(crate) fn form(self) -> Form {
        CATALOGUE[self.0].form
    }

    pub(crate) fn is_first_of_form(self) -> bool {
        CATALOGUE[..self.0].iter().all(|entry| entry.form != self.form())
    }

    pub(crate) fn answer(self) -> Answer {
        CATALOGUE[self.0].answer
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
            let first = String::from(CATALOGUE[0].id);
            let ids = CATALOGUE[1..].iter().fold(first, |ids, entry| ids + ", " + entry.id);
            Error::new("unknown-problem").quoting(name).with_text("choices", &ids)
        })
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
