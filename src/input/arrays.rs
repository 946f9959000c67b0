//! Rewrites nested arrays in place as one row a line, so that they read like any other grid.

use super::binary::position;
use super::plain::Span;
use crate::Error;
use crate::error::Code;

/// These stand where an array began and ended. `plain` has cleared the text of control bytes.
pub const OPENS: u8 = 1;
pub const CLOSES: u8 = 2;

fn is_quote(byte: u8) -> bool {
    byte == b'"' || byte == b'\''
}

/// The length of the run of brackets here, and whether it opens an array of rows.
fn opening(bytes: &[u8]) -> (usize, bool) {
    let run = bytes.iter().take_while(|byte| b"[{(\"' \t\n".contains(byte)).count();
    let depth = bytes[..run].iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    let is_call = bytes[0] == b'(' && !bytes[1..run].contains(&b'(');
    let holds_cells = bytes.get(run).is_some_and(|byte| b"0123456789#.SE".contains(byte));
    (run, depth >= 2 && holds_cells && !is_call)
}

/// Rewrites the array at the start of `bytes`, and returns its length if it closes.
fn rewrite(bytes: &mut [u8]) -> Option<usize> {
    // Inside a row, a line break is only a space: JSON is often printed one number a line.
    let (mut depth, mut in_row) = (0usize, false);
    for at in 0..bytes.len() {
        match bytes[at] {
            b'[' | b'{' | b'(' => {
                depth += 1;
                in_row = depth > 1;
                bytes[at] = if depth == 1 { OPENS } else { b'\n' };
            }
            b']' | b'}' | b')' => {
                depth -= 1;
                // A second bracket in a row ends a grid, in a list of them too.
                bytes[at] = if in_row { b'\n' } else { CLOSES };
                in_row = false;
                if depth == 0 {
                    return Some(at + 1);
                }
            }
            b'\n' if in_row => bytes[at] = b' ',
            // In a list of strings, a comma after a string ends a row.
            b',' if !in_row && is_quote(bytes[at - 1]) => bytes[at] = b'\n',
            _ => {}
        }
    }
    None
}

pub fn flatten(bytes: &mut [u8]) -> Result<(), Error> {
    let mut at = 0;
    while let Some(found) = position(&bytes[at..], |byte| matches!(byte, b'[' | b'{' | b'(')) {
        at += found;
        let bracket = Span { start: at as u32, end: at as u32 + 1 };
        at += match opening(&bytes[at..]) {
            (run, false) => run,
            _ => rewrite(&mut bytes[at..]).ok_or_else(|| bracket.error(Code::UnclosedArray))?,
        };
    }
    Ok(())
}
