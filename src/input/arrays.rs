//! Arrays of rows, as programs write and print them.

use super::binary::position;
use super::legend::Legend;
use super::piece::{Gap, Kind, Piece, shape};
use super::plain::offset;
use super::tokens::{first_line, is_letter, separates, skip_any, split_while, trim};
use crate::Error;
use crate::error::Code;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];

/// Finds and reads arrays, looking at no part of the text twice.
pub struct Arrays<'a> {
    pub plain: &'a str,
    pub legend: &'a Legend,
    /// No array starts before this place.
    pub searched: usize,
}

/// Passes over white space and comments. Where the array is itself in a comment, only the marks go.
fn skip_comments<'a>(mut text: &'a str, in_comment: bool, comments: &mut Vec<&'a str>) -> &'a str {
    loop {
        text = text.trim_ascii_start();
        let len = match text.as_bytes() {
            [b'/' | b'#' | b'*', ..] if in_comment => 1,
            [b'/', b'/', ..] | [b'#', ..] => first_line(text).len(),
            [b'/', b'*', ..] => text.find("*/").map_or(text.len(), |end| end + 2),
            _ => return text,
        };
        comments.extend((len > 1 && comments.len() < 1 << 12).then(|| &text[..len]));
        text = &text[len..];
    }
}

/// The string at the start of a text, without its quotes, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    let (content, rest) = split_while(&text[1..], |c| c != quote && c != '\n');
    Some((content, rest.strip_prefix(quote)?))
}

impl<'a> Arrays<'a> {
    /// The bracket in a line that opens an array of rows or of strings.
    pub fn find(&mut self, line: &'a str, in_comment: bool) -> Option<&'a str> {
        let (plain, end) = (self.plain, offset(self.plain, line) + line.len());
        let mut at = self.searched.max(offset(plain, line));
        loop {
            at += position(plain.as_bytes().get(at..end)?, |byte| b"[{(".contains(&byte))?;
            let (bracket, mut rest, mut depth) = (&plain[at..=at], &plain[at..], 0);
            let follows_name = plain[..at].ends_with(|c| is_letter(c) || c == ']' || c == ')');
            let is_call =
                bracket == "(" && (follows_name || !skip_any(&rest[1..], " \r\n").starts_with('('));
            while !is_call && rest.starts_with(OPENERS) {
                (rest, depth) = (skip_comments(&rest[1..], in_comment, &mut Vec::new()), depth + 1);
            }
            let is_data = |text: &str| shape(text, self.legend) != Kind::Prose || text == "-";
            let holds_rows = match string(rest) {
                Some((first, _)) => {
                    is_data(first) && !(follows_name && bracket == "[" && depth == 1)
                }
                None => depth > 1 && is_data(split_while(rest, |c| !separates(c)).0),
            };
            if holds_rows {
                return Some(bracket);
            }
            at = offset(plain, rest).max(at + 1);
            self.searched = at;
        }
    }

    /// Adds the pieces of the array that a bracket opens, and returns the text after it. Whatever
    /// stands among the rows and is not one is a stray.
    pub fn read(
        &self,
        bracket: &'a str,
        mut next: Piece<'a>,
        pieces: &mut Vec<Piece<'a>>,
    ) -> Result<&'a str, Error> {
        let whole = &self.plain[offset(self.plain, bracket)..];
        let (mut rest, mut depth, first) = (whole, 0, pieces.len());
        let (mut comments, mut is_code) = (Vec::new(), false);
        // The depth of the last row, and whether the last thing read was an opening bracket.
        let (mut row_depth, mut just_opened) = (0, false);
        (next.gap, next.in_array) = (Gap::Boundary, true);
        while depth > 0 || rest.len() == whole.len() {
            rest = skip_comments(rest, next.in_comment, &mut comments);
            let c =
                rest.chars().next().ok_or_else(|| Error::about(bracket, Code::UnclosedArray))?;
            let starts_row = std::mem::replace(&mut just_opened, OPENERS.contains(&c));
            if OPENERS.contains(&c) || CLOSERS.contains(&c) || c == ',' || c == ';' {
                depth += i32::from(just_opened) - i32::from(CLOSERS.contains(&c));
                // The end of a grid, in a list of them.
                next.gap = if depth < row_depth { Gap::Boundary } else { next.gap };
                rest = &rest[1..];
                continue;
            }
            let is_row = |(text, _): &(&str, &str)| depth == 1 || text.chars().nth(1).is_some();
            let (text, after, is_whole) = match string(rest).filter(is_row) {
                Some((text, after)) => (text, after, true),
                None => {
                    let ends =
                        |c| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == ',' && !starts_row;
                    let (text, after) = split_while(rest, |c| !ends(c));
                    (text, after, starts_row)
                }
            };
            let in_array = is_whole || depth >= row_depth;
            row_depth = if is_whole {
                depth - i32::from(text.as_ptr() == rest.as_ptr())
            } else {
                row_depth
            };
            let kind = match shape(trim(text), self.legend) {
                Kind::Prose if is_whole => Kind::Drawn,
                kind if is_whole || !in_array => kind,
                _ => Kind::Stray,
            };
            // `[[0] * m for _ in range(n)]` makes an array, and lists none.
            is_code |= kind == Kind::Stray
                && pieces.len() == first + 1
                && (c == '*' || text.starts_with("for"));
            if pieces.len() < super::cut::MOST_PIECES {
                let text = Some(trim(text)).filter(|text| !text.is_empty()).unwrap_or(text);
                pieces.push(Piece { in_array, ..next.with(text, kind) });
            }
            (rest, next.gap) = (after, Gap::None);
        }
        // Which rows a preprocessor keeps cannot be known here.
        if let Some(condition) = comments.iter().find(|comment| comment.starts_with("#if")) {
            return Err(Error::about(condition, Code::AmbiguousRow));
        }
        if is_code {
            pieces.truncate(first);
            comments = vec![&whole[..offset(whole, rest)]];
        }
        pieces.extend(comments.into_iter().map(|text| Piece { text, ..Piece::default() }));
        Ok(rest)
    }
}
