//! The number line. A state is a position, and a move multiplies or divides it and adds to it.

use super::{Case, Id, Move, MoveIndex, Space, States};
use crate::{Reason, State};
use std::rc::Rc;

/// The move from x to `x * times / over + plus`. It exists only where `over` divides x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Jump {
    pub times: i32,
    pub over: i32,
    pub plus: i32,
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub max: u32,
    /// The first and last positions that a move may land on.
    pub first: u32,
    pub last: u32,
    pub jumps: Rc<[Jump]>,
}

impl Line {
    /// A line from 0, which has no moves until the options or the rules give it some.
    pub fn new(max: u32) -> Self {
        Line { max, first: 0, last: max, jumps: Rc::default() }
    }

    pub fn case(self, start: u32, goal: u32) -> Case {
        Case::new(Space::Line(self), start, Some(goal))
    }
}

impl Jump {
    pub const fn by(plus: i32) -> Self {
        Jump { times: 1, over: 1, plus, cost: 1 }
    }

    fn from(self, x: Id) -> i32 {
        x as i32 * self.times / self.over + self.plus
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
        let mut rest = (index..).zip(self.jumps.get(index as usize..)?);
        let (index, jump) = rest.find(|(_, jump)| from.is_multiple_of(jump.over as u32))?;
        let target = Id::try_from(jump.from(from)).ok();
        let target = target.filter(|x| (self.first..=self.last).contains(x));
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
