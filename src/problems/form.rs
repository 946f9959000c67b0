//! What a problem's input looks like.

use crate::spaces::Walls;

/// The shape of a problem's input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `N K`
    Line,
    /// `F S G U D`: a line from 1 to F, its two ends, and its moves up and down.
    Lift,
    /// `A B C`
    Stones,
    /// A count of cases. Each is the side of an open square board, and two cells.
    Boards,
    Grid(Maze),
    Graph(Network),
}

impl Form {
    pub fn budget(self) -> Option<Budget> {
        if let Form::Grid(maze) = self { Some(maze.budget) } else { None }
    }
}

/// How a grid is written, and what is in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Maze {
    pub budget: Budget,
    pub header: Header,
    pub content: Content,
    /// What its symbols mean, where that differs from the usual. It is written as the option is.
    pub legend: &'static str,
    pub rows: Rows,
}

impl Maze {
    pub const PLAIN: Maze = Maze {
        budget: Budget::None,
        header: Header::RowsFirst,
        content: Content::Ends,
        legend: "",
        rows: Rows::Any,
    };
}

/// How many walls a route may break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Budget {
    None,
    One,
    /// The header's third number.
    Given,
    /// Any number, so a state need not count them.
    Unlimited,
}

impl Budget {
    pub fn walls(self) -> Walls {
        match self {
            Budget::None => Walls::Solid,
            Budget::One | Budget::Given => Walls::Counted,
            Budget::Unlimited => Walls::Costly,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Header {
    RowsFirst,
    ColumnsFirst,
    /// One number, for a square.
    Side,
}

/// What a grid has besides open cells and walls.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Content {
    /// A start and a goal.
    Ends,
    /// The same, where a wall on an unmarked end is no error, but means that there is no route.
    EndsOrWalls,
    /// Any number of sources.
    Sources,
    /// Land, which is written as walls are, in water.
    Land,
    /// One runner, and any number of fires.
    RunnerAndFires,
}

/// How the problem's own statement writes the rows. The others are read all the same.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rows {
    /// It has no form of its own.
    Any,
    Joined,
    Spaced,
    Array,
    ArrayOfStrings,
}

/// How a graph is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Network {
    /// As edges, adjacency lists or a matrix.
    Any,
    /// `V E`, and then edges between the vertices 1 to V.
    Counted,
    /// The same with `V` and `E` on a line each.
    CountedInTwoLines,
    /// The same under `V E start`. Neighbours are tried in ascending order.
    CountedWithStart,
}
