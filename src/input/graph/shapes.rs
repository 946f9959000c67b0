//! What one statement says, with no regard to the others.

use super::matrix;
use super::names::{Key, NOBODY, Names, key_of, number_of};
use super::tokens::{Mark, Token};
use super::words::{FORMATS, Field, Format, is_nothing};
use crate::Error;
use crate::error::Code;
use crate::input::piece::Role;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// So many names a line, and nothing else: edges, counts, a matrix's rows or words.
    Rows(usize),
    // The keys of these three are in pairs.
    Edges,
    Arrows,
    /// Each list begins with its vertex and `NOBODY`.
    Lists,
    Setting(Field),
    /// No part of a graph. It is prose, or else an error with this code.
    Odd(Code),
    Comment,
    Label(Role),
}

const ODD: Shape = Shape::Odd(Code::NotAnEdge);
const WEIGHTED: Shape = Shape::Odd(Code::WeightedEdges);

pub fn either(place: &str, one: Format, other: Format) -> Error {
    let name = |format: Format| FORMATS[format as usize].1;
    Error::about(place, Code::AmbiguousFormat).with("one", name(one)).with("other", name(other))
}

/// Reads the tokens of a statement, or those after an `=` in it.
pub struct Value<'a, 'b> {
    pub text: &'a str,
    pub tokens: &'b [Token<'a>],
    pub names: &'b mut Names<'a>,
    pub keys: &'b mut Vec<Key>,
    /// From the option, or else from the value's name.
    pub format: Option<Format>,
}

impl Value<'_, '_> {
    pub fn shape(&mut self) -> Result<Shape, Error> {
        let count = |mark| self.tokens.iter().filter(|token| token.mark == mark).count();
        let is_head = matches!(self.tokens, [_, Token { mark: Mark::Arrow, .. }, ..]);
        Ok(if count(Mark::Other) + count(Mark::Equals) > 0 {
            ODD
        } else if count(Mark::Colon) > 0 {
            self.lists(Mark::Colon)
        } else if is_head && count(Mark::Arrow) == 1 {
            self.lists(Mark::Arrow)
        } else if count(Mark::Arrow) + count(Mark::Dash) > 0 {
            self.links()?
        } else if count(Mark::Open) > 1 {
            self.array()?
        } else {
            self.row()
        })
    }

    fn row(&mut self) -> Shape {
        let names = || self.tokens.iter().filter(|token| token.is_name());
        if names().any(|name| name.depth > 0) && names().any(|name| name.depth == 0) {
            return ODD;
        }
        self.keys.extend(names().map(|name| self.names.key(name)));
        match self.keys[..] {
            [head, ..] if self.format == Some(Format::Adjacency) => {
                *self.keys = self.keys.iter().flat_map(|&key| [head, key]).collect();
                self.keys[1] = NOBODY;
                Shape::Lists
            }
            _ => Shape::Rows(self.keys.len()),
        }
    }

    /// `a: b c` and `a -> b, c`, or a dictionary of such lists.
    fn lists(&mut self, joint: Mark) -> Shape {
        let mut head: Option<(Key, u8)> = None;
        // How the present list has been written so far.
        let (mut len, mut has_bracket, mut has_commas, mut has_spaces) = (0, false, false, false);
        for (at, token) in self.tokens.iter().enumerate() {
            let next = self.tokens.get(at + 1).map(|next| next.mark);
            match (token.mark, head) {
                (Mark::Name | Mark::Quoted, _) if next == Some(joint) => {
                    if head.is_some_and(|head| head.1 != token.depth || !token.follows_comma) {
                        return WEIGHTED;
                    }
                    let key = self.names.key(token);
                    self.keys.extend([key, NOBODY]);
                    (head, len, has_bracket) = (Some((key, token.depth)), 0, false);
                }
                (Mark::Name, Some(_)) if is_nothing(token.text) => {}
                (Mark::Name | Mark::Quoted, Some((head, _))) => {
                    let follows_name = len > 0 && self.tokens[at - 1].is_name();
                    has_commas |= follows_name && token.follows_comma;
                    has_spaces |= follows_name && !token.follows_comma;
                    self.keys.extend([head, self.names.key(token)]);
                    len += 1;
                }
                (Mark::Open, Some(_)) if len > 0 || has_bracket => return WEIGHTED,
                (Mark::Open, _) => has_bracket = true,
                (Mark::Dash, Some(_)) if len == 0 && next.is_none() => {}
                (Mark::Close, _) | (Mark::Arrow, Some(_)) => {}
                (Mark::Colon, Some(_)) if len == 0 => {}
                _ if self.ends_in_weight() => return WEIGHTED,
                _ => return ODD,
            }
        }
        match joint {
            // In `a: New York, Boston` a space may be part of a name.
            _ if has_commas && has_spaces => ODD,
            Mark::Colon => Shape::Lists,
            _ => {
                self.keys.drain(..if len == 1 { 2 } else { 0 });
                Shape::Arrows
            }
        }
    }

