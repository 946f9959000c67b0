//! Sorts the text into lines of data, peeling off quotes, comment marks, labels and remarks.

use super::arrays::{CLOSES, OPENS};
use super::binary::{is_binary, position};
use super::looks::{
    count, find, has_time_or_date, is_maze_cell, is_numbered, looks_like_maze, separates,
};
use super::plain::{FOREIGN, Span};
use super::words::{self, Heading, has_word, is_letter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Numbers, or a row of digits.
    Digits,
    /// `n = 5, k = 17`
    Named,
    /// `N,K`, above the numbers.
    Names,
    /// A row of `#` and `.`.
    Maze,
    /// A row of a Moving AI map.
    Map,
}

/// What came between a line and the data before it, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Blank,
    Prose,
    /// A heading, a code fence, or either end of an array.
    Boundary,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub span: Span,
    pub kind: Kind,
    pub gap: Gap,
    pub in_array: bool,
    /// Marked as output, by a label, a heading or an arrow.
    pub is_answer: bool,
    /// In a comment, or after a label that means nothing to us.
    pub is_aside: bool,
}

/// The text that was passed over.
#[derive(Clone, Copy, Default)]
pub struct Ignored {
    pub first: Span,
    pub count: u32,
}

impl Ignored {
    pub fn add(&mut self, span: Span) {
        if self.count == 0 || span.start < self.first.start {
            self.first = span;
        }
        self.count += 1;
    }
}

pub struct Sorter<'a> {
    plain: &'a [u8],
    pub lines: Vec<Line>,
    pub ignored: Ignored,
    /// What is known so far of the next line of data.
    next: Line,
    in_block_comment: bool,
    after_hash_comment: bool,
    in_map: bool,
}

/// A line's remarks can have remarks, but a bound keeps the work linear.
const MOST_PARTS: usize = 4;

impl<'a> Sorter<'a> {
    pub fn sort(plain: &'a [u8]) -> Self {
        let (span, kind, gap) = (Span::default(), Kind::Digits, Gap::Boundary);
        let next = Line { span, kind, gap, in_array: false, is_answer: false, is_aside: false };
        let mut sorter = Sorter {
            plain,
            lines: Vec::new(),
            ignored: Ignored::default(),
            next,
            in_block_comment: false,
            after_hash_comment: false,
            in_map: false,
        };
        let mut rest = Span { start: 0, end: plain.len() as u32 };
        while rest.len() > 0 {
            let len = position(rest.of(plain), |b| b == b'\n' || b == OPENS || b == CLOSES);
            let line = rest.first(len.unwrap_or(rest.len()));
            if line.len() > 0 && is_binary(line.of(plain)) {
                sorter.keep_row(line);
            } else {
                sorter.sort_line(line);
            }
            if let Some(&mark @ (OPENS | CLOSES)) = plain.get(line.end as usize) {
                sorter.next.in_array = mark == OPENS;
                sorter.widen_gap(Gap::Boundary);
            }
            rest.start = rest.end.min(line.end + 1);
        }
        sorter
    }

    fn widen_gap(&mut self, gap: Gap) {
        self.next.gap = self.next.gap.max(gap);
    }

    fn keep(&mut self, span: Span, kind: Kind) {
        self.lines.push(Line { span, kind, ..self.next });
        (self.next.gap, self.next.is_answer) = (Gap::None, false);
    }

    fn trim(&self, span: Span) -> Span {
        let bytes = span.of(self.plain);
        let frames = |byte: &&u8| separates(**byte) || b"`+*\\>".contains(byte);
        let start = bytes.iter().take_while(frames).count();
        span.first(bytes.len() - bytes[start..].iter().rev().take_while(frames).count())
            .after(start)
    }

    /// A line of nothing but 0 and 1 has nothing to peel off.
    fn keep_row(&mut self, line: Span) {
        self.next.is_aside = self.in_block_comment;
        (self.after_hash_comment, self.in_map) = (false, false);
        self.keep(line, Kind::Digits);
    }

    #[inline(never)]
    fn sort_line(&mut self, whole: Span) {
        let bytes = whole.of(self.plain).trim_ascii();
        if bytes.starts_with(b"```") || bytes.starts_with(b"~~~") {
            self.widen_gap(Gap::Boundary);
            self.in_map = false;
        }
        self.next.is_aside = self.in_block_comment;
        let mut part = self.uncomment(self.after_chat_tags(whole));
        if part.len() == 0 {
            return self.widen_gap(Gap::Blank);
        }
        self.in_map &=
            part.of(self.plain).iter().all(|b| !b.is_ascii_digit() && (b'!'..=b'~').contains(b));
        if self.in_map {
            return self.keep(part, Kind::Map);
        }
        let mut is_remark = false;
        for _ in 0..MOST_PARTS {
            let Some((rest, remarks)) = self.sort_part(part) else { break };
            is_remark |= remarks;
            self.next.is_answer |= remarks;
            part = self.trim(rest);
            if part.len() == 0 {
                break;
            }
        }
        // A remark is not a heading: it says nothing of the next line.
        self.next.is_answer &= !is_remark;
        if is_remark {
            self.next.gap = Gap::None;
        }
    }

