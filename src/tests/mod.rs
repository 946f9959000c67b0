//! Tests that need the inside of the crate. Those of its public face are in `tests/`.

mod fast_maze;
mod wide_searches;
