//! What a run of bytes looks like, with no regard to its neighbours.

use super::words::has_word;

pub fn separates(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

pub fn is_maze_cell(byte: u8) -> bool {
    matches!(byte, b'#' | b'.' | b'S' | b'E')
}

pub fn count(bytes: &[u8], counts: fn(u8) -> bool) -> usize {
    bytes.iter().filter(|&&byte| counts(byte)).count()
}

pub fn find(bytes: &[u8], marks: &[&[u8]]) -> Option<usize> {
    (0..bytes.len()).find(|&at| {
        bytes[at] < b'A'
            && marks.iter().any(|mark| mark[0] == bytes[at] && bytes[at..].starts_with(mark))
    })
}

/// Mostly cells. A row with a stray character must be refused as a row, never dropped as prose.
pub fn looks_like_maze(bytes: &[u8]) -> bool {
    let (cells, gaps) = (count(bytes, is_maze_cell), count(bytes, separates));
    let past_hashes = &bytes[bytes.iter().take_while(|&&byte| byte == b'#').count()..];
    let is_comment = !past_hashes.iter().any(|&byte| is_maze_cell(byte)) && past_hashes.len() > 1
        || past_hashes.first().is_some_and(u8::is_ascii_digit) && !past_hashes.contains(&b'#');
    cells + gaps == bytes.len()
        || 2 * cells + gaps >= bytes.len() && !is_comment && (gaps == 0 || !has_word(bytes))
}

/// `12:30` and `2024-01-05`, as chats and spreadsheets add them.
pub fn has_time_or_date(bytes: &[u8]) -> bool {
    let joins = |marks: &[u8]| {
        let joint =
            |w: &&[u8]| w[0].is_ascii_digit() && marks.contains(&w[1]) && w[2].is_ascii_digit();
        bytes.windows(3).filter(joint).count()
    };
    joins(b":") > 0 || joins(b"-/") > 1
}

/// `1. 5 17` or `2) 5 17`
pub fn is_numbered(bytes: &[u8]) -> bool {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (1..=2).contains(&digits) && matches!(bytes[digits..], [b'.' | b')', b' ', _, ..])
}
