//! Rewrites the ways of textbooks into the few that [`shapes`](super::shapes) knows.

use super::names::is_long;
use super::tokens::{Mark, Token, token};
use super::words::{field, is_nothing};

/// Drops the "and" and the full stop of `A-B, and C-D.`, unless other words make it a sentence.
fn drop_grammar(tokens: &mut [Token]) {
    let is_word = |text| is_long(text) && text != "and" && field(text).is_none();
    let is_joint = |each: &Token| !each.is_name() && each.mark != Mark::Other;
    if tokens.iter().any(|each| is_word(each.text)) || !tokens.iter().any(is_joint) {
        return;
    }
    for at in 2..tokens.len() {
        if let [before, and, next] = &mut tokens[at - 2..=at]
            && (and.text, and.mark, next.follows_comma) == ("and", Mark::Name, false)
            && (before.is_name() || before.mark == Mark::Close || before.text == ">")
            && (next.is_name() || matches!(next.mark, Mark::Open | Mark::Other))
        {
            (and.text, next.follows_comma) = ("", true);
        }
    }
    if let [.., last] = tokens
        && let Some(name) = last.text.strip_suffix('.').filter(|_| last.mark == Mark::Other)
    {
        (last.text, last.mark) = (name, token(name, false).0);
    }
}

/// A token is dropped by emptying its text.
pub fn rewrite(tokens: &mut Vec<Token>) {
    drop_grammar(tokens);
    for at in 0..tokens.len() {
        let rest = &mut tokens[at..];
        let text = |at: usize| rest.get(at).map_or("", |token| token.text);
        let dropped: &[usize] = match (text(0), text(1), text(2), text(3), text(4)) {
            ("V" | "E", "(", _, ")", "=") => &[1, 2, 3],
            ("G", "=", "(", "V", "E") if text(5) == ")" => &[0, 1, 2, 3, 4, 5],
            ("Adj" | "adj", "[", _, "]", "=" | ":" | "->" | ">") => {
                (rest[2].depth, rest[2].follows_comma) = (rest[0].depth, rest[0].follows_comma);
                rest[4].mark = Mark::Colon;
                &[0, 1, 3]
            }
            ("[", _, "]", "->" | ">", _) => &[0, 2],
            ("<", _, _, ">", _) if rest[2].follows_comma => {
                rest.swap(2, 3);
                &[0]
            }
            _ => &[],
        };
        dropped.iter().for_each(|&at| rest[at].text = "");
    }
    tokens.retain(|token| !token.text.is_empty());
    // Only a linked list ends in `NULL` or `/`, so its first arrow is the colon of a list.
    let has_commas = tokens.iter().any(|token| token.follows_comma);
    if let [_, joint @ Token { mark: Mark::Arrow | Mark::Colon, .. }, .., last] = &mut tokens[..]
        && last.mark != Mark::Quoted
        && (last.text == "/" || is_nothing(last.text))
    {
        last.mark = Mark::Close;
        joint.mark = if has_commas { joint.mark } else { Mark::Colon };
    }
}
