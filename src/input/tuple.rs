//! A case that is a few numbers: `N K`, `A B C` or `F S G U D`.

use super::piece::{Gap, Kind, Piece};
use super::plain::spanning;
use super::reader::{Named, Reader, number};
use super::tokens::{integer, integers, may_be_thousands, spaced, tokens};
use crate::Error;
use crate::error::Code;
use crate::problems::Form;
use crate::spaces::{Case, Jump, Line, Piles};

const LARGEST_PILE: u32 = 1_000;
const HIGHEST_FLOOR: u32 = 1_000_000;
const MOST_TOKENS: usize = 10;

impl Form {
    /// The letters of the numbers that make a case, if it is only numbers.
    pub(super) fn names(self) -> Option<&'static [u8]> {
        match self {
            Form::Line => Some(b"NK"),
            Form::Stones => Some(b"ABC"),
            Form::Lift => Some(b"FSGUD"),
            Form::Boards => Some(b"nrcrc"),
            Form::Grid(_) | Form::Graph(_) => None,
        }
    }
}

/// Every way to read a line's commas, as marks of thousands or as separators, in that order.
pub fn comma_readings(line: &str) -> Vec<Vec<&str>> {
    let mut readings: Vec<Vec<&str>> = vec![Vec::new()];
    for token in tokens(line).take(MOST_TOKENS) {
        for mut reading in std::mem::take(&mut readings) {
            if let Some(last) = reading.last().filter(|last| may_be_thousands(line, last, token)) {
                let mut joined = reading.clone();
                joined[reading.len() - 1] = spanning(line, last, token);
                readings.push(joined);
                // No number is written `000`.
                if token.starts_with('0') {
                    continue;
                }
            }
            reading.push(token);
            readings.push(reading);
        }
    }
    readings
}

/// The line's start and target are its `N` and `K`.
pub fn usual_letter(name: u8) -> u8 {
    b"ST".iter().position(|&end| end == name).map_or(name, |end| b"NK"[end])
}

fn spell(numbers: &[&str]) -> String {
    spaced(&numbers.iter().map(|token| integer(token).unwrap_or(0)).collect::<Vec<_>>())
}

/// Whether pairs of numbers look like the edges of a graph: a header counts them, or they keep
/// meeting the same few vertices.
fn are_edges(header: &[i64], pairs: &[Vec<i64>]) -> bool {
    let mut vertices = Vec::new();
    for &vertex in pairs.iter().flat_map(|pair| &pair[..2]) {
        vertices.extend((!vertices.contains(&vertex)).then_some(vertex));
    }
    let largest = vertices.iter().copied().max().unwrap_or(0);
    let is_counted =
        matches!(*header, [most, edges, ..] if edges == pairs.len() as i64 && largest <= most);
    // Cases often start at their goal, but few edges are loops. A third number may be a weight.
    let odd = pairs.iter().filter(|pair| pair[0] == pair[1] || pair.len() > 2).count();
    let is_dense = largest <= vertices.len() as i64 && 4 * odd <= pairs.len();
    let is_knit = is_dense || vertices.len() <= pairs.len() + 1 && odd == 0;
    is_counted && pairs.len() > 1 || is_knit && pairs.len() > 2
}

impl<'a> Reader<'a> {
    /// Refuses a list of edges, whose lines would pass for cases.
    pub fn refuse_edges(&self) -> Result<(), Error> {
        let adjoins =
            |&(at, line): &(usize, &Piece)| line.is_data() && (at == 0 || line.gap == Gap::None);
        let block = self.lines.iter().enumerate().take(1_000).take_while(adjoins);
        let lines: Vec<_> = block.map_while(|(_, line)| integers(line.text)).collect();
        let is_edges = |start: usize| {
            let (header, pairs) = lines.split_at(start.min(lines.len()));
            let header: Vec<_> = header.iter().flatten().copied().collect();
            let width = pairs.first().map_or(2, |pair| pair.len().clamp(2, 3));
            let edges = pairs.iter().take_while(|pair| pair.len() == width).count();
            header.len() <= 3 && are_edges(&header, &pairs[..edges])
        };
        if (0..3).any(is_edges) { Err(self.lines[0].error(Code::AmbiguousEdges)) } else { Ok(()) }
    }

