//! A graph is read as it was meant or is refused, whatever its form and whatever is around it.

mod common;

use bfscope::{Kind, Options, Trace, Until};
use common::general::{Network, network};
use common::inputs::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeMap;

/// Each vertex's neighbours in order, by name.
type Lists = BTreeMap<String, Vec<String>>;

fn open(problem: &str, text: &str, start: Option<&String>) -> Result<Trace, bfscope::Error> {
    let mut options = Options::default();
    (options.start, options.until) = (start.cloned(), Until::Empty);
    Trace::new(problem.parse().unwrap(), text, &options)
}

/// The vertices in order, and the moves that a search from each of them tries first.
fn read(text: &str) -> Result<(Vec<String>, Lists), bfscope::Error> {
    let names = open("graph", text, None)?.names().unwrap().to_vec();
    let mut lists = Lists::new();
    for name in &names {
        let mut trace = open("graph", text, Some(name))?;
        trace.finish();
        let moves =
            trace.events_after(2).take_while(|e| matches!(e.kind, Kind::Enqueue | Kind::Skip));
        lists.insert(
            name.clone(),
            moves.map(|e| names[e.state.unwrap()[0] as usize].clone()).collect(),
        );
    }
    Ok((names, lists))
}

const NAMINGS: &[&str] = &[
    "1 2 3 4 5 6",
    "10 25 7 1000000 31 8",
    "a b c d e f",
    "v1 v2 v3 s t u",
    "가 나 다 라 마 바",
    "서울 부산 대구 인천 광주 대전",
    "Ann Bob Cy Dee Eve Flo",
];

/// A text, and the lists that it means.
fn written(network: &Network, naming: &str, form: Index, directed: bool) -> (String, Lists) {
    let names: Vec<_> = [""].into_iter().chain(naming.split(' ')).collect();
    let lists = network.lists(directed).into_iter().enumerate().skip(1);
    let all: Vec<(_, Vec<_>)> = lists
        .map(|(from, list)| (names[from], list.iter().map(|&to| names[to]).collect()))
        .collect();
    let edges = |line: &dyn Fn(&str, &str) -> String| -> String {
        network.edges.iter().map(|&(from, to)| line(names[from], names[to])).collect()
    };
    let entries = |entry: &dyn Fn(&str, &[&str]) -> String| -> String {
        all.iter().map(|(from, list)| entry(from, list)).collect()
    };
    let mut forms = vec![
        (true, entries(&|from, list| format!("{from}: {}\n", list.join(" ")))),
        (true, entries(&|from, list| format!("{from} -> {}\n", list.join(", ")))),
        (
            true,
            format!("g = {{\n{}}}\n", entries(&|from, list| format!("  '{from}': {list:?},\n"))),
        ),
    ];
    if directed {
        forms.push((false, edges(&|from, to| format!("{from} -> {to}\n"))));
    } else {
        // The first edge of a numbered graph may pass for its counts, which is the rule.
        let counts = if naming == NAMINGS[0] {
            format!("{} {}\n", all.len(), network.edges.len())
        } else {
            String::new()
        };
        forms.extend([
            (!counts.is_empty(), counts + &edges(&|from, to| format!("{from} {to}\n"))),
            (false, edges(&|from, to| format!("{from} - {to}\n"))),
            (false, edges(&|from, to| format!("{from}-{to}, "))),
            (false, format!("edges = [{}]", edges(&|from, to| format!("({from:?}, {to:?}), ")))),
        ]);
    }
    let (has_all, text) = form.get(&forms).clone();
    let is_named =
        |name: &str| network.edges.iter().any(|&(a, b)| names[a] == name || names[b] == name);
    let kept = all.iter().filter(|(from, _)| has_all || is_named(from));
    (
        text,
        kept.map(|(from, list)| (from.to_string(), list.iter().map(|to| to.to_string()).collect()))
            .collect(),
    )
}

