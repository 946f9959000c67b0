//! A case that is a grid: its header, its K and its two ends.

use super::cells::Cells;
use super::legend::Meaning;
use super::piece::{Kind, Piece, cells};
use super::plain::{offset, spanning};
use super::reader::{Named, Reader, number};
use super::rows::LONGEST_SIDE;
use super::tokens::{integer, separates};
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Maze};
use crate::spaces::{Case, Grid};

const MOST_STATES: u32 = 12_000_000;

fn check_states(cells: usize, breaks: u32, place: &str) -> Result<(), Error> {
    let most = MOST_STATES / cells as u32 - 1;
    if breaks > most {
        Err(Error::about(place, Code::TooManyStates).with("most", most))
    } else {
        Ok(())
    }
}

impl Maze {
    /// Which of the header's numbers is the columns.
    fn columns_at(self) -> usize {
        usize::from(!self.columns_first)
    }
}

impl<'a> Reader<'a> {
    /// A header starts with a digit other than 0, as a valid grid does only under a legend.
    fn may_be_header(&self, line: &Piece) -> bool {
        line.kind == Kind::Digits
            && line.text.starts_with(|c| matches!(c, '1'..='9' | '-'))
            && !line.is_output()
            && !(line.in_array && line.is_row(self.legend))
    }

    /// Takes the header's numbers, from one line or one a line. Also returns any rows after them.
    fn header(&mut self, maze: Maze) -> (Vec<&'a str>, Option<Piece<'a>>) {
        let takes_k = maze.budget == Budget::Given;
        let Some(first) = self.peek().filter(|line| self.may_be_header(line)) else {
            return (Vec::new(), None);
        };
        self.skip(1);
        let (line, mut numbers): (_, Vec<&str>) = (first.text, Vec::new());
        for token in line.split(|c| separates(c) || c == 'x').filter(|t| !t.is_empty()).take(6) {
            // The only thousands that a side can have: 1,000 to 1,024.
            let joined = numbers.last().map(|last| spanning(line, last, token));
            let joined =
                joined.filter(|n| matches!(n.as_bytes(), [b'1', b',', b'0', b'0'..=b'2', _]));
            numbers.truncate(numbers.len() - usize::from(joined.is_some()));
            numbers.push(joined.unwrap_or(token));
        }
        if let [rows, columns, third, ..] = numbers[..] {
            let from = |token| first.with(&line[offset(line, token)..], first.kind);
            let cells = integer(rows).unwrap_or(0).saturating_mul(integer(columns).unwrap_or(0));
            // A lone 0 is K, unless the grid needs it as its first cell.
            let is_needed = numbers.len() > 3 && !takes_k
                || from(third).width as i64 == cells
                    && (numbers.len() > 3 || self.peek().is_none());
            let is_k = if third == "0" {
                !is_needed
            } else {
                self.may_be_header(&from(third)) && third != "-"
            };
            let count = if is_k { 3 } else { 2 };
            let rest = numbers.get(count).map(|token| from(token));
            numbers.truncate(count);
            return (numbers, rest);
        }
        while let Some(line) =
            self.peek().filter(|l| self.may_be_header(l) && l.lone_number().is_some())
        {
            // A third line is K only if it cannot be the first row.
            let columns = numbers.get(maze.columns_at()).and_then(|columns| integer(columns));
            let is_first_row = line.is_row(self.legend) && !takes_k
                || columns == Some(line.width as i64)
                    && (line.width > 2 || !self.legend.is_empty() && line.is_row(self.legend));
            if numbers.len() == 3 || numbers.len() == 2 && is_first_row {
                break;
            }
            numbers.push(line.text);
            self.skip(1);
        }
        (numbers, None)
    }

    /// Whether a line such as `1 1`, which could be a row, is followed by the grid it would head.
    fn heads_a_case(&self, maze: Maze) -> bool {
        let mut ahead = self.clone();
        let columns =
            ahead.header(maze).0.get(maze.columns_at()).and_then(|columns| integer(columns));
        ahead
            .peek()
            .is_some_and(|row| !self.may_be_header(&row) && Some(row.width as i64) == columns)
    }

    fn breaks(&mut self, given: Option<&str>, budget: Budget, place: &str) -> Result<u32, Error> {
        let given = match given {
            Some(token) if integer(token).is_some_and(|k| k > MOST_STATES.into()) => {
                Some(MOST_STATES)
            }
            Some(token) => Some(number(token, b'K', 0, MOST_STATES - 1)?),
            None => None,
        };
        match (budget, given, self.options.breaks) {
            (Budget::One, ..) => Ok(1),
            (Budget::Unlimited, ..) => Ok(0),
            (_, Some(breaks), _) => Ok(breaks),
            (_, None, Some(breaks)) => {
                self.notices.push(Error::new(Code::KFromOption).with("breaks", breaks));
                Ok(breaks)
            }
            _ => Err(Error::about(place, Code::MissingNumber).naming(b'K')),
        }
    }

