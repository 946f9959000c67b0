//! A graph back to text that needs no `format`, and reads as the very same graph.

use super::names::{NOBODY, is_long};
use super::tokens::{Mark, is_digits, token};
use super::words::{introduces, is_nothing};
use crate::decimal::decimal;
use crate::input::vocabulary::label;
use crate::problems::Network;
use crate::spaces::{Case, Graph, Id, Notation};
use std::borrow::Cow;

/// Past this many edges no spaces are added, so that the text stays within its limit.
const MOST_SPACED: usize = 100_000;

fn quoted(name: &str) -> String {
    if name.contains('"') { ["'", name, "'"].concat() } else { ["\"", name, "\""].concat() }
}

/// A name, in quotes if it could be taken for anything else.
fn spelled(name: &String) -> Cow<'_, str> {
    let is_bare = match is_digits(name) {
        true => name.len() == 1 || !name.starts_with('0'),
        false => {
            token(name, false) == (Mark::Name, name.len())
                && !(name.starts_with(['#', '*', '•']) || introduces(name) || is_nothing(name))
                && name != "and"
                && label(&[name, ":"].concat()).is_none()
        }
    };
    if is_bare { name.into() } else { quoted(name).into() }
}

/// Whether `V E` above the edges would give exactly these vertices.
fn can_count(graph: &Graph, edges: &[[Id; 2]]) -> bool {
    let first = usize::from(graph.names[0] != "0");
    let is_used = first == 1 || edges.iter().any(|edge| edge[1] != NOBODY && edge.contains(&0));
    // `1 1` above the loop `1 1` would be a matrix too.
    is_used
        && graph.names.len() > 1
        && (first..).zip(graph.names.iter()).all(|(n, name)| decimal(n) == *name)
}

pub fn write(network: Network, graph: &Graph, case: &Case) -> String {
    let (notation, pairs) = (graph.written.notation, graph.written.pairs.as_chunks().0);
    let names: Vec<_> = graph.names.iter().map(spelled).collect();
    let name = |id: Id| &*names[id as usize];
    let edges = || pairs.iter().filter(|pair| pair[1] != NOBODY);
    let is_counted =
        network != Network::Any || notation != Notation::Lists && can_count(graph, pairs);
    let are_letters = graph.names.iter().all(|name| name.len() == 1 && !is_digits(name));
    let joint = match (notation, pairs.len() > MOST_SPACED) {
        (Notation::Arrows, false) => " -> ",
        (Notation::Arrows, true) => ">",
        _ if is_counted || are_letters && !names.iter().any(|name| name.len() > 1) => " ",
        (_, false) => " - ",
        (_, true) => "-",
    };

    let mut text = String::new();
    let mut add = |parts: &[&str]| parts.iter().for_each(|part| text.push_str(part));
    if is_counted {
        add(&[
            &decimal(names.len()),
            if network == Network::CountedInTwoLines { "\n" } else { " " },
        ]);
        add(&[&decimal(edges().count())]);
        if network == Network::CountedWithStart {
            add(&[" ", name(case.start())]);
        }
    }
    // Numbers have their own order, but other names have that of their first mentions.
    let mut is_mentioned = vec![false; names.len()];
    if graph.names.iter().all(|name| is_digits(name)) {
        edges().flatten().for_each(|&end| is_mentioned[end as usize] = true);
    }
    for (at, &[from, to]) in pairs.iter().enumerate() {
        let is_next = || pairs.get(at + 1).is_some_and(|next| next[0] == from);
        match notation {
            Notation::Lists if to == NOBODY => add(&["\n", name(from), ":"]),
            Notation::Lists => add(&[" ", name(to)]),
            _ if to != NOBODY => add(&["\n", name(from), joint, name(to)]),
            _ if is_counted || is_mentioned[from as usize] || is_next() => continue,
            Notation::Arrows => add(&["\n", name(from), " ->"]),
            _ if is_long(name(from)) => add(&["\n", &quoted(&graph.names[from as usize]), ":"]),
            _ => add(&["\n", name(from), ":"]),
        }
        for end in [from, to].into_iter().filter(|&end| end != NOBODY) {
            is_mentioned[end as usize] = true;
        }
    }
    for (label, end) in ["\nstart = ", "\ngoal = "].into_iter().zip(graph.written.ends) {
        if let Some(end) = end.filter(|_| network == Network::Any) {
            add(&[label, name(end)]);
        }
    }
    text.push('\n');
    if !is_counted {
        text.remove(0);
    }
    text
}
