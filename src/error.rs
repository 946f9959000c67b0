//! Why something was refused: a stable code, a place, and the facts for a sentence.
//!
//! The sentences are in `messages/`, which the page shares, so the wasm carries none.

mod code;

pub(crate) use code::Code;

use crate::digits::spaced;
use serde::Serialize;

/// Why an input or an option was refused. A [notice](crate::Trace::notices) has the same form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Error(Box<Details>);

/// Boxed, so that the parser's many results stay small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    code: Code,
    line: Option<u32>,
    column: Option<u32>,
    facts: Vec<(&'static str, String)>,
    /// A problem that the text would suit instead.
    suits: Option<&'static str>,
    /// Where in the parser's bytes, until the line and column are worked out.
    #[serde(skip)]
    span: Option<(u32, u32)>,
}

impl Error {
    #[inline(never)]
    pub(crate) fn new(code: Code) -> Self {
        let (line, column, facts, suits, span) = Default::default();
        Error(Box::new(Details { code, line, column, facts, suits, span }))
    }

    pub(crate) fn over(mut self, start: u32, end: u32) -> Self {
        self.0.span = Some((start, end));
        self
    }

    pub(crate) fn span(&self) -> Option<(u32, u32)> {
        self.0.span
    }

    pub(crate) fn suiting(mut self, problem: Option<&'static str>) -> Self {
        self.0.suits = problem;
        self
    }

    pub(crate) fn at(mut self, line: u32, column: u32) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self
    }

    #[inline(never)]
    pub(crate) fn with_text(mut self, name: &'static str, text: &str) -> Self {
        self.0.facts.push((name, text.into()));
        self
    }

    #[inline(never)]
    pub(crate) fn with(self, name: &'static str, number: impl TryInto<i64>) -> Self {
        self.with_text(name, &spaced(&[number.try_into().unwrap_or(i64::MAX)]))
    }

    /// Says which number is meant, by its letter.
    #[inline(never)]
    pub(crate) fn naming(self, letter: u8) -> Self {
        self.with_text("name", char::from(letter).encode_utf8(&mut [0; 4]))
    }

    /// Quotes the user's text: briefly, and with nothing that a terminal would obey.
    pub(crate) fn quoting(self, text: &str) -> Self {
        let mut rest = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut quote: String = rest.by_ref().take(32).collect();
        quote.extend(rest.next().map(|_| '…'));
        self.with_text("text", &quote)
    }

    /// A stable name for the cause, such as `row-length`.
    pub fn code(&self) -> &'static str {
        self.0.code.into()
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> Option<u32> {
        self.0.column
    }

    /// The place and the cause: in Korean if `language` starts with `ko`, otherwise in English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn message(&self, language: &str) -> String {
        let table = match language.starts_with("ko") {
            true => include_str!("messages/ko.json"),
            false => include_str!("messages/en.json"),
        };
        let table: serde_json::Value = serde_json::from_str(table).unwrap_or_default();
        let template = |key| table[key].as_str().unwrap_or(key).to_owned();
        let place = self.0.line.zip(self.0.column).map(|(line, column)| {
            template("place")
                .replace("{line}", &line.to_string())
                .replace("{column}", &column.to_string())
        });
        // One pass, so that braces in the user's text stay as they are.
        let mut message = place.unwrap_or_default();
        for (index, part) in template(self.code()).split(['{', '}']).enumerate() {
            let fact = self.0.facts.iter().find(|(name, _)| index % 2 == 1 && *name == part);
            message += fact.map_or(part, |(_, value)| value);
        }
        message
            + &self.0.suits.map_or(String::new(), |id| template("suits").replace("{problem}", id))
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        #[cfg(not(target_arch = "wasm32"))]
        return f.write_str(&self.message("en"));
        #[cfg(target_arch = "wasm32")]
        return f.write_str(self.code());
    }
}

impl std::error::Error for Error {}
