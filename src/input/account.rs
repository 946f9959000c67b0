//! Decides which pieces are to be read, and keeps the rest so that the user can be told of them.

use super::legend::Legend;
use super::neighbours::{
    claim_any_data, claim_rows, count_spaces, dismiss_decoration, dismiss_remarks,
};
use super::piece::{Gap, Kind, Piece, Role};
use super::tokens::is_letter;
use super::vocabulary::named_numbers;
use crate::Error;
use crate::error::Code;

/// Every piece of the text is in one of these.
pub struct Account<'a> {
    /// The cases and their outputs.
    pub lines: Vec<Piece<'a>>,
    /// Prose, data that is commented out, and whatever an `Input` label overrules.
    pub ignored: Vec<Piece<'a>>,
}

/// Tells of the pieces that were ignored, if any were.
pub fn notice_of(ignored: &[Piece]) -> Option<Error> {
    let first = ignored.iter().min_by_key(|piece| piece.text.as_ptr())?;
    Some(match ignored.len() {
        1 => first.error(Code::TextIgnored),
        count => first.error(Code::TextsIgnored).with("more", count - 1),
    })
}

/// Data that stands by itself, and not in a sentence or code.
fn is_bare(piece: &Piece) -> bool {
    piece.is_data() && piece.lead.is_none()
}

/// Comments are the input only where there is no other.
fn reads_comments(pieces: &[Piece]) -> Result<bool, Error> {
    let live = || pieces.iter().filter(|piece| !piece.in_comment && piece.kind != Kind::Prose);
    let named = live().filter(|piece| piece.kind == Kind::Named && !piece.is_output());
    let has_names = named.take(2).map(|piece| named_numbers(piece.text).0.len()).sum::<usize>() > 1;
    let Some(first) = pieces.iter().position(|piece| !piece.in_comment && is_bare(piece)) else {
        let is_labelled = |piece: &Piece| {
            piece.in_comment && piece.role == Role::Input && piece.kind != Kind::Prose
        };
        return Ok(pieces.iter().any(is_labelled) || !has_names && !live().any(Piece::is_data));
    };
    // `// 5 17` above a bare `4` and `2` may be a case and its answer, or a remark and a case.
    let above = pieces[..first].iter().rfind(|piece| piece.kind != Kind::Prose);
    let is_case = |piece: &&Piece| {
        piece.in_comment && !piece.is_output() && (piece.is_spaced() || piece.kind == Kind::Named)
    };
    let is_answer =
        live().count() <= 2 && live().all(|piece| piece.lone_number().is_some() && !piece.in_array);
    match above.filter(is_case) {
        Some(case) if is_answer && pieces[first].role != Role::Input => {
            Err(case.error(Code::AmbiguousComment))
        }
        _ => Ok(false),
    }
}

/// Where the reading starts. An `Input` label beats what is above it, unless that is a case with
/// a labelled output: the first label of a judge's page is easily left out of a selection.
fn start(pieces: &[Piece], is_read: impl Fn(&Piece) -> bool) -> usize {
    let label = pieces.iter().position(|piece| piece.role == Role::Input && is_read(piece));
    let above = &pieces[..label.unwrap_or(0)];
    let is_output = |piece: &Piece| piece.role >= Role::Output && piece.kind == Kind::Digits;
    let is_answered = above.windows(2).any(|pair| is_bare(&pair[0]) && is_output(&pair[1]));
    // Names directly above, such as `k = 2`, belong to the case.
    let is_its_k = |piece: &&Piece| {
        piece.kind == Kind::Named && named_numbers(piece.text).0.iter().all(|pair| pair.0 == b'K')
    };
    if is_answered { 0 } else { above.len() - above.last().filter(is_its_k).iter().len() }
}

#[inline(never)]
pub fn account<'a>(
    mut pieces: Vec<Piece<'a>>,
    plain: &'a str,
    is_grid: bool,
    legend: &Legend,
) -> Result<Account<'a>, Error> {
    if is_grid {
        dismiss_remarks(&mut pieces, legend);
    }
    let is_remark = |piece: &mut Piece| {
        piece.kind == Kind::Prose && piece.is_output() && piece.gap == Gap::None
    };
    let ignored = pieces.extract_if(.., is_remark).collect();
    let mut account = Account { lines: Vec::new(), ignored };

    dismiss_decoration(&mut pieces, is_grid, legend);
    claim_any_data(&mut pieces, is_grid, legend);
    if is_grid {
        count_spaces(&mut pieces, plain, legend);
        claim_rows(&mut pieces, legend);
    }

    let reads_comments = reads_comments(&pieces)?;
    let is_read = |piece: &Piece| match reads_comments {
        _ if piece.kind == Kind::Prose => false,
        true => piece.in_comment || piece.is_output() || is_grid && piece.kind == Kind::Named,
        false => !piece.in_comment,
    };
    let (start, mut gap, mut has_bare) = (start(&pieces, is_read), Gap::None, false);
    for (at, &piece) in pieces.iter().enumerate() {
        gap = gap.max(piece.gap);
        // A number in a comment below the data may be its answer, but a row there is switched off.
        let is_row_beside = |other: &Piece| {
            is_grid && other.is_data() && other.width == piece.width && piece.is_row(legend)
        };
        let may_answer = piece.kind == Kind::Digits
            && !account.lines.is_empty()
            && !piece.in_array
            && piece.lead.is_none()
            && (piece.is_output() || !account.lines.last().is_some_and(is_row_beside))
            && pieces[at..]
                .iter()
                .take(8)
                .find(|next| is_read(next))
                .is_none_or(|next| !is_grid || next.gap > Gap::None || !next.is_data());
        // Once data has stood by itself, numbers in a sentence are talk about it.
        let is_talk = has_bare && piece.lead.is_some() && !piece.in_array;
        if at >= start && !is_talk && (is_read(&piece) || may_answer) {
            let role = if is_read(&piece) || piece.is_output() { piece.role } else { Role::Remark };
            account.lines.push(Piece { gap, role, ..piece });
            (gap, has_bare) = (Gap::None, has_bare || is_bare(&piece) && is_read(&piece));
            continue;
        }
        let has_words = piece.text.chars().any(|c| is_letter(c) || c.is_ascii_digit());
        if piece.kind == Kind::Prose || is_talk {
            gap = gap.max(if has_words { Gap::Prose } else { Gap::Blank });
        }
        account.ignored.extend((has_words || piece.kind != Kind::Prose).then_some(piece));
    }
    Ok(account)
}
