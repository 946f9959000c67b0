mod common;

use sha2::{Digest, Sha256};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &str, input: &[u8], language: &str) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_bfscope"))
        .args(arguments.split(' '))
        .env("LC_ALL", language)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input);
    child
}

/// The exit code, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(spawn(arguments, input.as_bytes(), "C"))
}

#[test]
fn solve_prints_the_output_alone() {
    assert_eq!(run("solve 12851", "5 17\n"), (0, "4\n2\n".into(), String::new()));
    assert_eq!(run("solve line-path --max 7", "4 7").1, "3\n4 3 6 7\n");
}

#[test]
fn reads_a_file() {
    let path = format!("{}/stones.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "10 15 35\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bfscope"));
    assert_eq!(command.args(["solve", "stones", &path]).output().unwrap().stdout, b"1\n");
}

#[test]
fn trace_prints_a_header_and_an_event_a_line() {
    let (code, out, _) = run("trace line-count --until empty --max 20", "5 17");
    let lines: Vec<serde_json::Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((code, lines.len()), (0, 92));
    assert_eq!((&lines[0]["format"], &lines[0]["version"]), (&"bfscope-trace".into(), &1.into()));
    assert!((1..lines.len()).all(|step| lines[step]["step"] == step));
    assert_eq!(lines[91]["reason"], "empty");
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    for (arguments, input, expected) in [
        ("solve wall-break", "2 2\n00\n0\n", "line 3"),
        ("solve line-count", "5 100001", "100000"),
        ("solve line-count --max 1000001", "5 17", "max"),
        ("solve nothing", "5 17", "line-count"),
        ("solve stones no-such-file", "", "no-such-file"),
    ] {
        let (code, out, err) = run(arguments, input);
        assert!(code == 2 && out.is_empty() && err.contains(expected), "{arguments}: {err}");
    }
}

#[test]
fn reads_utf_16_and_a_heading_in_a_legacy_encoding() {
    let units = || "\u{feff}입력\r\n5 17\r\n".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &big, b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n5 17"] {
        assert_eq!(finish(spawn("solve 12851", bytes, "C")).1, "4\n2\n");
    }
}

#[test]
fn a_legend_reaches_every_command_that_reads() {
    let (code, _, err) = run("solve 2206", ".W\n..");
    assert!(code == 2 && err.contains("W=wall"), "{err}");
    assert_eq!(run("solve 2206 --legend W=wall", ".W\n..").1, "3\n");
    assert_eq!(run("diagnose 2206 --legend W=wall --printed 3", ".W\n..").1, "That is right.\n");
    assert_eq!(run("shrink 2206 --legend W=wall --variant visited-2d", "..WW.\nW..W.").0, 0);
}

#[test]
fn a_bad_option_stops_only_the_problems_that_use_it() {
    assert_eq!(run("solve 12851 --breaks -1 --legend x", "5 17").0, 0);
    assert_eq!(run("solve 2206 --breaks many --max 9999999", "00").0, 0);
    for arguments in ["solve 14442 --breaks -1", "solve 12851 --max far", "solve 2206 --legend x"] {
        assert_eq!(run(arguments, "1 1\n0").0, 2, "{arguments}");
    }
}

#[test]
fn every_problem_has_a_pack() {
    for problem in bfscope::Problem::all() {
        let (code, out, err) = run(&format!("pack {}", problem.id()), "");
        assert!(code == 0 && err.is_empty() && out.matches("Output").count() >= 10, "{problem:?}");
    }
    assert_eq!(run("pack islands --moves sideways", "").0, 2);
}

#[test]
fn the_help_lists_every_problem() {
    for language in ["C", "ko_KR.UTF-8"] {
        let help = finish(spawn("solve --help", b"", language)).1;
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        assert!(bfscope::Problem::all().all(|problem| words.contains(&problem.id())), "{help}");
    }
}