    /// A row of a grid here means that the whole text is another problem's.
    fn refuse_row(&self, header: &[&str]) -> Result<(), Error> {
        let Some(line) = self.peek().filter(Piece::is_data) else { return Ok(()) };
        let side = |at: usize| header.get(at).and_then(|side| integer(side)).unwrap_or(0) as usize;
        let is_promised = |rows: usize, columns: usize| {
            let fits =
                |row: &Piece| row.is_data() && row.width == columns && row.is_row(self.legend);
            rows > 1
                && columns > 1
                && self.lines.get(..rows).is_some_and(|rows| rows.iter().all(fits))
        };
        let is_no_number = line.is_drawn()
            || line.text.starts_with('0') && line.width > 1 && !line.is_spaced()
            || tokens(line.text).nth(3).is_some()
                && !line.text.contains(',') | line.text.starts_with('0');
        match line.is_row(self.legend) && is_no_number
            || is_promised(side(0), side(1))
            || is_promised(side(1), side(0))
        {
            true => Err(line.error(Code::UnexpectedGrid)),
            false => Ok(()),
        }
    }

    /// Takes the numbers from this line, or one from each of the next lines.
    fn positional(&mut self, first: Piece<'a>, names: &[u8]) -> Result<Vec<&'a str>, Error> {
        let readings = comma_readings(first.text);
        let mut ways: Vec<_> =
            readings.iter().filter(|r| r.len() == names.len()).cloned().collect();
        let alone = |(at, line): (usize, &Piece<'a>)| {
            let belongs =
                line.kind == Kind::Digits && line.is_data() && (at == 0 || line.gap < Gap::Prose);
            comma_readings(line.text).into_iter().find(|r| belongs && r.len() == 1)?.pop()
        };
        let column: Vec<_> =
            self.lines.iter().take(names.len()).enumerate().map_while(alone).collect();
        let lines = if ways.is_empty() { names.len() } else { 1 };
        let found = readings[0].len().max(column.len());
        ways.extend((column.len() == names.len()).then_some(column));
        if let [one, other, ..] = &ways[..] {
            let error = first.error(Code::AmbiguousComma);
            return Err(error.with("one", spell(one)).with("other", spell(other)));
        }
        let Some(numbers) = ways.pop() else {
            let bad = readings[0].iter().find(|token| integer(token).is_none());
            return Err(match (bad, readings[0].get(names.len())) {
                (Some(bad), _) => Error::about(bad, Code::NotAWholeNumber),
                (_, Some(extra)) => {
                    Error::about(extra, Code::TooManyNumbers).with("expected", names.len())
                }
                _ => first.error(Code::MissingNumber).naming(names[found]),
            });
        };
        if readings.len() > 1 || numbers.iter().any(|number| number.contains(',')) {
            self.notices.push(Error::new(Code::CommasRead).with("numbers", spell(&numbers)));
        }
        self.skip(lines);
        Ok(numbers)
    }

    pub fn tuple(&mut self, first: Piece<'a>, form: Form) -> Result<Case, Error> {
        let (names, mut named) = (form.names().unwrap_or_default(), Named::default());
        self.named(&mut named);
        for (name, _) in &mut named.0 {
            *name = usual_letter(*name);
        }
        named.allow_only(names)?;
        let missing = |name: u8| first.error(Code::MissingNumber).naming(name);
        let numbers: Vec<_> = if named.0.is_empty() {
            if form != Form::Lift {
                self.refuse_row(&[])?;
            }
            let line = self.peek().filter(Piece::is_data);
            self.positional(line.ok_or_else(|| missing(names[0]))?, names)
        } else {
            names.iter().map(|&name| named.get(name).ok_or_else(|| missing(name))).collect()
        }?;

        let value = |index: usize, least, most| number(numbers[index], names[index], least, most);
        let case = match form {
            Form::Stones => {
                let pile = |index| value(index, 1, LARGEST_PILE).map(|pile| pile as i32);
                Piles::case([pile(0)?, pile(1)?, pile(2)?])
            }
            Form::Lift => {
                let (top, by) =
                    (value(0, 1, HIGHEST_FLOOR)?, |index| value(index, 0, HIGHEST_FLOOR));
                let (start, goal) = (value(1, 1, top)?, value(2, 1, top)?);
                let jumps = [Jump::by(by(3)? as i32), Jump::by(-(by(4)? as i32))].into();
                return Ok(Line { first: 1, jumps, ..Line::new(top) }.case(start, goal));
            }
            _ => {
                let max = self.options.max();
                Line::new(max).case(value(0, 0, max)?, value(1, 0, max)?)
            }
        };
        self.refuse_row(&numbers)?;
        Ok(case)
    }
}
