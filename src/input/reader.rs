//! A cursor over the lines of data, with what every problem reads the same way.

use super::legend::Legend;
use super::piece::{Gap, Kind, Piece, Role};
use super::tokens::{integer, integers, spaced, tokens};
use super::vocabulary::{named_numbers, names};
use crate::error::Code;
use crate::problems::Answer;
use crate::{Error, Options};

#[derive(Clone)]
pub struct Reader<'a> {
    /// The text that the lines are slices of.
    pub plain: &'a str,
    pub lines: &'a [Piece<'a>],
    pub legend: &'a Legend,
    pub options: &'a Options,
    /// What was inferred in reading the present case.
    pub notices: Vec<Error>,
}

/// The numbers that a case names, by their letters.
#[derive(Default)]
pub struct Named<'a>(pub Vec<(u8, &'a str)>);

impl<'a> Named<'a> {
    pub fn get(&self, letter: u8) -> Option<&'a str> {
        self.0.iter().find(|(name, _)| *name == letter).map(|(_, number)| *number)
    }

    /// Refuses a number whose name is not among `letters`, or that repeats one.
    pub fn allow_only(&self, letters: &[u8]) -> Result<(), Error> {
        let is_odd = |&&(name, number): &&(u8, &str)| {
            !letters.contains(&name) || self.get(name) != Some(number)
        };
        self.0
            .iter()
            .find(is_odd)
            .map_or(Ok(()), |odd| Err(Error::about(odd.1, Code::UnexpectedNumber)))
    }
}

pub fn number(token: &str, name: u8, least: u32, most: u32) -> Result<u32, Error> {
    let value = integer(token).ok_or_else(|| Error::about(token, Code::NotAWholeNumber))?;
    if value < least.into() || value > most.into() {
        let error = Error::about(token, Code::OutOfRange).naming(name);
        return Err(error.with("least", least).with("most", most));
    }
    Ok(value as u32)
}

impl<'a> Reader<'a> {
    pub fn peek(&self) -> Option<Piece<'a>> {
        self.lines.first().copied()
    }

    pub fn skip(&mut self, count: usize) {
        self.lines = &self.lines[count.min(self.lines.len())..];
    }

    /// Reads `n = 5` lines, and lines of names above their numbers, until a name comes again.
    pub fn named(&mut self, named: &mut Named<'a>) {
        while let Some(line) = self.peek().filter(|line| !line.is_output()) {
            let (pairs, lines) = match line.kind {
                Kind::Named => (named_numbers(line.text).0, 1),
                Kind::Names => {
                    let names = names(line.text).unwrap_or_default();
                    let below =
                        self.lines.get(1).filter(|l| l.kind == Kind::Digits && l.gap < Gap::Prose);
                    let numbers: Vec<_> =
                        tokens(below.map_or("", |below| below.text)).take(5).collect();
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

    /// Takes the next lines if they are labelled as an output or have the shape of one.
    pub fn output(&mut self, answer: Answer) -> Option<(Role, Vec<i64>)> {
        let numbers_of = |line: &Piece| {
            let may_be_output = line.kind == Kind::Digits && line.role != Role::Input;
            (may_be_output && !line.in_array && line.lead.is_none()).then(|| integers(line.text))?
        };
        let first = self.peek()?;
        let Some(mut numbers) = numbers_of(&first) else {
            self.skip(usize::from(first.is_output()));
            return first.is_output().then_some((Role::OwnOutput, Vec::new()));
        };
        let time = first.lone_number();
        let second = self.lines.get(1).filter(|line| line.gap < Gap::Boundary).and_then(numbers_of);
        let second = time.zip(second).filter(|(time, second)| match answer {
            Answer::TimeAndCount => second.len() == 1,
            Answer::TimeAndRoute => second.len() as i64 == time + 1 || second.len() > 2,
            Answer::CountAndLargest => second.len() == 1,
            Answer::CountAndSizes => second.len() as i64 == *time,
            _ => false,
        });
        let sizes = time.filter(|_| answer == Answer::CountAndSizeLines).and_then(|count| {
            let lines = self.lines.get(1..)?.get(..usize::try_from(count).ok()?)?;
            lines.iter().map(Piece::lone_number).collect::<Option<Vec<_>>>()
        });
        let has_shape = match answer {
            Answer::CountAndSizeLines => sizes.is_some(),
            Answer::CountAndSizes if time == Some(0) => true,
            Answer::YesOrNo => matches!(time, Some(0 | 1)),
            _ if answer.is_one_number() => time.is_some(),
            _ => second.is_some(),
        };
        // A remark with more numbers than the answer has is about something else.
        let is_other = first.role == Role::Remark && numbers.len() > 1 && answer.is_one_number();
        if !has_shape && !first.is_output() {
            return None;
        }
        self.skip(1 + sizes.as_ref().map_or(usize::from(second.is_some()), Vec::len));
        numbers.extend(sizes.unwrap_or(second.unwrap_or_default().1));
        let role = if first.is_output() { first.role } else { Role::Remark };
        Some((if is_other { Role::OwnOutput } else { role }, numbers))
    }

    /// Takes the outputs that follow a case, and returns the one with the best claim to be right.
    pub fn expected(&mut self, answer: Answer) -> Option<String> {
        let mut best = self.output(answer)?;
        while self.peek().is_some_and(|line| line.is_output()) {
            best = self.output(answer).filter(|other| other.0 > best.0).unwrap_or(best);
        }
        (best.0 > Role::OwnOutput).then(|| spaced(&best.1))
    }
}
