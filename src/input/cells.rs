//! What is in the cells of a grid's rows. Every problem on a grid reads them here.

use super::binary::{ONES, extend_by_words, other_symbols};
use super::legend::{Meaning, asking_about};
use super::piece::{Kind, Piece, cells};
use super::reader::Reader;
use super::tokens::{count, tokens};
use crate::Error;
use crate::error::Code;

/// The most unknown symbols that an error lists.
const MOST_UNKNOWN: usize = 16;

pub struct Cells<'a> {
    /// By cell: 1 for a wall.
    pub walls: Vec<u8>,
    /// The cells that are more than open or a wall, in reading order, with their symbols.
    pub marks: Vec<(Meaning, u32, &'a str)>,
    /// Whether the grid is written in digits, and not drawn.
    pub is_digits: bool,
}

/// Refuses separators that hide an empty cell, or, with no header to check it, the end of a row.
fn check_separators(row: &Piece, is_sized: bool) -> Result<(), Error> {
    let (mut usual, mut end) = (None, 0);
    for (at, c) in cells(row.text) {
        let (from, gap) = (end, &row.text[end..at]);
        end = at + c.len_utf8();
        if gap.len() > 1 || usual.is_none() || usual != gap.chars().next() {
            let strongest =
                [']', '}', ')', ';', '|', ',', '\t'].into_iter().find(|&c| gap.contains(c));
            let strongest = strongest.unwrap_or(' ');
            if matches!(strongest, ',' | ';' | '\t')
                && count(gap, |c| c == strongest) > 1
                && !gap.contains('\n')
            {
                let last = from + gap.rfind(strongest).unwrap_or(0);
                return Err(Error::about(&row.text[last..=last], Code::EmptyCell));
            }
            let first = if from == 0 { strongest } else { *usual.get_or_insert(strongest) };
            if first != strongest && !is_sized && !row.text.contains('\n') {
                return Err(row.error(Code::MixedSeparators));
            }
        }
    }
    Ok(())
}

impl<'a> Reader<'a> {
    /// Reads rows of `columns` cells. `is_sized` says whether a header gave that number.
    pub fn cells(
        &self,
        rows: &[Piece<'a>],
        columns: usize,
        is_sized: bool,
    ) -> Result<Cells<'a>, Error> {
        let digit_rows = rows.iter().filter(|row| row.kind == Kind::Digits).count();
        let (legend, is_digits) = (self.legend, 2 * digit_rows >= rows.len());
        let meaning = |c: char, kind| match (legend.given(c), legend.meaning(c)) {
            (Some(given), _) => Some(given),
            _ if kind == Kind::Map => {
                Some(if ".GS".contains(c) { Meaning::Open } else { Meaning::Wall })
            }
            _ if c == ' ' => (kind == Kind::WithSpaces).then_some(Meaning::Open),
            // An O among digits, or a 0 in a drawing, is more likely a slip than a cell.
            (_, Some(Meaning::Open | Meaning::Wall)) if c.is_ascii_digit() != is_digits => None,
            (_, usual) => usual,
        };
        let mut grid =
            Cells { walls: Vec::with_capacity(rows.len() * columns), marks: Vec::new(), is_digits };
        let (mut unknown, mut first_unknown, mut fault) = (Vec::new(), None, Ok(()));
        for row in rows {
            let from = grid.walls.len();
            let bytes = row.text.as_bytes();
            let mut take = |at: usize, c: char, cell: usize| {
                let (symbol, meaning) = (&row.text[at..at + c.len_utf8()], meaning(c, row.kind));
                match meaning {
                    Some(Meaning::Open | Meaning::Wall) => {}
                    Some(mark) => grid.marks.push((mark, cell as u32, symbol)),
                    None if unknown.contains(&c) || unknown.len() == MOST_UNKNOWN => {}
                    None => {
                        first_unknown = first_unknown.or(Some(symbol).filter(|_| fault.is_ok()));
                        unknown.push(c);
                    }
                }
                u8::from(meaning == Some(Meaning::Wall))
            };
            let flip = match row.kind {
                Kind::Digits if is_digits && row.is_binary => legend.wall_flip(),
                Kind::Drawn if !is_digits && row.is_packed && !row.is_binary => {
                    legend.has_usual_drawing().then_some(0)
                }
                _ => None,
            };
            if let Some(flip) = flip {
                extend_by_words(&mut grid.walls, bytes, |symbols| symbols & ONES ^ flip);
                for at in other_symbols(if is_digits { &[] } else { bytes }) {
                    grid.walls[from + at] = take(at, bytes[at].into(), from + at);
                }
            } else if row.is_even {
                // Only marks and unknown symbols need a closer look.
                let walls = ['0', '1', '2', '-'].map(|c| match meaning(c, row.kind) {
                    Some(plain @ (Meaning::Open | Meaning::Wall)) => Some(plain as u8),
                    _ => None,
                });
                let mut at = 0;
                while let Some(&symbol) = bytes.get(at) {
                    let wall = walls[usize::from(symbol.wrapping_sub(b'0').min(3))];
                    grid.walls
                        .push(wall.unwrap_or_else(|| take(at, symbol.into(), grid.walls.len())));
                    at += 2 + usize::from(symbol == b'-');
                }
            } else {
                // In `..|.` the bar separates nothing: it is a cell.
                let is_verbatim = row.is_drawn()
                    && (row.kind != Kind::Drawn || tokens(row.text).count() < row.width);
                let (mut all, mut separated) = (row.text.char_indices(), cells(row.text));
                let symbols: &mut dyn Iterator<Item = _> =
                    if is_verbatim { &mut all } else { &mut separated };
                for (at, c) in symbols {
                    grid.walls.push(take(at, c, grid.walls.len()));
                }
                if !is_verbatim && row.is_spaced() {
                    fault = fault.and_then(|()| check_separators(row, is_sized));
                }
            }
            let found = grid.walls.len() - from;
            if found != columns && fault.is_ok() {
                fault =
                    Err(row.error(Code::RowLength).with("expected", columns).with("found", found));
            }
        }
        if let Some(symbol) = first_unknown {
            let error = Error::about(symbol, Code::UnknownCell);
            return Err(asking_about(error, &unknown, self.options.legend.as_deref()));
        }
        fault?;
        // In `0 0100` the first digit may number the row.
        let mut groups = tokens(rows[0].text).map(|group| group.trim_end_matches('.').len());
        if is_digits
            && !is_sized
            && groups.next() == Some(1)
            && groups.any(|len| len > 1)
            && legend.given('0').is_none()
        {
            return Err(rows[0].error(Code::AmbiguousRow));
        }
        let may_be_cells = |row: &Piece| {
            row.kind == Kind::Drawn
                && row.is_spaced()
                && row.text.chars().all(|c| c == ' ' || legend.is_cell(c))
                && !legend.has_open_cell(row.text)
        };
        if !is_sized && rows.iter().all(may_be_cells) {
            return Err(rows[0].error(Code::AmbiguousSpaces));
        }
        Ok(grid)
    }
}
