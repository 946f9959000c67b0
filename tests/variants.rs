//! The variants, and the tools that find and explain their mistakes.

mod common;

use bfscope::doctor::{Diagnosis, Hunt, mistakes};
use bfscope::{Kind, Options, Problem, Reason, Trace, Until};
use common::inputs::*;
use common::*;
use proptest::prelude::*;

fn with(variant: &str, mut options: Options) -> Options {
    options.variant = Some(variant.parse().unwrap());
    options
}

fn run(problem: &str, variant: &str, input: &str) -> Trace {
    record(problem, input, &with(variant, Options::default()))
}

fn fails(problem: &str, variant: &str, input: &str) -> bool {
    !record(problem, input, &Options::default())
        .accepts(run(problem, variant, input).output().unwrap())
}

fn count(trace: &Trace, kind: Kind) -> usize {
    trace.events_after(0).filter(|event| event.kind == kind).count()
}

fn open_maze(side: usize) -> String {
    format!("{side} {side}\n{}", ("0".repeat(side) + "\n").repeat(side))
}

fn hunt(problem: &str, variant: &str, text: Option<&str>) -> Option<String> {
    let options = with(variant, Options::default());
    let mut hunt = Hunt::new(problem.parse().unwrap(), text, &options).unwrap();
    while !hunt.advance(1000).unwrap() {}
    hunt.best().map(|[input, _]| input)
}

#[test]
fn the_mistakes_compute_their_wrong_answers() {
    for case in cases("mistakes") {
        let [problem, variant, input] = ["problem", "variant", "input"].map(|key| text(&case, key));
        assert_eq!(solve(problem, input), case["right"]);
        for until in [Until::Answer, Until::Empty] {
            let trace = record(problem, input, &with(variant, options(until, None)));
            assert_eq!(trace.output().unwrap(), case["wrong"], "{case}");
        }
    }
}

#[test]
fn marking_on_dequeue_blows_up_and_is_stopped() {
    let trace = run("wall-break", "mark-on-dequeue", &open_maze(10));
    assert_eq!((trace.output(), count(&trace, Kind::Enqueue)), (Some("19\n"), 184_755));
    let trace = run("wall-break", "mark-on-dequeue", &open_maze(30));
    let last = trace.at(u32::MAX).event().unwrap();
    assert_eq!((trace.output(), last.step, last.reason), (None, 5_000_000, Some(Reason::Stopped)));
}

#[test]
fn walking_first_lowers_a_time() {
    let relax =
        serde_json::to_string(&run("line-zero-one", "walk-first", "1 2").at(5).event()).unwrap();
    assert_eq!(
        relax,
        r#"{"step":5,"kind":"relax","state":[2],"from":[1],"old":1,"value":0,"end":"front"}"#
    );
}

#[test]
fn breadth_first_finds_fewer_moves() {
    let moves = |trace: Trace| count(&trace, Kind::Path) - 1;
    assert_eq!(moves(record("stones", "10 15 35", &Options::default())), 16);
    assert_eq!(moves(run("stones", "breadth-first", "10 15 35")), 2);
}

#[test]
fn every_mistake_has_a_small_counterexample() {
    for problem in Problem::all() {
        for variant in mistakes(problem) {
            let input = hunt(problem.id(), variant.id(), None)
                .unwrap_or_else(|| panic!("{problem:?} {variant:?}"));
            assert!(input.len() < 48 && fails(problem.id(), variant.id(), &input), "{input}");
        }
    }
}

#[test]
fn every_blow_up_has_a_small_example() {
    let blows_up =
        |problem: &Problem| problem.variants().any(|each| each.id() == "mark-on-dequeue");
    for problem in Problem::all().filter(blows_up).map(Problem::id) {
        let blown = hunt(problem, "mark-on-dequeue", None).expect(problem);
        let right = count(&record(problem, &blown, &Options::default()), Kind::Enqueue);
        assert!(count(&run(problem, "mark-on-dequeue", &blown), Kind::Enqueue) >= 10 * right);
    }
}

#[test]
fn a_shrunk_graph_names_its_own_ends() {
    let mut options = with("stack-for-queue", Options::default());
    (options.start, options.goal) = (Some("s".into()), Some("t".into()));
    let text = "x y\ny s\ns a\ns b\na t\nb c\nc t\nt z";
    let mut hunt = Hunt::new("graph".parse().unwrap(), Some(text), &options).unwrap();
    while !hunt.advance(1000).unwrap() {}
    let [input, output] = hunt.best().unwrap();
    assert_eq!(input, "s a\ns b\na t\nb c\nc t\ngoal = t\n");
    assert_eq!([&solve("graph", &input), &output], ["2\ns a t\n"; 2]);
}

