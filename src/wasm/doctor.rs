//! Checks, diagnosis and counterexamples at the boundary. Only the doctor's wasm has these.

use super::{options_from, to_js};
use crate::doctor::{self, Outcome};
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

    pub fn add(&mut self, text: &str, printed: &str) -> Result<(), JsValue> {
        self.0.add(text, printed).map_err(|error| to_js(&error))
    }

    pub fn advance(&mut self, events: u32) -> Result<bool, JsValue> {
        self.0.advance(events).map_err(|error| to_js(&error))
    }

    pub fn verdict(&self) -> JsValue {
        to_js(&self.0.verdict)
    }
}

/// See [`doctor::can_check`].
#[wasm_bindgen(js_name = canCheck)]
pub fn can_check(problem: &str) -> bool {
    problem.parse().is_ok_and(doctor::can_check)
}

/// See [`doctor::pack`]. The options may be left out.
#[wasm_bindgen]
pub fn pack(problem: &str, options: Option<js_sys::Object>) -> Result<JsValue, JsValue> {
    let options = options.unwrap_or_default().into();
    let pack = || Ok(to_js(&doctor::pack(problem.parse()?, &options_from(&options)?)?));
    pack().map_err(|error: crate::Error| to_js(&error))
}

/// See [`doctor::Check`].
#[wasm_bindgen]
pub struct Check(doctor::Check);

#[wasm_bindgen]
#[expect(missing_docs, reason = "each only forwards")]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, seed: u32) -> Result<Check, JsError> {
        let check = problem.parse().ok().and_then(|problem| doctor::Check::new(problem, seed));
        check.map(Check).ok_or_else(|| JsError::new("the problem has no plain-text form"))
    }

    #[wasm_bindgen(js_name = skipLarge)]
    pub fn skip_large(&mut self) {
        self.0.skip_large();
    }

    pub fn advance(&mut self) -> JsValue {
        to_js(&self.0.advance())
    }

    pub fn printed(&mut self, id: u32, printed: String) {
        self.0.tell(id, Outcome::Printed(printed));
    }

    pub fn crashed(&mut self, id: u32, printed: String, message: String) {
        self.0.tell(id, Outcome::Crashed { printed, message });
    }

    #[wasm_bindgen(js_name = timedOut)]
    pub fn timed_out(&mut self, id: u32) {
        self.0.tell(id, Outcome::TimedOut);
    }

    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}
