//! The marks around data: comments, bullets, a chat's tags, and the arrow before a remark.

use super::cut::{Cutter, MOST_NESTED};
use super::piece::{Kind, has_time_or_date, is_word, shape};
use super::plain::{after, before, offset};
use super::tokens::{first_line, integer, integers, skip_any, split_while, tokens, trim};
use super::vocabulary::is_letter_first;

impl<'a> Cutter<'a> {
    /// A line without the marks at its start, noting whether they make it a comment.
    pub fn unmark(&mut self, mut text: &'a str) -> &'a str {
        for _ in 0..MOST_NESTED {
            // In `- # -`, what looks like a bullet is a cell.
            let is_cell = || {
                tokens(text).all(|token| token.chars().nth(1).is_none())
                    && !text.bytes().any(|byte| byte.is_ascii_digit())
            };
            let digits = split_while(text, |c| c.is_ascii_digit()).0.len();
            let (len, is_comment) = match text.as_bytes() {
                [b'/', b'*', ..] | [b'<', b'!', b'-', b'-', ..] => {
                    let is_html = text.starts_with('<');
                    self.closer = Some(if is_html { "-->" } else { "*/" });
                    (if is_html { 4 } else { 2 }, true)
                }
                [b'#', b'i', b'f', b' ', b'0', ..] => {
                    // This starts `#else`, `#elif` and `#endif`.
                    self.closer = Some("#e");
                    (5, true)
                }
                [b'/', b'/', ..] | [b';', b';' | b' ', ..] => {
                    (text.len() - skip_any(text, "/;").len(), true)
                }
                [b'-', b'-', b' ', ..] if shape(&text[3..], self.legend) != Kind::Drawn => {
                    (2, true)
                }
                [b'#', ..] if self.is_hash_comment(text) => {
                    (text.len() - skip_any(text, "#").len(), true)
                }
                [b'>', ..] => (1, false),
                [b'*', ..] if self.closer.is_some() => (1, false),
                [b'*' | b'-' | b'+', b' ', ..] if !is_cell() => (2, false),
                [b'[', ..] => (before(text, self.after_chat_tags(text)).len(), false),
                _ if text.starts_with('•') => ('•'.len_utf8(), false),
                // `1. 5 17` is an item of a list, but `1. 0. 0.` is a row.
                [b'1'..=b'9', ..]
                    if digits <= 2 && !text.ends_with("0.") && !text.ends_with("1.") =>
                {
                    let is_item = matches!(text.as_bytes()[digits..], [b'.' | b')', b' ', _, ..]);
                    (if is_item { digits + 2 } else { 0 }, false)
                }
                _ => break,
            };
            self.next.in_comment |= is_comment;
            text = text[len..].trim_ascii_start();
        }
        let bold = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
        bold.filter(|text| text.bytes().any(|byte| byte.is_ascii_alphanumeric())).unwrap_or(text)
    }

    /// The numbers in `[name] [3:12] 5 17`, as a chat's log has them; any other line whole.
    fn after_chat_tags(&self, text: &'a str) -> &'a str {
        let (tags, rest) =
            text.split_at(text.bytes().rposition(|b| b == b']').map_or(0, |at| at + 1));
        let is_tag =
            tokens(tags).any(|token| is_word(token, self.legend)) || has_time_or_date(tags);
        let is_data = integers(rest).is_some_and(|numbers| numbers.len() > 1);
        if is_tag && is_data { rest } else { text }
    }

    /// `# .#..` is a row in a comment, but `# . # .`, `# ###` and `#.#.` are only rows, unless a
    /// line beside them shows that they are all in a comment.
    fn is_hash_comment(&mut self, text: &'a str) -> bool {
        let (legend, rest) = (self.legend, skip_any(text, "#"));
        if self.in_map || rest.is_empty() {
            return false;
        }
        if !text.starts_with("# ") || self.next.in_comment {
            let is_number = rest.trim_ascii().starts_with(|c: char| c.is_ascii_digit());
            return is_number && !rest.contains('#')
                || rest.contains([' ', '['])
                    && shape(self.split_remark(text).0, legend) != Kind::Drawn;
        }
        let mut below = &self.plain[offset(self.plain, text)..];
        if offset(self.plain, text) >= self.hashed.0 {
            self.hashed.1 = false;
            while let Some(row) = first_line(below).strip_prefix("# ") {
                let is_packed = tokens(row).count() == 1
                    && legend.has_open_cell(row)
                    && row.trim_ascii().len() > 1;
                self.hashed.1 |= match shape(row, legend) {
                    Kind::Digits => tokens(row).count() > 1,
                    kind => kind == Kind::Drawn && is_packed,
                };
                below = after(below, row).trim_ascii_start();
            }
            self.hashed.0 = offset(self.plain, below);
        }
        self.hashed.1
            || shape(self.split_remark(text).0, legend) != Kind::Drawn
            || rest.contains('[')
    }

    /// Splits `5 17 // 4`, `5 17 -> 4` or `5 17 (answer: 4)` into the data, the mark and the remark.
    pub fn split_remark(&self, text: &'a str) -> (&'a str, &'a str, &'a str) {
        let bytes = text.as_bytes();
        let starts_remark = |at: usize| {
            let next = tokens(&text[at..]).next().unwrap_or("");
            is_word(next, self.legend)
                || integer(next).is_some()
                || text.ends_with(|c: char| c.is_ascii_digit())
                    && next.starts_with(|c: char| c.is_ascii_lowercase())
        };
        for at in 1..bytes.len() {
            let (last, is_apart) =
                (bytes[at - 1], matches!(bytes[at - 1], b' ' | b'\t' | b'0'..=b'9'));
            let len = match bytes[at..] {
                [b'/', b'/' | b'*', ..] => 2,
                [b'-' | b'=', b'>', ..] | [b'<', b'-', ..] if is_apart => 2,
                [b'>', ..] if is_apart => 1,
                [b'#', ..] if last == b' ' && starts_remark(at + 1) => 1,
                [b'(', ..] if is_apart && is_letter_first(&text[at + 1..]) => 1,
                _ => continue,
            };
            return (trim(&text[..at]), &text[at..at + len], &text[at + len..]);
        }
        (text, &text[..0], &text[..0])
    }
}
