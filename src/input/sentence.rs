//! What in a sentence or a line of code could be data.

use super::legend::Legend;
use super::piece::Piece;
use super::plain::before;
use super::tokens::{integer, is_letter, runs, tokens, words};
use super::tuple::comma_readings;
use super::vocabulary::is_one_of;
use crate::Problem;
use crate::problems::Form;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec january february march april \
    june july august september october november december";

/// The runs in a sentence that could each be a whole case. `numbers` are its runs of numbers.
pub fn cases_within<'a>(
    text: &'a str,
    numbers: &[&'a str],
    form: Form,
    legend: &Legend,
) -> Vec<&'a str> {
    let is_case = |run: &&str| {
        let lead = before(text, run);
        let Some(names) = form.names() else {
            let rows: Vec<_> = tokens(run).skip_while(|token| !token.starts_with('0')).collect();
            let is_row =
                |row: &&str| row.len() == rows[0].len() && row.chars().all(|c| legend.is_cell(c));
            return rows.len() > 1 && rows[0].len() > 1 && rows.iter().all(is_row);
        };
        // In a sentence `1,234` is one number, but in a call it may be two.
        let mut readings = comma_readings(run);
        readings.truncate(if lead.ends_with(['(', '[', '{']) { usize::MAX } else { 1 });
        let last_word = lead.trim_ascii_end().rsplit(|c| !is_letter(c)).next().unwrap_or("");
        readings.iter().any(|reading| reading.len() == names.len())
            && !tokens(run).any(|number| number.starts_with('-'))
            && !is_one_of(last_word, MONTHS)
    };
    numbers.iter().copied().filter(is_case).collect()
}

/// The run in a sentence that could be one more row of the grid that has `row`.
pub fn row_within<'a>(text: &'a str, row: &Piece, legend: &Legend) -> Option<&'a str> {
    let parts = |c: char| {
        !(legend.is_cell(c) || c.is_ascii_alphanumeric() || row.is_drawn() && is_letter(c))
    };
    let is_cells = |part: &str| {
        !part.is_empty()
            && part
                .chars()
                .all(|c| legend.is_cell(c) && (row.is_drawn() || c.is_ascii_alphanumeric()))
    };
    let found = match row.is_spaced() {
        true => runs(text, text.split(parts), is_cells),
        false => text
            .split(parts)
            .map(|part| if row.is_drawn() { part } else { part.trim_end_matches('.') })
            .filter(|part| is_cells(part))
            .collect(),
    };
    let is_alike = |run: &&str| {
        let has_digits = run.bytes().any(|byte| byte.is_ascii_digit());
        row.with(run, row.kind).width == row.width && has_digits != row.is_drawn()
    };
    found.into_iter().find(is_alike).filter(|_| row.width > 1)
}

pub fn is_problem_number(word: &str) -> bool {
    word.len() > 3 && integer(word).is_some() && word.parse::<Problem>().is_ok()
}

/// Whether a sentence has `count` numbers anywhere, or, if they must be `joined`, as in `5 to 17`.
pub fn mentions_numbers(text: &str, count: usize, joined: bool) -> bool {
    let is_number = |word: &str| integer(word).is_some() && !is_problem_number(word);
    let words: Vec<_> = words(text).take(200).collect();
    let joins = |three: &[&str]| {
        is_number(three[0]) && is_one_of(three[1], "to and 에서 부터 와 과") && is_number(three[2])
    };
    match joined {
        true => words.windows(3).any(joins),
        false => words.iter().filter(|word| is_number(word)).count() >= count,
    }
}
