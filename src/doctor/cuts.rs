//! The ways to make a case smaller, boldest first.

use super::small::Inputs;
use crate::decimal::decimal;
use crate::input::write;
use crate::problems::{Budget, Content, Form, Header, Maze, Network};
use crate::spaces::{Case, Graph, Grid, Id, Lists, Space, Written};
use crate::{Options, Problem};
use std::ops::Range;

/// Only written and read back, so each needs to be right only in what its text shows.
type Cases = Box<dyn Iterator<Item = Case>>;

/// `size`, then half of it, and so on down to 1.
fn halvings(size: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(size).filter(|&size| size > 0), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    })
}

/// `0..size` whole, in halves, in quarters, and so on.
fn chunks(size: u32) -> impl Iterator<Item = Range<u32>> {
    halvings(size)
        .flat_map(move |len| (0..size).step_by(len as usize).map(move |at| at..size.min(at + len)))
}

/// Numbers with some of them divided or lowered.
fn smaller<const N: usize>(numbers: [u32; N], least: u32) -> impl Iterator<Item = [u32; N]> {
    let largest = numbers.into_iter().max().unwrap_or(0);
    let is_useful = move |by: &u32| by.is_power_of_two() || numbers.iter().all(|n| n % by == 0);
    let divisors = (2..=largest.min(16)).rev().filter(is_useful);
    let divided = divisors.map(move |divisor| numbers.map(|n| n / divisor));
    let lowered = halvings(largest).flat_map(|by| [by, 3 * by]).flat_map(move |by| {
        (1..1u32 << N).rev().map(move |which| {
            std::array::from_fn(|at| numbers[at].saturating_sub(by * (which >> at & 1)))
        })
    });
    divided.chain(lowered).filter(move |next| *next != numbers && next.iter().all(|&n| n >= least))
}

/// Numbers in their problem's form, made smaller.
fn smaller_texts<const N: usize>(lead: &'static str, numbers: [u32; N], least: u32) -> Inputs {
    let text = move |numbers: [u32; N]| lead.to_owned() + &numbers.map(|n| n.to_string()).join(" ");
    Box::new(smaller(numbers, least).map(text))
}

/// The grid without some rows and some columns. Ends in the corners stay in the corners.
fn without(grid: &Grid, case: &Case, [rows, columns]: [Range<u32>; 2]) -> Option<Case> {
    let (mut walls, mut places) = (Vec::new(), Vec::new());
    for (cell, &wall) in (0..).zip(grid.walls.iter()) {
        let is_cut =
            rows.contains(&(cell / grid.columns)) || columns.contains(&(cell % grid.columns));
        places.push((!is_cut).then_some(walls.len() as u32));
        walls.extend((!is_cut).then_some(wall));
    }
    let last = walls.len().checked_sub(1)? as u32;
    let place = |source: &Id| places[(source / grid.layers()) as usize];
    let (sources, goal): (Vec<_>, _) = match case.goal {
        Some(goal) if case.start() == 0 && goal as usize == places.len() - 1 => {
            (vec![0], Some(last))
        }
        Some(goal) => (vec![place(&case.start())?], Some(places[goal as usize]?)),
        None => (case.sources.iter().filter_map(place).collect(), None),
    };
    for &end in sources.iter().chain(&goal) {
        walls[end as usize] = 0;
    }
    let sources = sources.iter().map(|source| source * grid.layers()).collect();
    let (rows, columns) = (grid.rows - rows.len() as u32, grid.columns - columns.len() as u32);
    let space = Space::Grid(Grid { rows, columns, walls: walls.into(), ..grid.clone() });
    Some(Case { space, sources, goal })
}

/// The grid with no walls among some cells, or, on a map of islands, with no land.
fn cleared(grid: &Grid, case: &Case, cells: Range<u32>, content: Content) -> Option<Case> {
    let (cells, blank) =
        (cells.start as usize..cells.end as usize, (content == Content::Land).into());
    grid.walls[cells.clone()].iter().any(|&wall| wall != blank).then(|| {
        let mut walls = grid.walls.to_vec();
        walls[cells].fill(blank);
        Case { space: Space::Grid(Grid { walls: walls.into(), ..grid.clone() }), ..case.clone() }
    })
}

