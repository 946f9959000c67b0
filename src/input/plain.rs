//! The text in plain characters, and the way back to its lines and columns.

use crate::Error;

/// Stands for the space in an array's `" "`, which is a cell and separates nothing.
pub const QUOTED_SPACE: char = '\x1f';

/// What a page's source has in place of a space or a line break.
const HTML: [(&[u8], u8); 8] = [
    (b"&nbsp;", b' '),
    (b"<br>", b'\n'),
    (b"<br/>", b'\n'),
    (b"<pre>", b' '),
    (b"</pre>", b'\n'),
    (b"<br />", b'\n'),
    (b"<code>", b' '),
    (b"</code>", b' '),
];

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{ad}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
}

pub fn plain_char(c: char) -> char {
    match c {
        '\u{2028}' | '\u{2029}' => '\n',
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{80}'..='\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '−' | '–' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '×' => 'x',
        '、' => ',',
        '→' | '⇒' | '⟩' | '〉' => '>',
        '⟨' | '〈' => '<',
        _ => c,
    }
}

/// Whether it is the vowel or the last consonant of a Korean syllable that is stored in parts, as
/// macOS may store it. A name must be the same either way.
fn ends_syllable(c: char) -> bool {
    matches!(c, '\u{1161}'..='\u{1175}' | '\u{11a8}'..='\u{11c2}')
}

fn syllable(start: char, end: char) -> char {
    let code = match (u32::from(start), u32::from(end)) {
        (lead @ 0x1100..=0x1112, vowel @ ..0x11a8) => {
            0xac00 + ((lead - 0x1100) * 21 + vowel - 0x1161) * 28
        }
        (open @ 0xac00..=0xd7a3, last @ 0x11a8..) => open + last - 0x11a7,
        (other, _) => other,
    };
    char::from_u32(code).unwrap_or(start)
}

/// Whether the `+` between these two joins strings, as in `"010\n" + "000\n"`.
fn joins_strings(before: &[u8], after: &[u8]) -> bool {
    let is_solid = |byte: &&u8| !b" \t\r".contains(byte);
    let sides = [before.iter().rfind(is_solid), after.iter().find(is_solid)];
    let is_cell = before.ends_with(b"\"")
        && matches!(after, [b'"'] | [b'"', b',' | b']' | b'}' | b' ' | b'\r' | b'\n', ..]);
    sides.contains(&Some(&b'"'))
        && sides.iter().all(|side| matches!(side, None | Some(b'"' | b'\n')))
        && !is_cell
}

/// What a byte may be part of: a mark that needs a closer look, or one half of `.0`.
const MARK: u8 = 3;
const POINT: u8 = 1;
const ZERO: u8 = 2;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'\n' | b'\t' => 0,
            ..b' ' | b'"' | b'\'' | b'&' | b'+' | b'<' | b'\\' => MARK,
            b'.' => POINT,
            b'0' => ZERO,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn class(byte: u8) -> u8 {
    CLASSES[usize::from(byte)]
}

/// Most of a large text has nothing to even out, and is passed over eight bytes at a time.
/// A browser optimizes hot functions one by one, so a small one lets the search's turn come sooner.
#[inline(never)]
fn unmarked_len(bytes: &[u8]) -> usize {
    let mut at = 0;
    while let Some(&[a, b, c, d, e, f, g, h, next]) = bytes[at..].first_chunk()
        && class(a)
            | class(b)
            | class(c)
            | class(d)
            | class(e)
            | class(f)
            | class(g)
            | class(h)
            | class(next) & ZERO
            != MARK
    {
        at += 8;
    }
    at
}

/// Evens out the mark that `rest` starts with.
fn even_out(before: &[u8], rest: &mut [u8]) {
    match (before, &*rest) {
        (_, [b'&' | b'<', ..]) => {
            if let Some((html, plain)) = HTML.iter().find(|(html, _)| rest.starts_with(html)) {
                rest[..html.len()].fill(b' ');
                rest[0] = *plain;
            }
        }
        (_, [b'\r', b'\n', ..]) => {}
        (_, [b'\r', ..]) => rest[0] = b'\n',
        (_, [b'\\', b'n', ..]) => rest[..2].copy_from_slice(b"\r\n"),
        (_, [b'\\', b'r' | b't', ..]) => rest[..2].fill(b' '),
        // A spreadsheet's `5.0` is whole, but `10.0.0.1` is a name.
        ([.., b'0'..=b'9'], [b'.', b'0', after @ ..]) => {
            let number = before.iter().rev().take(12).find(|byte| !byte.is_ascii_digit());
            if !matches!(after, [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..])
                && number != Some(&b'.')
            {
                rest[..2].fill(b' ')
            }
        }
        (
            [.., b'[' | b'{' | b',' | b' '],
            [b'"' | b'\'', b' ', b'"' | b'\'', b',' | b']' | b'}', ..],
        ) => rest[1] = QUOTED_SPACE as u8,
        ([.., b'"' | b'\''], [byte, b'"' | b'\'', ..]) if char::from(*byte) == QUOTED_SPACE => {}
        (_, [b'+', after @ ..]) if joins_strings(before, after) => rest[0] = b' ',
        (_, [..b' ', ..]) => rest[0] = b' ',
        _ => {}
    }
}

/// Each visible character stays one character, so that a place can be found in the original.
pub fn plain(text: &str, disguise: Option<&dyn Fn(char) -> char>) -> String {
    let mut bytes = if text.is_ascii() && disguise.is_none() {
        text.as_bytes().to_vec()
    } else {
        let visible = text.chars().filter(|&c| !is_invisible(c)).map(plain_char);
        let mut composed = String::with_capacity(text.len());
        for c in visible.map(disguise.unwrap_or(&|c| c)) {
            let last = if ends_syllable(c) { composed.pop() } else { None };
            composed.push(last.map_or(c, |last| syllable(last, c)));
        }
        composed.into_bytes()
    };
    let mut at = 0;
    while at < bytes.len() {
        at += unmarked_len(&bytes[at..]);
        for at in at..bytes.len().min(at + 8) {
            if class(bytes[at]) & POINT != 0 {
                let (before, rest) = bytes.split_at_mut(at);
                even_out(before, rest);
            }
        }
        at += 8;
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// Where a slice of `whole` starts in it.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// What comes before a slice of `whole`.
pub fn before<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[..offset(whole, part)]
}

/// What comes after a slice of `whole`.
pub fn after<'a>(whole: &'a str, part: &str) -> &'a str {
    &whole[offset(whole, part) + part.len()..]
}

/// From the start of one slice of `whole` to the end of another.
pub fn spanning<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// Gives an error about a slice of `plain` its line, its column and its words in `text`.
pub fn locate(error: Error, plain: &str, text: &str) -> Error {
    let Some(part) = error.part_of(plain) else { return error };
    let start = before(plain, part).chars().count();
    let end = start + part.chars().take(40).count();
    let (mut line, mut column, mut seen, mut previous) = (1, 1, 0, ' ');
    let mut quote = String::new();
    for c in text.strip_prefix('\u{feff}').unwrap_or(text).chars() {
        if seen >= end {
            break;
        } else if seen >= start {
            quote.push(c);
        } else if c == '\r' || c == '\n' {
            (line, column) = (line + u32::from(previous != '\r' || c == '\r'), 1);
        } else {
            column += 1;
        }
        seen += usize::from(!is_invisible(c) && !ends_syllable(c));
        previous = c;
    }
    error.at(line, column).quoting(&quote)
}
