//! The counts above a list of edges: `V E` on one line or two, and perhaps the start.

use super::blocks::Block;
use super::names::{Key, NOBODY, key_of, number_of};
use super::shapes::Shape;
use super::{MOST_EDGES, MOST_VERTICES, Outline};
use crate::Error;
use crate::error::Code;
use crate::input::plain::after;
use crate::input::reader::number;
use crate::input::tokens::{integer, tokens};
use crate::problems::Network;

/// The numbers of a header, as they are written.
pub type Header<'a> = Vec<&'a str>;

/// Takes the first block's numbers, if they can only be a header, as `V` and `E` on two lines can.
pub fn take_header<'a>(blocks: &mut Vec<Block<'a>>, network: Network) -> Header<'a> {
    let is_numbers = |block: &Block| {
        let len = block.keys.len().min(2);
        let numbers = tokens(block.text).take(len).filter_map(integer);
        matches!(block.shape, Shape::Rows(_)) && numbers.count() == len
    };
    let is_data =
        |block: &Block| matches!(block.shape, Shape::Edges | Shape::Arrows | Shape::Lists);
    let Some(at) = blocks.iter().position(|block| is_numbers(block) || is_data(block)) else {
        return Vec::new();
    };
    let is_last = !blocks[at + 1..].iter().any(|b| is_data(b) || b.shape == Shape::Rows(2));
    let block = &blocks[at];
    // In `1 2 3` above `2 4`, neither the start nor the edge would fit a count of 1.
    let is_past = |key: &Key| key.is_multiple_of(2) && *key > block.keys[0];
    let is_unfit = || {
        is_past(&block.keys[2]) && blocks.get(at + 1).is_some_and(|b| b.keys.iter().any(is_past))
    };
    let len = match (block.shape, block.keys.len()) {
        (Shape::Rows(3), 3) if network == Network::Any && is_unfit() => return Vec::new(),
        (Shape::Rows(1), len @ ..4) => len,
        (Shape::Rows(3), 3) if !is_last || block.keys[1] == 0 || network != Network::Any => 3,
        (Shape::Rows(2), 2) if blocks.get(at + 1).is_some_and(|b| b.shape == Shape::Lists) => 2,
        (Shape::Rows(2), _) if network != Network::Any => 2,
        _ => return Vec::new(),
    };
    let block = &mut blocks[at];
    let header: Header = tokens(block.text).take(len).collect();
    block.keys.drain(..len);
    block.text = after(block.text, header[header.len() - 1]).trim_ascii_start();
    if block.keys.is_empty() {
        blocks.remove(at);
    }
    header
}

/// The least and the largest of some keys, if they are all numbers.
#[inline(never)]
fn range(keys: &[Key]) -> Option<(usize, usize)> {
    let (mut least, mut most, mut any_word) = (Key::MAX, 0, 0);
    for &key in keys.iter().filter(|&&key| key != NOBODY) {
        (least, most, any_word) = (least.min(key), most.max(key), any_word | key);
    }
    (any_word % 2 == 0).then_some((least as usize / 2, most as usize / 2))
}

/// The first of `count` vertices, if numbers in this range fit them.
fn first_vertex((least, most): (usize, usize), count: usize) -> Option<usize> {
    let first = usize::from(least > 0);
    (most < first + count && count > 0).then_some(first)
}

impl<'a> Outline<'a> {
    fn edge_count(&self) -> usize {
        self.keys.as_chunks().0.iter().filter(|&&[_, to]| to != NOBODY).count()
    }

    /// Adds the vertices that a count promises, since some may have no edge.
    pub fn declare(&mut self, count: &'a str, network: Network) -> Result<(), Error> {
        let vertices = number(count, b'V', 1, MOST_VERTICES as u32)? as usize;
        self.promised = Some((count, vertices));
        let Some((least, most)) = range(&self.keys) else {
            let word = tokens(self.text).find(|word| integer(word).is_none()).unwrap_or(count);
            return if network == Network::Any {
                Ok(())
            } else {
                number(word, b'V', 0, 0).map(drop)
            };
        };
        let has_zero = least == 0 || self.ends.iter().flatten().any(|end| *end == "0");
        let first = usize::from(!has_zero || network != Network::Any);
        if least < first || most >= first + vertices {
            let stray = if least < first { least } else { most } as i64;
            let word = tokens(self.text).find(|word| integer(word) == Some(stray));
            let error = Error::about(word.unwrap_or(count), Code::VertexOutside);
            return Err(error
                .with("vertex", stray)
                .with("least", first)
                .with("most", first + vertices - 1));
        }
        self.first_vertex = Some(first);
        if !self.is_lists || self.keys.len() - 2 * self.edge_count() < 2 * vertices {
            self.keys.extend((first..first + vertices).flat_map(|vertex| [key_of(vertex), NOBODY]));
        }
        Ok(())
    }