fn smaller_grids(grid: &Grid, case: &Case, maze: Maze) -> Cases {
    let mut slices: Vec<_> = match maze.header {
        Header::Side => chunks(grid.rows.min(grid.columns)).map(|cut| [cut.clone(), cut]).collect(),
        _ => chunks(grid.rows)
            .map(|cut| [cut, 0..0])
            .chain(chunks(grid.columns).map(|cut| [0..0, cut]))
            .collect(),
    };
    slices.sort_by_key(|[rows, columns]| std::cmp::Reverse(rows.len() + columns.len()));
    // The judges' K starts at 1.
    let spare = if maze.budget == Budget::Given { grid.breaks.saturating_sub(1) } else { 0 };
    let ends = [case.start() / grid.layers(), case.goal.unwrap_or(0)];
    let with_fewer = |by| Grid { breaks: grid.breaks - by, ..grid.clone() }.case(ends[0], ends[1]);
    let fewer_breaks: Vec<_> = halvings(spare).map(with_fewer).collect();

    let own = (grid.clone(), case.clone());
    let sliced = slices.into_iter().filter_map(move |cut| without(&own.0, &own.1, cut));
    // The first source stays, since it may be the runner.
    let others =
        if maze.content == Content::Land { 0 } else { case.sources.len().saturating_sub(1) };
    let own = case.clone();
    let fewer_sources = chunks(others as u32).map(move |cut| {
        let mut case = own.clone();
        case.sources.drain(cut.start as usize + 1..cut.end as usize + 1);
        case
    });
    let own = (grid.clone(), case.clone());
    let opened = chunks(grid.walls.len() as u32)
        .filter_map(move |cells| cleared(&own.0, &own.1, cells, maze.content));
    Box::new(fewer_breaks.into_iter().chain(sliced).chain(fewer_sources).chain(opened))
}

/// The graph without some vertices, and without the edges between the two vertices of `parted`.
fn subgraph(
    graph: &Graph,
    case: &Case,
    network: Network,
    cut: Range<Id>,
    parted: [Id; 2],
) -> Option<Case> {
    let place = |vertex: Id| match vertex {
        _ if cut.contains(&vertex) => None,
        _ if vertex < cut.start || vertex == Lists::NOBODY => Some(vertex),
        _ => Some(vertex - cut.len() as Id),
    };
    let mut pairs = Vec::new();
    for &[from, to] in graph.written.pairs.as_chunks().0 {
        if [from, to] != parted && [to, from] != parted {
            pairs.extend(place(from).zip(place(to)).map(<[Id; 2]>::from).into_iter().flatten());
        }
    }
    // An exercise's vertices are numbered afresh, since they are always 1 to V.
    let kept = graph.vertices().filter(|vertex| !cut.contains(vertex)).enumerate();
    let names = kept.map(|(index, vertex)| match network {
        Network::Any => graph.names[vertex as usize].clone(),
        _ => decimal(index + 1),
    });
    let is_sweep = case.sources.len() > 1;
    let start =
        if is_sweep { (cut.len() < graph.names.len()).then_some(0) } else { place(case.start()) }?;
    let goal = match case.goal {
        Some(goal) => Some(place(goal)?),
        None => None,
    };
    let ends = [Some(start).filter(|_| !is_sweep), goal];
    let written = Written { notation: graph.written.notation, pairs, ends }.into();
    let space = Space::Graph(Graph { names: names.collect(), written, ..graph.clone() });
    Some(Case { space, sources: vec![start], goal })
}

fn smaller_graphs(graph: &Graph, case: &Case, network: Network) -> Cases {
    let no_edge = [Lists::NOBODY; 2];
    let vertices = chunks(graph.vertices().end).map(move |cut| (cut, no_edge));
    let mut pairs = graph.written.pairs.as_chunks().0.to_vec();
    pairs.retain(|pair| pair[1] != Lists::NOBODY);
    let cuts = vertices.chain(pairs.into_iter().map(|edge| (0..0, edge)));
    let (graph, case) = (graph.clone(), case.clone());
    Box::new(cuts.filter_map(move |(cut, parted)| subgraph(&graph, &case, network, cut, parted)))
}

/// The smaller inputs that may show what a case shows.
pub(super) fn cuts(problem: Problem, case: &Case) -> Inputs {
    let (start, goal) = (case.start(), case.goal.unwrap_or(0));
    let cases = match (&case.space, problem.form()) {
        (Space::Line(line), Form::Lift) => {
            let [up, down] = [0, 1].map(|index| line.jumps[index].plus.unsigned_abs());
            return smaller_texts("", [line.max, start, goal, up, down], 0);
        }
        (Space::Piles(piles), _) => {
            return smaller_texts("", piles.sizes(start).map(|size| size as u32), 1);
        }
        (Space::Grid(grid), Form::Grid(maze)) => smaller_grids(grid, case, maze),
        (Space::Grid(Grid { rows: side, .. }), _) => {
            let numbers = [*side, start / side, start % side, goal / side, goal % side];
            return smaller_texts("1\n", numbers, 0);
        }
        (Space::Graph(graph), Form::Graph(network)) => smaller_graphs(graph, case, network),
        _ => return smaller_texts("", [start, goal], 0),
    };
    Box::new(cases.map(move |case| write(problem, &case, &Options::default())))
}
