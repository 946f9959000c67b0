//! Cuts the whole text into blocks: runs of statements that have one shape.

use super::idioms;
use super::names::{Key, MOST_DIGITS, Names, key_of};
use super::shapes::{Shape, Value};
use super::tokens::{Mark, Statement, Token};
use super::words::{Field, Format, field, introduces, is_nothing};
use crate::Error;
use crate::error::Code;
use crate::input::cut::MOST_PIECES;
use crate::input::piece::Role;
use crate::input::plain::{after, before, spanning};
use crate::input::tokens::{first_line, is_letter, skip_any, split_while};
use crate::input::vocabulary::{is_one_of, label};

pub struct Block<'a> {
    pub shape: Shape,
    /// For an output's label, the output.
    pub text: &'a str,
    pub keys: Vec<Key>,
    /// Whether brackets enclose it, so that no other line can be part of it.
    pub is_closed: bool,
    /// How many keys come before its first blank line.
    pub first_gap: Option<usize>,
    /// Why it cannot be read, which matters only if it is part of the input.
    pub fault: Option<Error>,
}

impl<'a> Block<'a> {
    pub fn new(shape: Shape, text: &'a str) -> Self {
        Block { shape, text, keys: Vec::new(), is_closed: false, first_gap: None, fault: None }
    }

    pub fn error(&self, code: Code) -> Error {
        Error::about(first_line(self.text).trim_ascii_end(), code)
    }
}

/// Takes the lines that are two small numbers with `joint` between them, as nearly all of a large
/// graph's are. Returns their length.
#[inline(never)]
fn take_pairs(text: &[u8], joint: &[u8], keys: &mut Vec<Key>) -> usize {
    let byte = |at: usize| text.get(at).copied().unwrap_or(0);
    let mut start = 0;
    loop {
        let (mut at, mut pair) = (start, [0; 2]);
        for (key, ending) in pair.iter_mut().zip([joint, b"\n"]) {
            let (first, mut number) = (at, 0usize);
            while let digit @ 0..10 = byte(at).wrapping_sub(b'0') {
                (number, at) = (number.wrapping_mul(10).wrapping_add(digit.into()), at + 1);
            }
            if !(1..=MOST_DIGITS).contains(&(at - first)) {
                return start;
            }
            at += usize::from(byte(at) == b'\r');
            for &expected in ending {
                if byte(at) != expected {
                    return start;
                }
                at += 1;
            }
            *key = key_of(number);
        }
        keys.push(pair[0]);
        keys.push(pair[1]);
        start = at;
    }
}

/// A line without the bullet or the mark of quotation before it.
fn unmarked(line: &str) -> &str {
    let line = line.trim_ascii_start();
    let (mark, rest) = split_while(line, |c| "-*>•".contains(c));
    if mark.chars().count() == 1 && rest.starts_with(' ') { rest.trim_ascii_start() } else { line }
}

/// `#.S#` starts as a comment does.
pub fn is_maze_row(line: &str) -> bool {
    let rest = skip_any(line, "#");
    rest.len() < line.len() && skip_any(rest, "#.SE \r").is_empty() && !rest.trim_ascii().is_empty()
}

/// Drops `set(` and `add_edge(` from around their arguments.
fn unwrap_calls(tokens: &mut Vec<Token>) {
    let (mut kept, mut call) = (0, None);
    for at in 0..tokens.len() {
        let mut token = tokens[at];
        let is_wrapper = token.text == "(" && at > 0 && call.is_none() && {
            let name = tokens[at - 1];
            name.mark == Mark::Name && (name.text == "set" || name.text.ends_with("dge"))
        };
        if is_wrapper && kept > 0 {
            (kept, call) = (kept - 1, Some(token.depth));
        } else if call == Some(token.depth) {
            call = None;
        } else {
            token.depth -= u8::from(call.is_some());
            tokens[kept] = token;
            kept += 1;
        }
    }
    tokens.truncate(kept);
}

pub struct Cutter<'a> {
    plain: &'a str,
    format: Option<Format>,
    pub names: Names<'a>,
    pub blocks: Vec<Block<'a>>,
    statement: Statement<'a>,
    /// Those of the present statement.
    keys: Vec<Key>,
    follows_blank: bool,
}

pub fn cut(plain: &str, format: Option<Format>) -> Result<Cutter<'_>, Error> {
    let (names, blocks, statement, keys, follows_blank) = Default::default();
    let mut cutter = Cutter { plain, format, names, blocks, statement, keys, follows_blank };
    let mut rest = plain;
    while !rest.is_empty() {
        rest = after(plain, cutter.line(first_line(rest))).get(1..).unwrap_or(&rest[rest.len()..]);
        if cutter.names.is_full() || cutter.blocks.len() > MOST_PIECES {
            return Err(Error::new(Code::GraphTooLarge));
        }
    }
    Ok(cutter)
}

