//! A cursor over the lines of data, with what every problem reads the same way.

use super::lines::{Gap, Kind, Line};
use super::looks::separates;
use super::plain::Span;
use super::words;
use crate::error::Code;
use crate::{Error, Options};

#[derive(Clone)]
pub struct Reader<'a> {
    pub plain: &'a [u8],
    pub lines: &'a [Line],
    pub options: &'a Options,
    /// What was inferred in reading the present case.
    pub notices: Vec<Error>,
}

/// The numbers that a case names, by their letters.
#[derive(Default)]
pub struct Named(Vec<(u8, Span)>);

impl Named {
    pub fn get(&self, letter: u8) -> Option<Span> {
        self.0.iter().find(|(name, _)| *name == letter).map(|(_, number)| *number)
    }

    /// The first number whose name is not among `letters`.
    pub fn stranger(&self, letters: &[u8]) -> Option<Span> {
        self.0.iter().find(|(name, _)| !letters.contains(name)).map(|(_, number)| *number)
    }
}

impl Reader<'_> {
    pub fn peek(&self) -> Option<Line> {
        self.lines.first().copied()
    }

    pub fn skip(&mut self, count: usize) {
        self.lines = &self.lines[count.min(self.lines.len())..];
    }

    /// The first few tokens of a span: enough for a header, whatever follows it.
    pub fn tokens(&self, span: Span, most: usize) -> Vec<Span> {
        span.split(self.plain, separates).take(most).collect()
    }

    /// A token's value, saturating. `100,000` and `100_000` are whole.
    pub fn integer(&self, token: Span) -> Option<i64> {
        let bytes = token.of(self.plain);
        let (sign, digits) = match bytes {
            [b'-', digits @ ..] => (-1, digits),
            [b'+', digits @ ..] | digits => (1, digits),
        };
        let mut value = 0i64;
        for &byte in digits.iter().filter(|byte| !b",_".contains(byte)) {
            value = (value * 10 + i64::from((byte as char).to_digit(10)?)).min(1 << 40);
        }
        digits.first()?.is_ascii_digit().then_some(sign * value)
    }

    pub fn number(&self, token: Span, name: u8, least: u32, most: u32) -> Result<u32, Error> {
        let value = self.integer(token).ok_or_else(|| token.error(Code::NotAWholeNumber))?;
        if value < least.into() || value > most.into() {
            let error = token.error(Code::OutOfRange).naming(name);
            return Err(error.with("least", least).with("most", most));
        }
        Ok(value as u32)
    }

    /// The value of a line that is one whole number.
    pub fn lone_number(&self, line: Line) -> Option<i64> {
        match (line.kind, &self.tokens(line.span, 2)[..]) {
            (Kind::Digits, &[token]) => self.integer(token),
            _ => None,
        }
    }

    /// Reads `n = 5` lines, and lines of names above their numbers, until a name comes again.
    pub fn named(&mut self, named: &mut Named) {
        while let Some(line) = self.peek().filter(|line| !line.is_answer) {
            let (pairs, lines) = match line.kind {
                Kind::Named => (words::named_numbers(line.span, self.plain).unwrap_or_default(), 1),
                Kind::Names => {
                    let names = words::names(line.span, self.plain).unwrap_or_default();
                    let below =
                        self.lines.get(1).filter(|l| l.kind == Kind::Digits && l.gap < Gap::Prose);
                    let numbers = below.map_or(Vec::new(), |below| self.tokens(below.span, 5));
                    // In the usual order they add nothing, and may be a spreadsheet's columns.
                    let usual = [&b"NK"[..], b"AB", b"ABC", b"NM", b"NMK"].contains(&&names[..]);
                    match names.len() == numbers.len() && !usual {
                        true => (names.into_iter().zip(numbers).collect(), 2),
                        false => (Vec::new(), 1),
                    }
                }
                _ => return,
            };
            if pairs.iter().any(|&(name, _)| named.get(name).is_some()) {
                return;
            }
            named.0.extend(pairs);
            self.skip(lines);
        }
    }
}
