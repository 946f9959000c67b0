//! The fast maze path against the plain loop.

use crate::solvers::{FastMaze, build, plain_loop};
use crate::spaces::{Case, Grid, Walls};
use crate::{Problem, Trace, Until};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Some are wide enough for a level to fill a batch, and the ends may be anywhere.
fn mazes() -> impl Strategy<Value = Case> {
    let side = || prop_oneof![4 => 1..12u32, 1 => 60..90u32];
    (side(), side(), prop::option::of(0..5u32), 0.0..0.6).prop_flat_map(
        |(rows, columns, breaks, density)| {
            let cells = rows * columns;
            let walls = prop::collection::vec(prop::bool::weighted(density), cells as usize);
            (walls, 0..cells, 0..cells).prop_map(move |(walls, start, goal)| {
                let walls =
                    (0..).zip(walls).map(|(cell, wall)| u8::from(wall && cell != start)).collect();
                let kind = if breaks.is_some() { Walls::Counted } else { Walls::Solid };
                Grid { breaks: breaks.unwrap_or(0), ..Grid::new(columns, walls, kind) }
                    .case(start, goal)
            })
        },
    )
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
        prop_assert!(FastMaze::grid_of(&case, &problem.rules(None)).is_some());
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