    /// `k = 2` after the grid, or a bare number after an array, as some judges write it.
    fn k_below(&mut self, row: &Piece, budget: Budget) -> Option<&'a str> {
        let line = self.peek().filter(|line| !line.is_output())?;
        let (mut ahead, mut named) = (self.clone(), Named::default());
        ahead.named(&mut named);
        if let Some(k) = named.get(b'K').filter(|_| named.allow_only(b"K").is_ok()) {
            self.lines = ahead.lines;
            return Some(k);
        }
        let breaks =
            line.lone_number().filter(|&k| k >= 0 && row.in_array && budget == Budget::Given)?;
        self.notices.push(Error::new(Code::KBelow).with("breaks", breaks));
        self.skip(1);
        Some(line.text)
    }

    pub fn grid(&mut self, first: Piece<'a>, maze: Maze) -> Result<Case, Error> {
        let start = self.clone();
        self.headed_grid(first, maze, true).or_else(|error| {
            // What failed as a header may be a first row that starts with 1.
            let mut rows = start.lines.iter().skip_while(|line| !line.is_data());
            let is_row = |line: &&Piece| line.is_row(self.legend);
            let (top, next) = (rows.next().filter(is_row), rows.next().filter(is_row));
            let is_alike = |top: &Piece| {
                next.map_or(!self.legend.is_empty(), |next| {
                    next.width == top.width && next.text.len() == top.text.len()
                })
            };
            if !top.is_some_and(|top| self.may_be_header(top) && is_alike(top)) {
                return Err(error);
            }
            *self = start;
            self.headed_grid(first, maze, false)
        })
    }

    fn headed_grid(
        &mut self,
        first: Piece<'a>,
        maze: Maze,
        may_have_header: bool,
    ) -> Result<Case, Error> {
        let (budget, mut named) = (maze.budget, Named::default());
        self.named(&mut named);
        let place = self.peek().filter(|_| named.get(b'N').is_none()).unwrap_or(first).text;
        let is_named = named.get(b'N').or(named.get(b'M')).is_some();
        let (header, inline) =
            if may_have_header && !is_named { self.header(maze) } else { Default::default() };
        self.named(&mut named);
        named.allow_only(b"NMK")?;
        if let Some(third) = header.get(2).filter(|_| budget != Budget::Given) {
            return Err(Error::about(third, Code::UnexpectedK));
        }
        let given = |index: usize, name| header.get(index).copied().or(named.get(name));
        let side = |token: Option<&str>, name| {
            let token =
                token.ok_or_else(|| Error::about(place, Code::MissingNumber).naming(name))?;
            number(token, name, 1, LONGEST_SIDE as u32).map(|side| side as usize)
        };
        let size = match (given(1 - maze.columns_at(), b'N'), given(maze.columns_at(), b'M')) {
            (None, None) => None,
            (rows, columns) => Some([side(rows, b'N')?, side(columns, b'M')?]),
        };
        if let (Some([rows, columns]), Some(k)) = (size, given(2, b'K')) {
            check_states(rows * columns, self.breaks(Some(k), budget, place)?, k)?;
        }

        let rows = self.rows(place, size, inline, maze)?;
        if rows.len() > LONGEST_SIDE || rows[0].width > LONGEST_SIDE {
            return Err(rows[rows.len() - 1].error(Code::GridTooLarge));
        }
        let columns = size.map_or(rows[0].width, |size| size[1]);
        let cells = self.cells(&rows, columns, size.is_some())?;
        if size.is_none() {
            let notice = Error::new(Code::SizeInferred).with("rows", rows.len());
            self.notices.push(notice.with("columns", columns));
        } else if inline.is_none() && !self.heads_a_case(maze) {
            self.refuse_extra_row(&rows, maze)?;
        }
        let [start, goal] = self.ends(&rows, &cells, columns)?;

        let k = given(2, b'K').or_else(|| self.k_below(&rows[0], budget));
        let fits = |k| budget == Budget::Given || budget == Budget::One && integer(k) == Some(1);
        if let Some(k) = k.filter(|&k| !fits(k)) {
            return Err(Error::about(k, Code::UnexpectedK));
        }
        let breaks = self.breaks(k, budget, place)?;
        check_states(cells.walls.len(), breaks, k.unwrap_or(place))?;
        let grid = Grid {
            rows: rows.len() as u32,
            columns: columns as u32,
            breaks,
            layered: budget != Budget::Unlimited,
            walls: cells.walls.into(),
        };
        Ok(grid.case(start, goal))
    }

    /// The start's cell and the goal's. Unmarked, they are the corners of a grid of digits, and the
    /// first and last open cells of a drawing.
    fn ends(&mut self, rows: &[Piece], grid: &Cells, columns: usize) -> Result<[u32; 2], Error> {
        let mut marked = [None; 2];
        for &(meaning, cell, symbol) in &grid.marks {
            if marked[usize::from(meaning == Meaning::Goal)].replace(cell).is_some() {
                return Err(Error::about(symbol, Code::RepeatedMark));
            }
        }
        let (walls, top, bottom) = (&grid.walls, rows[0].text, rows[rows.len() - 1].text);
        let is_wall = |row: &str, cell: Option<(usize, char)>, code| {
            let (at, c) = cell.unwrap_or_default();
            Err(Error::about(row.get(at..at + c.len_utf8()).unwrap_or(row), code))
        };
        if grid.is_digits && marked[0].is_none() && walls[0] == 1 {
            return is_wall(top, cells(top).next(), Code::StartIsWall);
        } else if grid.is_digits && marked[1].is_none() && walls[walls.len() - 1] == 1 {
            return is_wall(bottom, cells(bottom).last(), Code::GoalIsWall);
        }
        let open =
            walls.iter().position(|&wall| wall == 0).zip(walls.iter().rposition(|&wall| wall == 0));
        let (first, last) = open.ok_or_else(|| rows[0].error(Code::NoOpenCell))?;
        let ends = [marked[0].unwrap_or(first as u32), marked[1].unwrap_or(last as u32)];
        if marked.contains(&None) && !(grid.is_digits && grid.marks.is_empty()) {
            let [start, goal] = ends.map(|end| (end / columns as u32, end % columns as u32));
            let notice = Error::new(Code::EndsInferred).with("r", start.0).with("c", start.1);
            self.notices.push(notice.with("row", goal.0).with("col", goal.1));
        }
        Ok(ends)
    }
}
