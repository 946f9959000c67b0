//! Where the rows of a grid end.

use super::piece::{Gap, Kind, Piece, shape};
use super::plain::spanning;
use super::reader::Reader;
use super::tokens::tokens;
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Header, Maze};

pub const LONGEST_SIDE: usize = 1_024;

/// Whether a line could be the answer for a grid of this size: a route's cells, or its walls.
fn could_answer(line: &Piece, [rows, columns]: [usize; 2], maze: Maze) -> bool {
    let (shortest, cells) = ((rows + columns - 1) as i64, (rows * columns) as i64);
    line.lone_number().is_some_and(|n| match maze.budget {
        Budget::Unlimited => (0..=(shortest - 2).max(0)).contains(&n),
        Budget::None => (-1..=cells).contains(&n),
        _ => n == -1 || (shortest..=cells).contains(&n),
    })
}

impl<'a> Reader<'a> {
    fn is_row(&self, line: &Piece) -> bool {
        line.is_data() && line.is_row(self.legend)
    }

    /// Takes a grid's rows. `inline` is what followed the header on its line.
    pub fn rows(
        &mut self,
        header: &str,
        size: Option<[usize; 2]>,
        inline: Option<Piece<'a>>,
        maze: Maze,
    ) -> Result<Vec<Piece<'a>>, Error> {
        let holds_all = |line: &Piece| {
            let is_alone =
                self.lines.get(1).is_none_or(|below| !self.is_row(below) || below.gap > Gap::Blank);
            let overflows = size.map_or(
                tokens(line.text)
                    .next()
                    .is_some_and(|row| row.chars().nth(1).is_some() && !row.ends_with("0.")),
                |size| line.width >= size[0] * size[1] && size[0] > 1,
            );
            line.is_data() && !line.in_array && is_alone && overflows && line.is_spaced()
        };
        let Some(line) = inline.or(self.peek().filter(holds_all)) else {
            let Some(size) = size else { return self.uncounted_rows(header, maze) };
            return self.counted_rows(header, size, maze);
        };
        self.skip(usize::from(inline.is_none()));
        self.notices.push(Error::new(Code::RowsOnOneLine));
        let rows = self.rows_within(line, size.map_or(0, |size| size[1]));
        let Some(size) = size else { return Ok(rows) };
        let mut within = Reader { lines: &rows, ..self.clone() };
        within.counted_rows(header, size, maze)?;
        match within.peek() {
            Some(extra) => Err(extra.error(Code::ExtraRow).with("expected", size[0])),
            None => Ok(rows),
        }
    }

    /// The rows in a line that holds them all, as words or as `columns` cells each.
    fn rows_within(&self, line: Piece<'a>, columns: usize) -> Vec<Piece<'a>> {
        let (mut rows, mut width): (Vec<&str>, _) = (Vec::new(), usize::MAX);
        for token in tokens(line.text) {
            let (is_cell, is_full) =
                (token.chars().nth(1).is_none(), rows.len() > LONGEST_SIDE + 1);
            match rows.last_mut() {
                Some(row) if is_cell && width < columns => {
                    (*row, width) = (spanning(line.text, row, token), width + 1)
                }
                _ if is_full => break,
                _ => {
                    width = if is_cell { 1 } else { usize::MAX };
                    rows.push(token);
                }
            }
        }
        let kind =
            |row| if shape(row, self.legend) == Kind::Digits { Kind::Digits } else { Kind::Drawn };
        rows.into_iter().map(|row| Piece { gap: Gap::None, ..line.with(row, kind(row)) }).collect()
    }

    /// Takes the rows that a header counts. They prove that a stray among them is none.
    fn counted_rows(
        &mut self,
        header: &str,
        size: [usize; 2],
        maze: Maze,
    ) -> Result<Vec<Piece<'a>>, Error> {
        let [expected, columns] = size;
        let mut rows: Vec<Piece> = Vec::new();
        while let Some(line) = self.peek().filter(|_| rows.len() < expected) {
            let has_row_below = || self.lines.get(1).is_some_and(|below| self.is_row(below));
            let may_be_row = self.is_row(&line)
                || line.width == columns
                || line.text.starts_with('0')
                || !line.is_spaced() && (line.width > 4 || has_row_below());
            if line.kind == Kind::Stray && line.in_array {
                return Err(line.error(Code::AmbiguousRow));
            } else if line.kind != Kind::Stray {
                if !line.is_data() || !may_be_row {
                    break;
                }
                // The header tells which of the spaces that end a row are cells.
                let padding = line.text.len() - line.text.trim_ascii_end().len();
                let end = line.text.len() - padding.min(line.width.saturating_sub(columns));
                let is_padded = end < line.text.len();
                rows.push(if is_padded { line.with(&line.text[..end], line.kind) } else { line });
            }
            self.skip(1);
        }

        let following = self.lines.iter().take(LONGEST_SIDE).take_while(|line| self.is_row(line));
        let mut all = rows.iter().chain(following);
        if expected != columns
            && all.clone().count() == columns
            && all.all(|row| row.width == expected)
        {
            let code = if maze.header == Header::ColumnsFirst {
                Code::SwappedColumns
            } else {
                Code::SwappedSides
            };
            return Err(Error::about(header, code).with("rows", columns).with("columns", expected));
        }
        if rows.len() < expected && rows.iter().all(|row| row.width == columns) {
            let error = Error::about(header, Code::MissingRows);
            return Err(error.with("expected", expected).with("found", rows.len()));
        }
        Ok(rows)
    }

    /// Refuses a row past those counted, since the header may have miscounted.
    pub fn refuse_extra_row(&self, rows: &[Piece], maze: Maze) -> Result<(), Error> {
        let (Some(line), Some(last)) = (self.peek(), rows.last()) else { return Ok(()) };
        let adjoins = line.gap <= if rows.len() > 1 { last.gap.min(Gap::Blank) } else { Gap::None };
        let is_alike = line.is_drawn() == last.is_drawn()
            && line.width == last.width
            && line.is_spaced() == last.is_spaced();
        let starts_row = line.is_drawn() || line.text.starts_with('0');
        let could_answer = could_answer(&line, [rows.len(), last.width], maze);
        // A word such as EOF may be as long as a row, but the header's count shows that it is none.
        let is_word =
            shape(line.text, self.legend) == Kind::Prose && !line.text.contains(['.', '#', '-']);
        if !self.is_row(&line)
            || line.is_doubtful
            || is_word
            || line.in_array != last.in_array
            || line.gap > Gap::Blank
        {
            Ok(())
        } else if is_alike && could_answer && adjoins {
            Err(line.error(Code::AmbiguousLastLine))
        } else if !could_answer && (is_alike || starts_row && adjoins) {
            Err(line.error(Code::ExtraRow).with("expected", rows.len()))
        } else {
            Ok(())
        }
    }

    /// Takes the rows of a grid that has no header. Nothing that could be a row may border on them.
    fn uncounted_rows(&mut self, place: &str, maze: Maze) -> Result<Vec<Piece<'a>>, Error> {
        let mut rows: Vec<Piece> = Vec::new();
        while let Some(line) = self.peek().filter(|_| rows.len() <= LONGEST_SIDE) {
            let first = rows.first().unwrap_or(&line);
            let below = self.lines.get(1).filter(|below| below.gap <= line.gap);
            let has_row_below =
                below.is_some_and(|below| self.is_row(below) && below.width == first.width);
            let is_alike = line.width == first.width && line.is_row(self.legend);
            if !rows.is_empty() && (line.gap == Gap::Boundary || line.in_array != first.in_array) {
                break;
            } else if line.is_doubtful && line.kind == Kind::WithSpaces && rows.is_empty() {
                return Err(line.error(Code::AmbiguousSpaces));
            } else if line.kind == Kind::Stray
                || line.is_doubtful && (rows.is_empty() || !has_row_below)
                || line.is_output() && has_row_below && is_alike
            {
                return Err(line.error(Code::AmbiguousRow));
            } else if !line.is_data()
                || !(rows.is_empty()
                    || line.in_array
                    || self.continues(&rows, &line, has_row_below, maze)?)
            {
                break;
            }
            rows.push(line);
            self.skip(1);
        }
        if rows.is_empty() { Err(Error::about(place, Code::NoInput)) } else { Ok(rows) }
    }

    /// Whether a line is one more row, and not the answer or the next case.
    fn continues(
        &self,
        rows: &[Piece],
        line: &Piece,
        has_row_below: bool,
        maze: Maze,
    ) -> Result<bool, Error> {
        let (last, columns) = (&rows[rows.len() - 1], rows[0].width);
        let fits =
            line.width == columns && (line.is_drawn() || !last.is_drawn() || !rows[0].is_drawn());
        // Blank lines between all the rows mean nothing; one among close rows may part two grids.
        let spacing = rows.get(1).map_or(line.gap.min(Gap::Blank), |second| second.gap);
        let is_parted = line.gap != spacing;
        if !has_row_below && could_answer(line, [rows.len(), columns], maze) {
            let is_both =
                fits && self.is_row(line) && !is_parted && line.is_spaced() == last.is_spaced();
            return if is_both { Err(line.error(Code::AmbiguousLastLine)) } else { Ok(false) };
        }
        if !self.is_row(line) {
            let is_header = !fits
                && (2..=3).contains(&tokens(line.text).take(4).count())
                && !line.text.starts_with('0');
            let is_number = line.lone_number().is_some() && !has_row_below && (!fits || is_parted);
            return Ok(!is_header && !is_number);
        }
        let could_part = line.is_drawn()
            || line.text.starts_with('0') && last.text.ends_with('0')
            || self.legend.may_start_with_one;
        if is_parted && fits && (could_part || line.gap == Gap::Prose) {
            return Err(line.error(Code::AmbiguousSplit));
        }
        Ok(fits || !is_parted || line.gap == Gap::None)
    }
}
