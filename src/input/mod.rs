//! Text, as people paste it, to valid cases or an error with a place. See docs/input.md.
//!
//! Data is never dropped, so every piece of the text is accounted for, in four stages:
//!
//! 1. [`plain`] evens out how characters are written.
//! 2. [`cut`] cuts the text into pieces: numbers, rows, named numbers and prose.
//! 3. [`account`] chooses the pieces to read. Prose that could be a row is not let go.
//! 4. [`cases`] reads them, and refuses if anything passed over could have been the first case.
//!
//! Every stage is linear in the text.

mod account;
mod arrays;
mod binary;
mod boards;
mod cases;
mod cells;
mod content;
mod cut;
mod graph;
mod grid;
mod legend;
mod marks;
mod moves;
mod neighbours;
mod piece;
mod plain;
mod reader;
mod rows;
mod sentence;
mod tokens;
mod tuple;
mod vocabulary;
mod write;

pub(crate) use write::write;

use crate::error::Code;
use crate::problems::Form;
use crate::spaces::Case;
use crate::{Error, Options, Problem};
use legend::Legend;
use reader::Reader;

const MOST_BYTES: usize = 8 << 20;
/// A refused text is tried as the other problems too, unless it is longer than any maze.
const MOST_BYTES_RETRIED: usize = 2_200_000;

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
    let own = &options.of(problem)?;
    let mut found = read_as(problem, text, own, false).map_err(|error| {
        let suits = |other: &Problem| {
            text.len() <= MOST_BYTES_RETRIED
                && other.form() != problem.form()
                && !matches!(other.form(), Form::Graph(_))
                && Options { variant: None, ..options.clone() }
                    .of(*other)
                    .is_ok_and(|options| read_as(*other, text, &options, true).is_ok())
        };
        error.suiting(Problem::one_of_each_form().find(suits).map(Problem::id))
    })?;
    let moves = own.moves.as_deref().unwrap_or(problem.definition().moves);
    for Found { case, .. } in found.iter_mut().filter(|_| !moves.is_empty()) {
        moves::apply(moves, &mut case.space)?;
    }
    Ok(found)
}

/// Reads a text as one problem's. To `fit_cleanly` it must leave no data over, guess at no
/// sentence, and have no row of a grid among numbers.
fn read_as(
    problem: Problem,
    text: &str,
    options: &Options,
    fit_cleanly: bool,
) -> Result<Vec<Found>, Error> {
    let is_grid = problem.form().names().is_none();
    let legend = &Legend::new(options.legend.as_deref().unwrap_or(""), problem.form())?;
    let disguise = |c| legend.disguise(c);
    let plain = &*plain::plain(text, legend.disguises().then_some(&disguise));
    let locate = |error| plain::locate(error, plain, text);
    if let Form::Graph(network) = problem.form() {
        let mut found = graph::read(problem, network, plain, options).map_err(locate)?;
        found[0].notices = std::mem::take(&mut found[0].notices).into_iter().map(locate).collect();
        return Ok(found);
    }

    let pieces = cut::cut(plain, problem.form(), legend).map_err(locate)?;
    let account = account::account(pieces, plain, is_grid, legend).map_err(locate)?;
    let reader = Reader { lines: &account.lines, legend, options, notices: Vec::new() };
    let found = match problem.form() {
        Form::Boards => boards::read(&account),
        _ => cases::take(reader, problem, &account),
    };
    let mut found = found.map_err(locate)?;

    if fit_cleanly {
        let is_loose = |notice: &Error| notice.is(Code::RestIgnored) || notice.is(Code::CaseInText);
        let is_row = |line: &piece::Piece| line.is_data() && line.width > 1 && line.is_row(legend);
        let has_rows = account.lines.iter().skip(1).any(is_row);
        let is_guess =
            found[0].notices.iter().any(|notice| notice.is(Code::SizeInferred)) && !has_rows;
        if found[0].notices.iter().any(is_loose) || if is_grid { is_guess } else { has_rows } {
            return Err(Error::new(Code::NoInput));
        }
    }
    found[0].notices = std::mem::take(&mut found[0].notices).into_iter().map(locate).collect();
    Ok(found)
}
