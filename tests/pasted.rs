//! Input as people paste it.

mod common;

use bfscope::{Error, Options, Trace};
use common::reading::*;
use common::*;

#[test]
fn the_collected_texts() {
    for case in cases("pasted") {
        let (problem, input) = (text(&case, "problem"), text(&case, "text"));
        match open(problem, input) {
            Ok(_) => assert_eq!(solve(problem, input), case["output"], "{case}"),
            Err(error) => {
                let line = &case["error"]["line"];
                assert!(case["output"].is_null(), "{case}: {error}");
                assert!(line.is_null() || *line == error.line().unwrap(), "{case}: {error}");
                for language in ["en", "ko"] {
                    assert!(!error.message(language).contains(['{', '}']));
                    assert!(!error.message(language).contains(error.code()));
                }
            }
        }
    }
}

#[test]
fn numbers_among_other_text() {
    check(
        "line-count",
        &[
            ("12851번 숨바꼭질 2\n5 17", "5 17"),
            ("# 12851\n5 17", "5 17"),
            ("2024-01-05 12:30\n5 17", "5 17"),
            ("[12:30] kim: 5 17", "5 17"),
            ("Input: 5 17\nOutput: 4 2", "5 17 => 4 2"),
            ("입력 5 17", "5 17"),
            ("입력은 5 17\n4 2", "5 17"),
            ("[철수] [오후 3:12] 5 17\n4 2", "5 17"),
            ("5&nbsp;17<br>4<br/>2", "5 17 => 4 2"),
            ("출력\n4\n2\n입력\n5 17", "5 17"),
            ("Example 1: n = 5, k = 17", "5 17"),
            ("int n = 5, k = 100,000;", "5 100000"),
            ("{\"k\": 17, \"n\": 5}", "5 17"),
            ("K,N\n17,5", "5 17"),
            ("N\tK\n5\t17", "5 17"),
            ("K\n17\nN\n5", "5 17"),
            ("| N | K |\n|---|---|\n| 5 | 17 |", "5 17"),
            ("1. 5 17\n2. 3 4", "5 17"),
            ("- `5 17`", "5 17"),
            ("> 5 17", "5 17"),
            ("(5, 17)", "5 17"),
            ("5.0;17.0", "5 17"),
            ("5\u{200b}0 17", "50 17"),
            ("5\r17\r", "5 17"),
            ("5 17 → 4 2", "5 17 => 4 2"),
            ("5 17 (답: 4 2)", "5 17 => 4 2"),
            ("5 17 fails\n4\n2", "5 17 => 4 2"),
            ("5 17\n4 2", "5 17"),
            ("2\n5 17\n3 4", "5 17"),
            ("// 1 2\n5 17", "5 17"),
            ("/* 5 17 */\nint main() { return 0; }", "5 17"),
            ("5,100,000", "5 100000"),
            ("1,000\n2,000", "1000 2000"),
        ],
    );
    check("line-path", &[("5 17\n4\n5 10 9 18 17\n1 2", "5 17 => 4 5 10 9 18 17")]);
    check(
        "stones",
        &[("1,200,300", "1 200 300"), ("c=1 a=2 b=3", "2 3 1"), ("1 1 2\n0", "1 1 2 => 0")],
    );
}

#[test]
fn numbers_that_must_not_be_misread() {
    check(
        "line-count",
        &[
            ("1,100\n2,200", "ambiguous-comma 1:1"),
            ("1,100,200", "ambiguous-comma 1:1"),
            ("// 5 17\n4\n2", "ambiguous-comment 1:4"),
            ("12851\n5 17", "missing-number 1:1"),
            ("5\nOutput\n4\n2", "missing-number 1:1"),
            ("10\n15\n35", "too-many-numbers 3:1"),
            ("5 1O\n4\n2", "not-a-whole-number 1:3"),
            ("5 100.000", "not-a-whole-number 1:3"),
            ("5 1e5", "not-a-whole-number 1:3"),
            ("제목\r\n５ −3", "out-of-range 2:3"),
            ("n=5 m=17", "unexpected-number 1:7"),
            ("6 4\n0100\n1110", "unexpected-grid 2:1"),
            ("0100\n1110", "unexpected-grid 1:1"),
            ("2 2\n.#\n..", "unexpected-grid 2:1"),
        ],
    );
}

