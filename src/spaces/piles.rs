//! Three piles of stones. A move doubles a smaller pile with stones from a larger one.

use super::{Case, Id, Move, MoveIndex, Space, States};
use crate::{Reason, State};

/// The sum never changes, so the first two piles identify a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piles {
    sum: u32,
}

impl Piles {
    /// The pile that doubles and the pile that gives, for each move in the order tried.
    pub const MOVES: [[usize; 2]; 6] = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];

    /// The goal is three equal piles, if the sum allows them.
    pub fn case(sizes: [i32; 3]) -> Case {
        let sum: i32 = sizes.iter().sum();
        let piles = Piles { sum: sum as u32 };
        let goal = (sum % 3 == 0).then(|| piles.number([sum / 3; 3]));
        Case::new(Space::Piles(piles), piles.number(sizes), goal)
    }

    pub fn sizes(self, id: Id) -> [i32; 3] {
        let (a, b) = (id / (self.sum + 1), id % (self.sum + 1));
        [a as i32, b as i32, self.sum as i32 - (a + b) as i32]
    }

    fn number(self, [a, b, _]: [i32; 3]) -> Id {
        a as Id * (self.sum + 1) + b as Id
    }
}

fn after(mut sizes: [i32; 3], [taker, giver]: [usize; 2]) -> [i32; 3] {
    sizes[giver] -= sizes[taker];
    sizes[taker] *= 2;
    sizes
}

impl States for Piles {
    fn shape(&self) -> [u32; 3] {
        [self.sum + 1, self.sum + 1, 1]
    }

    fn state(&self, id: Id) -> State {
        State::new(&self.sizes(id))
    }

    fn id(&self, state: &[i32]) -> Option<Id> {
        let sizes: [i32; 3] = state.try_into().ok()?;
        let sum: i64 = sizes.map(i64::from).iter().sum();
        (sum == i64::from(self.sum) && sizes.iter().all(|&size| size > 0))
            .then(|| self.number(sizes))
    }

    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let sizes = self.sizes(from);
        let mut rest = (index..).zip(Self::MOVES.get(index as usize..)?);
        let (index, &pair) = rest.find(|&(_, &[taker, giver])| sizes[taker] < sizes[giver])?;
        let target = Ok(self.number(after(sizes, pair)));
        Some(Move { index, target, cost: 1, breaks_wall: false })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        State::new(&after(self.sizes(from), Self::MOVES[index as usize]))
    }

    /// The first two piles never hold the whole sum, and of a pair of piles only one can double.
    fn extent(&self) -> (usize, usize) {
        ((self.sum as usize + 1).pow(2) / 2, Self::MOVES.len() / 2)
    }

    fn needs_no_search(&self) -> Option<Reason> {
        (!self.sum.is_multiple_of(3)).then_some(Reason::Sum)
    }
}
