//! What a search remembers of the states that it has reached, and so which it admits again.

use crate::memory::filled;
use crate::problems::{Marking, Tie};
use crate::recorder::Reached;
use crate::spaces::{Id, Space};
use std::mem::replace;

const UNSEEN: u32 = u32::MAX;

/// What becomes of a move that leads to a state.
#[derive(PartialEq, Eq)]
pub(super) enum Arrival {
    /// The state is to be visited.
    New,
    /// It was reached as soon before, and gains this many routes.
    Tie {
        routes: u32,
    },
    Seen,
}

impl Arrival {
    pub fn new_if(is_new: bool) -> Self {
        if is_new { Arrival::New } else { Arrival::Seen }
    }
}

pub(super) trait Marks {
    /// Decides on an arrival, and remembers it.
    fn arrive(&mut self, next: Reached) -> Arrival;

    /// Hears that a state has left the queue.
    fn take(&mut self, _: Id) {}
}

/// Most marks only decide on arrivals, and are written as a function.
impl<F: FnMut(Reached) -> Arrival> Marks for F {
    fn arrive(&mut self, next: Reached) -> Arrival {
        self(next)
    }
}

impl Marks for Box<dyn Marks> {
    fn arrive(&mut self, next: Reached) -> Arrival {
        (**self).arrive(next)
    }

    fn take(&mut self, state: Id) {
        (**self).take(state);
    }
}

struct WhenTaken {
    visited: Vec<bool>,
}

impl Marks for WhenTaken {
    fn arrive(&mut self, next: Reached) -> Arrival {
        Arrival::new_if(!self.visited[next.state as usize])
    }

    fn take(&mut self, state: Id) {
        self.visited[state as usize] = true;
    }
}

/// Sets a mark, and tells whether it was clear.
fn mark(seen: &mut [bool], index: u32) -> bool {
    !replace(&mut seen[index as usize], true)
}

/// Lowers a number, and tells whether it was higher.
fn lower(least: &mut [u32], index: u32, to: u32) -> bool {
    let least = &mut least[index as usize];
    to < replace(least, to.min(*least))
}

/// `None` if memory runs out.
pub(super) fn build(marking: Marking, space: &Space) -> Option<Box<dyn Marks>> {
    let (states, [rows, columns, layers]) = (space.size(), space.shape());
    let cells = (rows * columns) as usize;
    Some(match marking {
        Marking::Once => {
            let mut seen = filled(false, states)?;
            Box::new(move |next: Reached| Arrival::new_if(mark(&mut seen, next.state)))
        }
        Marking::WhileShorter => {
            let mut distances = filled(UNSEEN, states)?;
            Box::new(move |next: Reached| {
                Arrival::new_if(lower(&mut distances, next.state, next.distance))
            })
        }
        Marking::Counting(tie) => {
            let mut distances = filled(UNSEEN, states)?;
            Box::new(move |next: Reached| {
                match (distances[next.state as usize] == next.distance, tie) {
                    (true, Tie::AddsRoutes) => Arrival::Tie { routes: next.routes },
                    (true, Tie::AddsOne) => Arrival::Tie { routes: 1 },
                    _ => Arrival::new_if(lower(&mut distances, next.state, next.distance)),
                }
            })
        }
        Marking::WhenTaken => Box::new(WhenTaken { visited: filled(false, states)? }),
        Marking::OncePerCell => {
            let mut seen = filled(false, cells)?;
            Box::new(move |next: Reached| Arrival::new_if(mark(&mut seen, next.state / layers)))
        }
        Marking::LowestLayer => {
            let mut lowest = filled(UNSEEN, cells)?;
            Box::new(move |Reached { state, .. }| {
                Arrival::new_if(lower(&mut lowest, state / layers, state % layers))
            })
        }
        Marking::EachNumber => {
            let (space, values) = (space.clone(), rows.max(columns).max(layers));
            let mut seen = filled(false, 3 * values as usize)?;
            Box::new(move |next: Reached| {
                let state = space.state(next.state);
                let marks =
                    (0..).zip(state.iter()).map(|(at, &number)| at * values + number as u32);
                Arrival::new_if(marks.filter(|&index| mark(&mut seen, index)).count() > 0)
            })
        }
    })
}
