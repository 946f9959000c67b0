//! The catalogue as the page needs it. The build writes it to a file, and ships none of this code.

use super::to_js;
use crate::Variant;
use crate::catalogue::{Answer, Budget, CATALOGUE, Entry, Form, Frontier};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    id: &'static str,
    number: &'static str,
    view: &'static str,
    frontier: Frontier,
    second_array: Option<&'static str>,
    takes_k: bool,
    layered: bool,
    columns_first: bool,
    variants: Vec<&'static str>,
    sample: &'static str,
}

#[derive(Serialize)]
struct Catalogue {
    problems: Vec<Problem>,
    /// The variants that answer wrongly or blow up, and those of them that answer wrongly.
    mistakes: Vec<&'static str>,
    wrong: Vec<&'static str>,
}

fn describe(entry: &Entry) -> Problem {
    let budget = entry.form.budget();
    Problem {
        id: entry.id,
        number: entry.number,
        view: match entry.form {
            Form::Line => "line",
            Form::Stones => "stones",
            Form::Grid(_) => "grid",
        },
        frontier: entry.frontier,
        second_array: match entry.answer {
            Answer::TimeAndCount => Some("count"),
            Answer::TimeAndRoute => Some("prev"),
            Answer::Number | Answer::YesOrNo => None,
        },
        takes_k: budget == Some(Budget::Given),
        layered: matches!(budget, Some(Budget::One | Budget::Given)),
        columns_first: matches!(entry.form, Form::Grid(maze) if maze.columns_first),
        variants: entry.variants.iter().map(|&change| Variant(change).id()).collect(),
        sample: entry.sample,
    }
}

/// See `www/catalogue.js`.
#[wasm_bindgen]
pub fn catalogue() -> JsValue {
    let ids = |keep: fn(Variant) -> bool| Variant::all().filter(move |&v| keep(v)).map(Variant::id);
    to_js(&Catalogue {
        problems: CATALOGUE.iter().map(describe).collect(),
        mistakes: ids(Variant::is_mistake).collect(),
        wrong: ids(Variant::answers_wrongly).collect(),
    })
}