impl<'a> Cutter<'a> {
    /// Cuts a line, and returns the last that it took, since a statement or an output may run on.
    fn line(&mut self, line: &'a str) -> &'a str {
        let mut text = unmarked(line);
        let is_fence = text.starts_with("```") && !text.trim_ascii_end().contains(' ');
        if is_fence || skip_any(text, " \t\r,;|:-=~_*#").is_empty() {
            self.follows_blank |= !text.contains('-');
            return line;
        }
        if let Some((role, data)) = self.label(text) {
            if role.is_output() {
                return self.output(role, data, line);
            }
            self.blocks.push(Block::new(Shape::Label(role), text));
            text = after(line, before(line, data).trim_end_matches(['[', '{', '(', '"', '\'']));
            if data.is_empty() {
                return line;
            }
        } else if is_maze_row(text) {
            self.blocks.push(Block::new(Shape::Odd(Code::NotAnEdge), text));
            return line;
        }
        let mut rest = after(self.plain, before(self.plain, text));
        loop {
            let taken = self.statement(rest);
            match after(rest, taken).strip_prefix(';') {
                Some(more) => rest = more,
                None => return self.take_like(taken),
            }
        }
    }

    /// A vertex may have the name of a label, such as `output`.
    fn label(&self, text: &'a str) -> Option<(Role, &'a str)> {
        let text = skip_any(text, "#*[ ");
        let (word, rest) = split_while(text, |c| is_letter(c) || c.is_ascii_digit());
        if !word.starts_with(is_letter) || self.names.find(word).is_some() {
            return None;
        }
        let (role, data) = label(text)?;
        let is_among_lists = self.blocks.last().is_some_and(|last| last.shape == Shape::Lists)
            && !self.follows_blank
            && first_line(after(self.plain, text).trim_ascii_start()).contains(':')
            && !self.blocks.iter().take(99).any(|block| matches!(block.shape, Shape::Label(_)));
        let is_list = rest.starts_with(':') && is_among_lists;
        let is_marked = data.is_empty() || before(text, data).contains(':');
        let is_edge =
            !is_marked && word.len() + 1 == before(text, data).len() || rest.contains('-');
        (!is_list && (is_marked && !rest.starts_with(" -") || !is_edge)).then_some((role, data))
    }

    /// Takes the paragraph at an output's label.
    fn output(&mut self, role: Role, data: &'a str, mut line: &'a str) -> &'a str {
        let mut text = data;
        while let Some(next) = after(self.plain, line).get(1..).map(first_line) {
            let is_blank = skip_any(next, " \t\r").is_empty() || next.starts_with("```");
            let is_over = is_blank || self.blocks.is_empty();
            if is_over && !text.is_empty() || next.contains(": ") || label(next).is_some() {
                break;
            } else if !is_blank {
                text = if text.is_empty() { next } else { spanning(self.plain, text, next) };
            }
            line = next;
        }
        self.blocks.push(Block::new(Shape::Label(role), text));
        line
    }

