//! The small inputs of a problem, smallest first.

use crate::input::write;
use crate::problems::{Budget, Content, Form, Header, Maze, Network};
use crate::spaces::{Case, Grid, Space, Walls};
use crate::{Options, Problem};

const LARGEST_SUM: u32 = 60;
/// Past this many cells, only the grid with no walls is tried.
const MOST_CELLS_WITH_WALLS: u32 = 12;
const MOST_CELLS: u32 = 64;
/// Past this many vertices, only graphs with very many routes are tried.
const MOST_VERTICES_WITH_ANY_EDGES: u32 = 5;
const MOST_VERTICES: u32 = 24;

/// Some may be refused, as one past the line's end is.
pub(super) type Inputs = Box<dyn Iterator<Item = String>>;

/// A grid whose walls are the bits of `pattern`.
fn grid(maze: Maze, cells: u32, rows: u32, pattern: u64) -> Grid {
    let walls = (0..cells).map(|cell| (pattern >> cell) as u8 & 1).collect();
    Grid::new(cells / rows, walls, maze.budget.walls())
}

fn mazes(maze: Maze, cells: u32, rows: u32) -> Vec<Case> {
    // The ends are open, which leaves two cells fewer to choose.
    let patterns = if cells <= MOST_CELLS_WITH_WALLS { 1u64 << cells.saturating_sub(2) } else { 1 };
    let most_breaks = if maze.budget == Budget::Given { 2 } else { 1 };
    let case = |index: u64| {
        let breaks = u32::from(maze.budget.walls() == Walls::Counted) + (index / patterns) as u32;
        Grid { breaks, ..grid(maze, cells, rows, (index % patterns) << 1) }.case(0, cells - 1)
    };
    (0..patterns * most_breaks).map(case).collect()
}

fn grids(maze: Maze, cells: u32, rows: u32) -> Vec<Case> {
    let case = |pattern, sources| Case {
        space: Space::Grid(grid(maze, cells, rows, pattern)),
        sources,
        goal: None,
    };
    let is_small = cells <= MOST_CELLS_WITH_WALLS;
    match maze.content {
        Content::Ends | Content::EndsOrWalls => mazes(maze, cells, rows),
        Content::Land => vec![case(0, (0..cells).collect())],
        Content::Sources => {
            let second = 0..if is_small { cells } else { 1 };
            second.map(|second| case(0, vec![0, second])).collect()
        }
        // A runner on the edge is out at once, so it stands in the middle of three rows of three.
        Content::RunnerAndFires if [cells, rows] == [9, 3] => {
            let fires = (0..cells).filter(|&fire| fire != 4);
            let with_fire = |pattern| fires.clone().map(move |fire| case(pattern, vec![4, fire]));
            (0..1 << cells).flat_map(with_fire).collect()
        }
        Content::RunnerAndFires => Vec::new(),
    }
}

/// Every graph on a few vertices. A larger one has two vertices a level, and all edges between levels.
pub(super) fn graphs(network: Network, vertices: u32) -> Vec<String> {
    let pairs: Vec<_> = (1..=vertices).flat_map(|to| (1..to).map(move |from| [from, to])).collect();
    let text = |is_edge: &dyn Fn(usize) -> bool| {
        let edges = pairs.iter().enumerate().filter(|(index, _)| is_edge(*index));
        let lines: Vec<_> = edges.map(|(_, [from, to])| format!("{from} {to}\n")).collect();
        let start = if network == Network::CountedWithStart { " 1" } else { "" };
        format!("{vertices} {}{start}\n{}", lines.len(), lines.concat())
    };
    match vertices <= MOST_VERTICES_WITH_ANY_EDGES {
        true => (0..1 << pairs.len()).map(|set| text(&|index| set >> index & 1 == 1)).collect(),
        false => vec![text(&|index| pairs[index][0] / 2 + 1 == pairs[index][1] / 2)],
    }
}

/// Those on which a search may blow up, or else those on which it may answer wrongly.
pub(super) fn inputs(problem: Problem, for_blow_up: bool) -> Inputs {
    let sums = 0..=LARGEST_SUM;
    match problem.form() {
        // On a line the repeats grow slowly, so only a far goal shows them.
        Form::Line if for_blow_up => Box::new((1..=5).flat_map(|digits| {
            [2, 5, 10].map(|lead| format!("0 {}", lead * 10u32.pow(digits - 1) - 1))
        })),
        Form::Line => Box::new(
            sums.flat_map(|sum| (0..=sum).map(move |start| format!("{start} {}", sum - start))),
        ),
        Form::Stones => Box::new(sums.flat_map(|sum| {
            (1..sum)
                .flat_map(move |a| (1..sum - a).map(move |b| format!("{a} {b} {}", sum - a - b)))
        })),
        Form::Lift => Box::new(sums.flat_map(|top| {
            let lift =
                move |n: u32| format!("{top} 1 {} {} {}", n / 16 + 1, n / 4 % 4 + 1, n % 4 + 1);
            (0..16 * top).map(lift)
        })),
        Form::Boards => Box::new((4..=20).flat_map(|side| {
            (0..side * side)
                .map(move |goal| format!("1\n{side}\n0 0\n{} {}\n", goal / side, goal % side))
        })),
        Form::Grid(maze) => {
            let shapes =
                (1..=MOST_CELLS).flat_map(|cells| (1..=cells).map(move |rows| (cells, rows)));
            let shapes = shapes.filter(move |&(cells, rows)| {
                cells.is_multiple_of(rows) && (maze.header != Header::Side || rows * rows == cells)
            });
            let cases = shapes.flat_map(move |(cells, rows)| grids(maze, cells, rows));
            Box::new(cases.map(move |case| write(problem, &case, &Options::default())))
        }
        Form::Graph(network) => {
            Box::new((1..=MOST_VERTICES).flat_map(move |vertices| graphs(network, vertices)))
        }
    }
}
