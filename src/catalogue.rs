//! The problems: what each is called, what its input looks like and which solver runs it.
//! The page's catalogue is made from this one at build time.

use crate::error::Code;
use crate::solvers::{self, Build};
use crate::variant::Change::{self, *};
use crate::{Error, Variant};
use std::{fmt, str::FromStr};

/// The shape of a problem's input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Line,
    Stones,
    Grid(Maze),
}

impl Form {
    pub fn budget(self) -> Option<Budget> {
        if let Form::Grid(maze) = self { Some(maze.budget) } else { None }
    }
}

/// The rules of a problem on a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Maze {
    pub budget: Budget,
    /// Whether the header gives the columns before the rows.
    pub columns_first: bool,
}

/// How many walls a route may break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Budget {
    One,
    /// The header's third number.
    Given,
    /// Any number, so a state need not count them.
    Unlimited,
}

/// What a search keeps its waiting states in.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Frontier {
    Queue,
    /// Some moves are free.
    Deque,
    Stack,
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

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some fields serve the page"))]
pub(crate) struct Entry {
    pub id: &'static str,
    pub number: &'static str,
    pub form: Form,
    pub answer: Answer,
    pub frontier: Frontier,
    pub build: Build,
    pub variants: &'static [Change],
    pub sample: &'static str,
}

const MAZE_VARIANTS: &[Change] =
    &[Visited2d, StackForQueue, GoalAfterMove, MarkOnDequeue, FewestBreaks];

pub(crate) static CATALOGUE: &[Entry] = &[
    Entry {
        id: "line-count",
        number: "12851",
        form: Form::Line,
        answer: Answer::TimeAndCount,
        frontier: Frontier::Queue,
        build: solvers::line_count::build,
        variants: &[NoRecount, CountPlusOne, NeverPastTarget],
        sample: "5 17",
    },
    Entry {
        id: "line-zero-one",
        number: "13549",
        form: Form::Line,
        answer: Answer::Number,
        frontier: Frontier::Deque,
        build: solvers::line_zero_one::build,
        variants: &[FirstVisitFinal, NeverPastTarget, WalkFirst, QueueForDeque],
        sample: "5 17",
    },
    Entry {
        id: "line-path",
        number: "13913",
        form: Form::Line,
        answer: Answer::TimeAndRoute,
        frontier: Frontier::Queue,
        build: solvers::line_path::build,
        variants: &[NeverPastTarget],
        sample: "5 17",
    },
    Entry {
        id: "stones",
        number: "12886",
        form: Form::Stones,
        answer: Answer::YesOrNo,
        frontier: Frontier::Stack,
        build: solvers::stones::build,
        variants: &[SeenPerPile, BreadthFirst],
        sample: "10 15 35",
    },
    Entry {
        id: "wall-break",
        number: "2206",
        form: Form::Grid(Maze { budget: Budget::One, columns_first: false }),
        answer: Answer::Number,
        frontier: Frontier::Queue,
        build: solvers::wall_break::build,
        variants: MAZE_VARIANTS,
        sample: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n",
    },
    Entry {
        id: "wall-break-k",
        number: "14442",
        form: Form::Grid(Maze { budget: Budget::Given, columns_first: false }),
        answer: Answer::Number,
        frontier: Frontier::Queue,
        build: solvers::wall_break::build,
        variants: MAZE_VARIANTS,
        sample: "6 4 2\n0100\n1110\n1000\n0000\n0111\n0000\n",
    },
    Entry {
        id: "grid-zero-one",
        number: "1261",
        form: Form::Grid(Maze { budget: Budget::Unlimited, columns_first: true }),
        answer: Answer::Number,
        frontier: Frontier::Deque,
        build: solvers::grid_zero_one::build,
        variants: &[],
        sample: "3 3\n011\n111\n110\n",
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

    /// Refuses a variant that is another problem's.
    pub(crate) fn check(self, variant: Variant) -> Result<(), Error> {
        if self.variants().any(|own| own == variant) {
            return Ok(());
        }
        let ids = self.variants().fold(String::new(), |ids, own| ids + " " + own.id());
        let error = if ids.is_empty() {
            Error::new(Code::NoVariants)
        } else {
            Error::new(Code::WrongVariant)
        };
        Err(error.quoting(variant.id()).with_text("choices", &ids))
    }

    pub(crate) fn form(self) -> Form {
        CATALOGUE[self.0].form
    }

    /// One problem of each form, mazes first: a maze's header alone would pass for numbers.
    pub(crate) fn one_of_each_form() -> impl Iterator<Item = Problem> {
        let is_first = |at: &usize| CATALOGUE[..*at].iter().all(|e| e.form != CATALOGUE[*at].form);
        let firsts = (0..CATALOGUE.len()).filter(is_first).map(Problem);
        let is_maze = |problem: &Problem| matches!(problem.form(), Form::Grid(_));
        firsts.clone().filter(is_maze).chain(firsts.rev().filter(move |other| !is_maze(other)))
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
            Error::new(Code::UnknownProblem).quoting(name).with_text("choices", &ids)
        })
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}
