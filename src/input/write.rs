//! A case back to text: the judge's form, or a maze under its header if the ends were moved.

use super::binary::{ONES, extend_by_words};
use crate::Problem;
use crate::problems::{Budget, Form};
use crate::spaces::{Case, Space};

/// The numbers with a space between each two.
pub fn spaced(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn write(problem: Problem, case: &Case) -> String {
    let goal = case.goal.unwrap_or(0);
    let grid = match &case.space {
        Space::Line(_) => return spaced(&[case.start(), goal]),
        Space::Piles(piles) => return spaced(&piles.sizes(case.start())),
        Space::Grid(grid) => grid,
    };
    let mut header = [grid.rows, grid.columns, grid.breaks];
    if matches!(problem.form(), Form::Grid(maze) if maze.columns_first) {
        header.swap(0, 1);
    }
    let count = if problem.form().budget() == Some(Budget::Given) { 3 } else { 2 };
    let mut text = (spaced(&header[..count]) + "\n").into_bytes();
    text.reserve_exact(grid.walls.len() + grid.rows as usize);
    let (top, start) = (text.len(), case.start() / grid.layers());
    let moved = start != 0 || goal as usize != grid.walls.len() - 1;
    let [open, wall] = if moved { *b".#" } else { *b"01" }.map(u64::from);
    for row in grid.walls.chunks(grid.columns as usize) {
        extend_by_words(&mut text, row, |walls| (ONES * open) ^ (walls * (open ^ wall)));
        text.push(b'\n');
    }
    if moved {
        for (cell, mark) in [(goal, b'E'), (start, b'S')] {
            text[top + (cell + cell / grid.columns) as usize] = mark;
        }
        // Ends that coincide have room for one mark, and the other is the first or last open cell.
        if start == goal && grid.walls[start as usize + 1..].contains(&0) {
            text[top + (goal + goal / grid.columns) as usize] = b'E';
        }
    }
    String::from_utf8(text).unwrap_or_default()
}
