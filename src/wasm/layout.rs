//! What the page needs to know of a case, in order to draw it.

use super::{Recording, to_js};
use crate::spaces::{Jump, Piles, Space};
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(untagged)]
enum Move {
    Line(Jump),
    Piles { taker: usize, giver: usize },
    Grid { down: i32, right: i32 },
}

#[derive(Serialize)]
struct Layout {
    shape: [u32; 3],
    start: u32,
    goal: Option<u32>,
    reachable: usize,
    /// In the order tried. A graph has none that all its states share.
    moves: Vec<Move>,
    /// The first position of a line.
    first: u32,
    directed: bool,
}

#[wasm_bindgen]
impl Recording {
    /// The space's shape and moves, its ends, and how many states can be reached.
    pub fn layout(&self) -> JsValue {
        let (case, space) = (&self.trace.case, &self.trace.case.space);
        let moves = match space {
            Space::Line(line) => line.jumps.iter().copied().map(Move::Line).collect(),
            Space::Piles(_) => {
                Piles::MOVES.map(|[taker, giver]| Move::Piles { taker, giver }).into()
            }
            Space::Grid(grid) => {
                grid.steps.iter().map(|&[down, right]| Move::Grid { down, right }).collect()
            }
            Space::Graph(_) => Vec::new(),
        };
        to_js(&Layout {
            shape: space.shape(),
            start: case.start(),
            goal: case.goal,
            reachable: space.extent().0,
            moves,
            first: if let Space::Line(line) = space { line.first } else { 0 },
            directed: matches!(space, Space::Graph(graph) if graph.directed),
        })
    }

    /// The states that the search may begin from. In an escape, the runner's is the first.
    pub fn sources(&self) -> Uint32Array {
        self.trace.case.sources[..].into()
    }

    /// A grid's cells, with 1 for a wall or for water.
    pub fn walls(&self) -> Option<Uint8Array> {
        let Space::Grid(grid) = &self.trace.case.space else { return None };
        Some(grid.walls[..].into())
    }

    /// A vertex's name.
    pub fn name(&self, id: u32) -> Option<String> {
        self.trace.names()?.get(id as usize).cloned()
    }

    /// A graph's lists of neighbours, one after another.
    pub fn neighbours(&self) -> Option<Uint32Array> {
        let Space::Graph(graph) = &self.trace.case.space else { return None };
        Some(graph.lists.neighbours[..].into())
    }

    /// Where each vertex's list of neighbours begins, and then where the last ends.
    pub fn list_starts(&self) -> Option<Uint32Array> {
        let Space::Graph(graph) = &self.trace.case.space else { return None };
        Some(graph.lists.starts[..].into())
    }
}
