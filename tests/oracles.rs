//! The answers, against methods that share nothing with the solvers.

mod common;

use bfscope::Until;
use common::inputs::*;
use common::*;
use proptest::prelude::*;
use std::collections::{HashSet, VecDeque};

fn on_line(problem: &str, (max, n, k): (u32, u32, u32)) -> Vec<i64> {
    let [answer, empty] = [Until::Answer, Until::Empty]
        .map(|until| record(problem, &format!("{n} {k}"), &options(until, Some(max))));
    assert_eq!(answer.output(), empty.output());
    answer.output().unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Counts all walks of each length, with no queue and no marks, until one ends at K.
fn count_walks((max, n, k): (u32, u32, u32)) -> Vec<i64> {
    let mut walks = vec![0i64; max as usize + 1];
    walks[n as usize] = 1;
    for time in 0.. {
        if walks[k as usize] > 0 {
            return vec![time, walks[k as usize]];
        }
        let mut next = vec![0i64; walks.len()];
        for (x, &ways) in walks.iter().enumerate() {
            for to in [x.wrapping_sub(1), x + 1, 2 * x].into_iter().filter(|&to| to < walks.len()) {
                next[to] = next[to].saturating_add(ways);
            }
        }
        walks = next;
    }
    unreachable!()
}

/// Bellman-Ford, over edges of from, to and cost.
fn distances(nodes: usize, start: usize, edges: &[(usize, usize, i64)]) -> Vec<Option<i64>> {
    let mut best = vec![None; nodes];
    best[start] = Some(0);
    loop {
        let before = best.clone();
        for &(from, to, cost) in edges.iter().filter(|edge| edge.1 < nodes) {
            best[to] = best[from].map(|time| time + cost).into_iter().chain(best[to]).min();
        }
        if before == best {
            return best;
        }
    }
}

/// The fewest walls on any walk of each length, until the goal's is within the budget.
fn shortest_walk(maze: &Maze) -> i64 {
    let (rows, columns) = (maze.walls.len(), maze.walls[0].len());
    let mut fewest = vec![vec![usize::MAX / 2; columns]; rows];
    fewest[0][0] = 0;
    for length in 1..=rows * columns {
        if fewest[rows - 1][columns - 1] <= maze.breaks {
            return length as i64;
        }
        let before = fewest.clone();
        for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            let around = [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))];
            let best = around.iter().filter_map(|&(r, c)| before.get(r)?.get(c)).min();
            fewest[r][c] = best.map_or(usize::MAX / 2, |b| b + usize::from(maze.walls[r][c]));
        }
    }
    -1
}

/// The textbook loop to the end of its queue, with each event as its kind, state and reason or value.
fn maze_events(maze: &Maze) -> Vec<String> {
    let mut events = vec!["enqueue 0 0 0 1".to_owned()];
    let (mut queue, mut seen) = (VecDeque::from([([0, 0, 0], 1)]), HashSet::from([[0, 0, 0]]));
    while let Some(([r, c, b], distance)) = queue.pop_front() {
        events.push(format!("visit {r} {c} {b} {distance}"));
        for (r, c) in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
            let wall = maze.walls.get(r as usize).and_then(|row| row.get(c as usize));
            let b = b + i32::from(wall == Some(&true));
            events.push(match wall {
                None => format!("skip {r} {c} {b} Outside"),
                _ if b > maze.breaks as i32 => format!("skip {r} {c} {b} NoBreak"),
                _ if !seen.insert([r, c, b]) => format!("skip {r} {c} {b} Seen"),
                _ => {
                    queue.push_back(([r, c, b], distance + 1));
                    format!("enqueue {r} {c} {b} {}", distance + 1)
                }
            });
        }
    }
    events
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn counts(case in line(150)) {
        prop_assert_eq!(on_line("line-count", case), count_walks(case));
    }

    #[test]
    fn routes(case in line(150)) {
        let output = on_line("line-path", case);
        let route = &output[1..];
        prop_assert_eq!(output[0], count_walks(case)[0]);
        prop_assert_eq!(route.len() as i64, output[0] + 1);
        prop_assert_eq!((route[0], route[route.len() - 1]), (case.1.into(), case.2.into()));
        prop_assert!(route.windows(2).all(|w| [w[0] - 1, w[0] + 1, w[0] * 2].contains(&w[1])));
    }

    #[test]
    fn free_doubling(case in line(150)) {
        let nodes = case.0 as usize + 1;
        let moves = |x: usize| [(x, x.wrapping_sub(1), 1), (x, x + 1, 1), (x, 2 * x, 0)];
        let edges: Vec<_> = (0..nodes).flat_map(moves).collect();
        let time = distances(nodes, case.1 as usize, &edges)[case.2 as usize];
        prop_assert_eq!(on_line("line-zero-one", case), [time.unwrap()]);
    }

    #[test]
    fn fewest_walls(maze in maze(9)) {
        let (rows, columns) = (maze.walls.len(), maze.walls[0].len());
        let pairs = (0..rows * columns).flat_map(|a| (0..rows * columns).map(move |b| (a, b)));
        let edges: Vec<_> = pairs
            .filter(|&(a, b)| (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) == 1)
            .map(|(a, b)| (a, b, i64::from(maze.walls[b / columns][b % columns])))
            .collect();
        let fewest = distances(rows * columns, 0, &edges)[rows * columns - 1].unwrap();
        prop_assert_eq!(solve("grid-zero-one", &maze.columns_first()), format!("{fewest}\n"));
    }

    #[test]
    fn mazes(maze in maze(9)) {
        prop_assert_eq!(solve("wall-break-k", &maze.text()), format!("{}\n", shortest_walk(&maze)));
        let one = format!("{} {}\n{}", maze.walls.len(), maze.walls[0].len(), maze.rows().join("\n"));
        let expected = shortest_walk(&Maze { breaks: 1, ..maze });
        prop_assert_eq!(solve("wall-break", &one), format!("{expected}\n"));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Large enough for a level to take several batches, and for looking up to use checkpoints.
    #[test]
    fn a_maze_taken_in_bulk_has_the_textbook_events(maze in maze(90)) {
        let trace = record("wall-break-k", &maze.text(), &options(Until::Empty, None));
        let expected = maze_events(&maze);
        let told = |event: bfscope::Event| {
            let detail = event.reason.map_or(event.value.map(|v| v.to_string()), |r| Some(format!("{r:?}")));
            format!("{} {}", brief(&event), detail.unwrap())
        };
        let events: Vec<_> = trace.events_after(0).take(expected.len()).map(told).collect();
        prop_assert!(events == expected);
        for step in (1..=expected.len()).step_by(97) {
            prop_assert_eq!(&told(trace.at(step as u32).event().unwrap()), &expected[step - 1]);
        }
    }
}

#[test]
fn stones_are_solvable_when_the_reduced_sum_is_three_times_a_power_of_two() {
    for (a, b, c) in (0..20 * 20 * 20).map(|n| (n / 400 + 1, n / 20 % 20 + 1, n % 20 + 1)) {
        let reduced = (a + b + c) / gcd(a, gcd(b, c));
        let solvable = reduced.is_multiple_of(3) && (reduced / 3).is_power_of_two();
        let expected = format!("{}\n", u8::from(solvable));
        assert_eq!(solve("stones", &format!("{a} {b} {c}")), expected, "{a} {b} {c}");
    }
}
