//! A case back to text, in the form that its problem's statement has.

use super::binary::{ONES, extend_by_words};
use super::graph;
use super::legend::{Legend, Meaning};
use crate::Problem;
use crate::problems::{Budget, Content, Form, Header, Maze, Rows};
use crate::spaces::{Case, Grid, Space};

/// The numbers with a space between each two.
pub fn spaced(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn write(problem: Problem, case: &Case) -> String {
    let (start, goal) = (case.start(), case.goal.unwrap_or(0));
    match (&case.space, problem.form()) {
        (Space::Line(line), Form::Lift) => {
            let [up, down] = [0, 1].map(|index| line.jumps[index].plus.unsigned_abs());
            spaced(&[line.max, start, goal, up, down])
        }
        (Space::Piles(piles), _) => spaced(&piles.sizes(start)),
        (Space::Grid(grid), Form::Grid(maze)) => write_grid(maze, grid, case),
        (Space::Grid(grid), _) => {
            let [start, goal] = [start, goal].map(|cell| spaced(&grid.place(cell)[..2]));
            format!("1\n{}\n{start}\n{goal}\n", grid.rows)
        }
        (Space::Graph(graph), Form::Graph(network)) => graph::write(network, graph, case),
        _ => spaced(&[start, goal]),
    }
}

/// The cells that need a mark. Ends in the corners need none.
fn marks(maze: Maze, grid: &Grid, case: &Case) -> Vec<(u32, Meaning)> {
    let sources = case.sources.iter().map(|&source| source / grid.layers());
    let (start, goal) = (case.start() / grid.layers(), case.goal.unwrap_or(0));
    match maze.content {
        Content::Land => Vec::new(),
        Content::Sources => sources.map(|cell| (cell, Meaning::Start)).collect(),
        Content::RunnerAndFires => sources
            .map(|cell| (cell, if cell == start { Meaning::Start } else { Meaning::Fire }))
            .collect(),
        _ if start == 0 && goal as usize == grid.walls.len() - 1 => Vec::new(),
        // Ends that coincide have room for one mark, and the other is the first or last open cell.
        _ if start == goal && grid.walls[start as usize + 1..].contains(&0) => {
            vec![(goal, Meaning::Goal)]
        }
        _ => vec![(goal, Meaning::Goal), (start, Meaning::Start)],
    }
}

fn write_grid(maze: Maze, grid: &Grid, case: &Case) -> String {
    let marks = marks(maze, grid, case);
    let legend = Legend::new("", Form::Grid(maze)).unwrap_or_default();
    let is_drawn = !marks.is_empty() || maze.rows == Rows::Any && maze.content == Content::Land;
    let symbol = |meaning: Meaning| {
        let usual = if is_drawn { b".#SEF" } else { b"01SEF" }[meaning as usize];
        legend.symbol(meaning).filter(|_| maze.rows != Rows::Any).map_or(usual, |own| own as u8)
    };
    let [mut open, mut wall] =
        [Meaning::Open, Meaning::Wall].map(|meaning| u64::from(symbol(meaning)));
    if maze.content == Content::Land {
        (open, wall) = (wall, open);
    }
    let mut cells = Vec::new();
    extend_by_words(&mut cells, &grid.walls, |walls| (ONES * open) ^ (walls * (open ^ wall)));
    for &(cell, meaning) in &marks {
        cells[cell as usize] = symbol(meaning);
    }

    let mut sides = vec![grid.rows, grid.columns];
    match maze.header {
        Header::RowsFirst => {}
        Header::ColumnsFirst => sides.reverse(),
        Header::Side => sides.dedup(),
    }
    sides.extend((maze.budget == Budget::Given).then_some(grid.breaks));
    let rows =
        cells.chunks(grid.columns as usize).map(|row| str::from_utf8(row).unwrap_or_default());
    let apart =
        |row: &str, between: &str| row.split_inclusive(|_| true).collect::<Vec<_>>().join(between);
    let (head, rows, tail): (_, Vec<String>, _) = match maze.rows {
        Rows::Any if is_drawn && maze.budget == Budget::None => {
            (String::new(), rows.map(String::from).collect(), String::new())
        }
        Rows::Any | Rows::Joined => {
            (spaced(&sides) + "\n", rows.map(String::from).collect(), String::new())
        }
        Rows::Spaced => (
            spaced(&sides) + "\n",
            rows.map(|row| apart(row, " ").replace('-', "-1")).collect(),
            String::new(),
        ),
        Rows::Array | Rows::ArrayOfStrings => {
            let quote = if maze.rows == Rows::Array { "" } else { "\"" };
            let rows = rows
                .map(|row| format!("[{quote}{}{quote}]", apart(row, &format!("{quote},{quote}"))));
            let k = if maze.budget == Budget::Given {
                format!(", k = {}", grid.breaks)
            } else {
                String::new()
            };
            ("[".into(), vec![rows.collect::<Vec<_>>().join(",\n")], format!("]{k}"))
        }
    };
    head + &rows.join("\n") + &tail + "\n"
}
