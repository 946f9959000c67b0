//! Tests that are grids. Each is first drawn with `.`, `#`, `S` for a source and `F` for a fire.

use super::dice::Dice;
use super::{Family, Inputs, Scale, counting};
use crate::doctor::exam::Exam;
use crate::problems::{Budget, Content, Header, Maze};
use crate::spaces::{Case, Grid, Space, Walls};

#[derive(Clone)]
pub(super) struct Grids {
    pub exam: Exam,
    pub maze: Maze,
}

/// Whether the cell at a row and a column is a wall, given the side of the square.
type Pattern = fn(u32, u32, u32) -> bool;

const OPEN: Pattern = |_, _, _| false;
const CHEQUERED: Pattern = |row, column, _| (row + column) % 2 == 1;
const SOLID: Pattern = |_, _, _| true;
/// The longest route. A few breaks shorten it only a little.
const SNAKE: Pattern =
    |row, column, side| row % 2 == 1 && column != if row % 4 == 1 { side - 1 } else { 0 };
const UPRIGHT_SNAKE: Pattern = |row, column, side| SNAKE(column, row, side);

/// Digs winding corridors from the top left, which need moves in every direction. The walls between
/// them are thin, so there are many ways to spend a break.
fn dig(cells: &mut [u8], columns: u32, dice: &mut Dice) {
    let grid = Grid::new(columns, vec![0; cells.len()].into(), Walls::Solid);
    let around = |cell| {
        let [row, column, _] = grid.place(cell);
        Grid::STEPS.map(|[down, right]| grid.cell(row + down, column + right)).into_iter().flatten()
    };
    let mut corridor = vec![0];
    cells.fill(b'#');
    while let Some(&last) = corridor.last() {
        cells[last as usize] = b'.';
        let is_dug = |cell: &u32| cells[*cell as usize] == b'.';
        let is_fresh = |cell: &u32| !is_dug(cell) && around(*cell).filter(is_dug).count() == 1;
        match &around(last).filter(is_fresh).collect::<Vec<_>>()[..] {
            [] => _ = corridor.pop(),
            fresh => corridor.push(dice.pick(fresh)),
        }
    }
}

impl Grids {
    fn has_ends(&self) -> bool {
        matches!(self.maze.content, Content::Ends | Content::EndsOrWalls)
    }

    /// Where there are ends, they are in the corners unless the cells have an `S` and an `E`.
    fn text(&self, columns: u32, cells: &[u8], breaks: u32) -> String {
        let all = |symbol| (0..).zip(cells).filter(move |it| *it.1 == symbol).map(|it| it.0);
        let mut walls: Vec<_> = cells.iter().map(|&cell| u8::from(cell == b'#')).collect();
        let start = all(b'S').next().unwrap_or(0);
        let goal = all(b'E').next().unwrap_or(cells.len() as u32 - 1);
        if self.has_ends() {
            (walls[start as usize], walls[goal as usize]) = (0, 0);
        }
        let breaks = match self.maze.budget {
            Budget::Given => breaks,
            budget => (budget == Budget::One).into(),
        };
        let grid = Grid { breaks, ..Grid::new(columns, walls.into(), self.maze.budget.walls()) };
        let sources = all(b'S').chain(all(b'F')).collect();
        self.exam.write(&[match self.has_ends() {
            true => grid.case(start, goal),
            false => Case { space: Space::Grid(grid), sources, goal: None },
        }])
    }

    /// The nearest shape that the problem allows.
    fn shape(&self, sides: [u32; 2]) -> [u32; 2] {
        let [least, most] = self.exam.problem.limits().size;
        let [rows, columns] = sides.map(|side| side.clamp(least, most));
        if self.maze.header == Header::Side { [rows.max(columns); 2] } else { [rows, columns] }
    }

