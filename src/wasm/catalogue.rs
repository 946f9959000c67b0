//! The problems as the page needs them. The build writes this to a file: see `www/catalogue.js`.

use super::to_js;
use crate::problems::{Answer, Budget, Form, Frontier, Harm, Marking, Rules};
use crate::spaces::{Grid, Jump, Piles};
use crate::{Problem, Variant};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(untagged)]
enum Move {
    Line(Jump),
    Piles { taker: usize, giver: usize },
    Grid { down: i32, right: i32 },
}

/// What a variant may change.
#[derive(Serialize)]
struct Search {
    frontier: Frontier,
    /// In the order tried.
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Changed {
    id: &'static str,
    harm: Harm,
    search: Search,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    id: &'static str,
    number: &'static str,
    space: &'static str,
    search: Search,
    /// Whether some moves are free, whatever a variant keeps its states in.
    zero_one: bool,
    /// What the program keeps for each state, besides its distance.
    second_array: Option<&'static str>,
    takes_k: bool,
    layered: bool,
    columns_first: bool,
    /// The options that only some problems have.
    options: &'static [&'static str],
    variants: Vec<Changed>,
    sample: &'static str,
}

fn search(form: Form, rules: Rules) -> Search {
    let moves = match form {
        Form::Line => rules.jumps.iter().copied().map(Move::Line).collect(),
        Form::Stones => Piles::MOVES.map(|[taker, giver]| Move::Piles { taker, giver }).into(),
        Form::Grid(_) => Grid::MOVES.map(|[down, right]| Move::Grid { down, right }).into(),
    };
    Search { frontier: rules.frontier, moves }
}

fn describe(problem: Problem) -> Description {
    let (definition, rules, form) = (problem.definition(), problem.rules(None), problem.form());
    let changed = |variant: Variant| Changed {
        id: variant.id(),
        harm: variant.harm,
        search: search(form, problem.rules(Some(variant))),
    };
    Description {
        id: definition.id,
        number: definition.number,
        space: match form {
            Form::Line => "line",
            Form::Stones => "stones",
            Form::Grid(_) => "grid",
        },
        search: search(form, rules),
        zero_one: rules.frontier == Frontier::Deque,
        second_array: match (rules.marking, problem.answer()) {
            (Marking::Counting(_), _) => Some("count"),
            (_, Answer::TimeAndRoute) => Some("prev"),
            _ => None,
        },
        takes_k: form.budget() == Some(Budget::Given),
        layered: matches!(form.budget(), Some(Budget::One | Budget::Given)),
        columns_first: matches!(form, Form::Grid(maze) if maze.columns_first),
        options: problem.options(),
        variants: problem.variants().map(changed).collect(),
        sample: definition.sample,
    }
}

/// Every problem, in the order of the menu.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    to_js(&Problem::all().map(describe).collect::<Vec<_>>())
}
