//! A case that is a few numbers: `N K`, or `A B C`.

use super::lines::{Gap, Kind, Line};
use super::plain::Span;
use super::reader::{Named, Reader};
use crate::Error;
use crate::digits::spaced;
use crate::error::Code;
use crate::problems::Form;
use crate::spaces::{self, Case, Piles};

const LARGEST_PILE: u32 = 1_000;
const MOST_TOKENS: usize = 8;

/// One way to take the numbers, and how many lines it uses.
struct Way {
    numbers: Vec<Span>,
    lines: usize,
}

impl Reader<'_> {
    /// Every way to read a line's commas, as separators or as marks of thousands.
    fn comma_readings(&self, line: Line) -> Vec<Vec<Span>> {
        let tokens = self.tokens(line.span, MOST_TOKENS);
        let mut readings: Vec<Vec<Span>> = vec![Vec::new()];
        for (index, &token) in tokens.iter().enumerate() {
            let before = index.checked_sub(1).map(|index| tokens[index]);
            let may_join = before.is_some_and(|before| {
                let comma =
                    before.end + 1 == token.start && self.plain[before.end as usize] == b',';
                comma && before.len() <= 3 && token.len() == 3 && self.integer(token).is_some()
            });
            let mut next = Vec::new();
            for mut reading in readings {
                let last = reading.last().filter(|last| last.of(self.plain)[0] != b'0');
                if let Some(&last) = last.filter(|_| may_join) {
                    let mut joined = reading.clone();
                    joined[reading.len() - 1] = Span { end: token.end, ..last };
                    next.push(joined);
                    // No number is written `000`.
                    if token.of(self.plain)[0] == b'0' {
                        continue;
                    }
                }
                reading.push(token);
                next.push(reading);
            }
            readings = next;
        }
        readings
    }

    /// The ways to take `count` numbers: all on this line, or one a line.
    fn ways(&self, first: Line, count: usize) -> Vec<Way> {
        let mut ways = Vec::new();
        for numbers in self.comma_readings(first).into_iter().filter(|r| r.len() == count) {
            ways.push(Way { numbers, lines: 1 });
        }
        let mut numbers = Vec::new();
        for (index, &line) in self.lines.iter().take(count).enumerate() {
            let belongs = line.kind == Kind::Digits
                && !line.is_answer
                && (index == 0 || line.gap < Gap::Prose);
            let alone = self.comma_readings(line).into_iter().find(|r| belongs && r.len() == 1);
            numbers.extend(alone.unwrap_or_default());
        }
        if numbers.len() == count {
            ways.push(Way { numbers, lines: count });
        }
        ways
    }

    fn spell(&self, way: &Way) -> String {
        spaced(
            &way.numbers.iter().map(|&token| self.integer(token).unwrap_or(0)).collect::<Vec<_>>(),
        )
    }

    fn positional(&mut self, first: Line, names: &[u8]) -> Result<Vec<Span>, Error> {
        let mut ways = self.ways(first, names.len());
        if let [one, other, ..] = &ways[..] {
            let error = first.span.error(Code::AmbiguousComma);
            return Err(error
                .with_text("one", &self.spell(one))
                .with_text("other", &self.spell(other)));
        }
        let Some(way) = ways.pop() else {
            let tokens = self.comma_readings(first).swap_remove(0);
            if let Some(bad) = tokens.iter().find(|&&token| self.integer(token).is_none()) {
                return Err(bad.error(Code::NotAWholeNumber));
            }
            let lone =
                self.lines.iter().take_while(|l| !l.is_answer && self.lone_number(**l).is_some());
            let found = tokens.len().max(lone.take(names.len() - 1).count());
            return Err(match tokens.get(names.len()) {
                Some(extra) => extra.error(Code::TooManyNumbers).with("expected", names.len()),
                None => first.span.error(Code::MissingNumber).naming(names[found]),
            });
        };
        let has_thousands = way.numbers.iter().any(|number| number.of(self.plain).contains(&b','));
        if has_thousands || self.comma_readings(first).len() > 1 {
            self.notices.push(Error::new(Code::CommasRead).with_text("numbers", &self.spell(&way)));
        }
        self.skip(way.lines);
        Ok(way.numbers)
    }

    /// A row of a grid here means that the whole text is another problem's.
    pub fn refuse_row(&self) -> Result<(), Error> {
        let Some(line) = self.peek().filter(|line| !line.is_answer) else { return Ok(()) };
        let bytes = line.span.of(self.plain);
        let cells = bytes.iter().filter(|byte| b"01".contains(byte)).count();
        let only_cells =
            !bytes.iter().any(|byte| (b'2'..=b'9').contains(byte) || b".-".contains(byte));
        let tokens = self.tokens(line.span, 4).len();
        let is_row = match line.kind {
            Kind::Digits => {
                only_cells && bytes[0] == b'0' && (tokens == 1 && cells > 1 || tokens > 3)
            }
            kind => kind == Kind::Maze || kind == Kind::Map,
        };
        if is_row { Err(line.span.error(Code::UnexpectedGrid)) } else { Ok(()) }
    }

    pub fn tuple(&mut self, first: Line, form: Form) -> Result<Case, Error> {
        let names: &[u8] = if form == Form::Line { b"NK" } else { b"ABC" };
        let mut named = Named::default();
        self.named(&mut named);
        if let Some(stranger) = named.stranger(names) {
            return Err(stranger.error(Code::UnexpectedNumber));
        }
        let missing = |name: u8| first.span.error(Code::MissingNumber).naming(name);
        let numbers = if named.stranger(&[]).is_some() {
            names.iter().map(|&name| named.get(name).ok_or_else(|| missing(name))).collect()
        } else {
            self.refuse_row()?;
            let line = self.peek().filter(|line| line.kind == Kind::Digits && !line.is_answer);
            self.positional(line.ok_or_else(|| missing(names[0]))?, names)
        }?;

        if form == Form::Line {
            let max = self.options.max();
            let start = self.number(numbers[0], b'N', 0, max)?;
            let goal = self.number(numbers[1], b'K', 0, max)?;
            return Ok(spaces::Line::case(max, start, goal));
        }
        let mut piles = [0; 3];
        for (index, pile) in piles.iter_mut().enumerate() {
            *pile = self.number(numbers[index], names[index], 1, LARGEST_PILE)? as i32;
        }
        Ok(Piles::case(piles))
    }
}