    /// Whether it is two joined names and a number, as `a - b: 5` is.
    fn ends_in_weight(&self) -> bool {
        let mut names = self.tokens.iter().filter(|token| token.is_name());
        self.tokens.get(1).is_some_and(|joint| !joint.is_name())
            && names.nth(2).is_some_and(Token::is_number)
    }

    /// `a - b` or `a -> b`, any number of times.
    fn links(&mut self) -> Result<Shape, Error> {
        let mut tokens = self.tokens.iter().filter(|t| !matches!(t.mark, Mark::Open | Mark::Close));
        let (mut kind, mut next) = (None, tokens.next());
        while let Some(first) = next {
            let (mut from, start) = (first, self.keys.len());
            next = tokens.next();
            while let Some(joint) = next.filter(|joint| !joint.is_name()) {
                let to = tokens.next().filter(|to| to.is_name() && from.is_name());
                let Some(to) = to.filter(|_| *kind.get_or_insert(joint.mark) == joint.mark) else {
                    return Ok(ODD);
                };
                self.keys.extend([self.names.key(from), self.names.key(to)]);
                from = if self.format == Some(Format::Adjacency) { from } else { to };
                next = tokens.next();
            }
            match self.keys.len() - start {
                0 => return Ok(if self.ends_in_weight() { WEIGHTED } else { ODD }),
                // `a -> b -> c` is a path, or the neighbours of a as a linked list.
                3.. if self.format.is_none() && start == 0 && next.is_none() => {
                    return Err(either(self.text, Format::Edges, Format::Adjacency));
                }
                _ => {}
            }
        }
        Ok(if kind == Some(Mark::Arrow) { Shape::Arrows } else { Shape::Edges })
    }

    /// Rows in brackets: edges, the lists of the vertices in turn, or a matrix.
    fn array(&mut self) -> Result<Shape, Error> {
        let depth = self.tokens.iter().map(|token| token.depth).max().unwrap_or(0).max(1);
        let depth = depth + u8::from(self.tokens[1].mark == Mark::Open && depth == 1);
        let (mut cells, mut widths, mut are_tuples) = (Vec::new(), Vec::new(), depth == 1);
        for token in self.tokens {
            if token.mark == Mark::Open && token.depth == depth - 1 {
                widths.push(0);
                are_tuples |= token.text == "(";
            } else if token.is_name() {
                let Some(width) = widths.last_mut().filter(|_| token.depth == depth) else {
                    return Ok(ODD);
                };
                *width += 1;
                cells.push(self.names.key(token));
            }
        }
        let (rows, all_have) = (widths.len(), |width| widths.iter().all(|&each| each == width));
        let below = |end| cells.iter().all(|&cell| number_of(cell).is_some_and(|n| n < end));
        // The lists are numbered from 1 if only that gives every neighbour a list.
        let first = usize::from(!below(rows));
        let mut lists = Vec::new();
        let mut rest = &cells[..];
        for (row, &width) in widths.iter().enumerate() {
            lists.extend([key_of(first + row), NOBODY]);
            lists.extend(rest[..width].iter().flat_map(|&cell| [key_of(first + row), cell]));
            rest = &rest[width..];
        }
        let has_loop = lists.chunks(2).any(|pair| pair[0] == pair[1]);
        let are_lists = first == 0 || below(rows + 1) && !cells.contains(&0);
        let is_matrix = all_have(rows) && below(2);
        let is_weighted = all_have(3) && (has_loop || !are_lists || are_tuples);
        let is_likely = !(is_weighted || is_matrix && rows > 2 || first == 1 && has_loop);
        let fits = |format| match format {
            _ if depth > 2 || self.format.is_some_and(|given| given != format) => false,
            Format::Edges => all_have(2),
            Format::Adjacency => are_lists && (self.format.is_some() || is_likely && !are_tuples),
            Format::Matrix => is_matrix && (self.format.is_some() || !are_tuples || rows > 2),
        };
        let mut fitting = FORMATS.iter().map(|format| format.0).filter(|&format| fits(format));
        let (keys, shape) = match (fitting.next(), fitting.next_back()) {
            (Some(one), Some(other)) => return Err(either(self.text, one, other)),
            (Some(Format::Edges), _) => (cells, Shape::Edges),
            (Some(Format::Adjacency), _) => (lists, Shape::Lists),
            (Some(Format::Matrix), _) => (matrix::lists(&cells, rows, &[]), Shape::Lists),
            _ if depth > 2 || is_weighted || all_have(rows) && !is_matrix && rows > 2 => {
                return Ok(WEIGHTED);
            }
            _ => return Ok(Shape::Odd(Code::UnfitArray)),
        };
        *self.keys = keys;
        Ok(shape)
    }
}
