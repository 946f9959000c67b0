//! Every small case of a problem, smallest first.

use crate::problems::{Budget, Form, Maze};
use crate::spaces::{Case, Grid, Line, Piles, Walls};

const LARGEST_SUM: u32 = 60;
/// Past this many cells, only the maze with no walls is tried.
const MOST_CELLS_WITH_WALLS: u32 = 12;
const MOST_CELLS: u32 = 64;

pub(super) type Cases = Box<dyn Iterator<Item = Case>>;

pub(super) fn cases(form: Form, max: u32) -> Cases {
    let sums = 0..=LARGEST_SUM;
    match form {
        Form::Line => {
            let pairs = sums.flat_map(|sum| (0..=sum).map(move |start| (start, sum - start)));
            let case = move |(start, goal)| Line::new(max).case(start, goal);
            Box::new(pairs.filter(move |&(start, goal)| start.max(goal) <= max).map(case))
        }
        Form::Stones => Box::new(sums.flat_map(|sum| {
            let pairs = (1..sum).flat_map(move |a| (1..sum - a).map(move |b| [a, b, sum - a - b]));
            pairs.map(|piles| Piles::case(piles.map(|size| size as i32)))
        })),
        Form::Grid(Maze { budget, .. }) => Box::new((1..=MOST_CELLS).flat_map(move |cells| {
            // The ends are open, which leaves two cells fewer to choose.
            let patterns =
                if cells <= MOST_CELLS_WITH_WALLS { 1u64 << cells.saturating_sub(2) } else { 1 };
            let most_breaks = if budget == Budget::Given { 2 } else { 1 };
            let layered = budget.walls() == Walls::Counted;
            let heights = (1..=cells).filter(move |&rows| cells.is_multiple_of(rows));
            heights.flat_map(move |rows| {
                (0..patterns * most_breaks).map(move |index| {
                    let (pattern, breaks) =
                        ((index % patterns) << 1, u32::from(layered) + (index / patterns) as u32);
                    let walls = (0..cells).map(|cell| (pattern >> cell) as u8 & 1).collect();
                    let grid = Grid { breaks, ..Grid::new(cells / rows, walls, budget.walls()) };
                    grid.case(0, cells - 1)
                })
            })
        })),
        _ => Box::new(std::iter::empty()),
    }
}
