//! A piece of the text, and what it looks like with no regard to its neighbours.

use super::binary::{evenly_spaced, is_binary, is_packed_drawing, is_spaced_binary};
use super::legend::Legend;
use super::tokens::{count, integer, is_letter, separates, tokens};
use crate::Error;
use crate::error::Code;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Prose,
    /// Numbers, or a row of digits.
    Digits,
    /// A row of symbols such as `#` and `.`.
    Drawn,
    /// A drawn row in which a space is a cell.
    WithSpaces,
    /// A row of a Moving AI map.
    Map,
    /// `n = 5, k = 17`
    Named,
    /// `N,K`, above the numbers.
    Names,
    /// Not a row that can be read, but it stands beside a grid and could be part of it.
    Stray,
}

/// What came between a piece and the one before it, weakest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Blank,
    Prose,
    /// A label, a code fence, or either end of an array or of the text.
    #[default]
    Boundary,
}

/// What a label says of a piece. Of two outputs, the later in this list is the expected one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    #[default]
    Unlabelled,
    /// What the writer's program printed, which is never the expected output.
    OwnOutput,
    /// A comment or an arrow beside the data.
    Remark,
    Output,
    Answer,
}

impl Role {
    pub fn is_output(self) -> bool {
        self > Role::Unlabelled
    }
}

#[derive(Clone, Copy, Default)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub gap: Gap,
    pub role: Role,
    /// How many cells it has, if it is a row.
    pub width: usize,
    /// Whether it is only 0 and 1, as most of a large input is.
    pub is_binary: bool,
    /// Whether it is that, or a long row of `.`, `#` and marks. Each byte is then a cell.
    pub is_packed: bool,
    /// Whether it is a long row of small numbers, with the same one byte between each two.
    pub is_even: bool,
    /// For data inside a sentence or code, what stands before it on its line.
    pub lead: Option<&'a str>,
    pub in_comment: bool,
    pub in_array: bool,
    /// A row that may as well be a rule or the start of a sentence, unless its place proves it.
    pub is_doubtful: bool,
}

impl<'a> Piece<'a> {
    pub fn with(self, text: &'a str, kind: Kind) -> Self {
        let is_binary = is_binary(text.as_bytes());
        let is_packed = is_binary || is_packed_drawing(text.as_bytes());
        let even = (kind == Kind::Digits).then(|| evenly_spaced(text.as_bytes())).flatten();
        let width = even.unwrap_or_else(|| match kind {
            _ if is_packed => text.len(),
            Kind::Digits if is_spaced_binary(text) => text.len().div_ceil(2),
            Kind::WithSpaces | Kind::Map => text.chars().count(),
            _ => cells(text).count(),
        });
        Piece { text, kind, width, is_binary, is_packed, is_even: even.is_some(), ..self }
    }

    pub fn is_output(&self) -> bool {
        self.role.is_output()
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.kind, Kind::Drawn | Kind::WithSpaces | Kind::Map)
    }

    /// Numbers or a row, good or bad, that nothing calls an output.
    pub fn is_data(&self) -> bool {
        (self.kind == Kind::Digits || self.is_drawn()) && !self.is_output()
    }

    /// Drawn, or of digits that are all cells.
    pub fn is_row(&self, legend: &Legend) -> bool {
        let is_cell = |c| legend.is_cell(c) && (c != '-' || legend.given(c).is_some());
        match self.kind {
            Kind::Digits if self.is_even => {
                ['2', '-'].into_iter().all(|c| is_cell(c) || !self.text.contains(c))
            }
            Kind::Digits if self.is_binary || is_spaced_binary(self.text) => true,
            Kind::Digits => cells(self.text).all(|(_, c)| is_cell(c)),
            _ => self.is_drawn(),
        }
    }

    /// Whether separators stand between its cells or numbers.
    pub fn is_spaced(&self) -> bool {
        self.kind != Kind::WithSpaces && !self.is_packed && tokens(self.text).nth(1).is_some()
    }

    /// Its value, if it is one whole number. None is written with a 0 in front.
    pub fn lone_number(&self) -> Option<i64> {
        let is_plain = self.text.len() == 1 || !self.text.starts_with('0');
        (self.kind == Kind::Digits && is_plain && !self.is_spaced()).then(|| integer(self.text))?
    }

    pub fn error(&self, code: Code) -> Error {
        Error::about(self.text, code)
    }
}

/// The symbols of a row and where they stand. The point in numpy's `1.` is none, and `-1` is
/// one symbol, known by its sign.
pub fn cells(row: &str) -> impl Iterator<Item = (usize, char)> {
    let bytes = row.as_bytes();
    row.char_indices().filter(move |&(at, c)| {
        let is_point = c == '.'
            && at > 0
            && bytes[at - 1].is_ascii_digit()
            && bytes.get(at + 1).is_none_or(|&next| separates(next.into()));
        let is_signed = c == '1' && at > 0 && bytes[at - 1] == b'-';
        !separates(c) && !is_point && !is_signed
    })
}

/// `12:30` and `2024-01-05`, as chats and spreadsheets add them.
pub fn has_time_or_date(text: &str) -> bool {
    let joins = |marks: &[u8]| {
        let joint =
            |w: &&[u8]| w[0].is_ascii_digit() && marks.contains(&w[1]) && w[2].is_ascii_digit();
        text.as_bytes().windows(3).filter(joint).count()
    };
    joins(b":") > 0 || joins(b"-/") > 1
}

/// More letters than a slip of the finger would leave in a number or a row.
pub fn is_word(token: &str, legend: &Legend) -> bool {
    let letters = count(token, |c| is_letter(c) && !legend.is_cell(c));
    let cells = count(token, |c| c.is_ascii_digit() || legend.is_cell(c) && !is_letter(c));
    let bits = count(token, |c| c == '0' || c == '1');
    match count(token, |c| is_letter(c) && !c.is_ascii() && !legend.is_cell(c)) {
        0 => letters > 0 && count(token, is_letter) > 1 && 2 * cells < token.chars().count(),
        _ => {
            bits + 1 < token.chars().count().max(3)
                || token.starts_with('1') && token.ends_with(is_letter)
        }
    }
}

/// Whether a text is numbers or a row. A stray character must not turn either into prose, where
/// it would be dropped and not refused.
pub fn shape(text: &str, legend: &Legend) -> Kind {
    let (mut digits, mut symbols, mut others, mut dashes) = (0, 0, 0, 0);
    for c in text.chars().filter(|&c| !separates(c)) {
        dashes += usize::from(c == '-');
        *match c {
            '0'..='9' => &mut digits,
            _ if legend.is_cell(c) => &mut symbols,
            _ => &mut others,
        } += 1;
    }
    let is_sentence = || {
        tokens(text).any(|token| is_word(token, legend))
            || text.contains(['=', ':']) && !text.starts_with(|c: char| c.is_ascii_digit())
            || digits + symbols < others
            || digits > 0 && text.contains(['<', '≤', '≥'])
            || digits > 0 && text.starts_with(is_letter) && !text.contains(['0', '1'])
    };
    let drawn = || count(text, |c| legend.is_cell(c) && !c.is_ascii_alphanumeric());
    let is_rule = digits + symbols == dashes && legend.given('-').is_none();
    if is_rule
        || others > 0 && is_sentence()
        || digits > 0 && symbols + others > 0 && has_time_or_date(text)
    {
        Kind::Prose
    } else if text.starts_with(|c: char| c.is_ascii_digit()) || digits > 0 && digits >= drawn() {
        Kind::Digits
    } else {
        Kind::Drawn
    }
}
