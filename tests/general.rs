//! The general problems and their presets, on worked cases.

mod common;

use bfscope::{Options, Problem, Trace};
use common::reading::check;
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
fn a_grid_follows_its_options_and_its_own_symbols() {
    check(
        "maze",
        &[
            ("#####\n#A  #\n# #B#\n#####", "#####/#S..#/#.#E#/#####"),
            ("1 0 1\n1 1 1", "2 3/010/000"),
            ("1\n1\n1", "ambiguous-last-line 3:1"),
            ("110\n010", "start-is-wall 1:1"),
            ("-1 3\n000", "out-of-range 1:1"),
        ],
    );
    check("7576", &[("1 0 0\n0 -1 0", "3 2/1 0 0/0 -1 0")]);
    check("2667", &[("2\n10\n01\n2\n1\n1", "2/10/01 => 2 1 1")]);
    check("7562", &[("1\n8\n0 0\n7", "case-count 1:1")]);
    let long = ".".repeat(40);
    check("maze", &[(&format!("{long}\n{long}").replacen('.', "F", 1), "unknown-cell 1:1")]);
    for (start, moves, code) in [
        ("0,2", "4", "end-is-wall"),
        ("-1,0", "4", "no-such-cell"),
        ("99999999999999999999,0", "4", "no-such-cell"),
        ("0,0", "1,0 0", "bad-steps"),
    ] {
        let mut options = Options::default();
        (options.start, options.moves) = (Some(start.into()), Some(moves.into()));
        let error = Trace::new("maze".parse().unwrap(), "..#\n...", &options).err().unwrap();
        assert!(error.code() == code && !error.to_string().contains("suit"), "{error}");
    }
}

#[test]
fn every_problem_is_found_by_its_id() {
    for problem in Problem::all() {
        assert_eq!(problem.id().parse(), Ok(problem));
    }
    assert!("".parse::<Problem>().is_err());
}
