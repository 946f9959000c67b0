//! Checking a program: the suite, shrinking, and when a mistake is named.

#[path = "../common/mod.rs"]
mod common;
mod faults;
mod limits;
mod outputs;
mod programs;

use bfscope::doctor::{Check, Diagnosis, Next, Outcome, Report, Test, can_check, mistakes, pack};
use bfscope::{Options, Problem};
use common::{record, solve};
use faults::FAULTS_SEEN_IN_REAL_PROGRAMS;
use programs::*;

fn drive(problem: &str, seed: u32, cores: usize, run: impl FnMut(&Test) -> Outcome) -> Report {
    finish(Check::new(problem.parse().unwrap(), seed).unwrap(), cores, run)
}

/// Runs `cores` tests at a time, and tells the newest first.
fn finish(mut check: Check, cores: usize, mut run: impl FnMut(&Test) -> Outcome) -> Report {
    let mut running = Vec::new();
    loop {
        match if running.len() < cores { check.advance() } else { Next::Waiting } {
            Next::Run(test) => running.push(test),
            Next::Working => {}
            Next::Waiting => {
                assert!(!running.is_empty(), "it waits only for a running test");
                running.drain(..).rev().for_each(|test| check.tell(test.id, run(&test)));
            }
            Next::Done => return check.report(),
        }
    }
}

fn check(problem: &str, program: impl Fn(&str) -> String) -> Report {
    drive(problem, 0, 2, |test| Outcome::Printed(program(&test.input)))
}

fn suite(problem: &str, seed: u32) -> Vec<String> {
    let mut inputs = Vec::new();
    drive(problem, seed, 1, |test| {
        inputs.push(test.input.clone());
        Outcome::Printed(solve(problem, &test.input))
    });
    inputs
}

fn mistaken(problem: &str, variant: &str, input: &str) -> String {
    let mut options = Options::default();
    options.variant = Some(variant.parse().unwrap());
    record(problem, input, &options).output().unwrap().into()
}

fn counted(input: &str, moves: impl Fn(i64) -> Vec<i64>, infinity: i64) -> String {
    let [time, ways] = time_and_ways(input, moves);
    format!("{}\n{ways}", time.min(infinity))
}

fn python(time: Option<i64>) -> String {
    time.map_or("None".into(), |time| time.to_string())
}

fn move_orders() -> impl Iterator<Item = &'static [[i64; 2]]> {
    let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| WALLS.moves[digits >> shift & 3]));
    let orders = orders.filter(|order| WALLS.moves.iter().all(|step| order.contains(step)));
    orders.map(|order| &*order.to_vec().leak())
}

/// Checks a right program on each problem, and each test against the judge's limits.
fn pass_within_the_limits(has_large: bool) {
    for problem in Problem::all().filter(|&problem| can_check(problem)).map(Problem::id) {
        let mut has_had_large = false;
        let mut check = Check::new(problem.parse().unwrap(), has_large.into()).unwrap();
        if !has_large {
            check.skip_large();
        }
        let report = finish(check, 1, |test| {
            let output = solve(problem, &test.input);
            assert!(
                limits::is_fair(problem, &test.input, &output),
                "{problem}: {:.200}",
                test.input
            );
            assert!(if test.large { has_large } else { !has_had_large }, "{problem}");
            has_had_large = test.large;
            Outcome::Printed(output.replace('\n', " \r\n"))
        });
        assert!(report.verdict == "passed" && (140..=300).contains(&report.tests), "{report:?}");
    }
}

#[test]
fn a_right_program_passes_small_tests_that_are_within_the_limits() {
    pass_within_the_limits(false);
    assert!(Check::new("leetcode-200".parse().unwrap(), 0).is_none());
}

#[test]
#[ignore = "slow: npm run test:full"]
fn a_right_program_passes_large_tests_that_are_within_the_limits() {
    pass_within_the_limits(true);
}

#[test]
fn a_seed_fixes_the_suite() {
    assert_eq!(suite("2667", 5), suite("2667", 5));
    assert_ne!(suite("2667", 5), suite("2667", 6));
}

#[test]
fn any_shortest_route_is_right() {
    let mut options = Options::default();
    options.moves = Some("*2 +1 -1".into());
    let doubling_first = |input: &str| {
        let trace = record("line", input, &options);
        let route = trace.events_after(0).filter(|event| event.kind == bfscope::Kind::Path);
        let mut route: Vec<_> = route.map(|event| event.state.unwrap()[0]).collect();
        route.reverse();
        format!("{}\n{}\n", route.len() - 1, common::join(&route))
    };
    assert_ne!(doubling_first("5 17"), solve("13913", "5 17"));
    let mut check = Check::new("13913".parse().unwrap(), 0).unwrap();
    check.skip_large();
    let report = finish(check, 2, |test| Outcome::Printed(doubling_first(&test.input)));
    assert_eq!(report.verdict, "passed");
}

#[test]
fn seen_by_cell_is_named_under_every_order_of_moves() {
    let with_k = move_orders().step_by(7).map(|moves| ("14442", moves));
    for (problem, moves) in move_orders().map(|moves| ("2206", moves)).chain(with_k) {
        let report = check(problem, |it| Walls { moves, seen_by_cell: true, ..WALLS }.run(it));
        let failure = report.failure.clone().unwrap();
        assert_eq!(failure.mistake, Some("visited-2d"), "{moves:?}");
        assert!(failure.input.len() <= 24 && report.tests < 120, "{report:?}");
    }
}