#[test]
fn grids_among_other_text() {
    let grid = "2 3/010/000";
    check(
        "wall-break",
        &[
            ("2\n3\n010\n000", grid),
            ("2x3\n010\n000", grid),
            ("N=2, M=3\n010\n000", grid),
            ("2,3,\n0,1,0\n0,0,0", grid),
            ("A,B,C\n0,1,0\n0,0,0", grid),
            ("| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 0 |", grid),
            ("2 3 0 1 0 0 0 0", grid),
            ("2 3\n010 000", grid),
            ("010 000", grid),
            ("입력은 010\n000", grid),
            ("0.0,1.0,0.0\n0.0,0.0,0.0", grid),
            ("\"2 3\\n\" +\n\"010\\n\" +\n\"000\\n\";", grid),
            ("[\"010\", \"000\"]", grid),
            ("[\"2 3\", \"010\", \"000\"]", grid),
            ("int map[2][3] = {{0, 1, 0}, {0, 0, 0}};", grid),
            ("[\n [\n 0,\n 1,\n 0\n ],\n [\n 0,\n 0,\n 0\n ]\n]", grid),
            ("[[0 1 0]\n [0 0 0]]", grid),
            ("[['.', '#', '.'], ['.', '.', '.']]", grid),
            ("# 2 3\n# 010\n# 000", grid),
            ("# .#.\n# ...", grid),
            (". # .\n. . .", grid),
            ("#######\n# title\n#######\n2 3\n010\n000", grid),
            ("[BOJ] 2206 (0,0)에서 출발\n2 3 // size\n010 // top\n000 <- bottom", grid),
            ("010 // top\n000", grid),
            ("2 3\n010\n000\n\n1 1\n0", grid),
            ("010\n000\n\n00\n00", grid),
            ("Case 1\n010\n000\nCase 2\n000\n000", grid),
            ("010\n000\n4", "2 3/010/000 => 4"),
            ("2 3\n010\n000\n// -1", "2 3/010/000 => -1"),
            ("1 1\n0\n답 1", "1 1/0 => 1"),
            ("#.#\n#.#", "2 3/#S#/#E#"),
            ("###\nE.S\n###", "3 3/###/E.S/###"),
            ("type octile\nheight 2\nwidth 2\nmap\nTG\nS.", "2 2/#S/.E"),
        ],
    );
    check(
        "wall-break-k",
        &[
            ("2 3\n2\n010\n000", "2 3 2/010/000"),
            ("k = 2\n010\n000", "2 3 2/010/000"),
            ("2 3\n010\n000\nK: 0", "2 3 0/010/000"),
            ("2 3 0 010 000", "2 3 0/010/000"),
            ("[[0,1],[0,0]]\n1\n3", "2 2 1/01/00 => 3"),
        ],
    );
}

#[test]
fn grids_that_must_not_be_misread() {
    check(
        "wall-break",
        &[
            ("0100\n1O10\n0000", "unknown-cell 2:2"),
            ("0100\nl110\n0000", "unknown-cell 2:1"),
            ("0100\n0000\n2110", "unknown-cell 3:1"),
            (".#..\n#xx#\n....", "unknown-cell 2:2"),
            ("0100\n...\n0000", "unknown-cell 2:1"),
            ("0100\n110\n0000", "row-length 2:1"),
            ("0100\n0000\n100", "row-length 3:1"),
            ("0,,0\n0,,0", "empty-cell 1:3"),
            ("1100\n0000", "start-is-wall 1:1"),
            ("2\n0100\n0000", "missing-number 1:1"),
            ("[[1,1],[0,0]]", "start-is-wall 1:3"),
            ("2 2\n00\n01", "goal-is-wall 3:2"),
            ("S.S\n..E", "repeated-mark 1:3"),
            ("##\n##", "no-open-cell 1:1"),
            ("[[0,1],[0,0],", "unclosed-array 1:1"),
            ("[[0,1],[0,0]], k = 2", "unexpected-k 1:20"),
            ("00\n00\n\n00\n00", "ambiguous-split 4:1"),
            ("00\n00\noops\n10\n00", "ambiguous-split 4:1"),
            ("00\n00\n00\n00\n00\n00\n00\n00\n00\n10", "ambiguous-last-line 10:1"),
            ("3 2\n00\n00\n3", "missing-rows 1:1"),
            ("2 3\n00\n00\n00", "swapped-sides 1:1"),
            ("1025 1\n0", "out-of-range 1:1"),
            ("\"2 2\\n00\\n0x\"", "unknown-cell 1:12"),
        ],
    );
    check("wall-break-k", &[("010\n000\n4", "missing-number 1:1")]);
}

#[test]
fn unknown_symbols_are_not_blamed_on_the_size() {
    assert_eq!(outcome("spread", "[[2,1,1],[1,1,0],[0,1,1]]"), "unknown-cell 1:3");
    let mut options = Options::default();
    options.legend = Some("|=wall -=wall".into());
    for (text, moves) in [
        ("+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+", "6\n"),
        ("+-+-+\n|S| |\n+ + +\n|   |\n+-+ +\n|E  |\n+-+-+", "8\n"),
    ] {
        let error = open("maze", text).err().unwrap();
        assert!(error.to_string().contains("|=wall -=wall"), "{error}");
        assert_eq!(common::record("maze", text, &options).output(), Some(moves));
    }
}

#[test]
fn a_header_with_its_columns_first() {
    check(
        "grid-zero-one",
        &[
            ("4 2\n0001\n1000", "4 2/0001/1000"),
            ("4 2 0001 1000", "4 2/0001/1000"),
            ("3\n1\n010", "3 1/010"),
            ("n=2 m=3\n011\n110", "3 2/011/110"),
            ("[[0,1,1],[1,1,0]]", "3 2/011/110"),
            ("4 2\n0001\n1000\n0", "4 2/0001/1000 => 0"),
            ("0001\n1000\n0", "4 2/0001/1000 => 0"),
            ("2 4\n0001\n1000", "swapped-columns 1:1"),
            ("4 2 1\n0001\n1000", "unexpected-k 1:5"),
            ("1 3\n0\n1\n0\n1", "ambiguous-last-line 5:1"),
        ],
    );
}

