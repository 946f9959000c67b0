//! The `moves` option: the steps of a grid, or the jumps of a line.

use super::plain::plain_char;
use super::tokens::{integer, tokens};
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
    let number = integer(text)?;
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
    let numbers = tokens(text).map(|word| within(word, -LONGEST_STEP, LONGEST_STEP).ok_or(word));
    match numbers.collect::<Result<Vec<_>, _>>()?.as_chunks() {
        (steps, []) => Ok(steps.into()),
        _ => Err(text),
    }
}

/// `+1`, `*2`, `*10+1` or `/3`. With the position named, they are `x+1`, `2x`, `10*x+1` and `x/3`.
fn jump(word: &str) -> Option<Jump> {
    let (factor, plus) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
    let plus = if plus.is_empty() { 0 } else { within(plus, -LONGEST_JUMP, LONGEST_JUMP)? };
    let by = |digits: &str| within(digits, 1, LARGEST_FACTOR);
    let (times, over) = match factor.as_bytes() {
        [] | [b'x'] => (1, 1),
        [b'/', ..] | [b'x', b'/', ..] => (1, by(factor.split_once('/')?.1)?),
        [b'x', b'*', ..] => (by(&factor[2..])?, 1),
        [b'*' | b'x', ..] => (by(&factor[1..])?, 1),
        [.., b'*', b'x'] => (by(&factor[..factor.len() - 2])?, 1),
        _ => (by(factor.strip_suffix('x')?)?, 1),
    };
    Some(Jump { times, over, ..Jump::by(plus) })
}

fn jumps(text: &str) -> Result<Vec<Jump>, &str> {
    tokens(text).map(|word| jump(word).ok_or(word)).collect()
}

/// The moves, if there are neither none nor too many. An error has the word at fault.
fn checked<T>(moves: Result<Vec<T>, &str>, text: &str, code: Code) -> Result<Vec<T>, Error> {
    match moves {
        Ok(moves) if (1..=MOST_MOVES).contains(&moves.len()) => Ok(moves),
        moves => Err(Error::new(code).quoting(moves.err().unwrap_or(text))),
    }
}

/// Gives a space the moves that a text lists.
pub fn apply(text: &str, space: &mut Space) -> Result<(), Error> {
    let plain = |c: char| if c == '÷' { '/' } else { plain_char(c).to_ascii_lowercase() };
    let text = &text.chars().map(plain).collect::<String>();
    match space {
        Space::Grid(grid) => grid.steps = checked(steps(text), text, Code::BadSteps)?.into(),
        Space::Line(line) => line.jumps = checked(jumps(text), text, Code::BadJumps)?.into(),
        Space::Piles(_) | Space::Graph(_) => {}
    }
    Ok(())
}