#[test]
fn every_known_mistake_gets_its_own_name() {
    for problem in Problem::all().filter(|&problem| can_check(problem)) {
        for variant in mistakes(problem) {
            let report = check(problem.id(), |input| mistaken(problem.id(), variant.id(), input));
            let named = report.failure.as_ref().and_then(|failure| failure.mistake);
            let name = Some(variant.id()).filter(|&id| id != "first-visit-final");
            assert_eq!(named, name, "{problem:?}: {report:?}");
        }
    }
}

#[test]
fn faults_that_no_input_tells_apart_are_both_suggested() {
    let walks_first: fn(&str) -> String = |it| mistaken("13549", "first-visit-final", it);
    for program in [walks_first, FAULTS_SEEN_IN_REAL_PROGRAMS[3].1] {
        let failure = check("13549", program).failure.unwrap();
        assert_eq!((failure.mistake, &*failure.slips), (None, &["one-to-two"][..]));
    }
    for moves in
        [|x| vec![[x + 1, 1], [x - 1, 1], [2 * x, 0]], |x| vec![[x + 1, 1], [2 * x, 0], [x - 1, 1]]]
    {
        let failure = check("13549", |it| python(teleport(it, false, moves))).failure.unwrap();
        assert_eq!((failure.mistake, &*failure.slips), (Some("first-visit-final"), &[][..]));
    }
}

#[test]
#[ignore = "slow: npm run test:full"]
fn piles_may_grow_past_the_limit_of_the_input() {
    let is_stuck = |input: &str| numbers(input).iter().all(|size| (251..500).contains(size));
    let report = check("12886", |it| if is_stuck(it) { "0".into() } else { solve("12886", it) });
    assert_eq!(report.verdict, "wrong");
}

#[test]
fn extra_output_is_called_the_only_fault_only_when_it_is() {
    let by_cell = Walls { seen_by_cell: true, ..WALLS };
    for (before, after) in [("queue: 0 0 1\n", ""), ("N M: ", "\n[[1, 2]]"), ("0 1 2 ", "")] {
        let failure = |walls: Walls| {
            check("2206", |input| format!("{before}{}{after}", walls.run(input))).failure.unwrap()
        };
        let [only, also] = [WALLS, by_cell].map(failure);
        assert_eq!((only.extra_output, &*only.input), (true, "1 1\n0\n"));
        assert_eq!((also.extra_output, also.mistake, &*also.expected), (false, None, "5\n"));
    }
}

#[test]
fn a_slip_in_counting_is_hinted_only_if_it_is_always_there() {
    let slips =
        |problem, program: fn(&str) -> String| check(problem, program).failure.unwrap().slips;
    assert_eq!(slips("2206", |it| (WALLS.cells(it) - 1).max(-1).to_string()), ["steps-for-cells"]);
    assert_eq!(
        slips("1697", |it| (numbers(&solve("1697", it))[0] + 1).to_string()),
        ["one-too-many"]
    );
    let is_late = |it: &str| i64::from(numbers(it)[1] % 2 == 1);
    let late_to_odd = |it: &str| (numbers(&solve("13549", it))[0] + is_late(it)).to_string();
    assert!(check("13549", late_to_odd).failure.unwrap().slips.is_empty());
}

#[test]
fn a_crash_is_shrunk_and_keeps_its_message() {
    let report = drive("12851", 0, 2, |test| match numbers(&test.input)[1] {
        2_000.. => Outcome::Crashed { printed: "".into(), message: "IndexError".into() },
        _ => Outcome::Printed(solve("12851", &test.input)),
    });
    let failure = report.failure.unwrap();
    assert_eq!((report.verdict, &*failure.input), ("crash", "0 2000\n"));
    assert_eq!((failure.message.as_deref(), failure.mistake), (Some("IndexError"), None));
}

#[test]
fn slowness_on_large_inputs_is_apart_from_a_loop() {
    let mut timeouts = 0;
    let mut hanging_past = |bytes: usize| {
        timeouts = 0;
        let report = drive("1926", 0, 1, |test| match test.input.len() > bytes {
            true => (timeouts += 1, Outcome::TimedOut).1,
            false => Outcome::Printed(solve("1926", &test.input)),
        });
        (report.verdict, report.slow.map(|slow| slow.tests), timeouts)
    };
    assert_eq!(hanging_past(10_000), ("passed", Some(8), 2));
    let (verdict, slow, timeouts) = hanging_past(100);
    assert!((verdict, slow) == ("timeout", None) && timeouts <= 4, "{timeouts}");
}

#[test]
fn the_best_so_far_is_there_before_the_end() {
    let mut check = Check::new("2206".parse().unwrap(), 0).unwrap();
    let mut next = || loop {
        if let Next::Run(test) = check.advance() {
            break test;
        }
    };
    let [_, second] = [next(), next()];
    check.tell(second.id, Outcome::Printed("7".into()));
    let report = check.report();
    assert_eq!((report.verdict, report.tests), ("wrong", 1));
    assert_eq!(report.failure.unwrap().input, second.input);
}
