//! Cases on an open board, under their count: each is the board's side, a start and a goal.

use super::Found;
use super::account::{Account, notice_of};
use super::reader::number;
use super::rows::LONGEST_SIDE;
use super::tokens::{integer, tokens};
use crate::Error;
use crate::error::Code;
use crate::spaces::{Case, Grid, Walls};
use std::rc::Rc;

const NUMBERS_A_CASE: usize = 5;
const MOST_CASES: u32 = 1_000;

/// Boards of one size share their cells.
fn case(numbers: &[&str], boards: &mut Vec<Grid>) -> Result<Case, Error> {
    let side = number(numbers[0], b'n', 1, LONGEST_SIDE as u32)?;
    let cell = |at: usize| -> Result<u32, Error> {
        Ok(number(numbers[at], b'r', 0, side - 1)? * side
            + number(numbers[at + 1], b'c', 0, side - 1)?)
    };
    let known = boards.iter().find(|board| board.rows == side).cloned();
    let board = known.unwrap_or_else(|| {
        boards.push(Grid::new(side, Rc::from(vec![0; (side * side) as usize]), Walls::Solid));
        boards[boards.len() - 1].clone()
    });
    Ok(board.case(cell(1)?, cell(3)?))
}

pub fn read(account: &Account) -> Result<Vec<Found>, Error> {
    let numbers_of = |is_output: bool| -> Vec<&str> {
        let lines = account.lines.iter().filter(|line| line.is_output() == is_output);
        lines.flat_map(|line| tokens(line.text)).collect()
    };
    let (given, labelled) = (numbers_of(false), numbers_of(true));
    let (count, rest) = match given[..] {
        [] => return Err(Error::new(Code::NoInput)),
        [_, _, _, _, _] => (1, &given[..]),
        [count, ..] => (number(count, b'T', 1, MOST_CASES)? as usize, &given[1..]),
    };
    let (cases, below) = rest.split_at_checked(count * NUMBERS_A_CASE).unwrap_or_default();
    if cases.is_empty() || ![0, count].contains(&below.len()) {
        let error = Error::about(given[0], Code::CaseCount);
        return Err(error.with("expected", count).with("found", rest.len()));
    }
    let answers = if below.is_empty() { &labelled[..] } else { below };
    let mut answers =
        answers.iter().filter(|word| answers.len() == count && integer(word).is_some());
    let mut boards = Vec::new();
    let found = cases.chunks(NUMBERS_A_CASE).map(|numbers| {
        let expected = answers.next().map(|&word| word.into());
        Ok(Found { case: case(numbers, &mut boards)?, expected, notices: Vec::new() })
    });
    let mut found = found.collect::<Result<Vec<_>, Error>>()?;
    found[0].notices.extend(notice_of(&account.ignored));
    Ok(found)
}
