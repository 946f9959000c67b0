//! Gathers the blocks of one case into one list of pairs, and accounts for the others.

use super::blocks::Block;
use super::counts::take_header;
use super::matrix;
use super::names::{Key, NOBODY, Names, is_long, key_of, number_of};
use super::prose::Census;
use super::shapes::Shape;
use super::words::{FORMATS, Field, Format};
use crate::Error;
use crate::error::Code;
use crate::input::plain::{after, spanning};
use crate::input::tokens::{skip_any, trim};
use crate::input::vocabulary::is_one_of;
use crate::problems::{Answer, Network};

/// What a text says of a graph.
#[derive(Default)]
pub struct Outline<'a> {
    /// From its first line of data to its last.
    pub text: &'a str,
    /// In pairs: an edge, or a vertex and `NOBODY`.
    pub keys: Vec<Key>,
    /// Whether an undirected edge would be there twice, once from each end.
    pub is_lists: bool,
    pub has_arrows: bool,
    /// The names of the start and the goal.
    pub ends: [Option<&'a str>; 2],
    /// The number of vertices, and where the text says so.
    pub promised: Option<(&'a str, usize)>,
    /// The first of them, if they are all the numbers from there on.
    pub first_vertex: Option<usize>,
    pub output: Option<&'a str>,
    pub ignored: Vec<&'a str>,
    pub notices: Vec<Error>,
}

pub struct Gatherer<'a, 'b> {
    pub plain: &'a str,
    pub names: &'b Names<'a>,
    pub network: Network,
    pub answer: Answer,
    pub format: Option<Format>,
}

fn is_edges(block: &Block) -> bool {
    matches!(block.shape, Shape::Rows(2) | Shape::Edges | Shape::Arrows)
}

/// Whether every second neighbour is a number that has no list, as in `a: b 5 c 3`.
fn has_weights(keys: &[Key], has_arrows: bool) -> bool {
    let pairs: &[[Key; 2]] = keys.as_chunks().0;
    if pairs.first().is_none_or(|first| first[1] != NOBODY) {
        return false;
    }
    let mut weights = Vec::new();
    for list in pairs.chunk_by(|_, next| next[1] != NOBODY) {
        let (twos, rest) = list[1..].as_chunks();
        let is_weighted = |&[[head, to], [_, weight]]: &[[Key; 2]; 2]| {
            weights.push(weight);
            head == list[0][0] && weight % 2 == 0 && (has_arrows || to % 2 == 1)
        };
        if list[0][1] != NOBODY || !rest.is_empty() || !twos.iter().all(is_weighted) {
            return false;
        }
    }
    let mut is_head = vec![false; weights.iter().max().map_or(0, |&most| most as usize + 1)];
    for pair in pairs {
        is_head.get_mut(pair[0] as usize).into_iter().for_each(|head| *head = true);
    }
    weights.iter().any(|&weight| !is_head[weight as usize])
}

impl<'a> Gatherer<'a, '_> {
    /// Takes the last numbers, if they come after the graph and have the shape of its answer.
    fn take_output(&self, blocks: &mut Vec<Block<'a>>) -> Option<&'a str> {
        let from = (blocks.len().saturating_sub(2).max(1)..blocks.len()).find(|&from| {
            let (first, rest) = (&blocks[from], &blocks[from..]);
            let Shape::Rows(width) = first.shape else { return false };
            let len: usize = rest.iter().map(|block| block.keys.len()).sum();
            let has_shape = match self.answer {
                Answer::Table => false,
                Answer::BothOrders => len == 2 * width && width != 2,
                Answer::CountAndSizes => width == 1 && first.keys[0] == key_of(len - 1),
                _ => len == 1,
            };
            let is_numbers = |block: &Block| {
                matches!(block.shape, Shape::Rows(_)) && block.keys.iter().all(|key| key % 2 == 0)
            };
            let is_graph = |block: &Block| is_edges(block) || block.shape == Shape::Lists;
            has_shape && rest.iter().all(is_numbers) && blocks[..from].iter().any(is_graph)
        })?;
        let text = spanning(self.plain, blocks[from].text, blocks[blocks.len() - 1].text);
        blocks.truncate(from);
        Some(text)
    }

    /// Turns names that stand alone into vertices with no edges, unless they may be a title.
    fn declare_lone_names(&self, block: &mut Block, follows_data: bool) {
        let is_short = |&key: &Key| !is_long(self.names.word(key));
        let is_marked =
            block.text.contains("\":") || block.text.contains("':") || block.text.contains('>');
        let are_vertices = match block.shape {
            Shape::Rows(1) => {
                block.keys.iter().all(|key| key % 2 == 1 && is_short(key))
                    && !block.text.contains(['.', '#'])
                    && !block.text.contains("00")
            }
            Shape::Setting(Field::Vertices) => block.keys.len() > 1 || block.keys[0] % 2 == 1,
            Shape::Lists => {
                let is_bare = block.keys.chunks(2).all(|pair| pair[1] == NOBODY);
                if is_bare && (follows_data || is_marked || block.keys.iter().all(is_short)) {
                    block.shape = Shape::Setting(Field::Graph(None));
                }
                false
            }
            _ => false,
        };
        if are_vertices {
            block.keys = block.keys.iter().flat_map(|&key| [key, NOBODY]).collect();
            block.shape = Shape::Setting(Field::Graph(None));
        }
    }

    pub fn gather(&self, mut blocks: Vec<Block<'a>>) -> Result<Outline<'a>, Error> {
        if let Some(fault) = blocks.iter_mut().find_map(|block| block.fault.take()) {
            return Err(fault);
        }
        let mut outline = Outline { text: &self.plain[..0], ..Outline::default() };
        let comments = blocks.extract_if(.., |block| block.shape == Shape::Comment);
        outline.ignored.extend(comments.map(|block| block.text));
        if self.network == Network::Any && matches!(self.format, None | Some(Format::Matrix)) {
            matrix::convert(&mut blocks, self.format)?;
        }
        outline.output = self.take_output(&mut blocks);
        let mut header = take_header(&mut blocks, self.network);

        // The largest block shows how the graph is written. Brackets show it best.
        let weight = |block: &&Block| match block.shape {
            Shape::Lists => {
                (block.is_closed, block.keys.chunks(2).filter(|p| p[1] != NOBODY).count())
            }
            _ => (block.is_closed, block.keys.len() / 2 + 1),
        };
        let candidates =
            blocks.iter().filter(|block| is_edges(block) || block.shape == Shape::Lists);
        let main =
            candidates.max_by_key(weight).map(|main| (main.text, main.shape, main.is_closed));
        let (main_text, main_shape, is_closed) = main.unwrap_or(("", Shape::Edges, false));
        outline.is_lists = main_shape == Shape::Lists;
        let (mut data, mut others, mut count) = (Vec::new(), Vec::new(), None);
        for mut block in blocks {
            let is_alike =
                if outline.is_lists { block.shape == Shape::Lists } else { is_edges(&block) };
            let is_data = match is_closed {
                true => block.text.as_ptr() == main_text.as_ptr(),
                false => is_alike,
            };
            if !is_data {
                self.declare_lone_names(&mut block, !data.is_empty() && !is_closed);
            }
            let value =
                || trim(skip_any(block.text.trim_start_matches(|c| c != '=' && c != ':'), "=:"));
            match block.shape {
                _ if is_data => data.push(block),
                Shape::Setting(Field::Graph(_)) => data.push(block),
                Shape::Setting(Field::Start) => outline.ends[0] = Some(value()),
                Shape::Setting(Field::Goal) => outline.ends[1] = Some(value()),
                Shape::Setting(Field::Vertices) => count = Some(value()),
                Shape::Setting(_) => outline.has_arrows = !is_one_of(value(), "false 0 no"),
                _ => others.push(block),
            }
        }

        let mut census = Census::of(&data, self.names, self.plain);
        if let Some(heading) = data.first_mut().and_then(|first| census.take_heading(first)) {
            data[0].text = after(self.plain, heading);
            outline.ignored.push(heading);
            census = Census::of(&data, self.names, self.plain);
        }
        for block in &others {
            census.dismiss(block, is_closed)?;
            outline.ignored.push(block.text);
        }
        let Some((first, last)) = data.first().zip(data.last()) else {
            header.extend(count);
            return match header[..] {
                [] => Err(Error::new(Code::NoGraph)),
                [lone] if count.is_none() => Err(Error::about(lone, Code::NoGraph)),
                _ => outline.count(&header, self.network).map(|()| outline),
            };
        };
        let has = |shape| data.iter().find(|block| block.shape == shape);
        if let (Some(dashes), Some(_)) = (has(Shape::Edges), has(Shape::Arrows)) {
            return Err(dashes.error(Code::MixedFormats));
        }
        outline.has_arrows |= has(Shape::Arrows).is_some();
        let is_matrix = outline.is_lists && is_closed && !main_text.contains(':');
        let is_given = match self.format {
            Some(Format::Edges) => !outline.is_lists,
            Some(Format::Matrix) => is_matrix,
            _ => true,
        };
        if let Some(format) = self.format.filter(|_| !is_given) {
            return Err(first.error(Code::WrongFormat).with("format", FORMATS[format as usize].1));
        }
        outline.text = spanning(self.plain, first.text, last.text);
        let (may_be_counted, first_gap) = (first.shape == Shape::Rows(2), first.first_gap);
        let has_others = data.len() > 1;
        if outline.is_lists {
            census.refuse_joined_names(&data)?;
        }
        for block in data {
            census.refuse_titles(&block, has_others)?;
            if outline.keys.is_empty() {
                outline.keys = block.keys;
            } else {
                outline.keys.extend_from_slice(&block.keys);
            }
        }
        if self.format.is_none() && has_weights(&outline.keys, outline.has_arrows) {
            return Err(Error::about(outline.text, Code::WeightedEdges));
        }
        if is_matrix && outline.keys.starts_with(&[0, NOBODY, key_of(1), NOBODY, key_of(1)]) {
            let is_unused = !outline.keys[1..].iter().any(|&key| number_of(key) == Some(0));
            outline.notices.extend(is_unused.then(|| Error::new(Code::FirstListEmpty)));
        }

        if !header.is_empty() || self.network != Network::Any {
            if outline.is_lists && self.network != Network::Any {
                header.clear();
            }
            outline.count(&header, self.network)?;
        } else if let Some(count) = count {
            outline.declare(count, self.network)?;
        } else if may_be_counted {
            outline.count_if_fit(first_gap)?;
        }
        Ok(outline)
    }
}
