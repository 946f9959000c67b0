//! The general problems and their presets, against answers that are worked out in other ways.

mod common;

use bfscope::Options;
use common::general::*;
use common::inputs::seeded;
use common::{record, solve};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::{BTreeMap, VecDeque};

/// Bellman and Ford's method: it lowers distances until none changes, and has no queue.
fn distances<T: Copy + Ord>(sources: &[T], next: impl Fn(T, i32) -> Vec<T>) -> BTreeMap<T, i32> {
    let mut best: BTreeMap<_, _> = sources.iter().map(|&source| (source, 0)).collect();
    loop {
        let before = best.clone();
        for (&from, &distance) in &before {
            for to in next(from, distance + 1) {
                let known = best.entry(to).or_insert(distance + 1);
                *known = (distance + 1).min(*known);
            }
        }
        if best == before {
            return best;
        }
    }
}

fn steps(grid: &Drawing, (row, column): Cell, moves: &[Cell], open: &str) -> Vec<Cell> {
    let targets = moves.iter().map(|(down, right)| (row + down, column + right));
    targets.filter(|&cell| grid.at(cell).is_some_and(|symbol| open.contains(symbol))).collect()
}

fn walk(grid: &Drawing, sources: &[Cell], moves: &[Cell]) -> BTreeMap<Cell, i32> {
    distances(sources, |cell, _| steps(grid, cell, moves, ".SEF"))
}

/// The cells on a shortest route between the corners, or -1.
fn cells_on_route(grid: &Drawing, moves: &[Cell]) -> i32 {
    let (rows, columns) = grid.size();
    let start: &[Cell] = if grid.at((0, 0)) == Some('.') { &[(0, 0)] } else { &[] };
    walk(grid, start, moves).get(&(rows - 1, columns - 1)).map_or(-1, |moves| moves + 1)
}

fn farthest(grid: &Drawing, moves: &[Cell]) -> i32 {
    let reached = walk(grid, &grid.cells("S"), moves);
    let is_whole = reached.len() == grid.cells(".S").len();
    if is_whole { reached.into_values().max().unwrap_or(0) } else { -1 }
}

/// Takes away what the first state that is left can reach, until none is left.
fn region_sizes<T: Copy + Ord>(mut left: Vec<T>, next: impl Fn(T) -> Vec<T>) -> Vec<usize> {
    let mut sizes = Vec::new();
    while let Some(&first) = left.first() {
        let within = |from, _| next(from).into_iter().filter(|to| left.contains(to)).collect();
        let region = distances(&[first], within);
        left.retain(|state| !region.contains_key(state));
        sizes.push(region.len());
    }
    sizes.sort();
    sizes
}

fn islands(grid: &Drawing, moves: &[Cell]) -> Vec<usize> {
    region_sizes(grid.cells("#"), |cell| steps(grid, cell, moves, "#"))
}

/// Two searches: the fire's, and then the runner's, who must come before it.
fn escape(grid: &Drawing, moves: &[Cell]) -> Option<i32> {
    let fire = walk(grid, &grid.cells("F"), moves);
    let runner = distances(&grid.cells("S"), |cell, time| {
        let is_safe = |to: &Cell| fire.get(to).is_none_or(|&burns| time < burns);
        steps(grid, cell, moves, ".").into_iter().filter(is_safe).collect()
    });
    let leaves =
        |&(row, column): &Cell| moves.iter().any(|m| grid.at((row + m.0, column + m.1)).is_none());
    runner.into_iter().filter(|(cell, _)| leaves(cell)).map(|(_, time)| time + 1).min()
}

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn array(grid: &Drawing, words: [&str; 4]) -> String {
    format!("grid = [[{}]]", grid.rows(words, ",").join("],["))
}

fn under_header(grid: &Drawing, words: [&str; 4], between: &str) -> String {
    format!("{} {}\n{}\n", grid.size().0, grid.size().1, grid.rows(words, between).join("\n"))
}

/// Checks the output, and that the case prints the same once it is written back.
#[track_caller]
fn check(problem: &str, text: &str, options: &Options, expected: impl ToString) {
    let (trace, expected) = (record(problem, text, options), expected.to_string() + "\n");
    assert_eq!(trace.output().unwrap(), expected, "{problem} on {text:?}");
    assert_eq!(record(problem, &trace.input(), options).output().unwrap(), expected, "{text:?}");
}

#[track_caller]
fn check_preset(preset: &str, text: &str, expected: impl ToString) {
    check(preset, text, &Options::default(), expected);
}

/// The textbook's search: the vertices in order, each with its distance and parent.
fn breadth_first(lists: &[Vec<usize>], start: usize) -> Vec<(usize, usize, Option<usize>)> {
    let (mut order, mut queue) = (Vec::<(usize, _, _)>::new(), VecDeque::from([(start, 0, None)]));
    while let Some((vertex, distance, parent)) = queue.pop_front() {
        if order.iter().all(|&(seen, ..)| seen != vertex) {
            order.push((vertex, distance, parent));
            queue.extend(lists[vertex].iter().map(|&next| (next, distance + 1, Some(vertex))));
        }
    }
    order
}

