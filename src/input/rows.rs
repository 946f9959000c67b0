//! The rows of a grid: where they end, and what is in their cells.

use super::binary::{ONES, extend_by_words, is_binary};
use super::lines::{Gap, Kind, Line};
use super::looks::separates;
use super::plain::Span;
use super::reader::Reader;
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Maze};

pub const LONGEST_SIDE: u32 = 1_024;

/// The cells read so far.
pub struct Cells {
    pub walls: Vec<u8>,
    /// Where S and E stand.
    pub marks: [Option<u32>; 2],
}

impl Reader<'_> {
    pub fn width(&self, row: Span) -> usize {
        let bytes = row.of(self.plain);
        if is_binary(bytes) {
            bytes.len()
        } else {
            bytes.iter().filter(|&&byte| !separates(byte)).count()
        }
    }

    /// Nothing but 0 and 1, or a maze's row.
    pub fn is_row(&self, line: Line) -> bool {
        let is_cell = |&byte: &u8| byte == b'0' || byte == b'1' || separates(byte);
        let bytes = line.span.of(self.plain);
        matches!(line.kind, Kind::Maze | Kind::Map) || is_binary(bytes) || bytes.iter().all(is_cell)
    }

    /// Whether a line could be the answer for a grid of this size: a route's cells, or its walls.
    fn could_answer(&self, line: Line, [rows, columns]: [usize; 2], maze: Maze) -> bool {
        let plain = line.span.len() == 1 || line.span.of(self.plain)[0] != b'0';
        let (shortest, cells) = ((rows + columns - 1) as i64, (rows * columns) as i64);
        self.lone_number(line).filter(|_| plain).is_some_and(|n| match maze.budget {
            Budget::Unlimited => (0..=(shortest - 2).max(0)).contains(&n),
            _ => n == -1 || (shortest..=cells).contains(&n),
        })
    }

    pub fn read_cells(&self, row: Span, kind: Kind, cells: &mut Cells) -> Result<(), Error> {
        let bytes = row.of(self.plain);
        if kind == Kind::Digits && is_binary(bytes) {
            extend_by_words(&mut cells.walls, bytes, |digits| digits & ONES);
            return Ok(());
        }
        let mut delimiter = 0;
        for (at, &byte) in bytes.iter().enumerate() {
            let cell = row.after(at).first(1);
            let wall = match (kind, byte) {
                (Kind::Map, _) => !b".G".contains(&byte),
                (_, b',' | b';' | b'\t') if delimiter == byte => {
                    return Err(cell.error(Code::EmptyCell));
                }
                (_, b',' | b';' | b'\t') => {
                    delimiter = byte;
                    continue;
                }
                _ if separates(byte) => continue,
                (Kind::Digits, b'0' | b'1') | (Kind::Maze, b'.' | b'#') => b"1#".contains(&byte),
                (Kind::Maze, b'S' | b'E') => {
                    let mark = &mut cells.marks[usize::from(byte == b'E')];
                    if mark.replace(cells.walls.len() as u32).is_some() {
                        return Err(cell.error(Code::RepeatedMark));
                    }
                    false
                }
                _ => return Err(cell.error(Code::UnknownCell)),
            };
            cells.walls.push(wall.into());
            delimiter = 0;
        }
        Ok(())
    }

    /// The rows in a line that holds them all, as words or as `columns` cells each.
    pub fn rows_within(&self, line: Line, columns: Option<usize>) -> Vec<Line> {
        let mut rows: Vec<Line> = Vec::new();
        let mut width = usize::MAX;
        for token in line.span.split(self.plain, separates) {
            let is_full = rows.len() > LONGEST_SIDE as usize + 1;
            match rows.last_mut() {
                Some(row) if token.len() == 1 && width < columns.unwrap_or(0) => {
                    (row.span.end, width) = (token.end, width + 1);
                }
                _ if is_full => break,
                _ => {
                    width = if token.len() == 1 { 1 } else { usize::MAX };
                    let is_maze = b"#.SE".contains(&token.of(self.plain)[0]);
                    let kind = if is_maze { Kind::Maze } else { Kind::Digits };
                    rows.push(Line { span: token, kind, gap: Gap::None, ..line });
                }
            }
        }
        rows
    }

    /// Takes the rows that a header promised.
    pub fn promised_rows(
        &mut self,
        header: Span,
        size: [usize; 2],
        maze: Maze,
    ) -> Result<Vec<Line>, Error> {
        let [expected, columns] = size;
        let mut rows: Vec<Line> = Vec::new();
        while let Some(line) = self.peek() {
            if line.is_answer && line.gap == Gap::None && rows.len() < expected {
                // A remark at the end of a row, or of the header.
                self.skip(1);
                continue;
            }
            let fits = self.width(line.span) == columns;
            let is_cells = !matches!(line.kind, Kind::Named | Kind::Names);
            let may_be_row = self.is_row(line)
                || fits
                || line.span.of(self.plain)[0] == b'0'
                || line.span.len() > 4 && self.tokens(line.span, 2).len() == 1;
            let is_typo = || {
                self.lines.get(1).is_some_and(|&next| self.is_row(next))
                    && self.lone_number(line).is_some()
            };
            if line.is_answer || !is_cells || rows.len() == expected || !(may_be_row || is_typo()) {
                break;
            }
            rows.push(line);
            self.skip(1);
        }

        let following = self
            .lines
            .iter()
            .take(LONGEST_SIDE as usize)
            .take_while(|&&l| self.is_row(l) && !l.is_answer);
        let mut all = rows.iter().chain(following);
        if expected != columns
            && all.clone().count() == columns
            && all.all(|l| self.width(l.span) == expected)
        {
            let error = match maze.columns_first {
                true => header.error(Code::SwappedColumns),
                false => header.error(Code::SwappedSides),
            };
            return Err(error.with("rows", columns).with("columns", expected));
        }
        if rows.len() < expected && rows.iter().all(|row| self.width(row.span) == columns) {
            return Err(header
                .error(Code::MissingRows)
                .with("expected", expected)
                .with("found", rows.len()));
        }
        Ok(rows)
    }

    /// Refuses a row past those promised, which the header may have miscounted.
    pub fn refuse_extra_row(&self, rows: &[Line], maze: Maze) -> Result<(), Error> {
        let (Some(line), Some(&last)) = (self.peek(), rows.last()) else { return Ok(()) };
        let columns = self.width(last.span);
        let adjoins = line.gap <= if rows.len() > 1 { last.gap.min(Gap::Blank) } else { Gap::None };
        let spaced = |line: Line| self.tokens(line.span, 2).len() > 1;
        let alike = line.kind == last.kind
            && self.width(line.span) == columns
            && spaced(line) == spaced(last);
        let starts_row = line.kind != Kind::Digits || line.span.of(self.plain)[0] == b'0';
        let could_answer = self.could_answer(line, [rows.len(), columns], maze);
        if line.is_answer
            || !self.is_row(line)
            || line.in_array != last.in_array
            || line.gap > Gap::Blank
        {
            Ok(())
        } else if alike && could_answer && adjoins {
            Err(line.span.error(Code::AmbiguousLastLine))
        } else if !could_answer && (alike || starts_row && adjoins) {
            Err(line.span.error(Code::ExtraRow).with("expected", rows.len()))
        } else {
            Ok(())
        }
    }

    /// Takes the rows of a grid that has no header to count them.
    pub fn loose_rows(&mut self, first: Line, maze: Maze) -> Result<Vec<Line>, Error> {
        let columns = self.width(first.span);
        let mut rows = vec![first];
        self.skip(1);
        while let Some(line) = self.peek().filter(|_| rows.len() <= LONGEST_SIDE as usize) {
            let next = self.lines.get(1).filter(|next| next.gap <= line.gap && !next.is_answer);
            let rows_follow =
                next.is_some_and(|&next| self.is_row(next) && self.width(next.span) == columns);
            if line.is_answer && line.gap == Gap::None && rows_follow {
                self.skip(1);
                continue;
            }
            let is_cells = !matches!(line.kind, Kind::Named | Kind::Names);
            if line.is_answer
                || !is_cells
                || line.gap == Gap::Boundary
                || line.in_array != first.in_array
            {
                break;
            }
            if !first.in_array && !self.continues(&rows, line, rows_follow, maze)? {
                break;
            }
            rows.push(line);
            self.skip(1);
        }
        Ok(rows)
    }

    /// Whether a line is one more row, and not the answer or the next case.
    fn continues(
        &self,
        rows: &[Line],
        line: Line,
        rows_follow: bool,
        maze: Maze,
    ) -> Result<bool, Error> {
        let (last, columns) = (rows[rows.len() - 1], self.width(rows[0].span));
        let fits = self.width(line.span) == columns && line.kind == last.kind;
        // Blank lines between all the rows mean nothing; one among close rows may part two grids.
        let spacing = rows.get(1).map_or(line.gap.min(Gap::Blank), |second| second.gap);
        let parted = line.gap != spacing;
        if !rows_follow && self.could_answer(line, [rows.len(), columns], maze) {
            let is_both = fits && self.is_row(line) && !parted;
            return if is_both { Err(line.span.error(Code::AmbiguousLastLine)) } else { Ok(false) };
        }
        if !self.is_row(line) {
            let is_number = self.lone_number(line).is_some() && line.span.of(self.plain)[0] != b'0';
            let is_header = !fits && (2..=3).contains(&self.tokens(line.span, 4).len());
            return Ok(!(is_header || !rows_follow && is_number && (!fits || parted)));
        }
        if parted && fits {
            let could_part = line.kind != Kind::Digits
                || line.span.of(self.plain)[0] == b'0' && last.span.of(self.plain).ends_with(b"0");
            if could_part || line.gap == Gap::Prose {
                return Err(line.span.error(Code::AmbiguousSplit));
            }
        }
        Ok(fits || !parted || line.gap == Gap::None)
    }
}
