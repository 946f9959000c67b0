//! Answers, visit orders and event sequences that are fixed from outside.

mod common;

use bfscope::{Kind, Until};
use common::*;
use serde_json::to_string;
use sha2::{Digest, Sha256};

#[test]
fn answers() {
    for case in cases("answers") {
        assert_eq!(solve(text(&case, "problem"), text(&case, "input")), case["output"], "{case}");
    }
}

#[test]
fn visit_orders() {
    for case in cases("visit-orders") {
        for (key, until) in [("until_answer", Until::Answer), ("until_empty", Until::Empty)] {
            let trace = record(text(&case, "problem"), text(&case, "input"), &options(until, None));
            let (mut hash, mut visits) = (Sha256::new(), 0);
            for event in trace.events_after(0).filter(|event| event.kind == Kind::Visit) {
                hash.update(join(&event.state.unwrap()) + "\n");
                visits += 1;
            }
            assert_eq!(trace.output().unwrap(), case["output"], "{}", case["input"]);
            assert_eq!(visits, case[key]["visits"], "{}", case["input"]);
            assert_eq!(format!("{:x}", hash.finalize()), case[key]["sha256"], "{}", case["input"]);
        }
    }
}

#[test]
fn whole_traces() {
    for case in cases("traces") {
        let until = if case["until"] == "empty" { Until::Empty } else { Until::Answer };
        let options = options(until, case["max"].as_u64().map(|max| max as u32));
        let trace = record(text(&case, "problem"), text(&case, "input"), &options);
        let events: Vec<_> = trace.events_after(0).map(|event| brief(&event)).collect();
        assert_eq!(events, case["events"].as_array().unwrap().clone(), "{}", case["input"]);
    }
}

#[test]
fn each_kind_has_its_fields() {
    let maze = "2 3\n011\n110";
    for (problem, input, expected) in [
        (
            "12851",
            "5 17",
            r#"{"step":1,"kind":"enqueue","state":[5],"from":null,"value":0,"end":"back"}"#,
        ),
        ("12851", "5 17", r#"{"step":6,"kind":"visit","state":[4],"value":1}"#),
        ("12851", "5 17", r#"{"step":8,"kind":"skip","state":[5],"from":[4],"reason":"seen"}"#),
        (
            "12851",
            "5 17",
            r#"{"step":67,"kind":"count","state":[17],"from":[18],"old":1,"value":2}"#,
        ),
        ("12851", "5 17", r#"{"step":95,"kind":"path","state":[17]}"#),
        ("12851", "5 17", r#"{"step":100,"kind":"done","output":"4\n2\n","reason":"answer"}"#),
        (
            "13549",
            "5 17",
            r#"{"step":3,"kind":"enqueue","state":[10],"from":[5],"value":0,"end":"front"}"#,
        ),
        ("12886", "1 1 7", r#"{"step":2,"kind":"visit","state":[2,1,6],"value":1}"#),
        ("12886", "1 1 7", r#"{"step":12,"kind":"backtrack","state":[5,2,2]}"#),
        ("12886", "1 1 7", r#"{"step":71,"kind":"done","output":"0\n","reason":"empty"}"#),
        ("12886", "1 1 2", r#"{"step":1,"kind":"done","output":"0\n","reason":"sum"}"#),
        (
            "2206",
            maze,
            r#"{"step":4,"kind":"skip","state":[-1,0,0],"from":[0,0,0],"reason":"outside"}"#,
        ),
        (
            "2206",
            maze,
            r#"{"step":10,"kind":"skip","state":[1,1,2],"from":[1,0,1],"reason":"no-break"}"#,
        ),
    ] {
        let step = serde_json::from_str::<serde_json::Value>(expected).unwrap()["step"].as_u64();
        let trace = record(problem, input, &Default::default());
        assert_eq!(to_string(&trace.at(step.unwrap() as u32).event()).unwrap(), expected);
    }
}
