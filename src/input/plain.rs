//! The text as one plain byte a character, and the way back to its lines and columns.

use super::binary::position;
use crate::Error;
use crate::error::Code;

/// Stands for any character outside ASCII, which is all read as part of a word.
pub const FOREIGN: u8 = 0x80;
/// The Korean syllables of "input", "output", "answer", "result" and "example" keep their identity.
const SYLLABLES: [char; 9] = ['입', '출', '력', '답', '결', '과', '예', '제', '례'];

/// What a page's source has in place of a space or a line break.
const HTML: [(&[u8], u8); 4] =
    [(b"&nbsp;", b' '), (b"<br>", b'\n'), (b"<br/>", b'\n'), (b"<br />", b'\n')];

/// A range of the plain bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn of(self, plain: &[u8]) -> &[u8] {
        &plain[self.start as usize..self.end as usize]
    }

    pub fn after(self, count: usize) -> Span {
        Span { start: self.start + count as u32, ..self }
    }

    pub fn first(self, count: usize) -> Span {
        Span { end: self.start + count as u32, ..self }
    }

    /// The runs of bytes between separators.
    pub fn split(self, plain: &[u8], separates: fn(u8) -> bool) -> impl Iterator<Item = Span> {
        let mut rest = self;
        std::iter::from_fn(move || {
            rest = rest.after(rest.of(plain).iter().position(|&byte| !separates(byte))?);
            let len = position(rest.of(plain), separates);
            let token = rest.first(len.unwrap_or(rest.len()));
            rest.start = token.end;
            Some(token)
        })
    }

    pub fn error(self, code: Code) -> Error {
        Error::new(code).over(self.start, self.end)
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
}

fn plain_byte(c: char) -> u8 {
    match c {
        '\u{2028}' | '\u{2029}' => b'\n',
        '\u{ff01}'..='\u{ff5e}' => (c as u32 - 0xfee0) as u8,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' | '•' => b' ',
        '−' | '–' => b'-',
        '“' | '”' | '‘' | '’' => b'"',
        '×' => b'x',
        '、' => b',',
        '→' | '⇒' => b'>',
        _ if c.is_ascii() => c as u8,
        _ => SYLLABLES.iter().position(|&s| s == c).map_or(FOREIGN, |at| FOREIGN + 1 + at as u8),
    }
}

fn is_digit(bytes: &[u8], at: usize) -> bool {
    bytes.get(at).is_some_and(u8::is_ascii_digit)
}

/// Every replacement keeps its length, so that a span still points into the original.
#[inline(never)]
pub fn plain(text: &str) -> Vec<u8> {
    let mut bytes = match text.is_ascii() {
        true => text.as_bytes().to_vec(),
        false => text.chars().filter(|&c| !is_invisible(c)).map(plain_byte).collect(),
    };
    let mut next = 0;
    while let Some(gap) = position(&bytes[next..], |b| b <= b'.' || b == b'\\' || b == b'<') {
        let at = next + gap;
        next = at + 1;
        if let Some((html, plain)) =
            HTML.iter().find(|(html, _)| html[0] == bytes[at] && bytes[at..].starts_with(html))
        {
            bytes[at..at + html.len()].fill(b' ');
            bytes[at] = *plain;
        }
        match (bytes[at], bytes.get(at + 1)) {
            (b'\r', Some(b'\n')) => bytes[at] = b' ',
            (b'\r', _) => bytes[at] = b'\n',
            (b'\\', Some(b'n')) => bytes[at..at + 2].copy_from_slice(b" \n"),
            (b'\\', Some(b'r' | b't')) => bytes[at..at + 2].fill(b' '),
            // A spreadsheet's `5.0` is whole.
            (b'.', Some(b'0'))
                if is_digit(&bytes, at.wrapping_sub(1)) && !is_digit(&bytes, at + 2) =>
            {
                bytes[at..at + 2].fill(b' ')
            }
            (b'\n' | b'\t' | b' '.., _) => {}
            _ => bytes[at] = b' ',
        }
    }
    bytes
}

/// Gives an error its line, its column and the text that it is about.
pub fn locate(error: Error, text: &str) -> Error {
    let Some((start, end)) = error.span() else { return error };
    let (mut line, mut column, mut seen, mut previous) = (1, 1, 0, ' ');
    let mut quote = String::new();
    for c in text.strip_prefix('\u{feff}').unwrap_or(text).chars() {
        if seen >= end.min(start + 40).max(start) {
            break;
        } else if seen >= start {
            quote.push(if c == '\t' { ' ' } else { c });
        } else if c == '\r' || c == '\n' {
            (line, column) = (line + u32::from(previous != '\r' || c == '\r'), 1);
        } else {
            column += 1;
        }
        seen += u32::from(!is_invisible(c));
        previous = c;
    }
    error.at(line, column).quoting(&quote)
}
