//! Any case, written in any supported form, reads back as itself; and no text panics.

mod common;

use bfscope::{Options, Problem, Trace};
use common::inputs::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn read(problem: &str, text: &str) -> Result<String, String> {
    let trace = Trace::new(problem.parse().unwrap(), text, &Options::default());
    trace.map(|trace| trace.input()).map_err(|error| format!("{error} in {text:?}"))
}

/// The things that people put around an input.
fn wrapped(text: &str, choice: Index) -> String {
    let each = |prefix: &str, suffix: &str| -> String {
        text.lines().map(|line| format!("{prefix}{line}{suffix}\n")).collect()
    };
    let wide =
        |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let forms = [
        text.to_owned(),
        format!("\u{feff}{}", each("", " \r")),
        each("    ", "\n"),
        each("// ", ""),
        each("> ", ""),
        format!("/*\n{} */", each(" * ", "")),
        format!("### Sample Input 1\n\n```text\n{text}\n```\n### Sample Output 1\n```\n15\n```"),
        format!("예제 입력 1 복사\n{text}\n예제 출력 1 복사\n1\n"),
        format!("A title, with 2 numbers in 1 line\n{text}\nanswer: 11"),
        format!("\"{}\"", text.replace('\n', "\\n")),
        text.chars().map(wide).collect(),
    ];
    choice.get(&forms).clone()
}

fn grid_forms(maze: &Maze) -> Vec<String> {
    let (rows, k) = (maze.rows(), maze.breaks);
    let (height, width) = (rows.len(), rows[0].len());
    let spaced = |by: &str| -> Vec<String> {
        rows.iter().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(by)).collect()
    };
    let drawn = rows.join("\n").replace('0', ".").replace('1', "#");
    let mut forms = vec![
        maze.text(),
        maze.text().trim().replace('\n', " "),
        format!("{height} {width} {k}\n{}", spaced(" ").join("\n")),
        format!("{height},{width},{k}\n{}", spaced(",").join("\n")),
        format!("K = {k}\n{}", spaced("\t").join("\n")),
        format!("{height} {width} {k}\n{drawn}"),
        format!("k={k}\n{drawn}"),
        format!("grid = [[{}]], k = {k}", spaced(",").join("],[")),
        format!(
            "k = {k}\ntype octile\nheight {height}\nwidth {width}\nmap\n{}",
            drawn.replace('#', "@")
        ),
    ];
    // With no header, a last row of `10` could be the answer, and is rightly refused.
    if width != 2 {
        forms.push(format!("{}\nk: {k}", rows.join("\n")));
    }
    forms
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn grids(maze in maze(12), form: Index, wrapping: Index) {
        let text = wrapped(form.get::<String>(&grid_forms(&maze)), wrapping);
        prop_assert_eq!(read("wall-break-k", &text), Ok(maze.text()), "{:?}", text);
    }

    #[test]
    fn pairs(n in prop_oneof![0..12, 0..=100_000], k in prop_oneof![0..12, 0..=100_000], form: Index, wrapping: Index) {
        let forms = [format!("{n} {k}"), format!("{n}\n{k}"), format!("{n}, {k}"), format!("{n}\t{k}"), format!("k={k} N = {n}")];
        let text = wrapped(form.get::<String>(&forms), wrapping);
        prop_assert_eq!(read("line-path", &text), Ok(format!("{n} {k}")), "{:?}", text);
    }

    #[test]
    fn triples([a, b, c] in [1..40, 1..200, 1..12], form: Index, wrapping: Index) {
        let forms = [format!("{a} {b} {c}"), format!("{a}\n{b}\n{c}"), format!("{a},{b},{c}"), format!("C: {c}\nA: {a}\nB: {b}")];
        let text = wrapped(form.get::<String>(&forms), wrapping);
        prop_assert_eq!(read("stones", &text), Ok(format!("{a} {b} {c}")), "{:?}", text);
    }

    #[test]
    fn no_text_panics_and_what_is_read_reads_back(pieces in prop::collection::vec(select(&[
        "0", "1", "2", "00", "10", " ", " ", "\n", "\n", "\r", ",", "#", ".", "S", "E", "[", "]", "\"",
        "-", "k=", "n", "x", ":", "//", "/*", "*/", "\\n", "답", "map", "height ", "\u{feff}", ">",
    ][..]), 0..24)) {
        for problem in Problem::all().map(Problem::id) {
            if let Ok(text) = read(problem, &pieces.concat()) {
                prop_assert_eq!(read(problem, &text), Ok(text));
            }
        }
    }
}
