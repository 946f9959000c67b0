//! Where a search of a grid begins, and where it is to arrive.

use super::binary::{ONES, extend_by_words};
use super::cells::Cells;
use super::legend::Meaning;
use super::piece::{Piece, cells};
use super::plain::plain;
use super::reader::Reader;
use super::tokens::integers;
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Content, Maze, Rows};

impl Cells<'_> {
    fn marked(&self, meaning: Meaning) -> impl Iterator<Item = u32> {
        self.marks.iter().filter(move |mark| mark.0 == meaning).map(|mark| mark.1)
    }

    /// The cell that has a mark, of which there may be no more than one.
    fn only(&self, meaning: Meaning) -> Result<Option<u32>, Error> {
        match self.marks.iter().filter(|mark| mark.0 == meaning).nth(1) {
            Some(second) => Err(Error::about(second.2, Code::RepeatedMark)),
            None => Ok(self.marked(meaning).next()),
        }
    }

    fn swap_walls_and_open(&mut self) {
        let walls = std::mem::take(&mut self.walls);
        extend_by_words(&mut self.walls, &walls, |walls| walls ^ ONES);
    }

    /// In reading order. It has no branch, which on a random map would often be mispredicted.
    fn open_cells(&self) -> Vec<u32> {
        let (mut open, mut len) = (vec![0; self.walls.len()], 0);
        for (cell, &wall) in self.walls.iter().enumerate() {
            open[len] = cell as u32;
            len += usize::from(wall == 0);
        }
        open.truncate(len);
        open
    }

    /// The corners of a grid of digits, and the first and last open cells of a drawing.
    fn usual_ends(&self) -> [Option<u32>; 2] {
        let is_end = |&wall: &u8| self.is_digits || wall == 0;
        let ends = [self.walls.iter().position(is_end), self.walls.iter().rposition(is_end)];
        ends.map(|end| end.map(|cell| cell as u32))
    }
}

/// The cell that the option `name` gives as `row,column`.
fn cell_at(name: &str, text: &str, [rows, columns]: [usize; 2]) -> Result<u32, Error> {
    match integers(&plain(text, None)).as_deref() {
        Some(&[row, column])
            if (0..rows as i64).contains(&row) && (0..columns as i64).contains(&column) =>
        {
            Ok((row * columns as i64 + column) as u32)
        }
        _ => {
            let error = Error::new(Code::NoSuchCell).with("name", name).quoting(text);
            Err(error.with("row", rows - 1).with("col", columns - 1))
        }
    }
}

impl Reader<'_> {
    /// The cells of the sources, and that of the goal if there is one.
    pub fn content(
        &mut self,
        rows: &[Piece],
        grid: &mut Cells,
        columns: usize,
        maze: Maze,
    ) -> Result<(Vec<u32>, Option<u32>), Error> {
        let used: &[Meaning] = match maze.content {
            Content::Ends | Content::EndsOrWalls => &[Meaning::Start, Meaning::Goal],
            Content::Sources => &[Meaning::Start],
            Content::Land => &[],
            Content::RunnerAndFires => &[Meaning::Start, Meaning::Fire],
        };
        if let Some(mark) = grid.marks.iter().find(|mark| !used.contains(&mark.0)) {
            return Err(Error::about(mark.2, Code::UnusedMark));
        }
        let sources = match maze.content {
            Content::Ends | Content::EndsOrWalls => {
                let [start, goal] = self.ends(rows, grid, columns, maze)?;
                let is_open = grid.walls[start as usize] == 0;
                return Ok((is_open.then_some(start).into_iter().collect(), Some(goal)));
            }
            // An exercise says what to print then, but elsewhere the marks were probably forgotten.
            Content::Sources if grid.marks.is_empty() && maze.rows == Rows::Any => {
                return Err(rows[0].error(Code::NoSource));
            }
            Content::Sources => grid.marked(Meaning::Start).collect(),
            Content::Land => {
                grid.swap_walls_and_open();
                grid.open_cells()
            }
            Content::RunnerAndFires => {
                let runner =
                    grid.only(Meaning::Start)?.ok_or_else(|| rows[0].error(Code::NoRunner))?;
                [runner].into_iter().chain(grid.marked(Meaning::Fire)).collect()
            }
        };
        Ok((sources, None))
    }

    /// The start's cell and the goal's. An option beats a mark.
    fn ends(
        &mut self,
        rows: &[Piece],
        grid: &mut Cells,
        columns: usize,
        maze: Maze,
    ) -> Result<[u32; 2], Error> {
        let options = [("start", &self.options.start), ("goal", &self.options.goal)];
        let mut given = [grid.only(Meaning::Start)?, grid.only(Meaning::Goal)?];
        for (end, (name, text)) in given.iter_mut().zip(options) {
            if let Some(text) = text {
                *end = Some(cell_at(name, text, [rows.len(), columns])?);
            }
        }
        let (corners, [first, last]) = ([0, grid.walls.len() as u32 - 1], grid.usual_ends());
        let ends = given[0].or(first).zip(given[1].or(last));
        let ends: [u32; 2] = ends.ok_or_else(|| rows[0].error(Code::NoOpenCell))?.into();

        let may_swap = maze.budget == Budget::None && self.legend.given('1').is_none();
        let is_wall = |cell: &u32| grid.walls[*cell as usize] == 1;
        if may_swap
            && grid.is_digits
            && grid.marks.is_empty()
            && corners.iter().chain(&ends).all(is_wall)
        {
            grid.swap_walls_and_open();
            self.notices.push(Error::new(Code::OneIsOpen));
        }
        let walled = ends.iter().position(|&end| grid.walls[end as usize] == 1);
        if let Some(end) =
            walled.filter(|_| maze.content == Content::Ends || !grid.marks.is_empty())
        {
            if let (name, Some(text)) = options[end] {
                return Err(Error::new(Code::EndIsWall).with("name", name).quoting(text));
            }
            let row = [rows[0].text, rows[rows.len() - 1].text][end];
            let (at, c) =
                if end == 0 { cells(row).next() } else { cells(row).last() }.unwrap_or_default();
            let symbol = row.get(at..at + c.len_utf8()).unwrap_or(row);
            return Err(Error::about(symbol, [Code::StartIsWall, Code::GoalIsWall][end]));
        }
        if given.contains(&None) && !(grid.is_digits && given == [None; 2]) {
            let [start, goal] = ends.map(|end| (end / columns as u32, end % columns as u32));
            let notice = Error::new(Code::EndsInferred).with("r", start.0).with("c", start.1);
            self.notices.push(notice.with("row", goal.0).with("col", goal.1));
        }
        Ok(ends)
    }
}
