//! What only its neighbours can tell of a piece: whether it is, or could be, a row of a grid.

use super::legend::Legend;
use super::piece::{Gap, Kind, Piece, Role, shape};
use super::plain::{after, before, offset};
use super::sentence::row_within;
use super::tokens::{count, integer, is_letter, runs, skip_any, tokens, trim, words};
use super::tuple::comma_readings;
use super::vocabulary::{is_one_of, names_a_grid};

/// Turns the numbers in remarks among rows into prose: they are no answer, and must not part the rows.
pub fn dismiss_remarks(pieces: &mut [Piece], legend: &Legend) {
    let is_remark = |piece: &Piece| piece.is_output() && piece.gap == Gap::None;
    let mut was_among_rows = false;
    for at in 0..pieces.len() {
        if is_remark(&pieces[at]) && pieces[at].kind != Kind::Prose {
            let next = pieces[at + 1..].iter().take(8).find(|next| !is_remark(next));
            let is_among_rows = next.is_some_and(|row| row.gap == Gap::None && row.is_row(legend));
            if is_among_rows || was_among_rows && pieces[at].role == Role::Remark {
                pieces[at].kind = Kind::Prose;
            }
            was_among_rows = is_among_rows;
        }
    }
}

/// Turns drawn lines that are part of no drawing into prose: banners, rules and dots.
pub fn dismiss_decoration(pieces: &mut [Piece], is_grid: bool, legend: &Legend) {
    let is_banner = |piece: &Piece| skip_any(piece.text, "#+-% ").is_empty();
    let has_drawing = pieces.iter().any(|piece| piece.kind == Kind::Drawn && !is_banner(piece));
    let has_digits = pieces.iter().any(|piece| {
        piece.kind == Kind::Digits && piece.is_data() && (!is_grid || piece.is_row(legend))
    });
    for run in pieces.chunk_by_mut(|a, b| a.kind == b.kind && b.gap == Gap::None) {
        let is_lone = !is_grid && run.len() == 1 && !run[0].text.contains('#');
        let is_banner = has_digits && !has_drawing && !run[0].in_array;
        if run[0].kind == Kind::Drawn && (is_lone || is_banner) {
            run.iter_mut().for_each(|piece| piece.kind = Kind::Prose);
        }
    }
}

/// In a drawing with no other open symbol a space is a cell, at either end of a row too.
pub fn count_spaces<'a>(pieces: &mut [Piece<'a>], plain: &'a str, legend: &Legend) {
    let together = |a: &Piece, b: &Piece| {
        a.kind == b.kind && a.in_comment == b.in_comment && b.gap == Gap::None
    };
    for rows in pieces.chunk_by_mut(together).filter(|rows| rows[0].kind == Kind::Drawn) {
        let is_spaced_out = |row: &Piece| {
            tokens(row.text).count() == row.width && row.text.chars().count() + 1 == 2 * row.width
        };
        let has_other_use = |row: &Piece| {
            legend.has_open_cell(row.text) || row.text.contains([',', ';', '\t', '"', '\''])
        };
        let is_plain = |row: &Piece| {
            row.width == rows[0].width
                && (is_spaced_out(row) == is_spaced_out(&rows[0]))
                && (is_spaced_out(row) || !row.is_spaced())
        };
        if legend.given(' ').is_none()
            && (rows.iter().any(has_other_use) || rows.iter().all(is_plain))
        {
            continue;
        }
        let left =
            |row: &Piece| before(plain, row.text).bytes().rev().take_while(|&b| b == b' ').count();
        let right = |row: &Piece| after(plain, row.text).bytes().take_while(|&b| b == b' ').count();
        // Within quotes every space counts; without them, what all rows share is indentation.
        let is_quoted =
            rows.iter().all(|row| after(plain, row.text)[right(row)..].starts_with(['"', '\'']));
        let margin = rows.iter().map(left).min().filter(|_| !is_quoted).unwrap_or(0);
        let reach = |row: &Piece| left(row) - margin + row.text.chars().count();
        let drawn = rows
            .iter()
            .map(|row| reach(row) + if is_quoted { right(row) } else { 0 })
            .max()
            .unwrap_or(0);
        // Spaces that end every row may be open columns or padding.
        let width = rows.iter().map(|row| reach(row) + right(row)).min().unwrap_or(0).max(drawn);
        rows[0].is_doubtful = width > drawn && legend.given(' ').is_none();
        for row in rows {
            let start = offset(plain, row.text);
            let end = start + row.text.len() + right(row).min(width - reach(row));
            *row = row.with(&plain[start + margin - left(row)..end], Kind::WithSpaces);
        }
    }
}