fn depth_first(lists: &[Vec<usize>], vertex: usize, order: &mut Vec<usize>) {
    if !order.contains(&vertex) {
        order.push(vertex);
        lists[vertex].iter().for_each(|&next| depth_first(lists, next, order));
    }
}

const ONE_IS_WALL: [&str; 4] = ["0", "1", "", ""];
const ONE_IS_OPEN: [&str; 4] = ["1", "0", "", ""];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mazes(grid in drawing(8), ends: [Index; 2], (name, moves) in moves(), breaks in 0..4) {
        let marked = grid.clone().marked(ends[0], 'S').marked(ends[1], 'E');
        let (start, goal) = (marked.cells("S")[0], marked.cells("E")[0]);
        let fewest = *walk(&marked, &[start], moves).get(&goal).unwrap_or(&-1);
        let mut options = with_moves(name);
        check("maze", &marked.text(), &options, fewest);
        [options.start, options.goal] = [start, goal].map(|(row, column)| Some(format!("{row},{column}")));
        check("maze", &under_header(&marked.with(start, '.').with(goal, '.'), ONE_IS_WALL, ""), &options, fewest);

        check_preset("leetcode-1091", &array(&grid, ONE_IS_WALL), cells_on_route(&grid, EIGHT));
        check_preset("programmers-1844", &array(&grid, ONE_IS_OPEN), cells_on_route(&grid, FOUR));
        let corner = (grid.size().0 - 1, grid.size().1 - 1);
        let grid = grid.with((0, 0), '.').with(corner, '.');
        let cells = cells_on_route(&grid, FOUR);
        check_preset("2178", &under_header(&grid, ONE_IS_OPEN, ""), cells);
        check_preset("maze", &under_header(&grid, ONE_IS_OPEN, " "), (cells - 1).max(-1));

        let reached = distances(&[((0, 0), 0)], |(cell, broken), _| {
            let state = |to| (to, broken + i32::from(grid.at(to) == Some('#')));
            steps(&grid, cell, FOUR, ".#").into_iter().map(state).filter(|to| to.1 <= breaks).collect()
        });
        let fewest = reached.iter().filter(|(state, _)| state.0 == corner).map(|(_, &moves)| moves).min();
        let text = format!("{}, k = {breaks}", array(&grid, ONE_IS_WALL));
        check_preset("leetcode-1293", &text, fewest.unwrap_or(-1));
    }

    #[test]
    fn knights(cases in prop::collection::vec((1..10, any::<[Index; 2]>()), 1..5)) {
        let (mut text, mut answers) = (format!("{}\n", cases.len()), Vec::new());
        for (side, ends) in cases {
            let board = Drawing(vec![vec!['.'; side as usize]; side as usize]);
            let [start, goal] = ends.map(|end| *end.get(&board.cells(".")));
            text += &format!("{side}\n{} {}\n{} {}\n", start.0, start.1, goal.0, goal.1);
            answers.push(*walk(&board, &[start], KNIGHT).get(&goal).unwrap_or(&-1));
        }
        prop_assert_eq!(solve("7562", &text), joined(answers, "\n") + "\n");
    }

    #[test]
    fn many_sources(grid in drawing(8), places in prop::collection::vec(any::<Index>(), 0..4), (name, moves) in moves()) {
        let grid = places.iter().fold(grid, |grid, &place| grid.marked(place, 'S'));
        if !places.is_empty() {
            check("spread", &grid.text(), &with_moves(name), farthest(&grid, moves));
        }
        let ((rows, columns), lines) = (grid.size(), grid.rows(["0", "-1", "1", ""], " ").join("\n"));
        check_preset("7576", &format!("{columns} {rows}\n{lines}"), farthest(&grid, FOUR));
        check_preset("leetcode-994", &array(&grid, ["1", "0", "2", ""]), farthest(&grid, FOUR));
    }

    #[test]
    fn regions_of_land(grid in drawing(8), (name, moves) in moves()) {
        let sizes = islands(&grid, moves);
        for text in [grid.text(), under_header(&grid, ONE_IS_WALL, ""), grid.rows(ONE_IS_WALL, " ").join("\n")] {
            check("islands", &text, &with_moves(name), format!("{}\n{}", sizes.len(), joined(&sizes, " ")));
        }
        let sizes = islands(&grid, FOUR);
        let largest = sizes.last().unwrap_or(&0);
        check_preset("1926", &under_header(&grid, ONE_IS_WALL, " "), format!("{}\n{largest}", sizes.len()));
        check_preset("leetcode-200", &array(&grid, ["\"0\"", "\"1\"", "", ""]), sizes.len());

        let side = grid.size().0.min(grid.size().1) as usize;
        let square = Drawing(grid.0[..side].iter().map(|row| row[..side].to_vec()).collect());
        let (sizes, lines) = (islands(&square, FOUR), square.rows(ONE_IS_WALL, "").join("\n"));
        check_preset("2667", &format!("{side}\n{lines}"), joined([&[sizes.len()], &sizes[..]].concat(), "\n"));
    }

    #[test]
    fn fires(grid in drawing(9), runner: Index, fires in prop::collection::vec(any::<Index>(), 0..4), (name, moves) in moves()) {
        let grid = fires.iter().fold(grid.marked(runner, 'S'), |grid, &place| grid.marked(place, 'F'));
        check("escape", &grid.text(), &with_moves(name), escape(&grid, moves).unwrap_or(-1));
        let time = escape(&grid, FOUR).map_or("IMPOSSIBLE".into(), |time| time.to_string());
        check_preset("4179", &under_header(&grid, [".", "#", "J", "F"], ""), time);
    }

    #[test]
    fn lines(
        [start, goal] in [0..=60, 0..=60],
        jumps in prop::collection::vec(select(&[("-1", 1, 1, -1), ("+7", 1, 1, 7), ("*2", 2, 1, 0), ("*10+1", 10, 1, 1), ("/3", 1, 3, 0), ("3x-2", 3, 1, -2), ("x/2+1", 1, 2, 1)][..]), 1..4),
        [up, down] in [0..9, 0..9],
    ) {
        let fewest = |start, goal, allowed: std::ops::RangeInclusive<i32>, next: &dyn Fn(i32) -> Vec<i32>| {
            distances(&[start], |x, _| next(x).into_iter().filter(|to| allowed.contains(to)).collect()).get(&goal).copied()
        };
        let own = |x| jumps.iter().filter(|jump| x % jump.2 == 0).map(|jump| x * jump.1 / jump.2 + jump.3).collect();
        let (mut options, text) = (with_moves(&joined(jumps.iter().map(|jump| jump.0), " ")), format!("{start} {goal}"));
        options.max = Some(60);
        check("line", &text, &options, fewest(start, goal, 0..=60, &own).unwrap_or(-1));
        check_preset("1697", &text, fewest(start, goal, 0..=130, &|x| vec![x - 1, x + 1, 2 * x]).unwrap());
        let presses = fewest(start + 1, goal + 1, 1..=61, &|x| vec![x + up, x - down]);
        let text = format!("61 {} {} {up} {down}", start + 1, goal + 1);
        check_preset("5014", &text, presses.map_or("use the stairs".into(), |presses| presses.to_string()));
    }

    #[test]
    fn graphs(network in network(14), ends: [Index; 2], directed: bool, sorted: bool) {
        let [start, goal] = ends.map(|end| end.index(network.vertices) + 1);
        let mut lists = network.lists(directed);
        if sorted {
            lists.iter_mut().for_each(|list| list.sort());
        }
        let tree = breadth_first(&lists, start);
        let known = |vertex| tree.iter().find(|known| known.0 == vertex);
        let line = |vertex| match known(vertex) {
            Some((_, distance, Some(parent))) => format!("{vertex} {distance} {parent}"),
            root => format!("{vertex} {} -", root.map_or(-1, |_| 0)),
        };
        let mut options = Options::default();
        (options.start, options.directed, options.order) = (Some(start.to_string()), directed, sorted.then(|| "sorted".into()));
        check("graph", &network.text(), &options, joined((1..=network.vertices).map(line), "\n"));
        options.goal = Some(goal.to_string());
        let back: Vec<_> = std::iter::successors(known(goal), |&&(.., parent)| known(parent?)).map(|known| known.0).collect();
        let route = known(goal).map(|known| format!("{}\n{}", known.1, joined(back.iter().rev(), " ")));
        check("graph", &network.text(), &options, route.unwrap_or("-1".into()));

        let (Network { vertices, edges }, lines, mut lists) = (&network, network.edge_lines(), network.lists(false));
        let sizes = region_sizes((1..=*vertices).collect(), |vertex| lists[vertex].clone());
        check_preset("components", &network.text(), format!("{}\n{}", sizes.len(), joined(&sizes, " ")));
        check_preset("11724", &network.text(), sizes.len());
        check_preset("2606", &format!("{vertices}\n{}\n{lines}", edges.len()), breadth_first(&lists, 1).len() - 1);
        lists.iter_mut().for_each(|list| list.sort());
        let mut deep = Vec::new();
        depth_first(&lists, start, &mut deep);
        let wide = joined(breadth_first(&lists, start).iter().map(|known| known.0), " ");
        check_preset("1260", &format!("{vertices} {} {start}\n{lines}", edges.len()), format!("{}\n{wide}", joined(deep, " ")));
    }
}
