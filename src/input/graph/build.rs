//! Numbers the vertices of an outline, and gives each its neighbours.

use super::names::{Key, NOBODY, Names, number_of};
use super::outline::Outline;
use super::tokens::is_digits;
use super::{MOST_EDGES, MOST_VERTICES};
use crate::decimal::decimal;
use crate::error::Code;
use crate::input::plain::plain;
use crate::input::tokens::trim;
use crate::problems::{Network, Starts};
use crate::spaces::{Case, Graph, Id, Lists, Notation, Space, Written};
use crate::{Error, Options, Problem};
use std::collections::BinaryHeap;
use std::rc::Rc;

/// The positions of some names in ascending order: as numbers if they all are, else as text.
fn ascending(names: &[String]) -> Vec<Id> {
    let are_numbers = names.iter().all(|name| is_digits(name));
    let rank = |(id, name): (Id, _)| (if are_numbers { str::len(name) } else { 0 }, name, id);
    // A heap sorts in a tenth of the code that `sort` takes.
    let heap: BinaryHeap<_> = (0..).zip(names.iter().map(String::as_str)).map(rank).collect();
    heap.into_sorted_vec().iter().map(|ranked| ranked.2).collect()
}

/// Turns each key into its vertex's position, and returns the vertices' names.
#[inline(never)]
fn number_vertices(keys: &mut [Key], words: &Names) -> Result<Vec<String>, Error> {
    // `NOBODY` wraps round to the first place, which no key has.
    let place = |key: Key| key.wrapping_add(1) as usize;
    let mut ids = vec![NOBODY; keys.iter().map(|&key| place(key)).max().unwrap_or(0) + 1];
    ids[0] = 0;
    let mut order = Vec::new();
    for &key in keys.iter() {
        if ids[place(key)] == NOBODY {
            ids[place(key)] = 0;
            order.push(key);
        }
    }
    if order.len() > MOST_VERTICES {
        return Err(Error::new(Code::GraphTooLarge));
    }
    let name = |&key: &Key| number_of(key).map_or_else(|| words.word(key).into(), decimal);
    if order.iter().all(|key| key % 2 == 0) {
        order = (0..ids.len() as Key - 1).filter(|&key| ids[place(key)] == 0).collect();
    } else if order.iter().all(|&key| is_digits(words.word(key))) {
        let names: Vec<_> = order.iter().map(name).collect();
        order = ascending(&names).iter().map(|&at| order[at as usize]).collect();
    }
    ids[0] = NOBODY;
    for (id, &key) in (0..).zip(&order) {
        ids[place(key)] = id;
    }
    for key in keys {
        *key = ids[place(*key)];
    }
    Ok(order.iter().map(name).collect())
}

/// The same where the vertices are `count` numbers in a row, which need no table.
#[inline(never)]
fn number_counted(keys: &mut [Key], first: usize, count: usize) -> Vec<String> {
    for key in keys {
        *key = if *key == NOBODY { NOBODY } else { *key / 2 - first as Id };
    }
    (first..first + count).map(decimal).collect()
}

/// The arcs that would have to be added for each to have one back.
fn missing_returns(lists: &Lists) -> Vec<Id> {
    let order: Vec<_> = lists.vertices().collect();
    let inward = lists.reversed(&order);
    let (outward, mut missing) = (inward.reversed(&order), Vec::new());
    for from in order {
        let mut own = outward.of(from).iter().peekable();
        for &to in inward.of(from) {
            while own.next_if(|&&next| next < to).is_some() {}
            if own.next_if_eq(&&to).is_none() {
                missing.extend([from, to]);
            }
        }
    }
    missing
}

fn find(names: &[String], option: &'static str, text: &str) -> Result<Id, Error> {
    let name = plain(text, None);
    let found = [&name[..], trim(&name)].map(|name| names.iter().position(|each| each == name));
    let error = || Error::new(Code::NoSuchVertex).with("name", option).quoting(text);
    found[0].or(found[1]).map(|id| id as Id).ok_or_else(error)
}

pub fn case(
    problem: Problem,
    network: Network,
    outline: &mut Outline,
    words: &Names,
    options: &Options,
) -> Result<Case, Error> {
    let mut pairs = std::mem::take(&mut outline.keys);
    // An edge may be listed from both ends, and a vertex declared twice.
    if pairs.len() / 2 > 2 * (MOST_EDGES + MOST_VERTICES) {
        return Err(Error::new(Code::GraphTooLarge));
    }
    let names = match outline.first_vertex.zip(outline.promised) {
        Some((first, (_, count))) => number_counted(&mut pairs, first, count),
        None => number_vertices(&mut pairs, words)?,
    };
    if let Some((count, _)) = outline.promised.filter(|promised| promised.1 != names.len()) {
        return Err(Error::about(count, Code::VertexCount).with("found", names.len()));
    } else if names.is_empty() {
        return Err(Error::new(Code::NoGraph));
    }

    let may_be_directed = problem.options().contains(&"directed");
    // An exercise's edges are written back in its own form, which has no arrows.
    let has_arrows = outline.has_arrows && network == Network::Any;
    let is_one_way = outline.is_lists || has_arrows || options.directed;
    let mut lists = Lists::new(names.len(), &pairs, !is_one_way);
    let is_checked = is_one_way && !(may_be_directed && (has_arrows || options.directed));
    let missing = if is_checked { missing_returns(&lists) } else { Vec::new() };
    let is_directed = has_arrows || options.directed || !missing.is_empty();
    if lists.neighbours.len() > if is_directed { MOST_EDGES } else { 2 * MOST_EDGES } {
        return Err(Error::new(Code::GraphTooLarge));
    }
    if is_directed && !may_be_directed {
        lists = Lists::new(names.len(), &[&pairs[..], &missing].concat(), false);
    }
    if (is_directed || outline.has_arrows) && !may_be_directed {
        outline.notices.push(Error::new(Code::DirectionIgnored));
    } else if let [to, from, ..] = missing[..] {
        let notice = Error::new(Code::ReadAsDirected).quoting_as("from", &names[from as usize]);
        outline.notices.push(notice.quoting_as("to", &names[to as usize]));
    }
    if network == Network::CountedWithStart || options.order.as_deref() == Some("sorted") {
        let order = ascending(&names);
        lists = lists.reversed(&order).reversed(&order);
    }

    let is_sweep = problem.rules(None).starts == Starts::InTurn;
    let (mut stated, mut ends) = ([None; 2], [None; 2]);
    for (at, (name, option)) in
        [("start", &options.start), ("goal", &options.goal)].iter().enumerate()
    {
        let vertex = |text| find(&names, name, text);
        match outline.ends[at] {
            Some(text) if is_sweep => outline.ignored.push(text),
            text => stated[at] = text.map(vertex).transpose()?,
        }
        ends[at] = option.as_deref().map(vertex).transpose()?.or(stated[at]);
    }
    let sources = if is_sweep { lists.vertices().collect() } else { vec![ends[0].unwrap_or(0)] };
    let notation = match outline.is_lists && !lists.neighbours.is_empty() {
        _ if is_directed => Notation::Arrows,
        true => Notation::Lists,
        false => Notation::Edges,
    };
    let written = Rc::new(Written { notation, pairs, ends: stated });
    let graph = Graph {
        names: names.into(),
        directed: is_directed && may_be_directed,
        lists: lists.into(),
        written,
    };
    Ok(Case { space: Space::Graph(graph), sources, goal: ends[1] })
}
