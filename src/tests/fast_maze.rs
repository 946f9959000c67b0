//! The fast maze path against the plain loop.

use crate::solvers::{FastMaze, build, plain_loop};
use crate::spaces::{Case, Grid, Space};
use crate::{Problem, Trace, Until};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Some are wide enough for a level to fill a batch, and the ends may be anywhere.
fn mazes() -> impl Strategy<Value = Case> {
    let side = || prop_oneof![4 => 1..12u32, 1 => 60..90u32];
    (side(), side(), 0..5u32, 0.0..0.6).prop_flat_map(|(rows, columns, breaks, density)| {
        let cells = rows * columns;
        let walls = prop::collection::vec(prop::bool::weighted(density), cells as usize);
        let sources = prop::collection::vec(0..cells, 1..4);
        (walls, sources, 0..cells).prop_map(move |(walls, sources, goal)| {
            let is_wall = |(cell, wall): (u32, bool)| wall && !sources.contains(&cell);
            let walls = (0..).zip(walls).map(is_wall).map(u8::from).collect();
            Case {
                space: Space::Grid(Grid { rows, columns, breaks, layered: true, walls }),
                sources: sources.iter().map(|cell| cell * (breaks + 1)).collect(),
                goal: Some(goal),
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_records_what_the_plain_loop_does(case in mazes(), to_the_end: bool, slice in 1..3000u32) {
        let problem: Problem = "wall-break-k".parse().unwrap();
        let until = if to_the_end { Until::Empty } else { Until::Answer };
        prop_assert!(FastMaze::grid_of(&case.space, &problem.rules(None)).is_some());
        let [fast, plain] = [build, plain_loop].map(|solver| {
            let rules = problem.rules(None);
            let mut trace =
                Trace::by(solver, problem, case.clone(), rules, until).unwrap();
            while !trace.record(slice) {}
            trace
        });
        prop_assert!(fast.events_after(0).eq(plain.events_after(0)));
        for step in (0..plain.len()).step_by(97) {
            prop_assert_eq!(fast.at(step).event(), plain.at(step).event());
            prop_assert!(fast.at(step).frontier().eq(plain.at(step).frontier()));
        }
    }
}
