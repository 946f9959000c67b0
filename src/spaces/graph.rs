//! A graph. A state is a vertex, and its moves are its neighbours in order.

use super::{Id, Move, MoveIndex, States};
use crate::State;
use std::borrow::Cow;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Graph {
    pub names: Rc<[String]>,
    pub directed: bool,
    /// Every vertex's neighbours, one list after another.
    pub neighbours: Rc<[Id]>,
    /// Where each vertex's list begins, and then where the last ends.
    pub starts: Rc<[u32]>,
}

impl Graph {
    /// An edge that is not directed joins the lists of both its ends, as a program would add it.
    pub fn from_edges(names: Vec<String>, edges: &[[Id; 2]], directed: bool) -> Self {
        let mut starts = vec![0; names.len() + 1];
        for &[from, to] in edges {
            starts[from as usize + 1] += 1;
            starts[to as usize + 1] += u32::from(!directed);
        }
        for vertex in 0..names.len() {
            starts[vertex + 1] += starts[vertex];
        }
        let (mut neighbours, mut next) = (vec![0; starts[names.len()] as usize], starts.clone());
        let mut add = |from: Id, to: Id| {
            neighbours[next[from as usize] as usize] = to;
            next[from as usize] += 1;
        };
        for &[from, to] in edges {
            add(from, to);
            if !directed {
                add(to, from);
            }
        }
        Graph {
            names: names.into(),
            directed,
            neighbours: neighbours.into(),
            starts: starts.into(),
        }
    }

    pub fn vertices(&self) -> std::ops::Range<Id> {
        0..self.names.len() as Id
    }

    pub fn neighbours_of(&self, vertex: Id) -> &[Id] {
        let vertex = vertex as usize;
        &self.neighbours[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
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

    fn next_move(&self, from: Id, index: MoveIndex) -> Option<Move> {
        let &target = self.neighbours_of(from).get(index as usize)?;
        Some(Move { index, target: Ok(target), cost: 1, breaks_wall: false })
    }

    fn target(&self, from: Id, index: MoveIndex) -> State {
        self.state(self.neighbours_of(from)[index as usize])
    }

    fn extent(&self) -> (usize, usize) {
        (self.names.len(), self.neighbours.len().div_ceil(self.names.len().max(1)))
    }

    fn name(&self, id: Id) -> Cow<'_, str> {
        self.names[id as usize].as_str().into()
    }
}
