//! The general problems and their presets, on worked cases.

mod common;

use bfscope::{Options, Problem};
use common::{cases, record, text};

fn options_of(flags: &serde_json::Value) -> Options {
    let mut options = Options::default();
    for flag in flags.as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()) {
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        match name {
            "--moves" => options.moves = Some(value.into()),
            "--max" => options.max = value.parse().ok(),
            "--start" => options.start = Some(value.into()),
            "--order" => options.order = Some(value.into()),
            "--directed" => options.directed = true,
            _ => panic!("{flag}"),
        }
    }
    options
}

#[test]
fn each_worked_case_prints_its_output_and_can_be_written_back() {
    for case in cases("problems") {
        let (problem, options) = (text(&case, "problem"), options_of(&case["flags"]));
        let trace = record(problem, text(&case, "input"), &options);
        assert_eq!(trace.output(), Some(text(&case, "output")), "{case}");
        let again = record(problem, &trace.input(), &options);
        assert!(
            again.events_after(0).map(|e| e.state).eq(trace.events_after(0).map(|e| e.state)),
            "{case}"
        );
    }
}

#[test]
fn every_problem_is_found_by_its_id() {
    for problem in Problem::all() {
        assert_eq!(problem.id().parse(), Ok(problem));
    }
    assert!("".parse::<Problem>().is_err());
}
