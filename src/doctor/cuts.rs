//! The ways to make a case smaller, boldest first.

use super::small::Cases;
use crate::problems::{Budget, Form};
use crate::spaces::{Case, Grid, Piles, Space};
use std::ops::Range;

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
    let divided = (2..=largest.min(16)).rev().map(move |divisor| numbers.map(|n| n / divisor));
    let lowered = halvings(largest).flat_map(|by| [by, 3 * by]).flat_map(move |by| {
        (1..1u32 << N).rev().map(move |which| {
            std::array::from_fn(|at| numbers[at].saturating_sub(by * (which >> at & 1)))
        })
    });
    divided.chain(lowered).filter(move |next| *next != numbers && next.iter().all(|&n| n >= least))
}

/// The grid without some rows (axis 0) or columns (axis 1). An end in a corner stays in the corner.
fn without(grid: &Grid, ends: [u32; 2], axis: usize, cut: Range<u32>) -> Option<Case> {
    let is_cut = |cell: u32| cut.contains(&[cell / grid.columns, cell % grid.columns][axis]);
    let kept = || (0..grid.walls.len() as u32).filter(|&cell| !is_cut(cell));
    let mut walls: Vec<u8> = kept().map(|cell| grid.walls[cell as usize]).collect();
    let last = walls.len().checked_sub(1)? as u32;
    let ends = match ends == [0, grid.walls.len() as u32 - 1] {
        true => [0, last],
        false => [
            kept().position(|cell| cell == ends[0])? as u32,
            kept().position(|cell| cell == ends[1])? as u32,
        ],
    };
    for end in ends {
        walls[end as usize] = 0;
    }
    let mut sides = [grid.rows, grid.columns];
    sides[axis] -= cut.len() as u32;
    Some(
        Grid { rows: sides[0], columns: sides[1], walls: walls.into(), ..grid.clone() }
            .case(ends[0], ends[1]),
    )
}

fn cleared(grid: &Grid, ends: [u32; 2], cells: Range<u32>) -> Option<Case> {
    let cells = cells.start as usize..cells.end as usize;
    grid.walls[cells.clone()].contains(&1).then(|| {
        let mut walls = grid.walls.to_vec();
        walls[cells].fill(0);
        Grid { walls: walls.into(), ..grid.clone() }.case(ends[0], ends[1])
    })
}

pub(super) fn cuts(form: Form, case: &Case) -> Cases {
    let goal = case.goal.unwrap_or(0);
    match case.space.clone() {
        Space::Line(line) => {
            let case_of = move |[start, goal]: [u32; 2]| line.clone().case(start, goal);
            Box::new(smaller([case.start(), goal], 0).map(case_of))
        }
        Space::Piles(piles) => {
            let sizes = piles.sizes(case.start()).map(|size| size as u32);
            Box::new(smaller(sizes, 1).map(|sizes| Piles::case(sizes.map(|size| size as i32))))
        }
        Space::Graph(_) => Box::new(std::iter::empty()),
        Space::Grid(grid) => {
            let ends = [case.start() / grid.layers(), goal];
            let mut slices: Vec<_> = chunks(grid.rows).map(|cut| (0, cut)).collect();
            slices.extend(chunks(grid.columns).map(|cut| (1, cut)));
            slices.sort_by_key(|(_, cut)| std::cmp::Reverse(cut.len()));
            // The judges' K starts at 1.
            let spare = if form.budget() == Some(Budget::Given) {
                grid.breaks.saturating_sub(1)
            } else {
                0
            };
            let fewer: Vec<_> = halvings(spare)
                .map(|by| Grid { breaks: grid.breaks - by, ..grid.clone() }.case(ends[0], ends[1]))
                .collect();
            let (cells, same) = (grid.walls.len() as u32, grid.clone());
            let sliced =
                slices.into_iter().filter_map(move |(axis, cut)| without(&same, ends, axis, cut));
            let opened = chunks(cells).filter_map(move |cells| cleared(&grid, ends, cells));
            Box::new(fewer.into_iter().chain(sliced).chain(opened))
        }
    }
}