    /// Holds the edges to a header that is known to be one.
    pub fn count(&mut self, header: &[&'a str], network: Network) -> Result<(), Error> {
        let found = self.edge_count();
        let needed = 2 + usize::from(network == Network::CountedWithStart);
        if let Some(&name) = b"VES".get(header.len()).filter(|_| header.len() < needed)
            && network != Network::Any
        {
            let place = header.first().unwrap_or(&self.text);
            let code = if name == b'S' { Code::MissingStart } else { Code::MissingCounts };
            return Err(Error::about(place, code));
        }
        if let Some(extra) = header.get(needed).filter(|_| network != Network::Any) {
            return Err(Error::about(extra, Code::TooManyNumbers).with("expected", needed));
        }
        number(header[0], b'V', 1, MOST_VERTICES as u32)?;
        if let Some(edges) = header.get(1) {
            let expected = number(edges, b'E', 0, MOST_EDGES as u32)? as usize;
            if expected != found && !(self.is_lists && 2 * expected == found) {
                let error = Error::about(edges, Code::EdgeCount);
                return Err(error.with("expected", expected).with("found", found));
            }
        } else if integer(header[0]) == Some(found as i64) && !self.is_lists {
            // It may count the edges or the vertices, which is all one if it adds no vertex.
            let is_unseen = |first: usize| {
                let mut seen = vec![false; found + 1];
                self.keys.iter().filter_map(|&key| number_of(key)).for_each(|n| seen[n] = true);
                seen[first..first + found].contains(&false)
            };
            let first = range(&self.keys).and_then(|range| first_vertex(range, found));
            let error = Error::about(header[0], Code::AmbiguousCount);
            return if first.is_some_and(is_unseen) { Err(error) } else { Ok(()) };
        }
        self.ends[0] = header.get(2).copied().or(self.ends[0]);
        self.declare(header[0], network)
    }

    /// Takes the first of the edges as `V E`, if E edges follow and their vertices fit.
    pub fn count_if_fit(&mut self, first_gap: Option<usize>) -> Result<(), Error> {
        let header: Header = tokens(self.text).take(2).collect();
        let Some(&[vertices @ (1..), edges @ (0..)]) =
            header.iter().map(|word| integer(word)).collect::<Option<Vec<_>>>().as_deref()
        else {
            return Ok(());
        };
        let (found, rest) = (self.edge_count() - 1, &self.keys[2..]);
        let fit =
            |keys: &[Key]| range(keys).and_then(|r| first_vertex(r, vertices as usize)).is_some();
        let are_named = rest.iter().all(|key| key % 2 == 1)
            && tokens(self.text).nth(2).is_some_and(|name| integer(name).is_none());
        if are_named || edges == found as i64 && fit(rest) {
            self.keys.drain(..2);
            self.text = after(self.text, header[1]);
            return self.count(&header, Network::Any);
        }
        let counted = first_gap.filter(|&gap| gap > 4 && gap as i64 == 2 * edges + 2);
        if counted.is_some_and(|gap| fit(&self.keys[2..gap])) {
            let error = Error::about(header[1], Code::EdgeCount);
            return Err(error.with("expected", edges).with("found", found));
        }
        // A header that miscounts is an edge by this rule, which its writer would not expect.
        if found > 1 && (edges == found as i64 && vertices > 3 || edges > 1 && fit(rest)) {
            let notice = Error::about(header[0], Code::CountsAsEdge);
            self.notices.push(notice.with("v", vertices).with("e", edges));
        }
        Ok(())
    }
}
