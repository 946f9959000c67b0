//! What a problem's input looks like.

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
