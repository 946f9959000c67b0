//! The wasm boundary. `npm test` runs these in Node.
#![cfg(target_arch = "wasm32")]

use bfscope::wasm::Recording;
use js_sys::JSON;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn open(problem: &str, text: &str, options: &str) -> Result<Recording, String> {
    let options = JSON::parse(options).unwrap();
    let mut recording =
        Recording::new(problem, text.as_bytes(), options).map_err(|error| json(&error))?;
    while !recording.record(7) {}
    Ok(recording)
}

fn sample() -> Recording {
    open("12851", "5 17", "{}").unwrap()
}

#[wasm_bindgen_test]
fn events_cross_as_the_command_line_prints_them() {
    let first = r#"{"step":1,"kind":"enqueue","state":[5],"from":null,"value":0,"end":"back"}"#;
    assert_eq!(json(&sample().event(1)), first);
    assert!(sample().event(0).is_null());
}

#[wasm_bindgen_test]
fn options_go_in_and_errors_come_out() {
    assert_eq!(open("12851", "5 17", r#"{"until":"empty","max":20}"#).unwrap().length(), 91);
    let error = open("12851", "5 21", r#"{"max":20}"#).err().unwrap();
    assert!(error.starts_with(r#"{"code":"out-of-range","line":1,"column":3"#), "{error}");
}

#[wasm_bindgen_test]
fn the_queue_reads_from_either_end() {
    assert_eq!(sample().frontier(5, false, 0, 9).to_vec(), [4, 1, 6, 1, 10, 1]);
    assert_eq!(sample().frontier(5, true, 1, 1).to_vec(), [6, 1]);
    let stones = open("stones", "1 1 7", "{}").unwrap();
    for step in 0..=stones.length() {
        let [up, down] = [false, true].map(|end| stones.frontier(step, end, 0, 99).to_vec());
        assert!(up.chunks(2).eq(down.chunks(2).rev()), "step {step}");
    }
}

#[wasm_bindgen_test]
fn levels_and_visits_are_found_both_ways() {
    let found = |landmark, step, forwards| sample().find(landmark, step, forwards);
    assert_eq!([0, 2, 6].map(|step| found("level", step, true)), [2, 6, 18].map(Some));
    assert_eq!([18, 7, 2].map(|step| found("level", step, false)), [Some(6), Some(6), None]);
    assert_eq!([6, 94].map(|step| found("visit", step, true)), [Some(10), None]);
    assert_eq!(found("visit", 100, false), Some(94));
}

#[wasm_bindgen_test]
fn every_shortest_route_shows_at_the_end() {
    assert_eq!(sample().route().to_vec(), [17, 16, 8, 4, 5]);
    assert_eq!(sample().detours().to_vec(), [18, 17, 4, 9, 18, 3, 10, 9, 2, 5, 10, 1]);
    let facts = |step, x| sample().facts(step, &[x, 0, 1, 1, 1, 1, 0]).to_vec();
    assert_eq!(facts(66, 17), [17, 1, 4, 1, 0, 16, 0, 0]);
    assert_eq!(facts(95, 17), [17, 3, 4, 2, 1, 16, 1, 0]);
    assert_eq!([66, 95].map(|step| sample().later_parents(step, 17)), [vec![], vec![18]]);
    assert_eq!([facts(99, 18)[4], facts(100, 18)[4]], [0, 1]);
}

#[wasm_bindgen_test]
fn moves_and_their_costs_are_described() {
    let moves = r#"[{"move":0,"state":[2,2,5],"id":22,"cost":1},{"move":1,"state":[2,3,4],"id":23,"cost":1},{"move":3,"state":[1,6,2],"id":16,"cost":1}]"#;
    let stones = open("stones", "1 3 5", "{}").unwrap();
    assert_eq!(json(&stones.moves(stones.id(&[1, 3, 5]).unwrap())), moves);
    let zero_one = open("13549", "5 17", "{}").unwrap();
    assert!(json(&zero_one.moment(3)).contains(r#""move":0,"cost":0"#));
    assert!(json(&zero_one.moment(4)).contains(r#""move":1,"cost":1"#));
}

#[wasm_bindgen_test]
fn wild_arguments_do_no_harm() {
    let recording = sample();
    for window in [&[][..], &[-1; 7], &[i32::MAX; 7], &[0; 7], &[0, 0, 1, 1, 1, 1, 5]] {
        assert_eq!(recording.facts(u32::MAX, window).length(), 0);
    }
    assert_eq!(recording.frontier(u32::MAX, true, usize::MAX, usize::MAX).length(), 0);
    assert_eq!(json(&recording.moves(u32::MAX)), "[]");
    assert_eq!(recording.find("visit", u32::MAX, true), None);
    assert!(json(&recording.event(u32::MAX)).contains("done"));
}
