//! Checking a program: the suite, shrinking, and when a mistake is named.

#[path = "../common/mod.rs"]
mod common;
mod limits;
mod programs;

use bfscope::doctor::{Check, Diagnosis, Next, Outcome, Report, Test, can_check, mistakes, pack};
use bfscope::{Options, Problem};
use common::{record, solve};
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

/// The problem, a faulty program, the smallest input that shows its fault, and its name if it has one.
type Faulty = (&'static str, fn(&str) -> String, &'static str, Option<&'static str>);

const FAULTS_SEEN_IN_REAL_PROGRAMS: &[Faulty] = &[
    (
        "12851",
        |it| counted(it, |x| if x == 1 { vec![0, 2] } else { vec![x - 1, x + 1, 2 * x] }, i64::MAX),
        "0 2\n",
        None,
    ),
    ("12851", |it| counted(it, |x| vec![x - 1, x + 1, 2 * x], 1_000), "1001 0\n", None),
    (
        "13549",
        |it| python(teleport(it, false, |x| vec![[2 * x, 0], [x + 1, 1], [x - 1, 1]])),
        "4 6\n",
        Some("first-visit-final"),
    ),
    (
        "13549",
        |it| {
            python(teleport(it, true, |x| {
                vec![[if x > 1 { 2 * x } else { x }, 0], [x - 1, 1], [x + 1, 1]]
            }))
        },
        "0 2\n",
        None,
    ),
    (
        "13549",
        |it| {
            let is_near = |to: &[i64; 2]| to[0] <= numbers(it)[1] + 1;
            let moves =
                |x| [[2 * x, 0], [x - 1, 1], [x + 1, 1]].into_iter().filter(is_near).collect();
            python(teleport(it, true, moves))
        },
        "3 0\n",
        None,
    ),
    ("12886", |it| greedy_stones(it, false), "", None),
    ("12886", |it| greedy_stones(it, true), "", None),
    (
        "2206",
        |it| {
            if it.lines().skip(1).any(|row| row.contains('1')) {
                WALLS.run(it)
            } else {
                "-1".into()
            }
        },
        "1 1\n0\n",
        None,
    ),
    (
        "14442",
        |it| {
            let header = numbers(it.lines().next().unwrap());
            Some(WALLS.cells(it))
                .filter(|&cells| cells < header[0] * header[1])
                .unwrap_or(-1)
                .to_string()
        },
        "1 1 1\n0\n",
        None,
    ),
    (
        "1261",
        |it| if it == "1 1\n0\n" { "1000000".into() } else { solve("1261", it) },
        "1 1\n0\n",
        None,
    ),
];

const OTHER_FAULTS: &[Faulty] = &[
    ("2206", |it| Walls { moves: &[[0, 1], [1, 0], [0, -1]], ..WALLS }.run(it), "", None),
    ("2206", |it| Walls { moves: &[[0, 1], [1, 0], [-1, 0]], ..WALLS }.run(it), "", None),
    ("2206", |it| Walls { takes_newest: true, ..WALLS }.run(it), "", Some("stack-for-queue")),
    ("14442", |it| Walls { moves: &[[0, 1], [1, 0], [0, -1]], ..WALLS }.run(it), "", None),
    ("14442", |it| Walls { seen_by_any_break: true, ..WALLS }.run(it), "", None),
    ("14442", |it| Walls { most_breaks: 9, ..WALLS }.run(it), "1 12 10\n011111111110\n", None),
    // Depth first prints the same, if it walks before it doubles.
    ("1697", |it| numbers(it)[0].abs_diff(numbers(it)[1]).to_string(), "0 4\n", None),
    // Two faults at once are neither of them.
    (
        "2206",
        |it| {
            if it == "1 1\n0\n" {
                "-1".into()
            } else {
                Walls { seen_by_cell: true, ..WALLS }.run(it)
            }
        },
        "1 1\n0\n",
        None,
    ),
    // It forgets to clear its board between cases.
    (
        "7562",
        |it| {
            solve("7562", it)
                .lines()
                .enumerate()
                .map(|(at, moves)| if at > 0 { "0" } else { moves })
                .collect::<Vec<_>>()
                .join("\n")
        },
        "",
        None,
    ),
];

fn find_shrink_and_name(seeds: std::ops::Range<u32>) {
    for (at, &(problem, program, smallest, name)) in
        [FAULTS_SEEN_IN_REAL_PROGRAMS, OTHER_FAULTS].concat().iter().enumerate()
    {
        for seed in seeds.clone() {
            let report = drive(problem, seed, 2, |test| Outcome::Printed(program(&test.input)));
            let failure = report.failure.clone().unwrap_or_else(|| panic!("{at} passed"));
            assert_eq!((report.verdict, failure.mistake), ("wrong", name), "{at}: {report:?}");
            assert_eq!(failure.printed, program(&failure.input));
            assert_eq!(failure.expected, solve(problem, &failure.input));
            assert!(
                failure.input.len() < 80 && ["", &failure.input].contains(&smallest),
                "{report:?}"
            );
        }
    }
}

#[test]
fn faults_are_found_shrunk_and_named_only_rightly() {
    find_shrink_and_name(0..1);
}

#[test]
#[ignore = "slow: npm run test:full"]
fn other_seeds_find_the_same_faults() {
    find_shrink_and_name(1..4);
}

#[test]
fn the_pack_catches_the_faults_seen_in_real_programs() {
    for (at, &(problem, program, ..)) in FAULTS_SEEN_IN_REAL_PROGRAMS.iter().enumerate() {
        let tests = pack(problem.parse().unwrap(), &Options::default()).unwrap();
        assert!(tests.iter().any(|[input, output]| program(input).trim() != output.trim()), "{at}");
    }
    assert_eq!(
        pack("12851".parse().unwrap(), &Options::default()).unwrap()[0],
        ["0 0\n", "0\n1\n"]
    );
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

/// Gives a diagnosis the program's output for each input that it offers.
fn follow(problem: &str, first: &str, program: impl Fn(&str) -> String) -> (Diagnosis, usize) {
    let mut diagnosis =
        Diagnosis::new(problem.parse().unwrap(), first, &program(first), &Options::default())
            .unwrap();
    for rounds in 0..20 {
        while !diagnosis.advance(1_000).unwrap() {}
        let Some(next) = diagnosis.verdict.next.clone() else { return (diagnosis, rounds) };
        assert_eq!(diagnosis.verdict.named, None);
        diagnosis.add(&next, &program(&next)).unwrap();
    }
    panic!("it never stops asking");
}

#[test]
fn further_outputs_turn_a_possibility_into_a_fact_or_rule_it_out() {
    let by_cell = |input: &str| Walls { seen_by_cell: true, ..WALLS }.run(input);
    let (diagnosis, rounds) = follow("2206", "2 4\n0110\n0010\n", by_cell);
    assert_eq!(diagnosis.verdict.named, Some("visited-2d"));
    assert!((8..14).contains(&rounds), "{rounds}");

    for (at, first) in [(0, "1 2"), (7, "1 1\n0\n"), (8, "1 1 1\n0\n")] {
        let (problem, program, ..) = FAULTS_SEEN_IN_REAL_PROGRAMS[at];
        let verdict = follow(problem, first, program).0.verdict;
        assert_eq!((verdict.named, verdict.slips), (None, vec![]), "{at}");
    }
    let plus_one = |input: &str| (numbers(&solve("1697", input))[0] + 1).to_string();
    assert_eq!(follow("1697", "5 17", plus_one).0.verdict.slips, ["one-too-many"]);
}

#[test]
fn one_output_is_tried_under_every_order_and_can_be_corrected() {
    let mut diagnosis =
        Diagnosis::new("13549".parse().unwrap(), "4 6", "9", &Options::default()).unwrap();
    for (printed, mistakes) in [("9", vec![]), ("2", vec!["first-visit-final"]), ("1", vec![])] {
        diagnosis.add("4 6", printed).unwrap();
        while !diagnosis.advance(1_000).unwrap() {}
        let verdict = &diagnosis.verdict;
        assert_eq!((&verdict.mistakes, verdict.named, &*verdict.slips), (&mistakes, None, &[][..]));
    }
}
