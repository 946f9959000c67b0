//! Seeded random inputs.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(12851),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
pub struct Maze {
    pub walls: Vec<Vec<bool>>,
    pub breaks: usize,
}

impl Maze {
    pub fn rows(&self) -> Vec<String> {
        let digit = |&wall: &bool| if wall { '1' } else { '0' };
        self.walls.iter().map(|row| row.iter().map(digit).collect()).collect()
    }

    /// In the form of `grid-zero-one`.
    pub fn columns_first(&self) -> String {
        format!("{} {}\n{}\n", self.walls[0].len(), self.walls.len(), self.rows().join("\n"))
    }

    /// In the form of `wall-break-k`.
    pub fn text(&self) -> String {
        let (rows, columns) = (self.walls.len(), self.walls[0].len());
        format!("{rows} {columns} {}\n{}\n", self.breaks, self.rows().join("\n"))
    }
}

pub fn maze(longest_side: usize) -> impl Strategy<Value = Maze> {
    let sizes = (1..=longest_side, 1..=longest_side, 0..4usize, 0.0..0.7);
    sizes.prop_flat_map(|(rows, columns, breaks, density)| {
        let row = prop::collection::vec(prop::bool::weighted(density), columns);
        prop::collection::vec(row, rows).prop_map(move |mut walls| {
            walls[0][0] = false;
            walls[rows - 1][columns - 1] = false;
            Maze { walls, breaks }
        })
    })
}

/// `max`, N and K.
pub fn line(longest: u32) -> impl Strategy<Value = (u32, u32, u32)> {
    (0..=longest).prop_flat_map(|max| (Just(max), 0..=max, 0..=max))
}

/// A problem, its input and `max`.
pub fn any_case() -> impl Strategy<Value = (&'static str, String, Option<u32>)> {
    let on_line = prop::sample::select(&["line-count", "line-zero-one", "line-path"][..]);
    prop_oneof![
        (on_line, line(400)).prop_map(|(id, (max, n, k))| (id, format!("{n} {k}"), Some(max))),
        (1..14, 1..14, 1..14).prop_map(|(a, b, c)| ("stones", format!("{a} {b} {c}"), None)),
        maze(11).prop_map(|maze| ("wall-break-k", maze.text(), None)),
        maze(11).prop_map(|maze| ("grid-zero-one", maze.columns_first(), None)),
    ]
}
