//! The states of a problem, their numbering, and the moves between them.

mod graph;
mod grid;
mod line;
mod piles;

pub(crate) use graph::{Graph, Lists, Notation, Written};
pub(crate) use grid::{Grid, Step, Walls};
pub(crate) use line::{Jump, Line};
pub(crate) use piles::Piles;

use crate::{Reason, State};
use std::borrow::Cow;
use std::ops::Deref;

/// A state's number: `(row * columns + column) * layers + layer`, within [`States::shape`].
/// A cell's layers lie together because the search reaches them together.
pub(crate) type Id = u32;

/// A move's place in the order in which a state's moves are tried.
pub(crate) type MoveIndex = u32;

/// One move from a state.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub index: MoveIndex,
    /// The state that it leads to, or why it leads to none.
    pub target: Result<Id, Reason>,
    pub cost: u32,
    pub breaks_wall: bool,
}

/// What the searches and the trace need to know of a space.
pub(crate) trait States {
    /// Rows, columns and layers.
    fn shape(&self) -> [u32; 3];

    fn state(&self, id: Id) -> State;

    /// `None` for numbers that are no state of this space.
    fn id(&self, state: &[i32]) -> Option<Id>;

    /// The first move from a state whose index is at least `index`.
    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move>;

    /// Where a move leads, even if that is no state.
    fn target(&self, from: Id, index: MoveIndex) -> State;

    /// The most states that a search can reach, and the most moves that one has on average.
    fn extent(&self) -> (usize, usize);

    /// How an output writes a state.
    fn name(&self, id: Id) -> Cow<'_, str> {
        id.to_string().into()
    }

    /// Why the answer is known without a search, if it is.
    fn needs_no_search(&self) -> Option<Reason> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Line(Line),
    Piles(Piles),
    Grid(Grid),
    Graph(Graph),
}

impl Deref for Space {
    type Target = dyn States;

    fn deref(&self) -> &Self::Target {
        match self {
            Space::Line(line) => line,
            Space::Piles(piles) => piles,
            Space::Grid(grid) => grid,
            Space::Graph(graph) => graph,
        }
    }
}

impl Space {
    /// One more than the largest state number.
    pub fn size(&self) -> usize {
        self.shape().iter().product::<u32>() as usize
    }

    /// A state's moves, in the order in which they are tried.
    pub fn moves(&self, from: Id) -> impl Iterator<Item = Move> {
        let mut index = 0;
        std::iter::from_fn(move || {
            let next = match self {
                // A graph's move is one look-up, which costs less than a call through the trait.
                Space::Graph(graph) => graph.next_move(from, index),
                space => space.next_move(from, index),
            }?;
            index = next.index + 1;
            Some(next)
        })
    }
}

/// A valid input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub space: Space,
    /// Where the search begins. A grid may have nowhere to begin.
    pub sources: Vec<Id>,
    /// A cell, which is reached in any layer.
    pub goal: Option<u32>,
}

impl Case {
    fn new(space: Space, start: Id, goal: Option<u32>) -> Self {
        Case { space, sources: vec![start], goal }
    }

    /// The first source, or else the first state.
    pub fn start(&self) -> Id {
        self.sources.first().copied().unwrap_or(0)
    }
}
