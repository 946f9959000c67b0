//! A graph. A state is a vertex, and its moves are its neighbours in order.

use super::{Id, Move, MoveIndex, States};
use crate::State;
use std::borrow::Cow;
use std::rc::Rc;

/// Every vertex's neighbours.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lists {
    /// One list after another.
    pub neighbours: Vec<Id>,
    /// Where each vertex's list begins, and then where the last ends.
    pub starts: Vec<u32>,
}

impl Lists {
    /// In the second place of a pair, it makes the pair no edge.
    pub const NOBODY: Id = Id::MAX;

    /// An edge that goes `both_ways` joins the lists of both its ends, as a program would add it.
    pub fn new(vertices: usize, pairs: &[Id], both_ways: bool) -> Self {
        let edges = pairs.as_chunks().0;
        let mut starts = vec![0; vertices + 1];
        for &[from, to] in edges {
            if to != Self::NOBODY {
                starts[from as usize] += 1;
                starts[to as usize] += u32::from(both_ways);
            }
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        // Each list is filled from its end, which leaves its place at its start.
        let mut neighbours = vec![0; starts[vertices] as usize];
        for &[from, to] in edges.iter().rev() {
            if to != Self::NOBODY {
                if both_ways {
                    starts[to as usize] -= 1;
                    neighbours[starts[to as usize] as usize] = from;
                }
                starts[from as usize] -= 1;
                neighbours[starts[from as usize] as usize] = to;
            }
        }
        Lists { neighbours, starts }
    }

    pub fn vertices(&self) -> std::ops::Range<Id> {
        0..self.starts.len() as Id - 1
    }

    #[inline(always)]
    pub fn of(&self, vertex: Id) -> &[Id] {
        let vertex = vertex as usize;
        &self.neighbours[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// With every arc turned round, and every list in the given order. Doing it twice sorts them.
    pub fn reversed(&self, order: &[Id]) -> Self {
        let mut pairs = Vec::with_capacity(2 * self.neighbours.len());
        for &from in order {
            self.of(from).iter().for_each(|&to| pairs.extend_from_slice(&[to, from]));
        }
        Lists::new(order.len(), &pairs, false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Edges,
    Arrows,
    /// Each undirected edge is there twice, once from each end.
    Lists,
}

/// A graph as its text gave it. The orders of vertices and of neighbours both follow from this.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub notation: Notation,
    /// Each is an edge, or a vertex and [`Lists::NOBODY`].
    pub pairs: Vec<Id>,
    /// The start and the goal, if the text itself names them.
    pub ends: [Option<Id>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub names: Rc<[String]>,
    pub directed: bool,
    pub lists: Rc<Lists>,
    pub written: Rc<Written>,
}

impl Graph {
    pub fn vertices(&self) -> std::ops::Range<Id> {
        self.lists.vertices()
    }

    #[inline(always)]
    pub fn neighbours_of(&self, vertex: Id) -> &[Id] {
        self.lists.of(vertex)
    }
}

impl States for Graph {
    fn shape(&self) -> [u32; 3] {
        [1, self.names.len() as u32, 1]
    }

    fn state(&self, id: Id) -> State {
        State::new(&[id as i32])
    }

    fn id(&self, state: &[i32]) -> Option<Id> {
        let &[vertex] = state else { return None };
        Id::try_from(vertex).ok().filter(|vertex| self.vertices().contains(vertex))
    }

    #[inline(always)]
    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let &target = self.neighbours_of(from).get(index as usize)?;
        Some(Move { index, target: Ok(target), cost: 1, breaks_wall: false })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        self.state(self.neighbours_of(from)[index as usize])
    }

    fn extent(&self) -> (usize, usize) {
        (self.names.len(), self.lists.neighbours.len().div_ceil(self.names.len().max(1)))
    }

    fn name(&self, id: Id) -> Cow<'_, str> {
        self.names[id as usize].as_str().into()
    }
}
