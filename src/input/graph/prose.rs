//! Tells the lines of a graph from the words around it. What could be either is refused.

use super::blocks::{Block, is_maze_row};
use super::names::{Key, NOBODY, Names, is_long};
use super::shapes::Shape;
use super::tokens::{Mark, Statement, Token};
use super::words::is_heading;
use crate::Error;
use crate::error::Code;
use crate::input::plain::{after, before};
use crate::input::tokens::{count, first_line};

/// What the names of a graph are like.
pub struct Census<'a, 'b> {
    plain: &'a str,
    names: &'b Names<'a>,
    /// How often each word is named.
    mentions: Vec<u32>,
    /// Of all the mentions: how many there are, how many are of words, and how many of long words.
    all: usize,
    words: usize,
    long: usize,
}

impl<'a, 'b> Census<'a, 'b> {
    pub fn of(blocks: &[Block], names: &'b Names<'a>, plain: &'a str) -> Self {
        let (mut mentions, mut all) = (vec![0; names.words.len()], 0);
        for block in blocks.iter().filter(|_| !names.words.is_empty()) {
            for pair in block.keys.chunks(2) {
                // A list names its own vertex once.
                let is_in_list = block.shape == Shape::Lists && pair[1] != NOBODY;
                for &key in pair[usize::from(is_in_list)..].iter().filter(|&&key| key != NOBODY) {
                    all += 1;
                    if key % 2 == 1 {
                        mentions[key as usize / 2] += 1;
                    }
                }
            }
        }
        let (mut words, mut long) = (0, 0);
        for (word, &count) in names.words.iter().zip(&mentions) {
            words += count as usize;
            long += if is_long(word) { count as usize } else { 0 };
        }
        Census { plain, names, mentions, all, words, long }
    }

    fn mentions(&self, key: Key) -> u32 {
        self.mentions.get(key as usize / 2).filter(|_| key % 2 == 1).copied().unwrap_or(0)
    }

    /// Whether a line could not be part of the graph. Nothing can be added to one that `is_closed`.
    fn is_prose(&self, line: &str, is_closed: bool) -> bool {
        let mut statement = Statement::default();
        statement.take(line);
        let is_vertex = |token: &Token| {
            let is_known = || self.names.find(token.text).is_some_and(|key| self.mentions(key) > 0);
            token.is_number() || token.mark == Mark::Quoted || is_known()
        };
        let tokens = &statement.tokens;
        let has = |marks: &[Mark]| tokens.iter().any(|token| marks.contains(&token.mark));
        let words: Vec<_> = tokens.iter().filter(|t| t.is_name() || is_long(t.text)).collect();
        let has_pair = words.windows(2).any(|pair| is_vertex(pair[0]) && is_vertex(pair[1]))
            || words.iter().filter(|word| word.depth > 0 && is_vertex(word)).count() > 1;
        let has_word = words.iter().any(|word| is_long(word.text) && !is_vertex(word));
        let is_joined = line.contains(" - ") || has(&[Mark::Arrow]);
        let is_sentence = words.len() > 1 && line.trim_ascii_end().ends_with(['.', '?', '!', ':'])
            || words.len() > 4 && !has(&[Mark::Colon])
            || words.iter().all(|word| is_heading(word.text));
        let stands_out = is_closed || self.long == 0 && words.len() != 2 || is_sentence;
        let is_title = self.long == 0 && !words.iter().any(|word| is_vertex(word));
        has_word && !has_pair && (stands_out || is_title) && (is_closed || !is_joined)
            || tokens.is_empty() && !is_maze_row(line)
    }

    /// Refuses a block that is not part of the graph, unless it is prose.
    pub fn dismiss(&self, block: &Block, is_closed: bool) -> Result<(), Error> {
        let Some(line) = block.text.split('\n').find(|line| !self.is_prose(line, is_closed)) else {
            return Ok(());
        };
        let code = match block.shape {
            Shape::Odd(code) => code,
            Shape::Rows(3) if block.keys[2].is_multiple_of(2) => Code::WeightedEdges,
            Shape::Rows(width) if width != 2 => Code::NotAnEdge,
            _ => Code::MixedFormats,
        };
        Err(Error::about(line.trim_ascii(), code))
    }

