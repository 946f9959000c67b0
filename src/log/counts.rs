//! The history of each state's number of routes.

use super::entries::{Entry, NONE};
use crate::memory::{filled, reserve};
use crate::space::Id;

#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub step: u32,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page asks"))]
    pub from: Entry,
    /// The count after this arrival.
    pub count: u32,
    earlier: u32,
}

#[derive(Default)]
pub(crate) struct Counts {
    arrivals: Vec<Arrival>,
    /// By state: its last arrival.
    latest: Vec<u32>,
}

impl Counts {
    pub fn new(states: usize) -> Option<Self> {
        Some(Counts { arrivals: reserve(states * 2)?, latest: filled(NONE, states)? })
    }

    pub fn set(&mut self, id: Id, step: u32, from: Entry, count: u32) {
        let earlier = std::mem::replace(&mut self.latest[id as usize], self.arrivals.len() as u32);
        self.arrivals.push(Arrival { step, from, count, earlier });
    }

    /// A state's arrivals up to a step, newest first.
    pub fn arrivals(&self, id: Id, step: u32) -> impl Iterator<Item = &Arrival> {
        let get = |index: u32| self.arrivals.get(index as usize);
        let last = self.latest.get(id as usize).and_then(|&index| get(index));
        std::iter::successors(last, move |arrival| get(arrival.earlier))
            .filter(move |arrival| arrival.step <= step)
    }

    pub fn at(&self, id: Id, step: u32) -> Option<u32> {
        self.arrivals(id, step).next().map(|arrival| arrival.count)
    }
}
