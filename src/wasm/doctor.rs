//! Diagnosis and counterexamples at the boundary. Only the site's wasm keeps these.

use super::{options_from, to_js};
use crate::doctor;
use wasm_bindgen::prelude::*;

/// See [`doctor::Hunt`].
#[wasm_bindgen]
pub struct Hunt(doctor::Hunt);

#[wasm_bindgen]
#[expect(missing_docs, reason = "each only forwards")]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, text: Option<String>, options: JsValue) -> Result<Hunt, JsValue> {
        let open =
            || doctor::Hunt::new(problem.parse()?, text.as_deref(), &options_from(&options)?);
        open().map(Hunt).map_err(|error| to_js(&error))
    }

    pub fn advance(&mut self, events: u32) -> Result<bool, JsValue> {
        self.0.advance(events).map_err(|error| to_js(&error))
    }

    pub fn best(&self) -> JsValue {
        to_js(&self.0.best())
    }

    pub fn tried(&self) -> u32 {
        self.0.tried()
    }
}

/// See [`doctor::Diagnosis`].
#[wasm_bindgen]
pub struct Diagnosis(doctor::Diagnosis);

#[wasm_bindgen]
#[expect(missing_docs, reason = "each only forwards")]
impl Diagnosis {
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        text: &str,
        printed: &str,
        options: JsValue,
    ) -> Result<Diagnosis, JsValue> {
        let open =
            || doctor::Diagnosis::new(problem.parse()?, text, printed, &options_from(&options)?);
        open().map(Diagnosis).map_err(|error| to_js(&error))
    }

    pub fn advance(&mut self, events: u32) -> Result<bool, JsValue> {
        self.0.advance(events).map_err(|error| to_js(&error))
    }

    pub fn verdict(&self) -> JsValue {
        to_js(&self.0.verdict)
    }
}