#[test]
fn a_large_failing_input_shrinks() {
    let cell = |r: usize, c: usize| if (r * 7 + c * c) % 5 == 1 && r + c < 98 { '1' } else { '0' };
    let rows = (0..40).map(|r| (0..60).map(|c| cell(r, c)).chain(['\n']).collect::<String>());
    let maze = format!("40 60\n{}", rows.collect::<String>());
    // The break must be saved for the wall at the far end.
    let crossing = format!("2 60\n00{}0\n1{}10", "1".repeat(57), "0".repeat(57));
    let drawn = maze[6..].replace('0', ".").replace('1', "#");
    let sources = format!("S{}S", drawn[1..drawn.len() - 2].replace('#', "."));
    let fire = format!(
        "{0}\n#.{1}#\n#F#.{2}#\n..S.{2}#\n{0}",
        "#".repeat(20),
        ".".repeat(17),
        ".".repeat(15)
    );
    let edges: String =
        (1..400).map(|n| format!("{n} {}\n{n} {}\n", n + 1, n * 7 % 400 + 1)).collect();
    let (counted, with_start) = (format!("400 798\n{edges}"), format!("400 798 9\n{edges}"));
    for (problem, variant, input) in [
        ("maze", "stack-for-queue", drawn.as_str()),
        ("spread", "one-source-at-a-time", &sources),
        ("escape", "runner-first", &fire),
        ("graph", "stack-for-queue", &counted),
        ("1260", "stack-for-queue", &with_start),
        ("7562", "stack-for-queue", "1\n40\n3 4\n30 25"),
        ("5014", "stack-for-queue", "900 400 420 5 3"),
        ("wall-break", "stack-for-queue", maze.as_str()),
        ("wall-break", "visited-2d", crossing.as_str()),
        ("line-count", "no-recount", "0 27853"),
        ("stones", "seen-per-pile", "64 64 256"),
    ] {
        let small = hunt(problem, variant, Some(input)).expect(variant);
        assert!(small.len() < 48 && fails(problem, variant, &small), "{small}");
        assert_eq!(hunt(problem, variant, Some(&small)), Some(small));
    }
}

#[test]
fn an_output_is_traced_to_its_cause() {
    let maze = "2 5\n00110\n10010";
    for (problem, input, printed, expected) in [
        ("wall-break", maze, " 6\n", "right"),
        ("wall-break", maze, "-1", "visited-2d"),
        ("wall-break", maze, "5", "steps-for-cells"),
        ("wall-break", maze, "42", ""),
        ("wall-break", maze, "answer: 6", "extra-output"),
        ("wall-break", maze, "None", "not-numbers"),
        ("wall-break", "1 4\n0110", "0", "no-minus-one"),
        ("line-count", "1 7", "4 3", "count-plus-one"),
        ("line-count", "5 17", "2 4", "swapped"),
        ("line-count", "5 17", "5 2", ""),
        ("line-path", "5 17", "4\n5 10 9 18 17", "right"),
        ("line-path", "5 17", "4\n17 18 9 10 5", "route-reversed"),
        ("line-path", "5 17", "4\n10 9 18 17", "route-lacks-end"),
        ("maze", "S.E", "3", ""),
        ("2178", "2 2\n11\n11", "2", "steps-for-cells"),
        ("leetcode-1293", "[[0,0],[0,0]], k = 1", "1", ""),
        ("spread", "S...S", "3", "stack-for-queue"),
        ("spread", "S....S", "5", "one-source-at-a-time"),
        ("islands", "##.#", "2\n2 1", "sizes-unsorted"),
        ("4179", "###\n#J#\n###", "-1", "minus-one-for-words"),
        ("4179", "J", "IMPOSSIBLE", ""),
        ("7562", "2\n4\n0 0\n0 0\n4\n0 0\n1 2", "0\n1", "right"),
        ("graph", "a b\na c\nb d\nc d", "a 0 -\nb 1 a\nc 1 a\nd 2 c", "right"),
        ("graph", "a b\na c\nb d\nc d", "a 0 -\nb 1 a\nc 1 a\nd 2 a", ""),
        ("graph", "a b\nb c\ngoal = c", "2\nc b a", "route-reversed"),
        ("graph", "a b", "", "no-output"),
        ("line-path", "5 17", "4\n5 10 9 16 17", "route-broken"),
    ] {
        let mut diagnosis =
            Diagnosis::new(problem.parse().unwrap(), input, printed, &Options::default()).unwrap();
        while !diagnosis.advance(10).unwrap() {}
        let verdict = diagnosis.verdict;
        let found =
            if verdict.right { vec!["right"] } else { [verdict.mistakes, verdict.slips].concat() };
        assert_eq!(found.join(" "), expected, "{printed}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_other_variants_answer_as_the_default_does((problem, input, max) in any_case(), to_the_end: bool) {
        let options = options(if to_the_end { Until::Empty } else { Until::Answer }, max);
        let variants: &[&str] = match problem {
            "line-zero-one" => &["walk-first", "queue-for-deque"],
            "stones" => &["breadth-first"],
            "wall-break-k" if input.len() < 60 => &["fewest-breaks", "mark-on-dequeue"],
            "wall-break-k" => &["fewest-breaks"],
            _ => &[],
        };
        let right = record(problem, &input, &options);
        for variant in variants {
            let trace = record(problem, &input, &with(variant, options.clone()));
            prop_assert_eq!(trace.output(), right.output(), "{}", variant);
        }
    }
}
