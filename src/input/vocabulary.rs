//! The words that mean something around an input: labels, and the names of numbers.

use super::piece::Role;
use super::plain::{after, before, offset, spanning};
use super::tokens::{integer, is_letter, may_be_thousands, skip_any, trim, words};

/// The words that a label may have. Of those in one label, the first in this list gives its role.
const LABELS: [(Option<Role>, &str); 6] = [
    (Some(Role::Input), "input inputs stdin 입력 인풋"),
    (Some(Role::OwnOutput), "actual got 실제"),
    (Some(Role::Answer), "answer ans expected should correct 정답 답 예상 기대 기댓 올바른"),
    (Some(Role::Output), "output outputs out stdout result 출력 결과 아웃풋"),
    (
        Some(Role::Unlabelled),
        "case cases test testcase tc sample samples example examples 입출력 예제 예시 예 반례 테스트 케이스",
    ),
    (None, "the is be but and for standard data copy txt 복사 값 실행 은 는 이 가"),
];
/// These turn an output into what the writer's own program printed.
const OWNERS: &str = "my your 내 제 나의";
/// These may stand for `=` between a name and its number.
const LINKS: &str = "is 이 가 은 는";

pub fn is_one_of(word: &str, choices: &str) -> bool {
    choices.split_ascii_whitespace().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// Whether a text calls something a grid.
pub fn names_a_grid(text: &str) -> bool {
    words(text).any(|word| is_one_of(word, "grid map maps maze board matrix graph 미로 지도 맵"))
}

/// The roles in a word, as bits by their place in `LABELS`. Korean runs several words together.
fn roles_in(word: &str) -> Option<u8> {
    let mut rest = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut roles = 0;
    while !rest.is_empty() {
        let starts = |known: &&str| match known.is_ascii() {
            true => rest.eq_ignore_ascii_case(known),
            false => rest.starts_with(known),
        };
        let (place, known) = LABELS.iter().enumerate().find_map(|(place, (_, words))| {
            Some((place, words.split_ascii_whitespace().find(starts)?))
        })?;
        (roles, rest) = (roles | 1 << place, &rest[known.len()..]);
    }
    (roles != 0).then_some(roles)
}

/// The role that a label at the start of a text gives, and what follows the label. A label says
/// only that, up to a colon, the data or the line's end: a sentence is never one.
pub fn label(text: &str) -> Option<(Role, &str)> {
    let (mut roles, mut is_own, mut rest) = (0u8, false, text);
    let role = |roles: u8| LABELS.get(roles.trailing_zeros() as usize)?.0;
    let mut parts = words(text).take(12);
    while let Some(word) = parts.next() {
        let gap = before(rest, word);
        if roles != 0 && gap.contains([':', '=', '>']) {
            break;
        } else if roles != 0 && gap == "[" {
            // A notebook's `Out[3]:` stands before any value.
            return None;
        }
        // "Output 1" numbers its heading, where "Answer 1" gives an answer.
        let is_numbering = word.len() <= 2
            && word.starts_with(|c| matches!(c, '1'..='9'))
            && role(roles).is_some()
            && (role(roles) != Some(Role::Answer) || after(text, word).starts_with(':'))
            && parts.clone().next().is_none_or(|next| {
                is_letter_first(next) || spanning(text, word, next).contains([':', ')'])
            });
        match roles_in(word) {
            Some(more) => roles |= more,
            None if is_one_of(word, OWNERS) => is_own = true,
            None if is_numbering => {}
            None => break,
        }
        rest = after(text, word);
    }
    let role = role(roles)?;
    let data = skip_any(skip_any(rest, " \t*)]"), ":=> \t*");
    let data = data.strip_prefix("->").unwrap_or(data);
    let is_marked = before(rest, data).contains(':');
    let is_aside = data.strip_prefix('(').is_some_and(is_letter_first) && !data.contains('=');
    let data =
        if is_aside || skip_any(trim(data), ".").is_empty() { &data[..0] } else { trim(data) };
    let is_sentence = is_letter_first(data) && !is_marked && named_numbers(data).0.is_empty();
    let role = if is_own && role.is_output() { Role::OwnOutput } else { role };
    // `answer = 15` gives an answer, but in `result = [5, 17]` the word is a variable.
    let is_variable =
        role.is_output() && before(rest, data).contains('=') && integer(data).is_none();
    let is_call = rest.starts_with('(') && !is_aside;
    (!is_sentence && !is_variable && !is_call).then_some((role, data))
}

pub fn is_letter_first(text: &str) -> bool {
    text.starts_with(is_letter)
}

/// The letter that the problems use for a name. The line's two ends are `S` and `T`.
fn letter_of(word: &str) -> Option<u8> {
    const NAMES: [(u8, &str); 8] = [
        (b'N', "n h rows height"),
        (b'M', "m w cols columns width"),
        (b'K', "k breaks"),
        (b'A', "a"),
        (b'B', "b"),
        (b'C', "c"),
        (b'S', "start source src 수빈 수빈이 시작 출발"),
        (b'T', "target goal end dest destination 동생 목표 도착"),
    ];
    let word = word.trim_end_matches(['은', '는', '가']);
    NAMES.iter().find(|(_, choices)| is_one_of(word, choices)).map(|name| name.0)
}

/// The letters of a line of names alone, such as a spreadsheet's `K,N`.
pub fn names(text: &str) -> Option<Vec<u8>> {
    super::tokens::tokens(text).take(4).map(letter_of).collect()
}

/// The numbers that a text names, as `k = 17`, `K가 17` and `n, k = 5, 17` do. Also counts the
/// numbers and the words that have no part in that.
pub fn named_numbers(text: &str) -> (Vec<(u8, &str)>, usize, usize) {
    let mut found: Vec<(u8, &str)> = Vec::new();
    let (mut other_numbers, mut other_words) = (0, 0);
    // The names that wait for their numbers, and the word before this one.
    let (mut waiting, mut last, mut is_linked) = (Vec::new(), &text[..0], false);
    for word in words(text).take(64) {
        let gap = trim(&text[offset(text, last) + last.len()..offset(text, word)]);
        let is_thousands = |number: &str| {
            after(text, number) == after(text, last) && may_be_thousands(text, number, word)
        };
        if let Some(letter) = letter_of(word) {
            if !text[offset(text, last) + last.len()..].starts_with(',') {
                waiting.clear();
            }
            waiting.push(letter);
            is_linked = word.ends_with(['은', '는', '가']);
        } else if is_one_of(word, LINKS) && !waiting.is_empty() {
            is_linked = true;
        } else if is_letter_first(word) {
            other_words += 1;
            waiting.clear();
        } else if let Some(pair) =
            found.last_mut().filter(|p| waiting.is_empty() && is_thousands(p.1))
        {
            pair.1 = spanning(text, pair.1, word);
        } else if !waiting.is_empty()
            && (matches!(gap, "=" | ":") || gap.is_empty() && (is_linked || other_words == 0))
        {
            found.push((waiting.remove(0), word));
            is_linked = true;
        } else {
            other_numbers += usize::from(integer(word).is_some());
            waiting.clear();
        }
        last = word;
    }
    (found, other_numbers, other_words)
}
