//! A case back to text, in the form that its problem's statement has.

use super::binary::{ONES, extend_by_words};
use super::graph;
use super::legend::{Legend, Meaning};
use super::tokens::spaced;
use crate::problems::{Budget, Content, Form, Header, Maze, Rows};
use crate::spaces::{Case, Grid, Space};
use crate::{Options, Problem};

/// The text reads as the same case under the same `options`, with no `legend` or `format`.
pub(crate) fn write(problem: Problem, case: &Case, options: &Options) -> String {
    let (start, goal) = (case.start(), case.goal.unwrap_or(0));
    match (&case.space, problem.form()) {
        (Space::Line(line), Form::Lift) => {
            let [up, down] = [0, 1].map(|index| line.jumps[index].plus.unsigned_abs());
            spaced(&[line.max, start, goal, up, down])
        }
        (Space::Piles(piles), _) => spaced(&piles.sizes(start)),
        (Space::Grid(grid), Form::Grid(maze)) => {
            let marks = marks(maze, grid, case, options);
            // An exercise's own form has its ends in the corners, and no symbols for them.
            let has_moved_ends = case.goal.is_some() && !marks.is_empty();
            let maze = Maze { rows: if has_moved_ends { Rows::Any } else { maze.rows }, ..maze };
            let cells = symbols(maze, grid, &marks);
            write_grid(maze, grid, str::from_utf8(&cells).unwrap_or_default())
        }
        (Space::Grid(grid), _) => {
            let [start, goal] = [start, goal].map(|cell| spaced(&grid.place(cell)[..2]));
            format!("1\n{}\n{start}\n{goal}\n", grid.rows)
        }
        (Space::Graph(graph), Form::Graph(network)) => graph::write(network, graph, case),
        _ => spaced(&[start, goal]),
    }
}

/// The cells that need a mark. Ends in the corners need none.
fn marks(maze: Maze, grid: &Grid, case: &Case, options: &Options) -> Vec<(u32, Meaning)> {
    let sources = case.sources.iter().map(|&source| source / grid.layers());
    let (start, goal) = (case.start() / grid.layers(), case.goal.unwrap_or(0));
    match maze.content {
        Content::Land => Vec::new(),
        Content::Sources => sources.map(|cell| (cell, Meaning::Start)).collect(),
        Content::RunnerAndFires => sources
            .map(|cell| (cell, if cell == start { Meaning::Start } else { Meaning::Fire }))
            .collect(),
        _ if start == 0 && goal as usize == grid.walls.len() - 1 => Vec::new(),
        _ if start != goal => vec![(goal, Meaning::Goal), (start, Meaning::Start)],
        // Ends that coincide have room for one mark. The other is an option, or the last open cell.
        _ if options.goal.is_some() || !grid.walls[start as usize + 1..].contains(&0) => {
            vec![(start, Meaning::Start)]
        }
        _ => vec![(goal, Meaning::Goal)],
    }
}

/// A byte for each cell. A preset has its own symbols; other grids are drawn if they have marks.
fn symbols(maze: Maze, grid: &Grid, marks: &[(u32, Meaning)]) -> Vec<u8> {
    let legend = Legend::new("", Form::Grid(maze)).unwrap_or_default();
    let is_free = maze.rows == Rows::Any;
    let is_drawn = is_free && (!marks.is_empty() || maze.content == Content::Land);
    let [open, wall, start, goal, fire] = Meaning::ALL.map(|meaning| {
        let usual = if is_drawn { b".#SEF" } else { b"01SEF" }[meaning as usize];
        legend.symbol(meaning).filter(|_| !is_free).map_or(usual, |own| own as u8)
    });
    // The search walks on land, which is written as walls are.
    let [clear, blocked] = if maze.content == Content::Land { [wall, open] } else { [open, wall] };
    let (all_clear, change) = (ONES * u64::from(clear), u64::from(clear ^ blocked));
    let mut cells = Vec::new();
    extend_by_words(&mut cells, &grid.walls, |walls| all_clear ^ (walls * change));
    for &(cell, meaning) in marks {
        cells[cell as usize] = [open, wall, start, goal, fire][meaning as usize];
    }
    cells
}

fn header(maze: Maze, grid: &Grid) -> String {
    let mut numbers = vec![grid.rows, grid.columns];
    match maze.header {
        Header::RowsFirst => {}
        Header::ColumnsFirst => numbers.reverse(),
        Header::Side => numbers.dedup(),
    }
    numbers.extend((maze.budget == Budget::Given).then_some(grid.breaks));
    spaced(&numbers) + "\n"
}

fn write_grid(maze: Maze, grid: &Grid, cells: &str) -> String {
    // What comes before the first cell, between cells, between rows and after the last cell.
    let [before, between_cells, between_rows, after] = match maze.rows {
        Rows::Any | Rows::Joined => ["", "", "\n", ""],
        Rows::Spaced => ["", " ", "\n", ""],
        Rows::Array => ["[[", ",", "],\n[", "]]"],
        Rows::ArrayOfStrings => ["[[\"", "\",\"", "\"],\n[\"", "\"]]"],
    };
    let is_array = !before.is_empty();
    let is_drawing = maze.rows == Rows::Any && !cells.starts_with(['0', '1']);
    let has_header = !(is_array || is_drawing && maze.budget == Budget::None);
    let mut text = if has_header { header(maze, grid) } else { before.into() };
    text.reserve(cells.len() * (1 + between_cells.len()) + 8 * grid.rows as usize);
    for first in (0..cells.len()).step_by(grid.columns as usize) {
        let row = &cells[first..first + grid.columns as usize];
        text += if first > 0 { between_rows } else { "" };
        if between_cells.is_empty() {
            text += row;
            continue;
        }
        for (at, symbol) in row.chars().enumerate() {
            text += if at > 0 { between_cells } else { "" };
            text.push(symbol);
            // The wall `-1` is known by its sign.
            text.extend((symbol == '-').then_some('1'));
        }
    }
    text += after;
    if is_array && maze.budget == Budget::Given {
        text += &format!(", k = {}", grid.breaks);
    }
    text + "\n"
}
