//! Why something was refused: a stable code, a place, and the facts for a sentence.
//!
//! The sentences are in `messages/`, which the page shares.

mod code;

pub(crate) use code::Code;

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
    /// The address and length of a slice of the parser's text, until its place is worked out.
    #[serde(skip)]
    span: Option<(usize, usize)>,
}

impl Error {
    pub(crate) fn new(code: Code) -> Self {
        let (line, column, facts, suits, span) = Default::default();
        Error(Box::new(Details { code, line, column, facts, suits, span }))
    }

    /// An error about a slice of the text that is being read.
    pub(crate) fn about(part: &str, code: Code) -> Self {
        let mut error = Error::new(code);
        error.0.span = Some((part.as_ptr().addr(), part.len()));
        error
    }

    /// The slice of `text` that it is about.
    pub(crate) fn part_of<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (address, len) = self.0.span?;
        text.get(address.checked_sub(text.as_ptr().addr())?..)?.get(..len)
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.0.code == code
    }

    pub(crate) fn suiting(mut self, problem: Option<&'static str>) -> Self {
        self.0.suits = problem;
        self
    }

    pub(crate) fn at(mut self, line: u32, column: u32) -> Self {
        (self.0.line, self.0.column, self.0.span) = (Some(line), Some(column), None);
        self
    }

    pub(crate) fn with(mut self, name: &'static str, fact: impl ToString) -> Self {
        self.0.facts.push((name, fact.to_string()));
        self
    }

    /// Says which number is meant, by its letter.
    pub(crate) fn naming(self, letter: u8) -> Self {
        self.with("name", char::from(letter))
    }

    pub(crate) fn quoting(self, text: &str) -> Self {
        self.quoting_as("text", text)
    }

    /// Quotes the user's text: briefly, and with nothing that a terminal would obey.
    pub(crate) fn quoting_as(self, name: &'static str, text: &str) -> Self {
        let mut rest = text.chars().map(|c| match c {
            '\t' | '\r' | '\n' => ' ',
            _ if c.is_control() => '\u{fffd}',
            _ => c,
        });
        let mut quote: String = rest.by_ref().take(32).collect();
        quote.extend(rest.next().map(|_| '…'));
        self.with(name, quote)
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
