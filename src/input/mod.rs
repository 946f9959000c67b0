//! Text, as people paste it, to valid cases or an error with a place. See docs/input.md.
//!
//! The text is made plain bytes, arrays become rows, the lines are sorted into data and prose, and
//! a [`Reader`] takes cases from the data. Every stage is linear in the text.

mod arrays;
mod binary;
mod expected;
mod grid;
mod lines;
mod looks;
mod plain;
mod reader;
mod rows;
mod tuple;
mod words;
mod write;

pub(crate) use write::write;

use crate::error::Code;
use crate::problems::Form;
use crate::spaces::Case;
use crate::{Error, Options, Problem};
use lines::{Ignored, Kind, Line, Sorter};
use reader::Reader;

const MOST_BYTES: usize = 8 << 20;
/// A refused text is tried as the other problems too, unless it is longer than any maze.
const MOST_BYTES_RETRIED: usize = 2_200_000;
const MOST_CASES: usize = 100;

/// One case of a text.
pub(crate) struct Found {
    pub case: Case,
    /// The numbers of the output that came with it.
    pub expected: Option<String>,
    /// What was inferred or ignored.
    pub notices: Vec<Error>,
}

/// The cases of a text: at least one.
pub(crate) fn read(problem: Problem, text: &str, options: &Options) -> Result<Vec<Found>, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(Code::TextTooLong));
    }
    options.check(problem)?;
    let mut cases = cases(problem, text, options).map_err(|error| {
        let suits = |other: &Problem| {
            text.len() <= MOST_BYTES_RETRIED
                && other.form() != problem.form()
                && cases(*other, text, options).is_ok()
        };
        plain::locate(error, text).suiting(Problem::one_of_each_form().find(suits).map(Problem::id))
    })?;
    let notices = std::mem::take(&mut cases[0].notices);
    cases[0].notices = notices.into_iter().map(|notice| plain::locate(notice, text)).collect();
    Ok(cases)
}

/// Comments are the input only where there is no other. Beside it, they may give its answer.
fn settle_asides(sorter: &mut Sorter, plain: &[u8]) -> Result<(), Error> {
    let is_banner =
        |line: &Line| line.kind == Kind::Maze && line.span.of(plain).iter().all(|&b| b == b'#');
    let holds_data = |line: &Line| match line.kind {
        Kind::Named => words::named_numbers(line.span, plain).is_some_and(|found| found.len() > 1),
        Kind::Names => false,
        _ => !line.is_answer && !is_banner(line),
    };
    let has_maze = sorter.lines.iter().any(|line| line.kind == Kind::Maze && !is_banner(line));
    let has_digits = sorter.lines.iter().any(|line| line.kind == Kind::Digits && !line.is_answer);
    if has_digits && !has_maze {
        sorter.lines.retain(|line| !is_banner(line));
    }
    let Some(first) = sorter.lines.iter().position(|line| !line.is_aside && holds_data(line))
    else {
        return Ok(());
    };
    let is_lone = |line: &Line| line.span.split(plain, looks::separates).nth(1).is_none();
    let (before, live) = sorter.lines.split_at(first);
    let case_above =
        before.last().filter(|line| line.is_aside && holds_data(line) && !is_lone(line));
    // `// 5 17` above a bare `4` and `2` may be a case and its answer, or a remark and a case.
    if let Some(aside) = case_above.filter(|_| {
        live.len() <= 2
            && live
                .iter()
                .all(|l| is_lone(l) && l.kind == Kind::Digits && l.span.of(plain)[0] != b'0')
    }) {
        return Err(aside.span.error(Code::AmbiguousComment));
    }
    for line in &mut sorter.lines {
        line.is_answer |= line.is_aside;
    }
    Ok(())
}

fn cases(problem: Problem, text: &str, options: &Options) -> Result<Vec<Found>, Error> {
    let mut plain = plain::plain(text);
    if let Form::Grid(_) = problem.form() {
        arrays::flatten(&mut plain)?;
    }
    let mut sorter = Sorter::sort(&plain);
    settle_asides(&mut sorter, &plain)?;
    let mut reader = Reader { plain: &plain, lines: &sorter.lines, options, notices: Vec::new() };

    let mut ignored = sorter.ignored;
    let mut found = match counted_cases(&mut reader, problem) {
        Some(found) => found,
        None => take_cases(&mut reader, problem, &mut ignored)?,
    };
    let count = found.len();
    let notices = &mut found[0].notices;
    if count > 1 {
        notices.push(Error::new(Code::MoreCases).with("cases", count));
    }
    if let Some(line) = reader.peek() {
        notices.push(line.span.error(Code::RestIgnored));
    }
    match ignored.count {
        0 => {}
        1 => notices.push(ignored.first.error(Code::TextIgnored)),
        count => notices.push(ignored.first.error(Code::TextsIgnored).with("more", count - 1)),
    }
    Ok(found)
}

/// The cases under a line that counts them, as many judges have.
fn counted_cases(reader: &mut Reader, problem: Problem) -> Option<Vec<Found>> {
    let count = reader.lone_number(reader.peek()?).filter(|_| reader.lines[0].span.len() <= 2)?;
    let below = reader.lines.get(1).filter(|line| line.kind == Kind::Digits)?;
    // A header never starts with 0, so such a line is a row, under a count or not.
    let is_row = problem.form() != Form::Line && below.span.of(reader.plain)[0] == b'0';
    (reader.tokens(below.span, 2).len() > 1 && !is_row).then_some(())?;
    let mut ahead = Reader { lines: &reader.lines[1..], ..reader.clone() };
    let mut found = take_cases(&mut ahead, problem, &mut Ignored::default()).ok()?;
    (found.len() as i64 == count && ahead.lines.is_empty()).then_some(())?;
    found[0].notices.push(reader.lines[0].span.error(Code::CountIgnored));
    *reader = ahead;
    Some(found)
}

/// Takes cases until the data ends or stops making sense. Only the first case's error is one.
fn take_cases(
    reader: &mut Reader,
    problem: Problem,
    ignored: &mut Ignored,
) -> Result<Vec<Found>, Error> {
    let mut found = Vec::new();
    while let Some(first) = reader.peek().filter(|_| found.len() < MOST_CASES) {
        if first.is_answer {
            ignored.add(first.span);
            if reader.expected(problem.answer()).is_none() {
                reader.skip(1);
            }
            continue;
        }
        let mut ahead = reader.clone();
        match take_case(&mut ahead, first, problem) {
            Ok(case) => found.push(case),
            Err(error) if found.is_empty() => return Err(error),
            Err(_) => break,
        }
        *reader = ahead;
    }
    if found.is_empty() { Err(Error::new(Code::NoInput)) } else { Ok(found) }
}

fn take_case(reader: &mut Reader, first: Line, problem: Problem) -> Result<Found, Error> {
    let form = problem.form();
    let case = match form {
        Form::Grid(maze) => reader.grid(first, maze)?,
        _ => {
            let case = reader.tuple(first, form)?;
            reader.refuse_row()?;
            case
        }
    };
    let expected = reader.expected(problem.answer());
    // One number a line, and one too many: these are not this problem's numbers.
    if let ([extra], Some(_), None) = (reader.lines, reader.lone_number(first), &expected)
        && !matches!(form, Form::Grid(_))
        && !extra.is_answer
        && reader.lone_number(*extra).is_some()
    {
        return Err(extra
            .span
            .error(Code::TooManyNumbers)
            .with("expected", if form == Form::Line { 2 } else { 3 }));
    }
    Ok(Found { case, expected, notices: std::mem::take(&mut reader.notices) })
}
