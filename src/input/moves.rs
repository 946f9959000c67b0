//! The `moves` option: the steps of a grid, or the jumps of a line.

use super::plain::plain_char;
use super::tokens::integer;
use crate::Error;
use crate::error::Code;
use crate::spaces::{Grid, Jump, Space, Step};

const MOST_MOVES: usize = 32;
const LONGEST_STEP: i64 = 1_024;
/// With these limits, a jump from the end of the longest line still fits in 32 bits.
const LARGEST_FACTOR: i64 = 1_000;
const LONGEST_JUMP: i64 = 1_000_000;

const DIAGONALS: [Step; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const KNIGHT: [Step; 8] = [[2, 1], [2, -1], [-2, 1], [-2, -1], [1, 2], [1, -2], [-1, 2], [-1, -2]];

fn within(text: &str, least: i64, most: i64) -> Option<i32> {
    let number = integer(text.strip_prefix('+').unwrap_or(text))?;
    (least..=most).contains(&number).then_some(number as i32)
}

/// Numbers in pairs, however they are bracketed: `1,0 0,1` or `[(1, 0), (0, 1)]`.
fn steps(text: &str) -> Result<Vec<Step>, &str> {
    match text.trim_ascii() {
        "4" => return Ok(Grid::STEPS.into()),
        "8" => return Ok([Grid::STEPS, DIAGONALS].concat()),
        "knight" => return Ok(KNIGHT.into()),
        _ => {}
    }
    let words = text.split(|c| " ,;()[]{}".contains(c)).filter(|word| !word.is_empty());
    let numbers = words.map(|word| within(word, -LONGEST_STEP, LONGEST_STEP).ok_or(word));
    match numbers.collect::<Result<Vec<_>, _>>()?.as_chunks() {
        (steps, []) => Ok(steps.into()),
        _ => Err(text),
    }
}

/// `+1`, `*2`, `*10+1` or `/3`.
fn jump(word: &str) -> Option<Jump> {
    let (factor, plus) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
    let plus = if plus.is_empty() { 0 } else { within(plus, -LONGEST_JUMP, LONGEST_JUMP)? };
    let by = || within(factor.get(1..)?, 1, LARGEST_FACTOR);
    match factor.chars().next() {
        None => Some(Jump::by(plus)),
        Some('*' | 'x') => Some(Jump { times: by()?, ..Jump::by(plus) }),
        Some('/') => Some(Jump { over: by()?, ..Jump::by(plus) }),
        Some(_) => None,
    }
}

fn jumps(text: &str) -> Result<Vec<Jump>, &str> {
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    // `x+1` names the position, where `x2` multiplies it.
    let without_name =
        |word| str::strip_prefix(word, 'x').filter(|rest| rest.starts_with(['+', '-', '*', '/']));
    words.map(|word| jump(without_name(word).unwrap_or(word)).ok_or(word)).collect()
}

/// Gives a space the moves that a text lists.
pub fn apply(text: &str, space: &mut Space) -> Result<(), Error> {
    fn checked<T>(moves: Result<Vec<T>, &str>, text: &str, code: Code) -> Result<Vec<T>, Error> {
        let fits = |moves: &Vec<T>| (1..=MOST_MOVES).contains(&moves.len());
        let moves = moves.and_then(|moves| Some(moves).filter(fits).ok_or(text));
        moves.map_err(|word| Error::new(code).quoting(word))
    }
    let plain = |c: char| {
        if c == '÷' {
            '/'
        } else if c.is_whitespace() {
            ' '
        } else {
            plain_char(c)
        }
    };
    let text = &text.chars().map(plain).collect::<String>();
    match space {
        Space::Grid(grid) => grid.steps = checked(steps(text), text, Code::BadSteps)?.into(),
        Space::Line(line) => line.jumps = checked(jumps(text), text, Code::BadJumps)?.into(),
        Space::Piles(_) | Space::Graph(_) => {}
    }
    Ok(())
}
