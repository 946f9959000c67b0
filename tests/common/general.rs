//! Seeded random grids and graphs for the general problems.

use bfscope::Options;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub type Cell = (i32, i32);

pub const FOUR: &[Cell] = &[(1, 0), (-1, 0), (0, 1), (0, -1)];
pub const EIGHT: &[Cell] = &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
pub const KNIGHT: &[Cell] =
    &[(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)];

/// A value of the `moves` option, and what it means.
pub fn moves() -> impl Strategy<Value = (&'static str, &'static [Cell])> {
    let one_way: &[Cell] = &[(1, 0), (0, 1), (-1, -1)];
    select(vec![("", FOUR), ("8", EIGHT), ("knight", KNIGHT), ("1,0 0,1 -1,-1", one_way)])
}

pub fn with_moves(moves: &str) -> Options {
    let mut options = Options::default();
    options.moves = Some(moves.into());
    options
}

#[derive(Clone, Debug)]
pub struct Drawing(pub Vec<Vec<char>>);

impl Drawing {
    pub fn size(&self) -> Cell {
        (self.0.len() as i32, self.0[0].len() as i32)
    }

    pub fn at(&self, (row, column): Cell) -> Option<char> {
        self.0.get(row as usize)?.get(column as usize).copied()
    }

    /// The cells that have any of these symbols, in reading order.
    pub fn cells(&self, symbols: &str) -> Vec<Cell> {
        let (rows, columns) = self.size();
        let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        all.filter(|&cell| symbols.contains(self.at(cell).unwrap())).collect()
    }

    pub fn with(mut self, (row, column): Cell, symbol: char) -> Self {
        self.0[row as usize][column as usize] = symbol;
        self
    }

    /// With a symbol in a cell that is open or a wall, if there is one.
    pub fn marked(self, place: Index, symbol: char) -> Self {
        match &self.cells(".#")[..] {
            [] => self,
            free => self.with(*place.get(free), symbol),
        }
    }

    /// The rows, with `words` for `.`, `#`, `S` and `F`.
    pub fn rows(&self, words: [&str; 4], between: &str) -> Vec<String> {
        let word = |&symbol: &char| words[".#SF".find(symbol).unwrap()];
        self.0.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(between)).collect()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|row| String::from_iter(row) + "\n").collect()
    }
}

/// Some are wide, since long rows are read in another way.
pub fn drawing(longest_side: usize) -> impl Strategy<Value = Drawing> {
    let columns = prop_oneof![5 => 2..=longest_side, 1 => 30..45usize];
    (2..=longest_side, columns, 0.0..0.6).prop_flat_map(|(rows, columns, density)| {
        let cell =
            prop::bool::weighted(density).prop_map(|is_wall| if is_wall { '#' } else { '.' });
        prop::collection::vec(prop::collection::vec(cell, columns), rows).prop_map(Drawing)
    })
}

/// The vertices are 1 to `vertices`. It may have loops and repeated edges.
#[derive(Clone, Debug)]
pub struct Network {
    pub vertices: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Network {
    pub fn edge_lines(&self) -> String {
        self.edges.iter().map(|(from, to)| format!("{from} {to}\n")).collect()
    }

    pub fn text(&self) -> String {
        format!("{} {}\n{}", self.vertices, self.edges.len(), self.edge_lines())
    }

    /// By vertex, from the unused 0.
    pub fn lists(&self, directed: bool) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.vertices + 1];
        for &(from, to) in &self.edges {
            lists[from].push(to);
            if !directed {
                lists[to].push(from);
            }
        }
        lists
    }
}

pub fn network(most_vertices: usize) -> impl Strategy<Value = Network> {
    (2..=most_vertices).prop_flat_map(|vertices| {
        let edges = prop::collection::vec((1..=vertices, 1..=vertices), 0..2 * vertices);
        edges.prop_map(move |edges| Network { vertices, edges })
    })
}

/// A general problem, its input and its options.
pub fn general_case() -> impl Strategy<Value = (&'static str, String, Options)> {
    let marks = [("maze", "SE"), ("spread", "SSS"), ("islands", ""), ("escape", "SFF")];
    let grid = (drawing(7), select(marks.to_vec()), any::<[Index; 3]>(), moves());
    let grid = grid.prop_map(|(drawing, (problem, marks), places, (moves, _))| {
        let mark = |drawing: Drawing, (symbol, place)| drawing.marked(place, symbol);
        (problem, marks.chars().zip(places).fold(drawing, mark).text(), with_moves(moves))
    });
    let line = (0..40, 0..40, select(&["", "*10+1 /3 -2", "+3 -2"][..]));
    let line = line.prop_map(|(start, goal, moves)| {
        let mut options = with_moves(moves);
        options.max = Some(40);
        ("line", format!("{start} {goal}"), options)
    });
    let graph = (network(24), select(&["graph", "components"][..]), any::<[bool; 2]>());
    let graph = graph.prop_map(|(network, problem, [directed, has_goal])| {
        let mut options = Options::default();
        (options.directed, options.goal) = (directed, has_goal.then(|| "2".into()));
        (problem, network.text(), options)
    });
    prop_oneof![4 => grid, 1 => line, 2 => graph]
}
