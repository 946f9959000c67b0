//! A number for each name. A small number stands for itself, so that most graphs need no hashing.

use super::tokens::{Mark, Token, is_digits};
use crate::input::tokens::{count, is_letter};
use crate::spaces::Lists;

/// Twice a number below a million, or else one more than twice a word's index.
pub type Key = u32;

/// In place of a neighbour, it says only that the vertex before it exists.
pub const NOBODY: Key = Lists::NOBODY;
pub const MOST_DIGITS: usize = 6;
/// More than a graph within the limits can have, even with the prose around it.
const MOST_WORDS: usize = 1 << 18;

pub fn key_of(number: usize) -> Key {
    2 * number as Key
}

pub fn number_of(key: Key) -> Option<usize> {
    key.is_multiple_of(2).then_some(key as usize / 2)
}

/// Whether a name could be a word of a sentence, as `7`, `B` and `v12` could not.
pub fn is_long(name: &str) -> bool {
    count(name, is_letter) > 1
}

#[derive(Default)]
pub struct Names<'a> {
    /// Each where it first appears.
    pub words: Vec<&'a str>,
    /// A hash table of keys, in which 0 is a free slot.
    slots: Vec<Key>,
}

impl<'a> Names<'a> {
    fn slot(&self, word: &str) -> usize {
        let mix =
            |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1).rotate_left(15);
        let mut at = word.bytes().fold(1, mix) as usize;
        loop {
            at &= self.slots.len() - 1;
            if self.slots[at] == 0 || self.word(self.slots[at]) == word {
                return at;
            }
            at += 1;
        }
    }

    pub fn find(&self, word: &str) -> Option<Key> {
        self.words.first().map(|_| self.slots[self.slot(word)]).filter(|&key| key != 0)
    }

    /// `07` is 7, unless it is in quotes.
    pub fn key(&mut self, token: &Token<'a>) -> Key {
        let mut word = token.text;
        if is_digits(word) {
            while token.mark == Mark::Name && word.len() > 1 && word.starts_with('0') {
                word = &word[1..];
            }
            if word.len() == 1 || word.len() <= MOST_DIGITS && !word.starts_with('0') {
                return key_of(
                    word.bytes().fold(0, |sum, digit| sum * 10 + usize::from(digit & 15)),
                );
            }
        }
        if 2 * self.words.len() >= self.slots.len() {
            self.slots = vec![0; 16.max(4 * self.slots.len())];
            for index in 0..self.words.len() {
                let at = self.slot(self.words[index]);
                self.slots[at] = key_of(index) + 1;
            }
        }
        let at = self.slot(word);
        if self.slots[at] == 0 {
            self.slots[at] = key_of(self.words.len()) + 1;
            self.words.push(word);
        }
        self.slots[at]
    }

    pub fn is_full(&self) -> bool {
        self.words.len() > MOST_WORDS
    }

    /// The empty text for a key that is no word.
    pub fn word(&self, key: Key) -> &'a str {
        self.words.get(key as usize / 2).filter(|_| key % 2 == 1).unwrap_or(&"")
    }
}
