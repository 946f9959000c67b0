//! A text's cases, without a search. Only the site's wasm keeps this.

use super::options::options_from;
use super::{text_of, to_js};
use crate::input;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Reading {
    /// `None` if it is the very text that was read, which spares copying a long one back.
    text: Option<String>,
    expected: Option<String>,
    notices: Vec<crate::Error>,
}

/// Eight bytes at a time, since in wasm `!=` takes one.
fn differ(written: &str, text: &[u8]) -> bool {
    let [(a, a_rest), (b, b_rest)] = [written.as_bytes(), text].map(<[u8]>::as_chunks::<8>);
    a.len() != b.len() || a_rest != b_rest || a.iter().zip(b).any(|(a, b)| a != b)
}

/// Every case of a text, each in the judge's form. Throws as [`super::Recording::new`] does.
#[wasm_bindgen]
pub fn read(problem: &str, text: &[u8], options: JsValue) -> Result<JsValue, JsValue> {
    let problem = problem.parse().map_err(|error| to_js(&error))?;
    let options = options_from(&options).and_then(|all| all.of(problem).map(|own| (all, own)));
    let (options, own) = options.map_err(|error| to_js(&error))?;
    let found = input::read(problem, text_of(text), &options).map_err(|error| to_js(&error))?;
    let reading = |input::Found { case, expected, notices }| Reading {
        text: Some(input::write(problem, &case, &own)).filter(|written| differ(written, text)),
        expected,
        notices,
    };
    Ok(to_js(&found.into_iter().map(reading).collect::<Vec<_>>()))
}
