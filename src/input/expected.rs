//! The expected output that may follow a case.

use super::lines::{Gap, Kind, Line};
use super::looks::separates;
use super::reader::Reader;
use crate::digits::spaced;
use crate::problems::Answer;

impl Reader<'_> {
    fn integers(&self, line: Option<&Line>) -> Option<Vec<i64>> {
        let line = line.filter(|line| line.kind == Kind::Digits && !line.in_array)?;
        line.span.split(self.plain, separates).map(|token| self.integer(token)).collect()
    }

    /// Takes the next lines if they are marked as output or have its shape.
    pub fn expected(&mut self, answer: Answer) -> Option<String> {
        let first = self.peek()?;
        let mut numbers = self.integers(Some(&first))?;
        let second = self.integers(self.lines.get(1).filter(|line| line.gap < Gap::Boundary));
        let is_lone =
            numbers.len() == 1 && (first.span.len() == 1 || first.span.of(self.plain)[0] != b'0');
        let completes = |second: &Vec<i64>| match answer {
            Answer::TimeAndCount => second.len() == 1,
            Answer::TimeAndRoute => second.len() as i64 == numbers[0] + 1 || second.len() > 2,
            Answer::Number | Answer::YesOrNo => false,
        };
        let second = second.filter(|second| is_lone && completes(second));
        let has_shape = match answer {
            Answer::Number => is_lone,
            Answer::YesOrNo => matches!(numbers[..], [0 | 1]),
            Answer::TimeAndCount | Answer::TimeAndRoute => second.is_some(),
        };
        if !has_shape && !first.is_answer {
            return None;
        }
        self.skip(1 + usize::from(second.is_some()));
        numbers.extend(second.unwrap_or_default());
        Some(spaced(&numbers))
    }
}
