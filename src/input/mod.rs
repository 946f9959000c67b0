//! Text in the judge's form to a valid case, or an error with a place.

use crate::catalogue::{Budget, Form};
use crate::space::{Case, Grid, Space, stones};
use crate::{Error, Options, Problem};

const MOST_BYTES: usize = 8 << 20;
const DEFAULT_MAX: u32 = 100_000;
const LARGEST_MAX: u32 = 1_000_000;
const LARGEST_PILE: u32 = 1_000;
const LONGEST_SIDE: u32 = 1_024;
const MOST_STATES: u32 = 12_000_000;

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: u32,
    column: u32,
}

impl Word<'_> {
    fn error(&self, code: &'static str) -> Error {
        Error::new(code).at(self.line, self.column).quoting(self.text)
    }

    fn number(&self, name: &str, least: u32, most: u32) -> Result<u32, Error> {
        if !self.text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error("not-a-whole-number"));
        }
        self.text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            self.error("out-of-range").with("name", name).with("least", least).with("most", most)
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.lines().zip(1..).flat_map(|(content, line)| {
        let mut next_column = 1;
        content.split(char::is_whitespace).filter_map(move |text| {
            let column = next_column;
            next_column += text.chars().count() as u32 + 1;
            (!text.is_empty()).then_some(Word { text, line, column })
        })
    })
}

pub(crate) fn read(problem: Problem, text: &str, options: &Options) -> Result<Case, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::new("text-too-long"));
    }
    let mut words = words(text).peekable();
    let first = *words.peek().ok_or(Error::new("no-input"))?;
    let mut number = |name, least, most| {
        let word = words.next().ok_or(first.error("missing-number").with("name", name))?;
        word.number(name, least, most)
    };
    let case = match problem.form() {
        Form::Line => {
            let max = options.max.unwrap_or(DEFAULT_MAX);
            if max > LARGEST_MAX {
                return Err(Error::new("bad-option").quoting(&max.to_string()).with("name", "max"));
            }
            let (start, goal) = (number("N", 0, max)?, number("K", 0, max)?);
            Case { space: Space::Line { max }, start, goal: Some(goal) }
        }
        Form::Stones => {
            let mut pile = |name| number(name, 1, LARGEST_PILE).map(|size| size as i32);
            let piles = [pile("A")?, pile("B")?, pile("C")?];
            let sum: i32 = piles.iter().sum();
            let goal = (sum % 3 == 0).then(|| stones::id([sum / 3; 3]));
            Case { space: Space::Stones { sum: sum as u32 }, start: stones::id(piles), goal }
        }
        Form::Grid(budget) => {
            let (rows, columns) = (number("N", 1, LONGEST_SIDE)?, number("M", 1, LONGEST_SIDE)?);
            let breaks = match budget {
                Budget::One => 1,
                Budget::Given => number("K", 0, MOST_STATES / (rows * columns) - 1)?,
            };
            let mut walls = Vec::new();
            for found in 0..rows {
                let missing = || Error::new("missing-rows").with("expected", rows);
                let row = words.next().ok_or_else(|| missing().with("found", found))?;
                if !row.text.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
                    return Err(row.error("unknown-cell"));
                }
                if row.text.len() != columns as usize {
                    let error = row.error("row-length").with("expected", columns);
                    return Err(error.with("found", row.text.len()));
                }
                if found == 0 && row.text.starts_with('1') {
                    return Err(row.error("start-is-wall"));
                }
                if found == rows - 1 && row.text.ends_with('1') {
                    return Err(row.error("goal-is-wall"));
                }
                walls.extend(row.text.bytes().map(|byte| byte - b'0'));
            }
            let space = Space::Grid(Grid { rows, columns, breaks, walls: walls.into() });
            Case { space, start: 0, goal: Some(rows * columns - 1) }
        }
    };
    words.next().map_or(Ok(case), |word| Err(word.error("unexpected-text")))
}
