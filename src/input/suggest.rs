//! Another problem that a refused text would suit. An embedded player offers none.

use super::binary::is_binary;
use super::piece::Piece;
use super::{Found, read_as};
use crate::error::Code;
use crate::problems::{Budget, Form};
use crate::recorder::{Layout, Recorder};
use crate::spaces::{Notation, Space};
use crate::{Error, Options, Problem, Until, solvers};

/// No grid or pair of numbers is longer than this.
const MOST_BYTES: usize = 2_200_000;
const WALL_PROBLEMS: &[&str] = &["wall-break", "wall-break-k", "grid-zero-one"];
const PLAIN_GRIDS: &[&str] = &["maze", "escape", "spread"];
const NUMBERS: &[&str] = &["stones", "line-count"];

/// These blame an option or a limit, or ask for an option, so the text may be the problem's own.
const NOT_ABOUT_FORM: &[Code] = &[
    Code::TextTooLong,
    Code::MaxTooLarge,
    Code::WrongVariant,
    Code::NoVariants,
    Code::BadOption,
    Code::BadLegend,
    Code::BadSteps,
    Code::BadJumps,
    Code::NoSuchCell,
    Code::EndIsWall,
    Code::NoSuchVertex,
    Code::AmbiguousFormat,
    Code::WrongFormat,
];

/// Whether a reading leaves no data over, guesses at no sentence, and finds rows only in a grid.
fn is_clean(found: &Found, is_grid: bool, has_rows: bool) -> bool {
    let tells = |code| found.notices.iter().any(|notice| notice.is(code));
    let is_guess = if is_grid { tells(Code::SizeInferred) && !has_rows } else { has_rows };
    !(tells(Code::RestIgnored) || tells(Code::CaseInText) || is_guess)
}

struct Trial<'a> {
    refused: Problem,
    text: &'a str,
    options: Options,
}

impl Trial<'_> {
    fn fit(&self, id: &str) -> Option<(Problem, Found)> {
        let other: Problem = id.parse().ok()?;
        (other.form() != self.refused.form() && self.text.len() <= MOST_BYTES).then_some(())?;
        let mut has_rows = false;
        let found =
            read_as(other, self.text, &self.options.of(other).ok()?, &mut |lines, legend| {
                let is_row = |line: &Piece| line.is_data() && line.width > 1 && line.is_row(legend);
                has_rows = lines.iter().skip(1).any(is_row);
            });
        let found = found.ok()?.swap_remove(0);
        // A vertex such as `A` would pass for a maze of one row.
        (has_rows || !matches!(self.refused.form(), Form::Graph(_))).then_some(())?;
        is_clean(&found, other.form().budget().is_some(), has_rows).then_some((other, found))
    }

    fn first_of(&self, ids: &[&str]) -> Option<Problem> {
        ids.iter().find_map(|id| self.fit(id)).map(|fit| fit.0)
    }

    /// A maze with no route was probably written for a problem that breaks walls.
    fn grid(&self) -> Option<Problem> {
        let has_route = |(maze, found): (Problem, Found)| {
            let rules = maze.rules(None);
            let mut log = Recorder::new(&Layout::of(&found.case, &rules), Until::Answer)?;
            let mut solver = solvers::build(&found.case, &rules)?;
            solver.start(&mut log);
            solver.run(&mut log, u32::MAX);
            log.goal.map(|_| maze)
        };
        let breaks_walls = self.refused.form().budget().is_some_and(|own| own != Budget::None);
        let is_drawn = !self.text.contains(['0', '1']);
        match self.fit("maze").filter(|_| !breaks_walls) {
            Some((maze, _)) if is_drawn => Some(maze),
            fit => fit.and_then(has_route),
        }
        .or_else(|| self.first_of(WALL_PROBLEMS))
        .or_else(|| self.first_of(PLAIN_GRIDS))
    }

    /// `graph`, if the text is one, and whether it is too much of one to be anything else.
    fn graph(&self) -> Option<(Problem, bool)> {
        let other: Problem = "graph".parse().ok()?;
        (other.form() != self.refused.form()).then_some(())?;
        let found = match read_as(other, self.text, &Options::default(), &mut |_, _| {}) {
            Ok(mut found) => found.swap_remove(0),
            Err(error) => return error.is(Code::AmbiguousFormat).then_some((other, false)),
        };
        let Space::Graph(graph) = &found.case.space else { return None };
        let is_plain = graph.written.notation == Notation::Edges;
        let has_loop = graph.vertices().any(|vertex| graph.neighbours_of(vertex).contains(&vertex));
        // Any two lines of two words are edges, but they are a graph only if they meet.
        let has_joint = graph.vertices().any(|vertex| graph.neighbours_of(vertex).len() > 1);
        let arcs = graph.lists.neighbours.len();
        // A square maze is a matrix too, but hardly ever a symmetric one with no loop.
        let is_clear = if is_plain { arcs > 4 } else { !graph.directed && !has_loop && arcs > 2 };
        (has_joint || !is_plain && arcs > 1).then_some((other, is_clear))
    }
}

pub fn suggestion(
    refused: Problem,
    text: &str,
    options: &Options,
    error: &Error,
) -> Option<Problem> {
    if NOT_ABOUT_FORM.iter().any(|&code| error.is(code)) {
        return None;
    } else if error.is(Code::AmbiguousEdges) {
        return "graph".parse().ok();
    }
    let (max, breaks, legend) = (options.max, options.breaks, options.legend.clone());
    let trial =
        Trial { refused, text, options: Options { max, breaks, legend, ..Options::default() } };
    let is_grid = refused.form().budget().is_some();
    let is_graph = matches!(refused.form(), Form::Graph(_));
    // Rows of 0 and 1 under a header are a grid with a fault, though they may be edges too.
    let below = text.trim_ascii().split_once('\n').map_or("", |parts| parts.1);
    let is_bits = !below.is_empty() && !below.contains(|c: char| c.is_alphanumeric() && c > '1');
    let graph = trial.graph().filter(|_| !(is_grid && is_bits));
    if let Some((graph, true)) = graph.filter(|_| !is_grid) {
        return Some(graph);
    }
    // Every grid has islands, so they are offered only to a problem that takes no grid.
    let grid = trial.grid().or_else(|| trial.first_of(if is_grid { &[] } else { &["islands"] }));
    // No number is written as `011` is, so that is a row, whatever stands beside it.
    let is_row = |word: &str| word.len() > 1 && word.starts_with('0') && is_binary(word.as_bytes());
    if is_grid && text.split_whitespace().any(is_row) {
        return grid;
    }
    let clear_graph = graph.filter(|graph| graph.1).map(|graph| graph.0);
    let numbers = || trial.first_of(if is_graph { &[] } else { NUMBERS });
    grid.or(clear_graph).or_else(numbers).or(graph.map(|graph| graph.0))
}
