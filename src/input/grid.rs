//! A case that is a grid: its header, its rows and its K.

use super::legend::asking_about;
use super::piece::{Kind, Piece};
use super::plain::{after, offset, spanning};
use super::reader::{Named, Reader, number};
use super::rows::LONGEST_SIDE;
use super::tokens::{count, integer, separates};
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Header, Maze};
use crate::spaces::{Case, Grid, Space};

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
        usize::from(self.header != Header::ColumnsFirst)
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
        // A 1 above a 1 begins a column of cells, unless a lone 1 is the usual header.
        let is_column =
            first.text == "1" && self.lines.get(1).is_some_and(|below| below.text == "1");
        if is_column && maze.budget == Budget::None && maze.header != Header::Side {
            return (Vec::new(), None);
        }
        self.skip(1);
        if maze.header == Header::Side && first.lone_number().is_some() {
            return (vec![first.text; 2], None);
        }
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
                    && (line.width > 2
                        || self.legend.may_start_with_one && line.is_row(self.legend));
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
            (Budget::None | Budget::Unlimited, ..) => Ok(0),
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

    /// Under `+-+` a bar is drawn as a wall, so rows that come out uneven need a legend.
    fn unknown_bar(&self, error: &Error) -> Option<Error> {
        (error.is(Code::RowLength) || error.is(Code::AmbiguousRow)).then_some(())?;
        let top = self.lines.iter().take(2).find(|line| line.text.starts_with("+-"))?;
        let bar = after(self.plain, top.text).trim_ascii_start().get(..1).filter(|&c| c == "|")?;
        let symbols = &['|', '-'][..1 + usize::from(self.legend.given('-').is_none())];
        let error = Error::about(bar, Code::UnknownCell);
        Some(asking_about(error, symbols, self.options.legend.as_deref()))
    }

    pub fn grid(&mut self, first: Piece<'a>, maze: Maze) -> Result<Case, Error> {
        let start = self.clone();
        self.headed_grid(first, maze, true).or_else(|error| {
            let error = start.unknown_bar(&error).unwrap_or(error);
            // What failed as a header may be a first row that starts with 1.
            let mut rows = start.lines.iter().skip_while(|line| !line.is_data());
            let is_row = |line: &&Piece| line.in_array || line.is_row(self.legend);
            let (top, next) = (rows.next().filter(is_row), rows.next().filter(is_row));
            let is_alike = |top: &Piece| {
                next.map_or(self.legend.may_start_with_one, |next| {
                    // `-1` is one cell.
                    let len = |row: &Piece| row.text.len() - count(row.text, |c| c == '-');
                    next.width == top.width && len(next) == len(top)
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
        if columns == 0 {
            return Err(rows[0].error(Code::EmptyCell));
        }
        let mut cells = self.cells(&rows, columns, size.is_some())?;
        if size.is_none() {
            let notice = Error::new(Code::SizeInferred).with("rows", rows.len());
            // Only a judge's digits usually come under a header.
            let is_usual = budget == Budget::None && (!cells.is_digits || rows[0].in_array);
            self.notices.extend((!is_usual).then(|| notice.with("columns", columns)));
        } else if inline.is_none() && !self.heads_a_case(maze) {
            self.refuse_extra_row(&rows, maze)?;
        }
        let (sources, goal) = self.content(&rows, &mut cells, columns, maze)?;

        let k = given(2, b'K').or_else(|| self.k_below(&rows[0], budget));
        let fits = |k| budget == Budget::Given || budget == Budget::One && integer(k) == Some(1);
        if let Some(k) = k.filter(|&k| !fits(k)) {
            return Err(Error::about(k, Code::UnexpectedK));
        }
        let breaks = self.breaks(k, budget, place)?;
        check_states(cells.walls.len(), breaks, k.unwrap_or(place))?;
        let grid = Grid { breaks, ..Grid::new(columns as u32, cells.walls.into(), budget.walls()) };
        let sources = sources.into_iter().map(|cell| cell * grid.layers()).collect();
        Ok(Case { space: Space::Grid(grid), sources, goal })
    }
}
