//! A case that is a graph.

use super::Found;
use super::tokens::{integer, tokens};
use crate::error::Code;
use crate::problems::{Network, Starts};
use crate::spaces::{Case, Graph, Id, Space};
use crate::{Error, Options, Problem};

pub fn read(
    problem: Problem,
    network: Network,
    plain: &str,
    options: &Options,
) -> Result<Found, Error> {
    let mut words: Vec<&str> = tokens(plain).collect();
    let header = 2 + usize::from(network == Network::CountedWithStart);
    let count = |at: usize| words.get(at).and_then(|word| integer(word)).unwrap_or(-1);
    let mut start = options.start.clone();
    let mut names: Vec<String> = Vec::new();
    if count(1) >= 0 && count(1) as usize * 2 + header == words.len() {
        names = (1..=count(0)).map(|n| n.to_string()).collect();
        start = start.or(words[..header].get(2).map(|&word| word.into()));
        words.drain(..header);
    }
    let mut ids = Vec::new();
    for word in words {
        ids.push(names.iter().position(|name| name == word).unwrap_or_else(|| {
            names.push(word.into());
            names.len() - 1
        }) as Id);
    }
    if names.is_empty() {
        return Err(Error::new(Code::NoInput));
    }
    let mut graph = Graph::from_edges(names, ids.as_chunks().0, options.directed);
    if network == Network::CountedWithStart || options.order.as_deref() == Some("sorted") {
        let sorted = |vertex| {
            let mut list = graph.neighbours_of(vertex).to_vec();
            list.sort_unstable();
            list
        };
        graph.neighbours = graph.vertices().flat_map(sorted).collect();
    }
    let vertex = |name: &str, text: &Option<String>| {
        let find = |text: &String| {
            let found = graph.vertices().find(|&id| graph.names[id as usize] == *text);
            found.ok_or_else(|| Error::new(Code::NoSuchVertex).with("name", name).quoting(text))
        };
        text.as_ref().map(find).transpose()
    };
    let sources = match problem.rules(None).starts {
        Starts::InTurn => graph.vertices().collect(),
        _ => vec![vertex("start", &start)?.unwrap_or(0)],
    };
    let goal = vertex("goal", &options.goal)?;
    Ok(Found {
        case: Case { space: Space::Graph(graph), sources, goal },
        expected: None,
        notices: Vec::new(),
    })
}

pub fn write(network: Network, graph: &Graph, case: &Case) -> String {
    let mut edges = Vec::new();
    for from in graph.vertices() {
        for &to in graph.neighbours_of(from).iter().filter(|&&to| graph.directed || from < to) {
            edges.push(format!("{} {}\n", graph.names[from as usize], graph.names[to as usize]));
        }
    }
    let header = match network {
        Network::Any => String::new(),
        Network::Counted => format!("{} {}\n", graph.names.len(), edges.len()),
        Network::CountedWithStart => {
            format!("{} {} {}\n", graph.names.len(), edges.len(), case.start() + 1)
        }
    };
    header + &edges.concat()
}
