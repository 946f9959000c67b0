//! The small parts of a line: cells and numbers between separators, and the words of a sentence.

use super::binary::line_len;
use super::plain::{offset, spanning};

pub fn separates(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\r' | '\n' | ',' | ';' | '|' | '"' | '\'' | '`')
        || matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}

/// Letters of any script, as against the shapes and emoji that a maze may be drawn with. Bytes that
/// could not be decoded are letters, so that a heading in a legacy encoding is still a heading.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' | '\u{fffd}')
}

pub fn count(text: &str, counts: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| counts(c)).count()
}

/// The start of a text, as far as its characters are `wanted`, and the rest.
pub fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

pub fn skip_any<'a>(text: &'a str, marks: &str) -> &'a str {
    text.trim_start_matches(|c| marks.contains(c))
}

/// The text up to its first line break.
pub fn first_line(text: &str) -> &str {
    &text[..line_len(text.as_bytes())]
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c| separates(c) || c == '\\')
}

/// The runs of characters between separators.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(separates).filter(|token| !token.is_empty())
}

/// The words and numbers of a sentence. A Korean particle is a word apart from the name or number
/// before it, while `grid2`, `3.11`, `2*5`, `12:30` and `2024-01-05` are each one word.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || next_word(&mut rest))
}

/// The length of an operator that ties what follows to a word, as in `10**5`, `n+1` or `5만`.
fn operator_len(word: &str, rest: &str) -> usize {
    let is_number = word.ends_with(|c: char| c.is_ascii_digit());
    let spaced = if is_number { skip_any(rest, " ") } else { rest };
    let operand = skip_any(spaced, if is_number && spaced.starts_with("- ") { "-" } else { "*+^" });
    let is_operator = operand.len() < spaced.len();
    let operand = if is_number { skip_any(operand, " ") } else { operand };
    match rest.starts_with(['천', '만', '억']) {
        true if is_number => '만'.len_utf8(),
        _ if is_operator && operand.starts_with(|c: char| c.is_ascii_alphanumeric()) => {
            rest.len() - operand.len()
        }
        _ => 0,
    }
}

fn next_word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (skipped, text) = split_while(rest, |c| !is_letter(c) && !c.is_ascii_digit());
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let continues = |at: usize| match bytes[at] {
        b'.' | b':' | b'/' | b'-' => is_digit(at - 1) && is_digit(at + 1),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    let len = match bytes.first()?.is_ascii() {
        true => {
            let mut len = 1;
            while len < bytes.len() {
                match if continues(len) { 1 } else { operator_len(&text[..len], &text[len..]) } {
                    0 => break,
                    more => len += more,
                }
            }
            len
        }
        false => split_while(text, |c| is_letter(c) && !c.is_ascii()).0.len(),
    };
    let sign = usize::from(is_digit(0) && skipped.ends_with('-'));
    let word = &rest[skipped.len() - sign..skipped.len() + len];
    *rest = &text[len..];
    Some(word)
}

/// A token's value, saturating. `100,000` and `100_000` are whole.
pub fn integer(token: &str) -> Option<i64> {
    let (sign, digits) = match token.as_bytes() {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let mut value = 0i64;
    for &byte in digits.iter().filter(|byte| !b",_".contains(byte)) {
        value = (value * 10 + i64::from((byte as char).to_digit(10)?)).min(1 << 40);
    }
    digits.first()?.is_ascii_digit().then_some(sign * value)
}

/// The numbers of a text that has nothing else.
pub fn integers(text: &str) -> Option<Vec<i64>> {
    tokens(text).map(integer).collect()
}

/// The numbers with a space between each two.
pub fn spaced(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Whether a number may be the thousands of the one before it, as in `100,000`.
pub fn may_be_thousands(text: &str, number: &str, next: &str) -> bool {
    let end = offset(text, number) + number.len();
    let group = number.bytes().rev().take_while(u8::is_ascii_digit).count();
    &text[end..offset(text, next)] == ","
        && (1..=3).contains(&group)
        && !number.starts_with('0')
        && next.len() == 3
        && integer(next).is_some()
}

/// The longest runs of `wanted` parts of a text that have only spaces and commas between them.
pub fn runs<'a>(
    text: &'a str,
    parts: impl Iterator<Item = &'a str>,
    wanted: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let mut runs: Vec<&str> = Vec::new();
    for part in parts.filter(|part| wanted(part)) {
        let between = |run: &str| &text[offset(text, run) + run.len()..offset(text, part)];
        match runs.last_mut() {
            Some(run) if skip_any(between(run), " \t,").is_empty() => {
                *run = spanning(text, run, part)
            }
            _ => runs.push(part),
        }
    }
    runs
}
