//! Faulty programs, each of which a check must catch, and the pack too if it was seen in real ones.

use super::*;

/// The problem, a faulty program, the smallest input that shows its fault, and its name if it has one.
pub type Faulty = (&'static str, fn(&str) -> String, &'static str, Option<&'static str>);

pub const FAULTS_SEEN_IN_REAL_PROGRAMS: &[Faulty] = &[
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
