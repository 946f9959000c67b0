//! The boundary with JavaScript. It is private to the page: see `www/engine/run.js`.
//!
//! Nothing here may panic, whatever the arguments: all players share one instance.
#![allow(unexpected_cfgs, reason = "scripts/build-wasm.js sets `site`")]

#[cfg(all(feature = "doctor", not(site)))]
pub mod catalogue;
#[cfg(all(feature = "doctor", not(site)))]
pub mod doctor;
mod graph;
mod layout;
mod options;
mod picture;
#[cfg(feature = "doctor")]
pub mod reading;
mod route;
mod timeline;
mod window;

use crate::Trace;
use crate::problems::Frontier;
use js_sys::{Int32Array, Uint32Array};
use options::options_from;
use picture::Picture;
use route::Routes;
use serde::Serialize;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};
use window::{Cache, Window};

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// A long text comes as bytes, since a string would be copied in a character at a time.
fn text_of(utf8: &[u8]) -> &str {
    str::from_utf8(utf8).unwrap_or_default()
}

#[derive(Serialize)]
struct Move {
    #[serde(rename = "move")]
    index: u32,
    state: crate::State,
    /// `None` if the move leads to no state.
    id: Option<u32>,
    cost: u32,
}

/// A trace, with the questions that the page asks of it.
#[wasm_bindgen]
pub struct Recording {
    trace: Trace,
    routes: Routes,
    samples: Cache,
}

