//! The words that mean something around a graph.

use crate::input::vocabulary::is_one_of;

/// A way to write a graph, as the `format` option names it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Edges,
    Adjacency,
    Matrix,
}

pub const FORMATS: [(Format, &str); 3] =
    [(Format::Edges, "edges"), (Format::Adjacency, "adjacency"), (Format::Matrix, "matrix")];

/// What the name before `=` says of its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Start,
    Goal,
    /// Their number, or a list of them.
    Vertices,
    Directed,
    Graph(Option<Format>),
}

const FIELDS: [(Field, &str); 8] = [
    (Field::Start, "start source src 시작"),
    (Field::Goal, "goal target destination dest end 도착"),
    (Field::Vertices, "n v vertices nodes 정점 노드"),
    (Field::Directed, "directed"),
    (Field::Graph(Some(Format::Edges)), "e edge edges edgelist edge_list links connections 간선"),
    (Field::Graph(Some(Format::Adjacency)), "adjlist adj_list rooms"),
    (Field::Graph(Some(Format::Matrix)), "matrix isconnected computers"),
    (Field::Graph(None), "graph adjacency 그래프"),
];

/// With the fields, these make up titles and the headings of a table's columns.
const HEADINGS: &str =
    "from to u dst node vertex node1 node2 list undirected 출발 인접 리스트 목록 행렬";

pub fn field(word: &str) -> Option<Field> {
    FIELDS.iter().find(|(_, words)| is_one_of(word, words)).map(|field| field.0)
}

/// Whether a word before a colon introduces the graph or its vertices, and is no vertex itself.
pub fn introduces(word: &str) -> bool {
    word.len() > 1 && matches!(field(word), Some(Field::Vertices | Field::Graph(_)))
}

pub fn is_heading(word: &str) -> bool {
    is_one_of(word, HEADINGS) || field(word).is_some_and(|field| field != Field::Directed)
}

/// Whether a word stands for the end of a list, or for an empty one.
pub fn is_nothing(word: &str) -> bool {
    is_one_of(word, "null none nil ∅ 없음")
}
