//! Text, as people paste it, to valid cases or an error with a place. See docs/input.md.
//!
//! Data is never dropped, so every piece of the text is accounted for, in four stages:
//!
//! 1. [`plain`] evens out how characters are written.
//! 2. [`cut`] cuts the text into pieces: numbers, rows, named numbers and prose.
//! 3. [`account`] chooses the pieces to read. Prose that could be a row is not let go.
//! 4. [`cases`] reads them, and refuses if anything passed over could have been the first case.
//!
//! A [`graph`] has stages of its own after the first. Every stage is linear in the text.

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
#[cfg(feature = "doctor")]
mod suggest;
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
use piece::Piece;
use reader::Reader;

const MOST_BYTES: usize = 8 << 20;

/// One case of a text.
pub(crate) struct Found {
    pub case: Case,
    /// The numbers of the output that came with it.
    pub expected: Option<String>,
    /// What was inferred or ignored.
    pub notices: Vec<Error>,
}

/// The cases of a text: at least one. An error names another problem, if the text would suit one.
pub(crate) fn read(problem: Problem, text: &str, options: &Options) -> Result<Vec<Found>, Error> {
    let found = read_quietly(problem, text, options);
    #[cfg(feature = "doctor")]
    let found = found.map_err(|error| {
        let other = suggest::suggestion(problem, text, options, &error);
        error.suiting(other.map(Problem::id))
    });
    found
}

/// The same, with no suggestion.
pub(crate) fn read_quietly(
    problem: Problem,
    text: &str,
    options: &Options,
) -> Result<Vec<Found>, Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(Code::TextTooLong));
    }
    let own = &options.of(problem)?;
    let mut found = read_as(problem, text, own, &mut |_, _| {})?;
    let moves = own.moves.as_deref().unwrap_or(problem.definition().moves);
    for Found { case, .. } in found.iter_mut().filter(|_| !moves.is_empty()) {
        moves::apply(moves, &mut case.space)?;
    }
    Ok(found)
}

/// Reads a text as one problem's. `look` is shown the lines of data, unless they are a graph's.
///
/// The stages are never inlined. As one function, they would take a browser 100 ms to optimize,
/// on a core that the search needs.
fn read_as(
    problem: Problem,
    text: &str,
    options: &Options,
    look: &mut dyn FnMut(&[Piece], &Legend),
) -> Result<Vec<Found>, Error> {
    let legend = &Legend::new(options.legend.as_deref().unwrap_or(""), problem.form())?;
    let disguise = |c| legend.disguise(c);
    let plain = &plain::plain(text, legend.disguises().then_some(&disguise));
    let mut cases = || {
        if let Form::Graph(network) = problem.form() {
            return graph::read(problem, network, plain, options);
        }
        let pieces = cut::cut(plain, problem.form(), legend)?;
        let account = account::account(pieces, plain, problem.form().names().is_none(), legend)?;
        look(&account.lines, legend);
        let reader = Reader { plain, lines: &account.lines, legend, options, notices: Vec::new() };
        match problem.form() {
            Form::Boards => boards::read(&account),
            _ => cases::take(reader, problem, &account),
        }
    };
    let locate = |error| plain::locate(error, plain, text);
    let mut found = cases().map_err(locate)?;
    found[0].notices = std::mem::take(&mut found[0].notices).into_iter().map(locate).collect();
    Ok(found)
}
