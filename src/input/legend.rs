//! What the symbols of a grid mean: by default, and by the `legend` option.

use super::plain::{QUOTED_SPACE, is_invisible, plain_char};
use super::tokens::separates;
use crate::Error;
use crate::error::Code;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Open,
    Wall,
    Start,
    Goal,
}

const NAMES: [(&str, Meaning); 4] = [
    ("open", Meaning::Open),
    ("wall", Meaning::Wall),
    ("start", Meaning::Start),
    ("goal", Meaning::Goal),
];
/// How a legend writes a space, since spaces part its entries.
const SPACE: &str = "space";
const MOST_ENTRIES: usize = 64;
/// The start of a block of private characters.
const DISGUISES: u32 = 0xf0000;

#[derive(Default)]
pub struct Legend(Vec<(char, Meaning)>);

/// A symbol such as `|` would separate cells, so the text has another character in its place.
fn disguised(c: char) -> char {
    char::from_u32(DISGUISES + c as u32).filter(|_| separates(c) && c != ' ').unwrap_or(c)
}

impl Legend {
    /// Reads entries such as `1=open 0=wall`, which may have commas between them.
    pub fn new(text: &str) -> Result<Self, Error> {
        let entry = |entry: &str| {
            let entry = entry.strip_suffix(',').unwrap_or(entry);
            let (symbol, meaning) = NAMES.iter().find_map(|&(name, meaning)| {
                Some((entry.strip_suffix(name)?.strip_suffix('=')?, meaning))
            })?;
            let mut chars = symbol.chars().filter(|&c| !is_invisible(c));
            let only = chars.next().filter(|_| chars.next().is_none());
            Some((disguised(plain_char(if symbol == SPACE { ' ' } else { only? })), meaning))
        };
        let mut legend = Legend::default();
        for text in text.split_ascii_whitespace() {
            let is_new = |&(symbol, _): &_| legend.given(symbol).is_none();
            let entry = entry(text).filter(is_new).filter(|_| legend.0.len() < MOST_ENTRIES);
            legend.0.push(entry.ok_or_else(|| Error::new(Code::BadLegend).quoting(text))?);
        }
        Ok(legend)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The character that stands for `c` in the plain text.
    pub fn disguise(&self, c: char) -> char {
        if self.given(disguised(c)).is_some() { disguised(c) } else { c }
    }

    /// What the option says of a symbol.
    pub fn given(&self, symbol: char) -> Option<Meaning> {
        self.0.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.given(symbol).or(match symbol {
            '1' | '#' | 'X' | '+' | '%' | '@' | '■' | '█' | '⬛' => Some(Meaning::Wall),
            '0' | '.' | 'O' | '-' | '□' | '⬜' | QUOTED_SPACE => Some(Meaning::Open),
            'S' | 'A' => Some(Meaning::Start),
            'E' | 'G' | 'B' => Some(Meaning::Goal),
            _ => None,
        })
    }

    pub fn is_cell(&self, symbol: char) -> bool {
        symbol != ' ' && self.meaning(symbol).is_some()
    }

    pub fn has_open_cell(&self, text: &str) -> bool {
        text.chars().any(|c| c != ' ' && self.meaning(c) == Some(Meaning::Open))
    }
}

/// Adds to an error the unknown symbols, and a legend that extends the user's by them.
pub fn asking_about(error: Error, unknown: &[char], given: Option<&str>) -> Error {
    let name = |&symbol: &char| if symbol == ' ' { SPACE.into() } else { symbol.to_string() };
    let entry = |symbol| name(symbol) + if *symbol == ' ' { "=open" } else { "=wall" };
    let symbols: Vec<_> = unknown.iter().map(name).collect();
    let given = given.unwrap_or("").split_whitespace().map(String::from);
    let legend: Vec<_> = given.chain(unknown.iter().map(entry)).collect();
    error.with("symbols", symbols.join(" ")).with("legend", legend.join(" "))
}
