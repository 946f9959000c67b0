//! What the picture of a graph asks. It places vertices by the search, and not by their numbers.

use super::Recording;
use super::picture::Picture;
use super::window::Window;
use crate::memory::reserve;
use crate::recorder::NONE;
use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Recording {
    /// Four numbers for each state that has been reached, in the order of first arrivals: the
    /// state, its value, its parent or -1, and its wave.
    pub fn arrivals(&self) -> Int32Array {
        let (entries, space) = (&self.trace.log.entries, &self.trace.case.space);
        let mut all = reserve(4 * space.size()).unwrap_or_default();
        for entry in entries.firsts() {
            let parent = entries.parent(entry, space).map_or(NONE, |parent| entries.id(parent));
            let numbers = [entries.id(entry), entries.value(entry), parent, entries.wave(entry)];
            all.extend_from_slice(&numbers.map(|number| number as i32));
        }
        all[..].into()
    }

    /// What is known of some vertices, or nothing if one is no vertex: see [`Picture::facts`].
    pub fn vertex_facts(&self, step: u32, vertices: &[u32]) -> Int32Array {
        let (at, mut samples) = (self.trace.at(step), Vec::new());
        let columns = self.trace.case.space.shape()[1];
        let row = Window::new(&[0, 0, 1, 1, 1, 1, 0], &self.trace);
        if let Some(row) = row.filter(|_| vertices.iter().all(|&vertex| vertex < columns)) {
            row.sample_row(&at, 0, vertices, &mut samples);
        }
        Picture::new(at, &self.routes).facts_of(&samples, vertices, None)[..].into()
    }
}