    /// The numbers in `[name] [3:12] 5 17`, as a chat's log has them; any other line whole.
    fn after_chat_tags(&self, whole: Span) -> Span {
        let bytes = whole.of(self.plain);
        let Some(close) =
            bytes.starts_with(b"[").then(|| bytes.iter().rposition(|&byte| byte == b']')).flatten()
        else {
            return whole;
        };
        let (tags, rest) = (&bytes[..close], whole.after(close + 1));
        let is_data =
            rest.of(self.plain).iter().all(|&byte| byte.is_ascii_digit() || separates(byte));
        let several = rest.split(self.plain, separates).nth(1).is_some();
        if is_data && several && (has_word(tags) || has_time_or_date(tags)) { rest } else { whole }
    }

    /// The line without its comment marks, bullets and quotes.
    fn uncomment(&mut self, whole: Span) -> Span {
        let mut line = whole;
        let bytes = whole.of(self.plain).trim_ascii_end();
        if let Some(kept) = [&b"*/"[..], b"-->"].iter().find_map(|mark| bytes.strip_suffix(*mark)) {
            line = line.first(kept.len());
        }
        let closes = line != whole;
        let mut hashed = false;
        for _ in 0..MOST_PARTS {
            line = self.trim(line);
            let bytes = line.of(self.plain);
            let (len, is_comment) = match bytes {
                [b'/', b'*', ..] | [b'<', b'!', b'-', b'-', ..] => {
                    self.in_block_comment = true;
                    (if bytes[0] == b'/' { 2 } else { 4 }, true)
                }
                [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => (2, true),
                [b'-', b' ', ..] => (2, false),
                [b'#', rest @ ..] if !hashed && !self.in_map => {
                    // `# .#..` is a row in a comment, but `# . # .` and `#.#.` are only rows.
                    let packed =
                        matches!(rest, [b' ', a, b, ..] if !separates(*a) && !separates(*b));
                    let continues = self.after_hash_comment && rest.first() == Some(&b' ');
                    let row = &bytes[..find(bytes, &[b"//"]).unwrap_or(bytes.len())];
                    hashed = packed || continues || !looks_like_maze(row);
                    if !hashed {
                        break;
                    }
                    (bytes.iter().take_while(|&&byte| byte == b'#').count(), true)
                }
                _ => break,
            };
            self.next.is_aside |= is_comment;
            line = line.after(len);
        }
        self.in_block_comment &= !closes;
        line = self.trim(line);
        if line.len() > 0 {
            self.after_hash_comment = hashed && !has_word(line.of(self.plain));
        }
        line
    }

    /// Sorts the start of a line. Returns what is left, and whether that is a remark on it.
    fn sort_part(&mut self, part: Span) -> Option<(Span, bool)> {
        let plain = self.plain;
        let bytes = part.of(plain);
        if is_binary(bytes)
            || bytes.iter().all(|&byte| byte.is_ascii_digit() || separates(byte))
                && !is_numbered(bytes)
        {
            self.keep(part, Kind::Digits);
            return None;
        }
        let (head, remark) = self.cut_remark(part);
        let bytes = head.of(plain);
        let digits = count(bytes, |byte| byte.is_ascii_digit());
        if bytes.is_empty() {
        } else if looks_like_maze(bytes) && !bytes[0].is_ascii_digit() {
            self.keep(head, Kind::Maze);
        } else if is_numbered(bytes) {
            return Some((part.after(bytes.iter().position(|&byte| byte == b' ')?), false));
        } else if let Some(rest) = self.after_label(head) {
            return Some((Span { end: part.end, ..rest }, false));
        } else if words::named_numbers(head, plain).is_some() {
            self.keep(head, Kind::Named);
        } else if words::names(head, plain).is_some() {
            self.keep(head, Kind::Names);
        } else if let Some(len) = self.leading_data(head).filter(|_| digits > 0) {
            self.keep(self.trim(head.first(len)), Kind::Digits);
            if len < head.len() {
                return Some((part.after(len), true));
            }
        } else {
            self.pass_over(head);
        }
        remark.map(|remark| (remark, true))
    }

    /// Splits `5 17 // 4` or `5 17 -> 4`.
    fn cut_remark(&self, part: Span) -> (Span, Option<Span>) {
        let bytes = part.of(self.plain);
        let is_data = |from: usize| bytes[from..].iter().all(|&b| is_maze_cell(b) || separates(b));
        let hash = bytes.iter().position(|&byte| byte == b'#');
        let hash = hash.filter(|&at| at > 0 && !is_maze_cell(bytes[at - 1]) && !is_data(at));
        let hash = hash.filter(|&at| !is_maze_cell(bytes[0]) && bytes[at - 1] == b' ');
        match find(bytes, &[b"//", b"/*", b"->", b"=>", b"<-", b">"]).into_iter().chain(hash).min()
        {
            Some(at) => {
                let mark = if matches!(bytes[at], b'#' | b'>') { 1 } else { 2 };
                (self.trim(part.first(at)), Some(part.after(at + mark)))
            }
            None => (part, None),
        }
    }

    /// What follows `Input:`, `Answer` or `kim:`, noting what the label says of it.
    fn after_label(&mut self, part: Span) -> Option<Span> {
        let bytes = part.of(self.plain);
        let is_colon = |at: &usize| {
            bytes[*at] == b':' && !has_time_or_date(&bytes[at - 1..bytes.len().min(at + 2)])
        };
        let colon = (1..bytes.len()).find(is_colon);
        let numbers = bytes.iter().rposition(|&byte| is_letter(byte))? + 1;
        let (label, rest) =
            (&bytes[..colon.unwrap_or(numbers)], part.after(colon.map_or(numbers, |at| at + 1)));
        let heading = words::heading(label);
        let several = rest.split(self.plain, separates).nth(1).is_some();
        let is_row = matches!(self.trim(rest).of(self.plain), [b'0', b'0' | b'1', ..]);
        let labels = match (heading, colon) {
            _ if self.trim(rest).len() == 0 || self.leading_data(part).is_some() => false,
            (Some(_), Some(_)) | (Some(Heading::Answer), None) => true,
            (Some(Heading::Input), None) => several || is_row && rest.len() > 3,
            (None, Some(_)) => words::named_numbers(part, self.plain).is_none(),
            _ => false,
        };
        if !labels {
            return None;
        }
        self.note(heading);
        self.next.is_aside |= heading.is_none();
        let equals = rest.of(self.plain).iter().take_while(|byte| b" =".contains(byte)).count();
        Some(rest.after(equals))
    }

    /// How much of a part is numbers or a row, good or bad, before any words.
    fn leading_data(&self, part: Span) -> Option<usize> {
        let bytes = part.of(self.plain);
        let is_word = |token: &Span| {
            let token = token.of(self.plain);
            let cells = count(token, |byte| byte.is_ascii_digit() || is_maze_cell(byte));
            let foreign = count(token, |byte| byte >= FOREIGN);
            foreign > 0
                && count(token, |byte| byte == b'0' || byte == b'1') + 1 < token.len().max(3)
                || has_word(token) && 2 * cells < token.len()
        };
        let tokens = || part.split(self.plain, separates);
        let word = tokens().find(is_word);
        let data = word.map_or(part, |word| Span { end: word.start, ..part });
        let first = tokens().next()?.of(self.plain);
        let digits = count(first, |byte| byte.is_ascii_digit());
        let is_row = first.len() > 1 && first.iter().all(|byte| b"01".contains(byte));
        let several = data.split(self.plain, separates).nth(1).is_some();
        // A title may begin with a number: "12851 Hide and seek".
        let stands = word.is_none() || data.len() > 0 && (several || is_row);
        let numeric = 2 * digits >= first.len()
            || first[0].is_ascii_digit()
            || word.is_none() && !has_word(bytes);
        (stands && numeric && !has_time_or_date(bytes)).then_some(data.len())
    }

    fn note(&mut self, heading: Option<Heading>) {
        self.widen_gap(if heading.is_some() { Gap::Boundary } else { Gap::Prose });
        if let Some(heading) = heading {
            self.next.is_answer = heading != Heading::Input;
        }
    }

    fn pass_over(&mut self, part: Span) {
        let bytes = part.of(self.plain);
        self.in_map = bytes == b"map" && self.lines.last().is_some_and(|l| l.kind == Kind::Named);
        if self.in_map || bytes.starts_with(b"type octile") {
            return;
        }
        if !bytes.iter().any(|&byte| is_letter(byte) || byte.is_ascii_digit()) {
            // A rule, such as a Markdown table has under its first row.
            let is_table = bytes.contains(&b'|');
            return self.widen_gap(if is_table { Gap::None } else { Gap::Blank });
        }
        self.note(words::heading(bytes));
        self.ignored.add(part);
    }
}
