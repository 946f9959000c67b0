//! The names and marks of one statement: a line, or several that brackets hold together.

use crate::input::plain::offset;
use crate::input::tokens::first_line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Name,
    /// A name in quotes, which is never prose.
    Quoted,
    Dash,
    Arrow,
    Colon,
    Equals,
    Open,
    Close,
    /// What no graph has, such as the last word of a sentence or a negative number.
    Other,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub mark: Mark,
    /// How many brackets are around it. A bracket is outside itself.
    pub depth: u8,
    /// Whether more than spaces part it from the token before.
    pub follows_comma: bool,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        matches!(self.mark, Mark::Name | Mark::Quoted)
    }

    pub fn is_number(&self) -> bool {
        self.is_name() && is_digits(self.text)
    }
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The length of the name that a text starts with, if it is written without quotes.
fn name_len(text: &[u8]) -> usize {
    let ends = |at: &usize| match text[*at..] {
        [..=b' ' | b'"' | b'(' | b')' | b',' | b'-' | b':'..=b'>', ..] => true,
        [b'[' | b']' | b'`' | b'{'..=b'}', ..] | [b'/', b'/', ..] => true,
        // The long dash and the arrow with two heads.
        [0xe2, 0x80 | 0x86, 0x94, ..] => true,
        _ => false,
    };
    (0..text.len()).find(ends).unwrap_or(text.len())
}

/// The kind and the length of the token that a text starts with.
pub fn token(text: &str, follows_name: bool) -> (Mark, usize) {
    let bytes = text.as_bytes();
    match *bytes {
        [b'(' | b'[' | b'{', ..] => (Mark::Open, 1),
        [b')' | b']' | b'}', ..] => (Mark::Close, 1),
        [b':', ..] => (Mark::Colon, 1),
        [b'=', b'>', ..] => (Mark::Arrow, 2),
        [b'=', ..] => (Mark::Equals, 1),
        [b'<', b'-', b'>', ..] | [0xe2, 0x80 | 0x86, 0x94, ..] => (Mark::Dash, 3),
        [b'-', b'0'..=b'9', ..] if !follows_name => (Mark::Other, 1),
        [b'-' | b'>', ..] => {
            let dashes = bytes.iter().take_while(|&&byte| byte == b'-').count();
            if bytes.get(dashes) == Some(&b'>') {
                (Mark::Arrow, dashes + 1)
            } else {
                (Mark::Dash, dashes)
            }
        }
        [quote @ (b'"' | b'\''), ref rest @ ..] => {
            match rest.iter().position(|&byte| byte == quote || byte < b' ') {
                Some(len) if rest[len] == quote && len > 0 => (Mark::Quoted, len + 2),
                _ => (Mark::Other, 1),
            }
        }
        _ => {
            let name = &bytes[..name_len(bytes)];
            let is_name = name.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
                && !matches!(name, [.., b'.' | b'?' | b'!']);
            (if is_name { Mark::Name } else { Mark::Other }, name.len().max(1))
        }
    }
}

#[derive(Default)]
pub struct Statement<'a> {
    pub tokens: Vec<Token<'a>>,
    pub comments: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    /// Takes the statement that a text starts with. Returns its text, and whether its brackets close.
    pub fn take(&mut self, text: &'a str) -> (&'a str, bool) {
        self.tokens.clear();
        self.comments.clear();
        let (mut at, mut depth, mut follows_comma, mut has_cells) = (0, 0u8, false, false);
        loop {
            at += match text.as_bytes()[at..] {
                [] => break,
                [b'\n', ..] if depth == 0 => break,
                // It ends `1 2; 2 3`, but parts the cells of `1;2`.
                [b';', ..] if depth == 0 && self.tokens.len() > 1 && !has_cells => break,
                [b' ' | b'\r' | b'`', ..] => 1,
                [b',' | b';' | b'|' | b'\t' | b'\n', ..] => {
                    has_cells |= depth == 0 && text.as_bytes()[at] == b';';
                    follows_comma = true;
                    1
                }
                [b'#', ..] | [b'/', b'/', ..] => {
                    let comment = first_line(&text[at..]);
                    self.comments.push(comment);
                    comment.len()
                }
                _ => {
                    let touches = |last: &Token| {
                        let quote = usize::from(last.mark == Mark::Quoted);
                        last.is_name() && offset(text, last.text) + last.text.len() + quote == at
                    };
                    let (mark, len) = token(&text[at..], self.tokens.last().is_some_and(touches));
                    let mark = if mark == Mark::Close && depth == 0 { Mark::Other } else { mark };
                    let quote = usize::from(mark == Mark::Quoted);
                    let text = &text[at + quote..at + len - quote];
                    depth -= u8::from(mark == Mark::Close);
                    self.tokens.push(Token { text, mark, depth, follows_comma });
                    depth = depth.saturating_add((mark == Mark::Open).into());
                    follows_comma = false;
                    len
                }
            };
        }
        (&text[..at], depth == 0)
    }
}