/// Two words above edges between words are an edge, so none of these is just two words.
const PROSE: &[&str] = &[
    "",
    "Run BFS on this graph:",
    "It has 6 vertices and 7 edges.",
    "I tried 3 4 first",
    "Start at a, and go on to b.",
    "What is the distance from 1 to 4?",
    "다음 그래프에서 너비 우선 탐색을 하시오.",
    "채점 11%에서 틀렸습니다",
    "Edges:",
    "Input",
    "예제 입력 1",
    "## My solution",
    "-----",
    "```",
    "// 1 2",
    "# a b",
    "2026-01-05 12:30",
    "visited = set()",
    "dx = [0, 0, 1, -1]",
    "queue = deque([start])",
    "for v in graph[u]:",
    "print(bfs(g, 1))",
    "from collections import deque",
];

fn wrapped(text: &str, choice: Index) -> String {
    let each = |prefix: &str, suffix: &str| -> String {
        text.lines().map(|line| format!("{prefix}{line}{suffix}\n")).collect()
    };
    let forms = [
        text.to_owned(),
        format!("\u{feff}{}", each("", " \r")),
        each("", "\r"),
        each("    ", "\n"),
        each("", "  # as drawn"),
        text.replace(' ', "\u{a0}"),
        format!(
            "### Sample Input 1\n\n```text\n{text}\n```\n### Sample Output 1\n```\n1 2\n3 4\n```"
        ),
        format!("예제 입력 1 복사\n{text}\n예제 출력 1 복사\n1 2\n"),
    ];
    choice.get(&forms).clone()
}

fn written_graph() -> impl Strategy<Value = (String, Lists)> {
    let connected = network(6).prop_filter("no edge", |network| !network.edges.is_empty());
    (connected, select(NAMINGS), any::<Index>(), any::<bool>())
        .prop_map(|(network, naming, form, directed)| written(&network, naming, form, directed))
}

#[test]
fn whatever_is_put_around_a_graph_it_is_read_or_refused() {
    let prose = || prop::collection::vec(select(PROSE), 0..3).prop_map(|lines| lines.join("\n"));
    let refused = std::cell::Cell::new(0);
    proptest!(seeded(3000), |((text, lists) in written_graph(), above in prose(), below in prose())| {
        let text = format!("{above}\n{text}\n{below}");
        match read(&text) {
            Ok(read) => prop_assert_eq!(read.1, lists, "{:?}", text),
            Err(_) => refused.set(refused.get() + 1),
        }
    });
    assert!(refused.get() < 1200, "refusing {} of 3000 is no way to pass", refused.get());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_form_is_read_and_written_back((text, lists) in written_graph(), wrapping: Index) {
        let text = wrapped(&text, wrapping);
        let first = read(&text);
        prop_assert_eq!(first.as_ref().map(|read| &read.1), Ok(&lists), "{:?}", text);
        prop_assert_eq!(read(&open("graph", &text, None).unwrap().input()), first, "{:?}", text);
    }
}

proptest! {
    #![proptest_config(seeded(30_000))]

    #[test]
    fn no_text_panics_and_what_is_read_reads_back(pieces in prop::collection::vec(select(&[
        "0", "1", "2", "3", "01", "a", "b", "ab", "가", " ", " ", " ", "\n", "\n", "\n", ",", ":", ": ", "-", "->", ";",
        "[", "]", "[[", "]]", "{", "}", "(", ")", "\"", "'", "=", "#", "n", "edges", "start", "Input", "out", "set",
        "<", ">", "/", " and ", "Adj[a]", "V(G)", "start: a\n",
        "1 2\n", "a b\n", "0 1\n", "a: b\n", "\"a b\"", "\r", ".", "null", "graph", "—", "•", "*", "+", "|", "\\",
    ][..]), 0..14)) {
        let text = pieces.concat();
        for problem in ["graph", "components", "1260"] {
            if let Ok(trace) = open(problem, &text, None) {
                let again = open(problem, &trace.input(), None);
                prop_assert_eq!(again.map(|again| again.input()), Ok(trace.input()), "{:?}", text);
                if problem == "graph" {
                    prop_assert_eq!(read(&trace.input()), read(&text), "{:?}", text);
                }
            }
        }
    }
}