    fn scattered(&self, sides: [u32; 2], walls: u32, breaks: u32, dice: &mut Dice) -> String {
        let [rows, columns] = self.shape(sides);
        let (count, content) = (rows * columns, self.maze.content);
        let wall = |cell: u32| {
            let is_inside = (1..rows - 1).contains(&(cell / columns))
                && (1..columns - 1).contains(&(cell % columns));
            // A runner must have some way to go.
            let is_fence = content == Content::RunnerAndFires && !is_inside;
            if dice.chance(if is_fence { 75 } else { walls }) { b'#' } else { b'.' }
        };
        let mut cells: Vec<_> = (0..count).map(wall).collect();
        if content != Content::RunnerAndFires && rows <= self.scale().random && dice.chance(30) {
            dig(&mut cells, columns, dice);
        }
        let many = dice.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, count / 8]);
        let mut place = |symbol, margin: u32| {
            let [row, column] = [rows, columns].map(|side| {
                let margin = margin.min((side - 1) / 2);
                dice.between(margin, side - 1 - margin)
            });
            cells[(row * columns + column) as usize] = symbol;
        };
        match content {
            Content::Sources => (0..many).for_each(|_| place(b'S', 0)),
            Content::RunnerAndFires => {
                (0..many).for_each(|_| place(b'F', 0));
                place(b'S', 1);
            }
            _ if self.exam.marks_ends() => [b'E', b'S'].into_iter().for_each(|end| place(end, 0)),
            _ => {}
        }
        self.text(columns, &cells, breaks)
    }

    /// With one source, at the top left. A runner is fenced in on all sides but the bottom.
    fn patterned(&self, sides: [u32; 2], is_wall: Pattern, breaks: u32) -> String {
        let [rows, columns] = self.shape(sides);
        let fence =
            u32::from(self.maze.content == Content::RunnerAndFires && rows.min(columns) > 2);
        let cell =
            |cell: u32| match [cell / columns, cell % columns].map(|at| at.checked_sub(fence)) {
                [Some(0), Some(0)] if self.maze.content != Content::Land => b'S',
                [Some(row), Some(column)] if column < columns - 2 * fence => {
                    b".#"[usize::from(is_wall(row, column, columns - 2 * fence))]
                }
                _ => b'#',
            };
        self.text(columns, &(0..rows * columns).map(cell).collect::<Vec<_>>(), breaks)
    }
}

impl Family for Grids {
    fn scale(&self) -> Scale {
        Scale { tests: 290, tiny: 100, by_hand: 7, random: 20, ladder: &[5, 49, 299, 1_000] }
    }

    fn tiny(&self) -> Inputs {
        let symbols: &[u8] = match self.maze.content {
            Content::Sources => b".S#",
            Content::RunnerAndFires => b"S.F#",
            _ => b".#",
        };
        let own = self.clone();
        let shapes = (1..=25u32).flat_map(|count| (1..=count).map(move |rows| (count, rows)));
        let shapes = shapes.filter(|&(count, rows)| {
            count.is_multiple_of(rows) && self.shape([rows, count / rows]) == [rows, count / rows]
        });
        let grids = shapes.collect::<Vec<_>>().into_iter().flat_map(move |(count, rows)| {
            let cells =
                move |digits: Vec<u32>| digits.iter().map(|&at| symbols[at as usize]).collect();
            counting(symbols.len() as u32, count).map(cells).map(move |cells| (count / rows, cells))
        });
        Box::new(grids.flat_map(move |(columns, cells): (u32, Vec<u8>)| {
            let runners = cells.iter().filter(|&&cell| cell == b'S').count();
            let is_whole = own.maze.content != Content::RunnerAndFires || runners == 1;
            // A second break matters only if there is a wall.
            let most_breaks = u32::from(is_whole) * (1 + u32::from(cells[1..].contains(&b'#')));
            (1..=most_breaks).map(|breaks| own.text(columns, &cells, breaks)).collect::<Vec<_>>()
        }))
    }

    fn random(&self, size: u32, dice: &mut Dice) -> String {
        let mut sides = [size, dice.between(size / 3 + 1, size)];
        sides.rotate_left(dice.between(0, 1) as usize);
        let [least, most] = self.exam.problem.limits().breaks;
        let breaks =
            if dice.chance(80) { dice.between(least, 3) } else { dice.between(least, most) };
        // A route that may break walls needs more of them in its way.
        let walls = match (self.maze.budget, self.maze.content) {
            (Budget::None, Content::Land) => dice.between(20, 80),
            (Budget::None, _) => dice.between(0, 35),
            (Budget::One, _) => dice.between(20, 50),
            _ => dice.between(30, 70),
        };
        self.scattered(sides, walls, breaks, dice)
    }

    fn extremes(&self, side: u32, dice: &mut Dice) -> Inputs {
        let limits = self.exam.problem.limits();
        let ([fewest, most], longest) = (limits.breaks, limits.size[1]);
        let mut patterns = vec![([side; 2], SNAKE, fewest), ([side; 2], OPEN, most)];
        patterns.push(([side; 2], CHEQUERED, fewest));
        if side <= self.scale().by_hand {
            patterns.push(([side; 2], SOLID, most));
        } else {
            // On its side, it needs moves upwards. A large one would only cost time.
            patterns.extend((side == self.scale().ladder[1]).then_some((
                [side; 2],
                UPRIGHT_SNAKE,
                fewest,
            )));
            // Exactly as many walls as may be broken, and one more.
            patterns.extend([2, 3].map(|ends| ([1, most + ends], SOLID, most)));
            patterns.extend([[1, longest], [longest, 1]].map(|sides| (sides, OPEN, fewest)));
        }
        let (own, other, mut dice) =
            (self.clone(), self.clone(), Dice::new(dice.between(0, 999), 0));
        let scattered =
            std::iter::once_with(move || other.scattered([side; 2], 20, most, &mut dice));
        let patterned = move |(sides, pattern, breaks)| own.patterned(sides, pattern, breaks);
        Box::new(patterns.into_iter().map(patterned).chain(scattered))
    }
}
