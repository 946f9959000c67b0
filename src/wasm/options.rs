//! The options, as the page gives them. `www/engine/request.js` has checked their types.

use crate::{Error, Options, Until};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// Deriving `Deserialize` would bring in float formatting, which is a tenth of the wasm.
pub(super) fn options_from(options: &JsValue) -> Result<Options, Error> {
    let get = |key: &str| Reflect::get(options, &key.into()).unwrap_or_default();
    let number = |key| get(key).as_f64().map(|number| number as u32);
    let text = |key| get(key).as_string();
    Ok(Options {
        until: if get("until") == "empty" { Until::Empty } else { Until::Answer },
        max: number("max"),
        breaks: number("breaks"),
        legend: text("legend"),
        variant: text("variant").map(|id| id.parse()).transpose()?,
        moves: text("moves"),
        start: text("start"),
        goal: text("goal"),
        directed: get("directed").is_truthy(),
        order: text("order"),
        format: text("format"),
    })
}
