//! Cases on an open board, under their count: each is the board's side, a start and a goal.

use super::Found;
use super::account::{Account, notice_of};
use super::piece::{Piece, Role};
use super::reader::number;
use super::rows::LONGEST_SIDE;
use super::tokens::{integer, tokens};
use crate::Error;
use crate::error::Code;
use crate::spaces::{Case, Grid, Walls};

const NUMBERS_A_CASE: usize = 5;
const MOST_CASES: u32 = 1_000;

/// Boards of one size share their cells.
fn case(numbers: &[&str], boards: &mut Vec<Grid>) -> Result<Case, Error> {
    let side = number(numbers[0], b'n', 1, LONGEST_SIDE as u32)?;
    let coordinate = |at: usize, name| number(numbers[at], name, 0, side - 1);
    let start = coordinate(1, b'r')? * side + coordinate(2, b'c')?;
    let goal = coordinate(3, b'r')? * side + coordinate(4, b'c')?;
    let known = boards.iter().position(|board| board.rows == side).unwrap_or(boards.len());
    if known == boards.len() {
        boards.push(Grid::new(side, vec![0; (side * side) as usize].into(), Walls::Solid));
    }
    Ok(boards[known].clone().case(start, goal))
}

/// The lines up to the next that has a label, and the rest.
fn split_at_label<'a, 'b>(lines: &'a [Piece<'b>]) -> (&'a [Piece<'b>], &'a [Piece<'b>]) {
    let is_labelled = |line: &Piece| !matches!(line.role, Role::Unlabelled | Role::Remark);
    lines.split_at(lines.iter().skip(1).position(is_labelled).map_or(lines.len(), |at| at + 1))
}

fn numbers_of<'a>(lines: &[Piece<'a>]) -> Vec<&'a str> {
    let mut numbers = Vec::new();
    for line in lines.iter().filter(|line| line.role != Role::Remark) {
        numbers.extend(tokens(line.text));
    }
    numbers
}

#[inline(never)]
pub fn read(account: &Account) -> Result<Vec<Found>, Error> {
    let first = account.lines.iter().position(|line| !line.is_output());
    let (input, mut below) =
        split_at_label(&account.lines[first.ok_or(Error::new(Code::NoInput))?..]);
    let given = numbers_of(input);
    let (count, rest) = match given[..] {
        [] => return Err(Error::new(Code::NoInput)),
        // One case needs no count. After a count of 1, five numbers are a case that is cut short.
        [side, _, _, _, _] if side != "1" => (1, &given[..]),
        [count, ..] => (number(count, b'T', 1, MOST_CASES)? as usize, &given[1..]),
    };
    let (cases, answers) = rest.split_at_checked(count * NUMBERS_A_CASE).unwrap_or_default();
    if cases.is_empty() || ![0, count].contains(&answers.len()) {
        let error = Error::about(given[0], Code::CaseCount);
        return Err(error.with("expected", count).with("found", rest.len()));
    }
    let (mut answers, mut claim) = (answers.to_vec(), Role::Remark);
    while let [label, ..] = below
        && label.is_output()
    {
        let output;
        (output, below) = split_at_label(below);
        if label.role > claim {
            (answers, claim) = (numbers_of(output), label.role);
        }
    }
    if answers.len() != count || answers.iter().any(|word| integer(word).is_none()) {
        answers.clear();
    }

    let (mut boards, mut found) = (Vec::new(), Vec::new());
    for (at, numbers) in cases.chunks(NUMBERS_A_CASE).enumerate() {
        let expected = answers.get(at).map(|&answer| answer.into());
        found.push(Found { case: case(numbers, &mut boards)?, expected, notices: Vec::new() });
    }
    found[0].notices.extend(below.first().map(|line| line.error(Code::RestIgnored)));
    found[0].notices.extend(notice_of(&account.ignored));
    Ok(found)
}
