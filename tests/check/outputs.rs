//! Diagnosis from a program's outputs alone.

use super::*;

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
