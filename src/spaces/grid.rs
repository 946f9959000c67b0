//! A grid of open cells and walls. A move goes to a nearby cell.

use super::{Case, Id, Move, MoveIndex, Space, States};
use crate::{Reason, State};
use std::rc::Rc;

/// Rows down and columns right.
pub(crate) type Step = [i32; 2];

/// What a move into a wall does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walls {
    /// It is rejected.
    Solid,
    /// It breaks the wall, if a break is left. A state counts the walls broken.
    Counted,
    /// It breaks the wall, and is the only move that costs anything.
    Costly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: u32,
    pub columns: u32,
    pub kind: Walls,
    /// 0 unless the walls are counted.
    pub breaks: u32,
    /// By cell: 1 for a wall, 0 for open.
    pub walls: Rc<[u8]>,
    /// The moves, in the order tried.
    pub steps: Rc<[Step]>,
}

impl Grid {
    /// Down, up, right and left.
    pub const STEPS: [Step; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

    /// With the four usual moves, and no breaks.
    pub fn new(columns: u32, walls: Rc<[u8]>, kind: Walls) -> Self {
        let rows = walls.len() as u32 / columns;
        Grid { rows, columns, kind, breaks: 0, walls, steps: Self::STEPS.into() }
    }

    fn is_layered(&self) -> bool {
        self.kind == Walls::Counted
    }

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
        let [down, right] = self.steps[index as usize];
        let cell = self.cell(row - down, column - right)?;
        Some(cell * self.layers() + (layer - self.descent(row, column)) as u32)
    }

    /// How many layers down a move into this cell goes.
    fn descent(&self, row: i32, column: i32) -> i32 {
        self.cell(row, column)
            .filter(|_| self.is_layered())
            .map_or(0, |cell| self.walls[cell as usize].into())
    }

    fn state_at(&self, place: [i32; 3]) -> State {
        State::new(&place[..2 + usize::from(self.is_layered())])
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
        let (row, column, layer) = match (state, self.is_layered()) {
            (&[row, column, breaks], true) => (row, column, u32::try_from(breaks).ok()?),
            (&[row, column], false) => (row, column, 0),
            _ => return None,
        };
        let cell = self.cell(row, column).filter(|_| layer <= self.breaks)?;
        Some(cell * self.layers() + layer)
    }

    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let [down, right] = self.steps.get(index as usize)?;
        let [row, column, layer] = self.place(from);
        let cell = self.cell(row + down, column + right);
        let breaks_wall = cell.is_some_and(|cell| self.walls[cell as usize] == 1);
        let layer = layer as u32 + u32::from(breaks_wall && self.is_layered());
        let target = match cell {
            None => Err(Reason::Outside),
            Some(_) if breaks_wall && self.kind == Walls::Solid => Err(Reason::Wall),
            Some(_) if layer > self.breaks => Err(Reason::NoBreak),
            Some(cell) => Ok(cell * self.layers() + layer),
        };
        let is_free = self.kind == Walls::Costly && cell.is_some() && !breaks_wall;
        Some(Move { index, target, cost: u32::from(!is_free), breaks_wall })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        let [row, column, layer] = self.place(from);
        let [down, right] = self.steps[index as usize];
        let (row, column) = (row + down, column + right);
        self.state_at([row, column, layer + self.descent(row, column)])
    }

    fn extent(&self) -> (usize, usize) {
        (self.walls.len() * self.layers() as usize, self.steps.len())
    }
}
