#![allow(dead_code, reason = "each test file uses its own part")]

pub mod general;
pub mod inputs;
pub mod reading;

use bfscope::{Event, Options, Trace, Until};
use serde_json::Value;

pub fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap()
}

pub fn options(until: Until, max: Option<u32>) -> Options {
    let mut options = Options::default();
    (options.until, options.max) = (until, max);
    options
}

pub fn record(problem: &str, input: &str, options: &Options) -> Trace {
    let mut trace = Trace::new(problem.parse().unwrap(), input, options).unwrap();
    trace.finish();
    trace
}

pub fn solve(problem: &str, input: &str) -> String {
    record(problem, input, &Options::default()).output().unwrap().into()
}

pub fn join(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

/// As in `enqueue 0 1 1`.
pub fn brief(event: &Event) -> String {
    let kind = format!("{:?}", event.kind).to_lowercase();
    event.state.map_or(kind.clone(), |state| format!("{kind} {}", join(&state)))
}