/// What a piece that does not look like a row is, given the row above or below it.
fn beside<'a>(
    piece: Piece<'a>,
    row: &Piece,
    is_above: bool,
    has_dots: bool,
    legend: &Legend,
) -> Option<Piece<'a>> {
    let text = piece.text;
    let whole = piece.with(text, if row.is_drawn() { row.kind } else { Kind::Drawn });
    let fits = whole.width == row.width && whole.is_spaced() == row.is_spaced();
    if piece.kind == Kind::Names {
        return (fits && row.is_drawn() && tokens(text).all(|name| name.starts_with(['A', 'B'])))
            .then_some(whole);
    }
    if !text.chars().any(|c| is_letter(c) || c.is_ascii_digit()) {
        let is_cut_short = text.contains(['…', '⋮', '⋯']);
        return match row.is_drawn() && !text.contains('=') {
            true if fits => Some(Piece { is_doubtful: has_dots && text.contains('-'), ..whole }),
            true if text.contains(['|', '—']) => Some(piece.with(text, Kind::Stray)),
            _ => is_cut_short.then(|| piece.with(text, Kind::Stray)),
        };
    }
    // Letters that a legend should explain, as against a word that happens to be as long.
    let shared = count(text, |c| c != ' ' && row.text.contains(c));
    let mut letters = text.chars().filter(|&c| is_letter(c));
    let one = letters.next();
    let other = letters.find(|&c| Some(c) != one);
    let is_two_letters = letters.all(|c| Some(c) == one || Some(c) == other);
    let has_cell = text.trim_end_matches('.').chars().any(|c| !is_letter(c) && legend.is_cell(c));
    let is_capitals = text.is_ascii() && !text.bytes().any(|byte| byte.is_ascii_lowercase());
    let is_symbols = 2 * shared >= whole.width
        || is_capitals && !is_one_of(text, "end eof")
        || is_two_letters && text.is_ascii()
        || row.is_drawn() && (is_two_letters || is_capitals || has_cell);
    if fits && is_symbols && row.width > 1 && !names_a_grid(text) {
        return Some(whole);
    }
    // A spreadsheet's `0,NaN,1` is a row with a bad cell.
    let good = tokens(text).filter(|token| token.chars().all(|c| legend.is_cell(c))).count();
    let is_as_wide = row.is_spaced() && tokens(text).count() == row.width;
    if is_as_wide && 2 * good >= row.width && !text.contains('(') {
        return Some(piece.with(text, Kind::Stray));
    }
    // A number such as 101 cannot be a first row, which would start with a wall.
    let may_be_row = |run: &&str| {
        !is_above || !run.starts_with('1') || offset(text, run) == 0 || legend.may_start_with_one
    };
    if let Some(run) = row_within(text, row, legend).filter(may_be_row) {
        let kind = if offset(text, run) == 0 { row.kind } else { Kind::Stray };
        return Some(Piece { is_doubtful: true, ..piece.with(run, kind) });
    }

    // `kim: 6 4` above rows of four is their header.
    let numbers = runs(text, words(text), |word| integer(word).is_some()).pop()?;
    let is_width = |number| integer(number) == Some(row.width as i64);
    let is_header = (2..=3).contains(&comma_readings(numbers)[0].len())
        && tokens(numbers).take(2).any(is_width);
    let ends_line = trim(after(text, numbers)).is_empty() && !before(text, numbers).ends_with('(');
    (is_above && is_header && ends_line).then(|| piece.with(numbers, Kind::Digits))
}

/// Prose beside a grid may be ignored only if it could not be one of its rows.
pub fn claim_rows(pieces: &mut [Piece], legend: &Legend) {
    let has_dots = pieces.iter().any(|piece| piece.is_drawn() && piece.text.contains('.'));
    let below = (1..pieces.len()).map(|at| (at, at - 1));
    for (at, next_to) in below.clone().chain(below.rev().map(|(row, at)| (at, row))) {
        let (piece, row) = (pieces[at], &pieces[next_to]);
        let is_apart =
            pieces[at.max(next_to)].gap == Gap::Boundary || row.in_array || piece.is_output();
        let is_claimable =
            matches!(piece.kind, Kind::Prose | Kind::Names) || piece.in_comment != row.in_comment;
        if is_apart || !is_claimable || !row.is_data() || row.lead.is_some() || !row.is_row(legend)
        {
            continue;
        }
        if piece.in_comment == row.in_comment {
            pieces[at] = beside(piece, row, at < next_to, has_dots, legend).unwrap_or(piece);
        } else if piece.in_comment && piece.is_drawn() && row.is_drawn() && piece.width < row.width
        {
            // `# .#` is too short to be a row in a comment, so it may be a row with a space.
            pieces[at] = Piece { kind: Kind::Stray, in_comment: false, ..piece };
        }
    }
}

/// A text that has no data otherwise may have it after names, as `kim: 0100` does, or be drawn
/// wholly in symbols that need a legend.
pub fn claim_any_data(pieces: &mut [Piece], is_grid: bool, legend: &Legend) {
    if pieces.iter().any(|piece| {
        piece.is_data() && piece.is_row(legend)
            || !is_grid && piece.kind != Kind::Prose && !piece.is_output()
    }) {
        return;
    }
    for piece in pieces.iter_mut().filter(|piece| piece.kind == Kind::Prose) {
        let name = piece.text.find(": ").or(piece.text.rfind(']'));
        let tail = trim(&piece.text[name.map_or(0, |end| end + 1)..]);
        if name.is_some() && shape(tail, legend) != Kind::Prose {
            *piece = piece.with(tail, shape(tail, legend));
        }
    }
    let are_alike =
        |a: &Piece, b: &Piece| a.kind == b.kind && a.width == b.width && b.gap == Gap::None;
    for rows in pieces.chunk_by_mut(are_alike).filter(|rows| is_grid && rows.len() > 1) {
        let is_cells = |row: &Piece| {
            // `g[0] = [0,1]` is code, and no legend would read it.
            let is_spaced_out = tokens(row.text).count() == row.width && !row.text.contains('=');
            row.kind == Kind::Prose && (!row.is_spaced() || is_spaced_out)
        };
        if rows.iter().all(is_cells) {
            rows.iter_mut().for_each(|row| row.kind = Kind::Drawn);
        }
    }
}