    /// After an edge between two numbers, takes the lines like it. Returns the last that was taken.
    fn take_like(&mut self, line: &'a str) -> &'a str {
        let is_digit = |c: char| c.is_ascii_digit();
        let (joint, last) = split_while(split_while(line, is_digit).1, |c| " \t,->".contains(c));
        let is_edge = matches!(self.statement.tokens[..], [a, _] | [a, _, _] if a.is_number())
            && split_while(last, is_digit).1.trim_ascii().is_empty()
            && self.keys.len() == 2
            && !last.trim_ascii().is_empty();
        let Some(block) = self.blocks.last_mut().filter(|_| is_edge) else { return line };
        let rest = after(self.plain, line).get(1..).unwrap_or("");
        match take_pairs(rest.as_bytes(), joint.as_bytes(), &mut block.keys) {
            0 => line,
            len => {
                block.text = spanning(self.plain, block.text, &rest[..len - 1]);
                block.text
            }
        }
    }

    /// Cuts the statement that a text starts with, and returns it.
    fn statement(&mut self, text: &'a str) -> &'a str {
        let (text, is_closed) = self.statement.take(text);
        for &comment in &self.statement.comments {
            // A comment goes before the block that it is in, so as not to part it.
            let at = self.blocks.len().saturating_sub(1);
            self.blocks.insert(at, Block::new(Shape::Comment, comment));
        }
        let mut tokens = std::mem::take(&mut self.statement.tokens);
        unwrap_calls(&mut tokens);
        idioms::rewrite(&mut tokens);
        self.keys.clear();
        if !is_closed {
            self.keep(text, Err(Error::about(first_line(text), Code::UnclosedArray)), true);
        } else if !tokens.is_empty() {
            self.assignments(text, &tokens);
        }
        self.statement.tokens = tokens;
        text
    }

    /// Cuts `n = 3, edges = [[0, 1]]` into its values. JSON names them in the same way.
    fn assignments(&mut self, text: &'a str, mut tokens: &[Token<'a>]) {
        let names_part = |pair: &[Token]| pair[1].mark == Mark::Colon && introduces(pair[0].text);
        let (mut joint, mut depth) = (Mark::Equals, 0);
        match tokens {
            [name, _, ..] if name.mark == Mark::Name && self.names.find(name.text).is_none() => {
                let brace = tokens.iter().take(3).position(|token| token.text == "{");
                let is_dot =
                    tokens[1].mark != Mark::Equals && is_one_of(name.text, "graph digraph");
                // `start: B` is no list, unless the word is named again.
                let is_end = matches!(tokens, [_, colon, end] if colon.mark == Mark::Colon && end.is_name() && !is_nothing(end.text))
                    && matches!(field(name.text), Some(Field::Start | Field::Goal))
                    && !after(self.plain, name.text).contains(name.text);
                let below = || first_line(after(self.plain, text).trim_ascii_start());
                if is_end && self.blocks.iter().all(|b| b.keys.is_empty()) && below().contains(':')
                {
                    return self.keep(text, Err(Error::about(text, Code::AmbiguousEnd)), true);
                } else if is_end || names_part(tokens) {
                    joint = Mark::Colon;
                } else if let Some(brace) = brace.filter(|_| is_dot) {
                    tokens = &tokens[brace..];
                }
            }
            [Token { text: "{", .. }, inner @ .., _]
                if inner.windows(2).any(|pair| pair[0].depth == 1 && names_part(pair)) =>
            {
                (tokens, joint, depth) = (inner, Mark::Colon, 1)
            }
            _ => {}
        }
        let next_name = |tokens: &[Token]| {
            let is_joint = |token: &Token| token.mark == joint && token.depth == depth;
            tokens.windows(2).position(|pair| pair[0].is_name() && is_joint(&pair[1]))
        };
        // What stands before the first name is its type, unless it is data.
        let is_typed = |&at: &usize| !tokens[..at].iter().any(Token::is_number);
        let Some(first) = next_name(tokens).filter(is_typed) else {
            return self.value(text, None, tokens);
        };
        tokens = &tokens[first..];
        while let [name, _, rest @ ..] = tokens {
            let value;
            (value, tokens) = rest.split_at(next_name(rest).unwrap_or(rest.len()));
            let text = spanning(self.plain, name.text, value.last().unwrap_or(name).text);
            let lowered =
                |&token: &Token<'a>| Token { depth: token.depth.saturating_sub(depth), ..token };
            self.value(text, Some(name.text), &value.iter().map(lowered).collect::<Vec<_>>());
        }
    }

    fn value(&mut self, text: &'a str, name: Option<&str>, tokens: &[Token<'a>]) {
        let field = name.and_then(field);
        let format = match field {
            Some(Field::Graph(format)) => self.format.or(format),
            None if name.is_none() || tokens.len() > 3 => self.format,
            _ => None,
        };
        self.keys.clear();
        let (names, keys) = (&mut self.names, &mut self.keys);
        let shape =
            Value { text, tokens, names, keys, format }.shape().map(|shape| match (shape, field) {
                (Shape::Rows(0), Some(_)) if tokens.is_empty() => Shape::Comment,
                (Shape::Rows(0 | 2), Some(Field::Graph(_))) => Shape::Edges,
                (Shape::Rows(1..), Some(Field::Vertices)) => Shape::Setting(Field::Vertices),
                (Shape::Rows(1), Some(field @ (Field::Start | Field::Goal | Field::Directed))) => {
                    Shape::Setting(field)
                }
                (Shape::Rows(..2), None) if name.is_some() => Shape::Comment,
                (Shape::Rows(width), _) if name.is_some() || width == 0 => {
                    Shape::Odd(Code::NotAnEdge)
                }
                _ => shape,
            });
        let is_closed = matches!(tokens, [_, inner @ .., _] if inner.iter().all(|t| t.depth > 0))
            && tokens[0].mark == Mark::Open
            && !matches!(shape, Ok(Shape::Rows(_)));
        self.keep(text, shape, is_closed);
    }

    fn keep(&mut self, text: &'a str, shape: Result<Shape, Error>, is_closed: bool) {
        let follows_blank = std::mem::take(&mut self.follows_blank);
        let (shape, fault) = match shape {
            Ok(shape) => (shape, None),
            Err(fault) => (Shape::Comment, Some(fault)),
        };
        let runs_on = matches!(shape, Shape::Rows(_) | Shape::Edges | Shape::Arrows | Shape::Lists);
        match self.blocks.last_mut() {
            Some(last) if last.shape == shape && runs_on && !last.is_closed && !is_closed => {
                last.first_gap = last.first_gap.or(follows_blank.then_some(last.keys.len()));
                last.text = spanning(self.plain, last.text, text);
                last.keys.extend_from_slice(&self.keys);
            }
            _ => {
                let keys = self.keys.clone();
                self.blocks.push(Block { keys, is_closed, fault, ..Block::new(shape, text) })
            }
        }
    }
}
