//! A layered maze's marks, kept as what a step into each cell would do.
//!
//! A door is a cell and the walls broken before entering it, numbered like a state. One byte then
//! answers for the wall, the breaks left and the mark: three times as fast as asking in turn.

use crate::log::Pushes;
use crate::log::tape::Op;
use crate::memory::{pad, reserve};
use crate::space::{Grid, Id};

pub(super) struct Doors {
    /// Laid a row at a time, as the search comes near: all at once would delay step 1.
    ops: Vec<Op>,
}

impl Doors {
    pub fn new(states: usize) -> Option<Self> {
        Some(Doors { ops: reserve(states)? })
    }

    /// The one door that leads to a state.
    pub fn to(&mut self, state: Id, grid: &Grid) -> &mut Op {
        while self.ops.len() <= state as usize {
            self.lay_row(grid);
        }
        let wall = grid.walls[(state / grid.layers()) as usize];
        &mut self.ops[state as usize - usize::from(wall)]
    }

    #[inline(never)]
    fn lay_row(&mut self, grid: &Grid) {
        let (from, layers) = (self.ops.len(), grid.layers() as usize);
        let walls = &grid.walls[from / layers..][..grid.columns as usize];
        pad(&mut self.ops, Op::PushBack, from + walls.len() * layers);
        let row = &mut self.ops[from..];
        for layer in 0..layers {
            let ops = [Op::PushBack, if layer + 1 < layers { Op::PushBreak } else { Op::NoBreak }];
            for (column, &wall) in walls.iter().enumerate() {
                row[column * layers + layer] = ops[usize::from(wall & 1)];
            }
        }
    }

    /// Tries the four moves from a state, unless it is at an edge of the grid or of the rows laid.
    pub fn visitor(&mut self, grid: &Grid) -> impl FnMut(Id, &mut Pushes) -> Option<[Op; 4]> {
        let (cell, row) = (grid.layers(), grid.layers() * grid.columns);
        let (ops, inner) = (&mut self.ops[..], row.saturating_sub(2 * cell));
        #[inline(always)]
        move |state, pushes| {
            if state.checked_rem(row)?.wrapping_sub(cell) >= inner {
                return None;
            }
            let doors = [state + row, state.wrapping_sub(row), state + cell, state - cell];
            let op = |step: usize| ops.get(doors[step] as usize).copied();
            let found = [op(0)?, op(1)?, op(2)?, op(3)?];
            // Written out, so that each direction gets branches of its own.
            macro_rules! enter {
                ($($step:literal)*) => {$(
                    if found[$step] as u8 <= Op::PushBreak as u8 {
                        ops[doors[$step] as usize] = Op::Seen;
                        pushes.add($step, doors[$step] + u32::from(found[$step] == Op::PushBreak));
                    }
                )*};
            }
            enter!(0 1 2 3);
            Some(found)
        }
    }
}