#[wasm_bindgen]
impl Recording {
    /// Throws the [`crate::Error`] as a plain object.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, text: &[u8], options: JsValue) -> Result<Recording, JsValue> {
        let open = || Trace::new(problem.parse()?, text_of(text), &options_from(&options)?);
        Ok(Recording {
            trace: open().map_err(|error| to_js(&error))?,
            routes: Routes::default(),
            samples: Cache::default(),
        })
    }

    /// See [`Trace::record`].
    pub fn record(&mut self, events: u32) -> bool {
        let was_complete = self.trace.ending.is_some();
        let complete = self.trace.record(events);
        if complete && !was_complete {
            self.routes = Routes::of(&self.trace);
        }
        complete
    }

    /// In place of recording: see [`Trace::replay`].
    pub fn replay(&mut self, steps: &[u32]) -> bool {
        self.trace.replay(steps.as_chunks().0)
    }

    /// The number of events so far.
    pub fn length(&self) -> u32 {
        self.trace.len()
    }

    /// See [`Trace::output`].
    pub fn output(&self) -> Option<String> {
        self.trace.output().map(str::to_owned)
    }

    /// See [`Trace::accepts`]. Only the site asks.
    #[cfg(feature = "doctor")]
    pub fn accepts(&self, printed: &str) -> bool {
        self.trace.accepts(printed)
    }

    /// See [`Trace::notices`].
    pub fn notices(&self) -> JsValue {
        to_js(&self.trace.notices())
    }

    /// The source of a wave, once the search has begun from it. Waves count from 0.
    pub fn source_of(&self, wave: u32) -> Option<u32> {
        let entries = &self.trace.log.entries;
        entries.roots.get(wave as usize).map(|&root| entries.id(root))
    }

    /// The state with this number.
    pub fn state(&self, id: u32) -> Vec<i32> {
        self.trace.case.space.state(id).to_vec()
    }

    /// The number of a state, if there is such a state.
    pub fn id(&self, state: &[i32]) -> Option<u32> {
        self.trace.case.space.id(state)
    }

    /// Every move from a state in the order tried, whether or not the search came to try it.
    pub fn moves(&self, id: u32) -> JsValue {
        let space = &self.trace.case.space;
        let moves = space.id(&space.state(id)).into_iter().flat_map(|id| space.moves(id));
        let moves = moves.map(|edge| Move {
            index: edge.index,
            state: space.target(id, edge.index),
            id: edge.target.ok(),
            cost: edge.cost,
        });
        to_js(&moves.collect::<Vec<_>>())
    }

    /// The last step of the search itself. The route's steps and `done` come after it.
    pub fn search_end(&self) -> u32 {
        self.trace.log.len()
    }

    /// The states whose later arrivals had added to a state's count by a step, in order.
    pub fn later_parents(&self, step: u32, id: u32) -> Vec<u32> {
        let log = &self.trace.log;
        let raises = log.entries.stays(id).flat_map(|entry| log.counts.raises(entry, step));
        raises.map(|raise| log.entries.id(raise.from)).collect()
    }

    /// The event of a step, or null.
    pub fn event(&self, step: u32) -> JsValue {
        to_js(&self.trace.at(step).event())
    }

    /// The totals and the current state at a step.
    pub fn moment(&self, step: u32) -> JsValue {
        to_js(&timeline::Moment::of(&self.trace.at(step)))
    }

    /// Part of the queue, deque or stack, from either end, as pairs of state and value.
    pub fn frontier(&self, step: u32, from_back: bool, skip: usize, take: usize) -> Uint32Array {
        let (at, entries) = (self.trace.at(step), &self.trace.log.entries);
        let mut waiting = at.waiting();
        // The top of the call stack is the current call's ancestry, which spares a long scan.
        let top = at.current.filter(|_| from_back && entries.frontier == Frontier::Calls);
        let mut calls = top.map(|top| entries.ancestry(top, &self.trace.case.space));
        let next = || match &mut calls {
            Some(calls) => calls.next(),
            None if from_back => waiting.next_back(),
            None => waiting.next(),
        };
        let part = std::iter::from_fn(next).skip(skip).take(take);
        part.flat_map(|e| [entries.id(e), entries.value(e)]).collect::<Vec<_>>()[..].into()
    }

    /// How many entries wait in front of a state, or below it.
    pub fn place(&self, step: u32, id: u32) -> Option<usize> {
        self.trace.at(step).waiting().position(|entry| self.trace.log.entries.id(entry) == id)
    }

    /// About `most` of the waiting states, evenly spread.
    pub fn wavefront(&self, step: u32, most: u32) -> Uint32Array {
        let at = self.trace.at(step);
        let some = at.waiting().step_by(((at.made - at.gone) / most.max(1)) as usize + 1);
        some.map(|entry| self.trace.log.entries.id(entry)).collect::<Vec<_>>()[..].into()
    }

    /// The nearest step after (or before) `step` that is a landmark of this kind.
    pub fn find(&self, landmark: &str, step: u32, forwards: bool) -> Option<u32> {
        timeline::find(&self.trace, landmark, step, forwards)
    }

    /// The step of the `index`-th visit, counting from 0.
    pub fn visit(&self, index: u32) -> Option<u32> {
        self.trace.log.tape.step_of(timeline::VISITS, index)
    }

    /// The earliest state on this search's shortest route that `mistaken` gets wrong.
    pub fn parting(&self, mistaken: &Recording) -> Option<u32> {
        self.routes.parting(&self.trace, &mistaken.trace)
    }

    /// The steps that changed a state.
    pub fn history(&self, id: u32) -> Uint32Array {
        timeline::history(&self.trace, id)[..].into()
    }

    /// One of a state's routes back to the start, as known at a step.
    pub fn route_to(&self, step: u32, id: u32, index: u32) -> Uint32Array {
        route::route_to(&self.trace.at(step), id, index)[..].into()
    }

    /// The size of the queue at `gaps + 1` steps, evenly spread from `first` to `last`.
    pub fn sizes(&self, first: u32, last: u32, gaps: u16) -> Uint32Array {
        let (span, gaps) = (u64::from(last.saturating_sub(first)), u64::from(gaps.max(1)));
        let moments = (0..=gaps).map(|gap| self.trace.at(first + (span * gap / gaps) as u32));
        moments.map(|at| at.made - at.gone).collect::<Vec<_>>()[..].into()
    }

    /// The route from the goal to the start; empty until the trace is complete.
    pub fn route(&self) -> Uint32Array {
        self.routes.first[..].into()
    }

    /// The moves that only other shortest routes make, as triples: from, to, and the time there.
    pub fn detours(&self) -> Uint32Array {
        self.routes.detours[..].into()
    }

    /// What is known of each sample of a window: see [`Picture::facts`].
    pub fn facts(&self, step: u32, window: &[i32]) -> Int32Array {
        let picture = Picture::new(self.trace.at(step), &self.routes);
        Window::new(window, &self.trace).map_or(Vec::new(), |w| picture.facts(&w))[..].into()
    }

    /// Puts a window on the canvas, a pixel a sample: see [`Picture::pixels`].
    pub fn paint(
        &mut self,
        to: &CanvasRenderingContext2d,
        step: u32,
        window: &[i32],
        inks: &[u32],
        wave_inks: &[u32],
    ) {
        let Some(window) = Window::new(window, &self.trace) else { return };
        let at = self.trace.at(step);
        let samples = self.samples.of(&window, &at);
        let picture = Picture::new(at, &self.routes);
        let mut pixels = picture.pixels(samples, inks, wave_inks);
        if let ([_, wall, ..], colours @ 1..) = (inks, wave_inks.len() as u32) {
            picture.seams(samples, &window, colours, &mut pixels, *wall);
        }
        let bytes = Clamped(pixels.as_flattened());
        if let Ok(image) = ImageData::new_with_u8_clamped_array(bytes, window.width) {
            let _ = to.put_image_data(&image, 0.0, 0.0);
        }
    }
}