#[test]
fn a_graph_takes_its_flags_and_its_trace_has_its_names() {
    let graph = "서울 대전\n대전 부산\n";
    assert_eq!(run("solve graph --start 부산 --goal 서울", graph).1, "2\n부산 대전 서울\n");
    assert_eq!(run("solve graph --start 부산 --goal 서울 --directed", graph).1, "-1\n");
    assert_eq!(run("solve graph --format matrix", "0 1\n0 0").1, "0 0 -\n1 1 0\n");
    assert_eq!(run("solve graph --order random", graph).0, 2);
    assert_eq!(run("solve line --order random", "5 17").0, 0);
    let trace = run("trace graph", graph).1;
    let header: serde_json::Value = trace.lines().next().unwrap().parse().unwrap();
    assert_eq!(header["names"], serde_json::json!(["서울", "대전", "부산"]));
}

#[test]
fn every_board_of_a_counted_input_is_answered() {
    let sample = "예제 입력 1\n2\n8\n0 0\n7 0\n10\n1 1\n1 1\n예제 출력 1\n5\n0\n";
    let (_, out, err) = run("solve 7562", sample);
    assert!(out == "5\n0\n" && err.contains("matches"), "{out}{err}");
    let blown = run("solve 7562 --variant mark-on-dequeue", "2\n4\n0 0\n0 0\n90\n0 0\n89 89");
    assert_eq!((blown.0, &*blown.1), (3, ""));
}

#[test]
fn a_counterexample_follows_the_moves() {
    let maze = run("counterexample maze --variant stack-for-queue --moves 8", "").1;
    let output = |flags: &str| run(&format!("solve maze --moves 8{flags}"), &maze).1;
    assert_ne!(output(""), output(" --variant stack-for-queue"));
    assert_eq!(run("counterexample maze --variant stack-for-queue --moves 5", "").0, 2);
}

#[test]
fn speaks_korean_in_a_korean_locale() {
    let (_, _, err) = finish(spawn("solve line-count", b"5.5 17", "ko_KR.UTF-8"));
    assert!(err.contains("정수가 아닙니다") && err.contains("line 1"), "{err}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("trace line-count", b"100000 0", "C");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(finish(child), (0, String::new(), String::new()));
}

#[test]
fn a_variant_runs_and_a_blow_up_exits_3() {
    assert_eq!(run("solve 12851 --variant no-recount", "1 2").1, "1\n1\n");
    assert_eq!(run("solve 12851 --variant visited-2d", "1 2").0, 2);
    let open = format!("20 20\n{}", "00000000000000000000\n".repeat(20));
    let (code, out, err) = run("solve 2206 --variant mark-on-dequeue", &open);
    assert!(code == 3 && out.is_empty() && err.contains("5,000,000"), "{err}");
}

#[test]
fn a_wrong_answer_is_diagnosed_shrunk_and_packed() {
    let maze = "2 5\n00110\n10010\n";
    assert!(
        run("diagnose 2206 --printed -1", maze)
            .1
            .contains("6\nPossibly this mistake, which can print that: visited-2d\n")
    );
    assert!(run("diagnose 2206 --printed 5", maze).1.contains("count steps?"));
    assert_eq!(run("shrink 2206 --variant visited-2d", "2 7\n0011110\n1000010").1, maze);
    assert_eq!(run("shrink 2206 --variant goal-after-move", maze).0, 1);
    assert_eq!(run("counterexample stones --variant seen-per-pile", "").1, "1 1 4\n");
    let (code, out, err) = run("solve 12851", &run("pack 12851", "").1);
    assert!(
        code == 0 && !out.is_empty() && err.contains(" cases") && err.contains("matches"),
        "{err}"
    );
}

/// Published links hold step numbers, so no event of a released trace may change.
#[test]
fn released_traces_are_unchanged() {
    for case in common::cases("released") {
        let flags = case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        let arguments: Vec<_> =
            ["trace", common::text(&case, "problem")].into_iter().chain(flags).collect();
        let (_, trace, _) = run(&arguments.join(" "), common::text(&case, "input"));
        let (_header, events) = trace.split_once('\n').unwrap();
        assert_eq!(events.lines().count(), case["events"], "{case}");
        assert_eq!(format!("{:x}", Sha256::digest(events)), case["sha256"], "{case}");
    }
}
