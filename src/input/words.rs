//! The words that mean something around an input: headings, labels and the names of numbers.

use super::plain::{FOREIGN, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Input,
    Output,
    /// "Answer 15" gives an answer, where "Output 1" only numbers its heading.
    Answer,
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte >= FOREIGN
}

fn is_one_of(word: &[u8], choices: &str) -> bool {
    word.len() > 1
        && choices
            .as_bytes()
            .split(|&byte| byte == b' ')
            .any(|choice| word.eq_ignore_ascii_case(choice))
}

/// Two letters together, or any outside ASCII: more than a slip of the finger.
pub fn has_word(bytes: &[u8]) -> bool {
    bytes.iter().any(|&byte| byte >= FOREIGN)
        || bytes.windows(2).any(|pair| is_letter(pair[0]) && is_letter(pair[1]))
}

/// The Korean is in the bytes that `plain` gives it.
pub fn heading(bytes: &[u8]) -> Option<Heading> {
    let english =
        |choices| bytes.split(|&b| !b.is_ascii_alphabetic()).any(|w| is_one_of(w, choices));
    let korean = |pair: &[u8]| bytes.windows(pair.len()).any(|part| part == pair);
    if english("answer ans expected") || korean(b"\x84") {
        Some(Heading::Answer)
    } else if english("output out result") || korean(b"\x82\x83") || korean(b"\x85\x86") {
        Some(Heading::Output)
    } else if english("input case test testcase tc sample example")
        || [&b"\x81\x83"[..], b"\x87\x88", b"\x89"].into_iter().any(korean)
    {
        Some(Heading::Input)
    } else {
        None
    }
}

/// The letter that the problems use for a name, in upper case.
fn letter_of(word: &[u8]) -> Option<u8> {
    if let [letter] = word {
        return match letter.to_ascii_uppercase() {
            b'H' => Some(b'N'),
            b'W' => Some(b'M'),
            letter => b"NMKABC".contains(&letter).then_some(letter),
        };
    }
    let names = [(b'N', "rows height"), (b'M', "cols columns width"), (b'K', "breaks")];
    names.iter().find(|(_, choices)| is_one_of(word, choices)).map(|name| name.0)
}

fn words_and_numbers(line: Span, plain: &[u8]) -> impl Iterator<Item = Span> {
    line.split(plain, |byte| b" \t,;|=:(){}[]\"'`".contains(&byte))
}

/// A line of names alone, such as a spreadsheet's `K,N`.
pub fn names(line: Span, plain: &[u8]) -> Option<Vec<u8>> {
    words_and_numbers(line, plain).take(4).map(|word| letter_of(word.of(plain))).collect()
}

/// A line such as `int n = 5, k = 17;`, in which every number follows its name.
pub fn named_numbers(line: Span, plain: &[u8]) -> Option<Vec<(u8, Span)>> {
    let assigns = line.of(plain).iter().any(|byte| b"=:".contains(byte));
    let mut found: Vec<(u8, Span)> = Vec::new();
    let mut name = None;
    for token in words_and_numbers(line, plain) {
        let bytes = token.of(plain);
        if is_letter(bytes[0]) {
            name = letter_of(bytes);
            (assigns || name.is_some()).then_some(())?;
        } else if let Some(name) = name.take() {
            (found.len() < 4).then(|| found.push((name, token)))?;
        } else {
            // Only the thousands of the number before may have no name.
            let number = &mut found.last_mut()?.1;
            let follows = number.end + 1 == token.start && plain[number.end as usize] == b',';
            number.end = (follows && token.len() == 3).then_some(token.end)?;
        }
    }
    (!found.is_empty()).then_some(found)
}
