//! A grid of open cells and walls. A move goes to a neighbouring cell, breaking it if it is a wall.

use super::{Case, Id, Move, MoveIndex, Space, States};
use crate::{Reason, State};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: u32,
    pub columns: u32,
    pub breaks: u32,
    /// Whether a state counts the walls broken, and every move costs 1. If not, `breaks` is 0, any
    /// wall may be broken, and only a break costs anything.
    pub layered: bool,
    /// By cell: 1 for a wall, 0 for open.
    pub walls: Rc<[u8]>,
}

impl Grid {
    /// Rows down and columns right, for the moves down, up, right and left.
    pub const MOVES: [[i32; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

    /// The ends are cells. The search starts with no wall broken.
    pub fn case(self, start: u32, goal: u32) -> Case {
        let start = start * self.layers();
        Case::new(Space::Grid(self), start, Some(goal))
    }

    pub fn layers(&self) -> u32 {
        self.breaks + 1
    }

    #[inline(always)]
    pub fn cell(&self, row: i32, column: i32) -> Option<u32> {
        let (row, column) = (row as u32, column as u32);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    /// A state's row, column and layer.
    #[inline(always)]
    pub fn place(&self, id: Id) -> [i32; 3] {
        let cell = id / self.layers();
        let row = cell / self.columns;
        [row as i32, (cell - row * self.columns) as i32, (id - cell * self.layers()) as i32]
    }

    /// The state from which a move led to this one.
    pub fn origin(&self, id: Id, index: MoveIndex) -> Option<Id> {
        let [row, column, layer] = self.place(id);
        let [down, right] = Self::MOVES[index as usize];
        let cell = self.cell(row - down, column - right)?;
        Some(cell * self.layers() + (layer - self.descent(row, column)) as u32)
    }

    /// How many layers down a move into this cell goes.
    fn descent(&self, row: i32, column: i32) -> i32 {
        self.cell(row, column)
            .filter(|_| self.layered)
            .map_or(0, |cell| self.walls[cell as usize].into())
    }

    fn state_at(&self, place: [i32; 3]) -> State {
        State::new(&place[..2 + usize::from(self.layered)])
    }
}

impl States for Grid {
    fn shape(&self) -> [u32; 3] {
        [self.rows, self.columns, self.layers()]
    }

    fn state(&self, id: Id) -> State {
        self.state_at(self.place(id))
    }

    fn id(&self, state: &[i32]) -> Option<Id> {
        let (row, column, layer) = match (state, self.layered) {
            (&[row, column, breaks], true) => (row, column, u32::try_from(breaks).ok()?),
            (&[row, column], false) => (row, column, 0),
            _ => return None,
        };
        let cell = self.cell(row, column).filter(|_| layer <= self.breaks)?;
        Some(cell * self.layers() + layer)
    }

    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let [down, right] = Self::MOVES.get(index as usize)?;
        let [row, column, layer] = self.place(from);
        let cell = self.cell(row + down, column + right);
        let breaks_wall = cell.is_some_and(|cell| self.walls[cell as usize] == 1);
        let layer = layer as u32 + u32::from(breaks_wall && self.layered);
        let target = match cell {
            None => Err(Reason::Outside),
            Some(_) if layer > self.breaks => Err(Reason::NoBreak),
            Some(cell) => Ok(cell * self.layers() + layer),
        };
        let is_free = !self.layered && cell.is_some() && !breaks_wall;
        Some(Move { index, target, cost: u32::from(!is_free), breaks_wall })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        let [row, column, layer] = self.place(from);
        let [down, right] = Self::MOVES[index as usize];
        let (row, column) = (row + down, column + right);
        self.state_at([row, column, layer + self.descent(row, column)])
    }

    fn extent(&self) -> (usize, usize) {
        (self.walls.len() * self.layers() as usize, Self::MOVES.len())
    }
}
