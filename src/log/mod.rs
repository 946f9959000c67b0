//! How a search is stored. Solvers write to it, and a trace reads it.

pub(crate) mod counts;
pub(crate) mod entries;
mod recorder;
mod sweep;
pub(crate) mod tape;

pub(crate) use recorder::{Needs, Recorder};
pub(crate) use sweep::{Pushes, Sweep};
