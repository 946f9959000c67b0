//! The problems as the page needs them. The build writes this to a file: see `www/catalogue.js`.

use super::to_js;
use crate::problems::{Answer, Budget, Content, Form, Frontier, Harm, Header, Marking, Starts};
use crate::problems::{Maze, Rows};
use crate::{Problem, Variant};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Changed {
    id: &'static str,
    harm: Harm,
    frontier: Frontier,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    id: &'static str,
    number: &'static str,
    base: &'static str,
    has_program: bool,
    space: &'static str,
    frontier: Frontier,
    zero_one: bool,
    sweeps: bool,
    second_array: Option<&'static str>,
    prints: Answer,
    plus: i32,
    moves: &'static str,
    content: Option<Content>,
    takes_k: bool,
    layered: bool,
    breaks_walls: bool,
    columns_first: bool,
    is_square: bool,
    /// How a grid's rows are written, and the symbols that are its own.
    written: Option<(Rows, &'static str)>,
    options: &'static [&'static str],
    variants: Vec<Changed>,
    sample: &'static str,
}

fn describe(problem: Problem) -> Description {
    let (definition, rules, form) = (problem.definition(), problem.rules(None), problem.form());
    let changed = |variant: Variant| Changed {
        id: variant.id(),
        harm: variant.harm,
        frontier: problem.rules(Some(variant)).frontier,
    };
    let base = definition.base.and_then(|id| id.parse().ok());
    let reads_and_prints = |problem: Problem| {
        let definition = problem.definition();
        (definition.form, definition.answer, definition.plus, definition.unreached)
    };
    Description {
        id: definition.id,
        number: definition.number.or(definition.base.map(|_| definition.id)).unwrap_or(""),
        base: definition.base.unwrap_or(definition.id),
        has_program: base.is_none_or(|base| reads_and_prints(base) == reads_and_prints(problem)),
        space: match form {
            Form::Line | Form::Lift => "line",
            Form::Stones => "stones",
            Form::Grid(_) | Form::Boards => "grid",
            Form::Graph(_) => "graph",
        },
        frontier: rules.frontier,
        zero_one: rules.frontier == Frontier::Deque,
        sweeps: rules.starts == Starts::InTurn,
        second_array: match (rules.marking, problem.answer(), form) {
            (Marking::Counting(_), ..) => Some("count"),
            (_, Answer::TimeAndRoute, _) => Some("prev"),
            (.., Form::Graph(_)) if rules.starts != Starts::InTurn => Some("prev"),
            _ => None,
        },
        prints: definition.answer,
        plus: definition.plus,
        moves: definition.moves,
        content: match form {
            Form::Grid(maze) => Some(maze.content),
            Form::Boards => Some(Content::Ends),
            _ => None,
        },
        takes_k: form.budget() == Some(Budget::Given),
        layered: matches!(form.budget(), Some(Budget::One | Budget::Given)),
        breaks_walls: form.budget().is_some_and(|budget| budget != Budget::None),
        columns_first: matches!(form, Form::Grid(maze) if maze.header == Header::ColumnsFirst),
        is_square: matches!(form, Form::Boards | Form::Grid(Maze { header: Header::Side, .. })),
        written: if let Form::Grid(maze) = form { Some((maze.rows, maze.legend)) } else { None },
        options: problem.options(),
        variants: problem.variants().map(changed).collect(),
        sample: definition.sample,
    }
}

/// Every problem, and then every preset.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    to_js(&Problem::all().map(describe).collect::<Vec<_>>())
}
