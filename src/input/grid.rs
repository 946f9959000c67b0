//! A case that is a grid: its header, its K and its two ends.

use super::lines::{Gap, Kind, Line};
use super::looks::separates;
use super::plain::Span;
use super::reader::{Named, Reader};
use super::rows::{Cells, LONGEST_SIDE};
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Maze};
use crate::spaces::{Case, Grid};

const MOST_STATES: u32 = 12_000_000;

fn check_states(cells: usize, breaks: u32, place: Span) -> Result<(), Error> {
    let most = MOST_STATES / cells as u32 - 1;
    if breaks > most { Err(place.error(Code::TooManyStates).with("most", most)) } else { Ok(()) }
}

impl Maze {
    /// Which of the header's numbers is the columns.
    fn columns_at(self) -> usize {
        usize::from(!self.columns_first)
    }
}

impl Reader<'_> {
    /// A header never starts with 0, and a valid grid of digits never starts with 1.
    fn starts_rows(&self, line: Line) -> bool {
        line.kind != Kind::Digits
            || b"0SE".contains(&line.span.of(self.plain)[0])
            || line.in_array && self.is_row(line)
    }

    /// Takes the header's numbers, from one line or one a line. Also returns any rows after them.
    fn header(&mut self, maze: Maze) -> (Vec<Span>, Option<Line>) {
        let takes_k = maze.budget == Budget::Given;
        let Some(first) = self.peek().filter(|&line| !self.starts_rows(line)) else {
            return (Vec::new(), None);
        };
        self.skip(1);
        let mut numbers: Vec<Span> = Vec::new();
        for token in first.span.split(self.plain, |byte| separates(byte) || byte == b'x').take(6) {
            // The only thousands that a side can have: 1,000 to 1,024.
            let joined = numbers.last().map(|&last| Span { end: token.end, ..last });
            let joined = joined.filter(|joined| {
                matches!(joined.of(self.plain), [b'1', b',', b'0', b'0'..=b'2', _])
            });
            numbers.truncate(numbers.len() - usize::from(joined.is_some()));
            numbers.push(joined.unwrap_or(token));
        }
        if let [rows, columns, third, ..] = numbers[..] {
            let from = |token: Span| Span { end: first.span.end, ..token };
            let cells =
                self.integer(rows).unwrap_or(0).saturating_mul(self.integer(columns).unwrap_or(0));
            // A lone 0 is K, unless the grid needs it as its first cell.
            let needed = numbers.len() > 3 && !takes_k
                || self.width(from(third)) as i64 == cells
                    && (numbers.len() > 3 || self.peek().is_none());
            let is_k = match third.of(self.plain) {
                b"0" => !needed,
                [first, ..] => !b"0#.SE".contains(first),
                [] => false,
            };
            let count = if is_k { 3 } else { 2 };
            let rest = numbers.get(count).map(|&token| Line { span: from(token), ..first });
            numbers.truncate(count);
            return (numbers, rest);
        }
        while let Some(line) =
            self.peek().filter(|&line| self.lone_number(line).is_some() && !line.is_answer)
        {
            // A third line is K only if it cannot be the first row.
            let is_first_row = self.is_row(line) && !takes_k
                || numbers.get(maze.columns_at()).and_then(|&columns| self.integer(columns))
                    == Some(line.span.len() as i64)
                    && line.span.len() > 2;
            if numbers.len() == 3 || self.starts_rows(line) || numbers.len() == 2 && is_first_row {
                break;
            }
            numbers.push(line.span);
            self.skip(1);
        }
        (numbers, None)
    }

    fn breaks(&mut self, given: Option<Span>, budget: Budget, place: Span) -> Result<u32, Error> {
        let given = match given {
            Some(token) if self.integer(token).is_some_and(|k| k > MOST_STATES.into()) => {
                Some(MOST_STATES)
            }
            Some(token) => Some(self.number(token, b'K', 0, MOST_STATES - 1)?),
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
            _ => Err(place.error(Code::MissingNumber).naming(b'K')),
        }
    }

    pub fn grid(&mut self, first: Line, maze: Maze) -> Result<Case, Error> {
        let before = self.clone();
        self.headed_grid(first, maze).map_err(|error| {
            // What failed as a header may be a first row that starts with a wall.
            let next = before.lines.get(1).filter(|&&next| before.is_row(next));
            let alike = next.is_some_and(|next| {
                before.width(next.span) == before.width(first.span)
                    && (next.span.len() == first.span.len())
            });
            let is_wall =
                first.kind == Kind::Digits && before.is_row(first) && !before.starts_rows(first);
            if is_wall && alike { first.span.first(1).error(Code::StartIsWall) } else { error }
        })
    }

    fn headed_grid(&mut self, first: Line, maze: Maze) -> Result<Case, Error> {
        let budget = maze.budget;
        let mut named = Named::default();
        self.named(&mut named);
        let place = self.peek().filter(|_| named.get(b'N').is_none()).unwrap_or(first).span;
        let (header, inline) = match named.get(b'N').or(named.get(b'M')) {
            Some(_) => (Vec::new(), None),
            None => self.header(maze),
        };
        self.named(&mut named);
        if let Some(stranger) = named.stranger(b"NMK") {
            return Err(stranger.error(Code::UnexpectedNumber));
        }
        if let Some(third) = header.get(2).filter(|_| budget != Budget::Given) {
            return Err(third.error(Code::UnexpectedK));
        }
        let side = |index: usize, name| header.get(index).copied().or(named.get(name));
        let missing = |name| place.error(Code::MissingNumber).naming(name);
        let size = match (side(1 - maze.columns_at(), b'N'), side(maze.columns_at(), b'M')) {
            (None, None) => None,
            (rows, columns) => Some([
                self.number(rows.ok_or_else(|| missing(b'N'))?, b'N', 1, LONGEST_SIDE)? as usize,
                self.number(columns.ok_or_else(|| missing(b'M'))?, b'M', 1, LONGEST_SIDE)? as usize,
            ]),
        };
        if let (Some([rows, columns]), Some(k)) = (size, side(2, b'K')) {
            check_states(rows * columns, self.breaks(Some(k), budget, place)?, k)?;
        }

        let rows = self.rows(place, size, inline, maze)?;
        if rows.len() > LONGEST_SIDE as usize || self.width(rows[0].span) > LONGEST_SIDE as usize {
            return Err(rows[rows.len() - 1].span.error(Code::GridTooLarge));
        }
        let columns = size.map_or(self.width(rows[0].span), |size| size[1]);
        let mut cells = Cells { walls: Vec::with_capacity(rows.len() * columns), marks: [None; 2] };
        for (index, row) in rows.iter().enumerate() {
            self.read_cells(row.span, rows[0].kind, &mut cells)?;
            let found = cells.walls.len() - index * columns;
            if found != columns {
                return Err(row
                    .span
                    .error(Code::RowLength)
                    .with("expected", columns)
                    .with("found", found));
            }
        }
        if size.is_none() {
            self.notices.push(
                Error::new(Code::SizeInferred).with("rows", rows.len()).with("columns", columns),
            );
        } else if inline.is_none()
            && self.refuse_extra_row(&rows, maze).is_err()
            && !self.heads_a_case(maze)
        {
            self.refuse_extra_row(&rows, maze)?;
        }
        let [start, goal] = self.ends(&rows, &cells, columns)?;

        let k =
            header.get(2).copied().or(named.get(b'K')).or_else(|| self.k_below(rows[0], budget));
        let fits =
            |k| budget == Budget::Given || budget == Budget::One && self.integer(k) == Some(1);
        if let Some(k) = k.filter(|&k| !fits(k)) {
            return Err(k.error(Code::UnexpectedK));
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

    /// Whether a line such as `1 1`, which could be a row, is followed by the grid it would head.
    fn heads_a_case(&self, maze: Maze) -> bool {
        let mut ahead = self.clone();
        let (header, _) = ahead.header(maze);
        let columns = header.get(maze.columns_at()).and_then(|&columns| self.integer(columns));
        ahead.peek().is_some_and(|row| {
            self.starts_rows(row) && Some(self.width(row.span) as i64) == columns
        })
    }

    fn rows(
        &mut self,
        place: Span,
        size: Option<[usize; 2]>,
        inline: Option<Line>,
        maze: Maze,
    ) -> Result<Vec<Line>, Error> {
        let next = self
            .peek()
            .filter(|line| !line.is_answer && !matches!(line.kind, Kind::Named | Kind::Names));
        let several = |line: &Line| {
            let tokens = self.tokens(line.span, 2);
            let alone = self.lines.get(1).is_none_or(|&below| {
                !self.is_row(below) || below.gap > Gap::Blank || below.is_answer
            });
            let overflows = size.map_or(tokens[0].len() > 1, |size| {
                self.width(line.span) >= size[0] * size[1] && size[0] > 1
            });
            tokens.len() > 1 && alone && overflows && !line.in_array
        };
        let Some(line) = inline.or(next.filter(several)) else {
            return match (size, next) {
                (Some(size), _) => self.promised_rows(place, size, maze),
                (None, Some(first)) => self.loose_rows(first, maze),
                (None, None) => Err(place.error(Code::NoInput)),
            };
        };
        self.skip(usize::from(inline.is_none()));
        self.notices.push(Error::new(Code::RowsOnOneLine));
        let rows = self.rows_within(line, size.map(|size| size[1]));
        let Some(size) = size else { return Ok(rows) };
        let mut within = Reader { lines: &rows, ..self.clone() };
        let promised = within.promised_rows(place, size, maze)?;
        within.peek().map_or(Ok(promised), |extra| {
            Err(extra.span.error(Code::ExtraRow).with("expected", size[0]))
        })
    }

    /// `k = 2` after the grid, or a bare number after an array, as some judges write it.
    fn k_below(&mut self, row: Line, budget: Budget) -> Option<Span> {
        let line = self.peek().filter(|line| !line.is_answer)?;
        let (mut ahead, mut named) = (self.clone(), Named::default());
        ahead.named(&mut named);
        if let Some(k) = named.get(b'K').filter(|_| named.stranger(b"K").is_none()) {
            self.lines = ahead.lines;
            return Some(k);
        }
        let breaks = self
            .lone_number(line)
            .filter(|&k| k >= 0 && row.in_array && budget == Budget::Given)?;
        self.notices.push(Error::new(Code::KBelow).with("breaks", breaks));
        self.skip(1);
        Some(line.span)
    }

    /// The start's cell and the goal's.
    fn ends(&mut self, rows: &[Line], cells: &Cells, columns: usize) -> Result<[u32; 2], Error> {
        let (walls, last_row) = (&cells.walls, rows[rows.len() - 1].span);
        let corners = [0, walls.len() as u32 - 1];
        if rows[0].kind == Kind::Digits {
            return match (walls[0], walls[walls.len() - 1]) {
                (1, _) => Err(rows[0].span.first(1).error(Code::StartIsWall)),
                (_, 1) => Err(last_row.after(last_row.len() - 1).error(Code::GoalIsWall)),
                _ => Ok(corners),
            };
        }
        let first = walls.iter().position(|&wall| wall == 0);
        let open = first.zip(walls.iter().rposition(|&wall| wall == 0));
        let (first, last) = open.ok_or_else(|| rows[0].span.error(Code::NoOpenCell))?;
        let ends = [cells.marks[0].unwrap_or(first as u32), cells.marks[1].unwrap_or(last as u32)];
        if cells.marks.contains(&None) {
            let (row, column) =
                (|end: usize| ends[end] / columns as u32, |end: usize| ends[end] % columns as u32);
            let notice = Error::new(Code::EndsInferred).with("r", row(0)).with("c", column(0));
            self.notices.push(notice.with("row", row(1)).with("col", column(1)));
        }
        Ok(ends)
    }
}
