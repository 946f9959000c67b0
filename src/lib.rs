//! Searches on mazes, graphs and the number line, recorded so that any step can be looked up.
//!
//! ```
//! use bfscope::{Options, Trace};
//!
//! let mut trace = Trace::new("line-count".parse()?, "5 17", &Options::default())?;
//! trace.finish();
//! assert_eq!(trace.output(), Some("4\n2\n"));
//!
//! // After level 0, the queue holds 4, 6 and 10.
//! let queue: Vec<i32> = trace.at(5).frontier().map(|state| state[0]).collect();
//! assert_eq!(queue, [4, 6, 10]);
//! # Ok::<(), bfscope::Error>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]
// A few helpers serve only the doctor. Builds that have it still catch dead code.
#![cfg_attr(not(feature = "doctor"), allow(dead_code))]

mod decimal;
#[cfg(feature = "doctor")]
#[doc(hidden)]
pub mod doctor;
mod error;
mod event;
mod input;
mod memory;
mod options;
mod problems;
mod recorder;
mod solvers;
mod spaces;
mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trace;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use error::Error;
pub use event::{End, Event, Kind, Reason};
pub use options::{Options, Until};
pub use problems::{Problem, Variant};
pub use state::State;
pub use trace::{Known, Snapshot, Status, Trace};