    /// The whole line on which a word first appears.
    fn line_of(&self, key: Key) -> &'a str {
        let above = before(self.plain, self.names.word(key)).trim_end_matches(|c| c != '\n');
        first_line(after(self.plain, above)).trim_ascii()
    }

    /// Takes a first line such as `source,target` off a block of edges, and returns it.
    pub fn take_heading(&mut self, block: &mut Block) -> Option<&'a str> {
        let (Shape::Rows(2), &[from, to, _, ..]) = (block.shape, &block.keys[..]) else {
            return None;
        };
        let is_one = |key| {
            let word = self.names.word(key);
            self.mentions(key) == 1 && is_heading(word) && (is_long(word) || self.words == 2)
        };
        (is_one(from) && is_one(to)).then(|| {
            block.keys.drain(..2);
            block.first_gap = block.first_gap.map(|gap| gap - 2).filter(|&gap| gap > 0);
            self.line_of(from)
        })
    }

    /// Refuses `A: BC` where every list's vertex is one letter, and `BC` is spelled with vertices.
    pub fn refuse_joined_names(&self, blocks: &[Block]) -> Result<(), Error> {
        let pairs = || blocks.iter().flat_map(|block| block.keys.chunks(2));
        if pairs().any(|pair| self.names.word(pair[0]).chars().count() != 1) {
            return Ok(());
        }
        let is_vertex = |c: char| self.names.find(c.encode_utf8(&mut [0; 4])).is_some();
        let is_joined =
            |word: &&str| is_long(word) && 2 * count(word, is_vertex) >= word.chars().count();
        let joined = pairs().map(|pair| self.names.word(pair[1])).find(is_joined);
        joined.map_or(Ok(()), |word| Err(Error::about(word, Code::JoinedNames)))
    }

    /// Refuses a line whose words are unlike the other names and appear nowhere else.
    pub fn refuse_titles(&self, block: &Block, has_others: bool) -> Result<(), Error> {
        // `Breadth-first` above other lines is written as an edge is.
        let is_hyphenated = block.shape == Shape::Edges
            && has_others
            && self.words == 2
            && !block.text.contains(' ');
        let is_edges = block.shape == Shape::Rows(2) || is_hyphenated && block.keys.len() == 2;
        if self.words == 0 || block.is_closed || !is_edges && block.shape != Shape::Lists {
            return Ok(());
        }
        let is_once = |key| self.mentions(key) == 1;
        let among_numbers = is_edges && self.all >= 2 * self.words && self.words <= 6;
        for (index, &[from, to]) in block.keys.as_chunks().0.iter().enumerate() {
            let Some(lone) = [from, to].into_iter().find(|&key| is_once(key)) else { continue };
            let is_wordy =
                [from, to].iter().any(|&key| is_once(key) && is_long(self.names.word(key)));
            let is_alone = [from, to].iter().all(|&key| is_once(key) || is_edges && key % 2 == 0);
            let is_apart = is_edges
                && (has_others && block.keys.len() == 2
                    || block.first_gap == Some(2) && index == 0
                    || block.first_gap == Some(2 * index) && block.keys.len() == 2 * index + 2);
            let is_unlike = 2 * self.long <= self.all && (self.long <= 6 || !is_edges);
            let is_odd = match is_once(from) && is_once(to) {
                true => among_numbers || is_wordy && (is_unlike || is_apart),
                false => is_wordy && is_alone && is_unlike && self.all > 2,
            };
            if is_odd {
                return Err(Error::about(self.line_of(lone), Code::AmbiguousTitle));
            }
        }
        Ok(())
    }
}
