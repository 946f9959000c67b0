//! The number line. A state is a position, and a move multiplies it and adds to it.

use super::{Case, Id, Move, MoveIndex, Space, States};
use crate::{Reason, State};

/// The move from x to `times * x + plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Jump {
    pub times: i32,
    pub plus: i32,
    pub cost: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub max: u32,
    /// The last position that a move may land on. A problem's rules set this and `jumps`.
    pub last: u32,
    pub jumps: &'static [Jump],
}

impl Line {
    pub fn case(max: u32, start: u32, goal: u32) -> Case {
        Case::new(Space::Line(Line { max, last: max, jumps: &[] }), start, Some(goal))
    }
}

impl Jump {
    fn from(self, x: Id) -> i32 {
        self.times * x as i32 + self.plus
    }
}

impl States for Line {
    fn shape(&self) -> [u32; 3] {
        [1, self.max + 1, 1]
    }

    fn state(&self, id: Id) -> State {
        State::new(&[id as i32])
    }

    fn id(&self, state: &[i32]) -> Option<Id> {
        let &[x] = state else { return None };
        Id::try_from(x).ok().filter(|&x| x <= self.max)
    }

    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let jump = self.jumps.get(index as usize)?;
        let target = Id::try_from(jump.from(from)).ok().filter(|&x| x <= self.last);
        let target = target.ok_or(Reason::Outside);
        Some(Move { index, target, cost: jump.cost, breaks_wall: false })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        State::new(&[self.jumps[index as usize].from(from)])
    }

    fn extent(&self) -> (usize, usize) {
        (self.last as usize + 1, self.jumps.len())
    }
}
