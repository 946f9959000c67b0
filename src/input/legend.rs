//! What the symbols of a grid mean: by default, and by the `legend` option.

use super::binary::ONES;
use super::plain::{QUOTED_SPACE, is_invisible, plain_char};
use super::tokens::separates;
use crate::Error;
use crate::error::Code;
use crate::problems::{Budget, Form};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Open,
    Wall,
    Start,
    Goal,
    Fire,
}

impl Meaning {
    pub const ALL: [Meaning; 5] = [Self::Open, Self::Wall, Self::Start, Self::Goal, Self::Fire];
}

const NAMES: [(&str, Meaning); 7] = [
    ("open", Meaning::Open),
    ("wall", Meaning::Wall),
    ("start", Meaning::Start),
    ("goal", Meaning::Goal),
    ("fire", Meaning::Fire),
    // Land is written as walls are.
    ("land", Meaning::Wall),
    ("water", Meaning::Open),
];
/// How a legend writes a space, since spaces part its entries.
const SPACE: &str = "space";
const MOST_ENTRIES: usize = 64;
/// The start of a block of private characters.
const DISGUISES: u32 = 0xf0000;

#[derive(Default)]
pub struct Legend {
    entries: Vec<(char, Meaning)>,
    /// Whether a grid of digits may start with 1, as a header does.
    pub may_start_with_one: bool,
}

/// A symbol such as `|` would separate cells, so the text has another character in its place.
fn disguised(c: char) -> char {
    char::from_u32(DISGUISES + c as u32).filter(|_| separates(c) && c != ' ').unwrap_or(c)
}

impl Legend {
    /// Reads entries such as `1=open 0=wall`, which may have commas between them.
    fn parse(text: &str) -> Result<Self, Error> {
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
            let entry = entry(text).filter(is_new).filter(|_| legend.entries.len() < MOST_ENTRIES);
            legend.entries.push(entry.ok_or_else(|| Error::new(Code::BadLegend).quoting(text))?);
        }
        Ok(legend)
    }

    /// The user's legend, over that of a form of input.
    pub fn new(given: &str, form: Form) -> Result<Self, Error> {
        let Form::Grid(maze) = form else { return Ok(Legend::default()) };
        let mut entries = Legend::parse(given)?.entries;
        entries.extend(Legend::parse(maze.legend)?.entries);
        let may_start_with_one = maze.budget == Budget::None || !entries.is_empty();
        Ok(Legend { entries, may_start_with_one })
    }

    /// Whether any of its symbols needs a disguise.
    pub fn disguises(&self) -> bool {
        self.entries.iter().any(|entry| entry.0 as u32 >= DISGUISES)
    }

    /// What turns the last bit of a 0 or a 1 into "is a wall", if they mean nothing else.
    pub fn wall_flip(&self) -> Option<u64> {
        match (self.meaning('0')?, self.meaning('1')?) {
            (Meaning::Open, Meaning::Wall) => Some(0),
            (Meaning::Wall, Meaning::Open) => Some(ONES),
            _ => None,
        }
    }

    /// Whether `.` and `#` mean what they usually do.
    pub fn has_usual_drawing(&self) -> bool {
        self.meaning('.') == Some(Meaning::Open) && self.meaning('#') == Some(Meaning::Wall)
    }

    /// The first symbol that is given this meaning.
    pub fn symbol(&self, meaning: Meaning) -> Option<char> {
        self.entries.iter().find(|entry| entry.1 == meaning).map(|entry| entry.0)
    }

    /// The character that stands for `c` in the plain text.
    pub fn disguise(&self, c: char) -> char {
        if self.given(disguised(c)).is_some() { disguised(c) } else { c }
    }

    /// What the option says of a symbol.
    pub fn given(&self, symbol: char) -> Option<Meaning> {
        self.entries.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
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