#[test]
fn what_is_inferred_or_ignored_is_told() {
    let mut options = Options::default();
    options.breaks = Some(2);
    for (text, expected) in [
        ("1 2 0\n00\n", &[][..]),
        ("1 2\n00\n", &["k-from-option"]),
        ("Title\n.#\n..", &["size-inferred", "ends-inferred", "k-from-option", "text-ignored"]),
        ("1 2 0\n00\n1 2 3\n00\n7 7", &["more-cases", "rest-ignored"]),
    ] {
        let trace = Trace::new("wall-break-k".parse().unwrap(), text, &options).unwrap();
        assert_eq!(trace.notices().iter().map(Error::code).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_error_names_the_problem_that_the_text_suits() {
    for (problem, text, other) in [
        ("line-count", "10 15 35", "stones"),
        ("stones", "5 17", "line-count"),
        ("stones", "1 2 3\n00", "wall-break-k"),
        ("wall-break", "1 2 3\n00", "wall-break-k"),
        ("wall-break-k", "1 2\n00", "wall-break"),
        ("wall-break", "3 3\n110\n011\n001", "maze"),
        ("line-count", "S.#\n..E", "maze"),
        ("line-count", "2 3\n001\n100", "maze"),
        ("line-count", "2 3\n010\n010", "wall-break"),
        ("graph", "S.#\n..E", "maze"),
        ("maze", "S..\n..S", "spread"),
        ("maze", "J..\n..F", "escape"),
        ("maze", "1 2\n2 3\n3 4", "graph"),
        ("wall-break", "4 3\n1 2\n2 3\n3 4", "graph"),
        ("islands", "a b\nb c", "graph"),
        ("2606", "a: b c", "graph"),
    ] {
        let message = open(problem, text).err().unwrap().to_string();
        assert!(message.ends_with(&format!("would suit {other}.")), "{message}");
    }
}

#[test]
fn a_graph_is_never_answered_as_numbers() {
    for text in [
        "1 2\n1 3\n2 4",
        "1 2\n1 3\n2 4\n4 4",
        "6 5\n1 2\n2 5\n5 1\n3 4\n4 6\n2",
        "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4",
        "from,to\n1,2\n2,3\n3,4",
        "1 - 2\n1 - 3\n2 - 4",
        "1 -> 2\n1 -> 3\n2 -> 4",
        "1-2, 1-3, 2-4",
        "V(G) = {0,1,2,3}\nE(G) = {(0,1),(1,2),(3,2)}",
        "a b\na c\nb d",
        "1: 2 3\n2: 1 4\n3: 1\n4: 2",
        "graph = {1: [2, 3], 2: [4, 5], 3: [], 4: [], 5: []}",
        "n = 3, edges = [[0,1],[1,2]]",
        "[[0,1],[1,2],[2,3]]",
        "0 1 1\n1 0 0\n1 0 0",
    ] {
        for problem in ["line", "line-count", "stones"] {
            let message = open(problem, text).err().expect(text).to_string();
            assert!(message.ends_with("would suit graph."), "{problem} {text:?}: {message}");
        }
    }
    assert_eq!(outcome("line", "3 2\n1 2 5\n2 3 7"), "ambiguous-edges 1:1");
}

#[test]
fn any_shortest_route_is_accepted() {
    let trace = record("line-path", "5 17", &Options::default());
    let printed = ["4 5 10 9 18 17", "4 5 10 9 16 17", "5 5 6 7 8 16 17", "4 6 10 9 18 17", "4"];
    assert_eq!(printed.map(|printed| trace.accepts(printed)), [true, false, false, false, false]);
}

#[test]
fn the_largest_maze_is_read_in_every_form() {
    for row in ["0".repeat(1024), ".".repeat(1024), "0 ".repeat(1024), ".\t".repeat(1024)] {
        let read = open("wall-break", &(row + "\n").repeat(1024)).unwrap().input();
        assert!(read == format!("1024 1024\n{}", ("0".repeat(1024) + "\n").repeat(1024)));
    }
}

#[test]
fn limits_refuse_and_what_is_below_them_is_read() {
    let most = 8 << 20;
    assert_eq!(outcome("stones", &" ".repeat(most + 1)), "text-too-long 0:0");
    assert_eq!(outcome("wall-break", &"0".repeat(1025)), "grid-too-large 1:1");
    assert_eq!(outcome("wall-break", &"0\n".repeat(2000)), "grid-too-large 1025:1");
    let nested = format!("{}0,0{}", "[".repeat(most / 4), "]".repeat(most / 4));
    assert_eq!(outcome("wall-break", &nested), "1 2/00");
}
