//! The states of a problem, the moves between them, and their dense numbering.

use serde::{Serialize, Serializer};
use std::{ops::Deref, rc::Rc};

/// A state: `[x]`, `[a, b, c]`, `[row, column]` or `[row, column, breaks]`. It reads as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    numbers: [i32; 3],
    len: u8,
}

impl Deref for State {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.numbers[..self.len as usize]
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(serializer)
    }
}

/// A state's number: `(row * columns + column) * layers + layer`, within [`Space::shape`].
/// A cell's layers lie together because the search reaches them together.
pub(crate) type Id = u32;

/// Which move was tried, as an index into the space's own list.
pub(crate) type Move = u8;

pub(crate) mod line {
    use super::Move;

    pub const BACK: Move = 0;
    pub const FORWARD: Move = 1;
    pub const DOUBLE: Move = 2;

    pub fn target(x: i32, step: Move) -> i32 {
        match step {
            BACK => x - 1,
            FORWARD => x + 1,
            _ => 2 * x,
        }
    }
}

pub(crate) mod stones {
    use super::{Case, Id, Move, Space};

    /// Move `3 * i + j` doubles pile i out of pile j.
    pub const MOVES: Move = 9;

    pub fn allows(piles: [i32; 3], step: Move) -> bool {
        piles[step as usize / 3] < piles[step as usize % 3]
    }

    pub fn target(mut piles: [i32; 3], step: Move) -> [i32; 3] {
        let (smaller, larger) = (step as usize / 3, step as usize % 3);
        piles[larger] -= piles[smaller];
        piles[smaller] *= 2;
        piles
    }

    pub fn id([a, b, c]: [i32; 3]) -> Id {
        (a * (a + b + c + 1) + b) as Id
    }

    pub fn case(piles: [i32; 3]) -> Case {
        let sum: i32 = piles.iter().sum();
        let goal = (sum % 3 == 0).then(|| id([sum / 3; 3]));
        Case { space: Space::Stones { sum: sum as u32 }, start: id(piles), goal }
    }

    pub fn piles(id: Id, sum: u32) -> [i32; 3] {
        let (a, b) = (id / (sum + 1), id % (sum + 1));
        [a as i32, b as i32, sum as i32 - (a + b) as i32]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: u32,
    pub columns: u32,
    pub breaks: u32,
    /// Whether a state counts the walls broken. If not, `breaks` is 0.
    pub layered: bool,
    /// By cell: 1 for a wall, 0 for open.
    pub walls: Rc<[u8]>,
}

impl Grid {
    /// Down, up, right, left.
    pub const MOVES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

    pub fn layers(&self) -> u32 {
        self.breaks + 1
    }

    #[inline(always)]
    pub fn cell(&self, row: i32, column: i32) -> Option<u32> {
        let (row, column) = (row as u32, column as u32);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    #[inline(always)]
    pub fn place(&self, id: Id) -> [i32; 3] {
        let cell = id / self.layers();
        let row = cell / self.columns;
        [row as i32, (cell - row * self.columns) as i32, (id - cell * self.layers()) as i32]
    }

    /// How many layers down a step into this cell goes.
    fn descent(&self, row: i32, column: i32) -> i32 {
        self.cell(row, column)
            .filter(|_| self.layered)
            .map_or(0, |cell| self.walls[cell as usize].into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Line { max: u32 },
    Stones { sum: u32 },
    Grid(Grid),
}

impl Space {
    /// Rows, columns and layers.
    pub fn shape(&self) -> [u32; 3] {
        match self {
            Space::Line { max } => [1, max + 1, 1],
            Space::Stones { sum } => [sum + 1, sum + 1, 1],
            Space::Grid(grid) => [grid.rows, grid.columns, grid.layers()],
        }
    }

    pub fn size(&self) -> usize {
        self.shape().iter().product::<u32>() as usize
    }

    pub fn state(&self, id: Id) -> State {
        match self {
            Space::Line { .. } => State { numbers: [id as i32, 0, 0], len: 1 },
            Space::Stones { sum } => State { numbers: stones::piles(id, *sum), len: 3 },
            Space::Grid(grid) => State { numbers: grid.place(id), len: 2 + u8::from(grid.layered) },
        }
    }

    /// `None` for numbers that are no state of this space.
    pub fn id(&self, state: &[i32]) -> Option<Id> {
        let place = match (self, state) {
            (Space::Line { .. }, &[x]) => [0, x, 0],
            (Space::Stones { .. }, &[a, b, _]) => [a, b, 0],
            (Space::Grid(_), &[row, column]) => [row, column, 0],
            (Space::Grid(_), &[row, column, breaks]) => [row, column, breaks],
            _ => return None,
        };
        let mut id = 0;
        for (index, size) in place.into_iter().zip(self.shape()) {
            id = id * size + Some(index as u32).filter(|&index| index < size)?;
        }
        (*self.state(id) == *state).then_some(id)
    }

    /// Where a move leads, even if that is outside the space.
    pub fn target(&self, from: Id, step: Move) -> State {
        let from = self.state(from);
        let [first, second, third] = from.numbers;
        let numbers = match self {
            Space::Line { .. } => [line::target(first, step), 0, 0],
            Space::Stones { .. } => stones::target(from.numbers, step),
            Space::Grid(grid) => {
                let (down, right) = Grid::MOVES[step as usize];
                let (row, column) = (first + down, second + right);
                [row, column, third + grid.descent(row, column)]
            }
        };
        State { numbers, ..from }
    }

    /// The state that a move came from. Grids only: the other spaces store their predecessors.
    pub fn origin(&self, id: Id, step: Move) -> Option<Id> {
        let Space::Grid(grid) = self else { return None };
        let [row, column, breaks] = grid.place(id);
        let (down, right) = Grid::MOVES[step as usize];
        let cell = grid.cell(row - down, column - right)?;
        Some(cell * grid.layers() + (breaks - grid.descent(row, column)) as u32)
    }
}

/// A valid input. The goal is a cell, reached in any layer; uneven stones have none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub space: Space,
    pub start: Id,
    pub goal: Option<u32>,
}
