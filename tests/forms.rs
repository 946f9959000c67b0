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

/// Sentences and code that may stand above or below a case, with numbers and words that mislead.
const PROSE: &[&str] = &[
    "",
    "Wrong answer on this one",
    "Times out after 2 seconds, with 512 MB",
    "I tried 3 4 first",
    "1697 12851 both fail",
    "What is the expected output here?",
    "10 points to whoever finds it",
    "이 입력에서 답이 틀립니다",
    "입출력 예",
    "답변 부탁드립니다",
    "11%에서 틀렸습니다",
    "반례 2개 중 1번입니다",
    "(0, 0)에서 출발해요...",
    "2026-01-05 12:30",
    "## My solution",
    "-----",
    "```",
    "// 1 2",
    "# 0110",
    "/* 7 8 9 */",
    "// [[0,1],[1,0]]",
    "dx = [0, 0, 1, -1]",
    "seen = [[0] * m for _ in range(n)]",
    "moves = [(0, 1), (1, 0)]",
    "q.append((1, 1))",
    "for (int i = 0; i < 4; i++) {",
    "}",
    "return -1;",
];

/// What a program puts before and after a case that it writes as a literal.
const CALLS: &[[&str; 2]] = &[
    ["", ""],
    ["solve(", ")"],
    ["result = ", ";"],
    ["print(Solution().run(", "))"],
    ["np.array(", ")"],
    [">>> answer(", ")"],
    ["I ran ", " and it fails"],
    ["여기서 ", " 넣으면 틀려요"],
];

/// A problem, a case in the judge's form, and that case in another form.
fn written_case() -> impl Strategy<Value = (&'static str, String, String)> {
    // A lone row of digits is also a number, and rightly taken for an answer below an array.
    let tall = maze(5).prop_filter("one row", |maze| maze.walls.len() > 1);
    let grid = (tall, any::<Index>(), select(CALLS)).prop_map(|(maze, form, [before, after])| {
        let rows = maze.rows();
        let text = format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
        let lists: Vec<_> = maze
            .walls
            .iter()
            .map(|row| format!("{:?}", Vec::from_iter(row.iter().map(|&wall| u8::from(wall)))))
            .collect();
        let forms = [
            text.clone(),
            rows.join("\n"),
            rows.join("\n").replace('0', ".").replace('1', "#"),
            format!("{before}[{}]{after}", lists.join(",\n ")),
            format!("{before}[{}]{after}", lists.join(", # [1, 1]\n")),
            format!("{before}{rows:?}{after}"),
            format!("{before}\"\"\"{}\"\"\"{after}", rows.join("\n")),
        ];
        ("wall-break", text, form.get(&forms).clone())
    });
    let problems = select(&[("line-count", 2), ("line-zero-one", 2), ("stones", 3)][..]);
    let numbers = (problems, [1..30u32, 1..30, 1..999], any::<Index>(), select(CALLS));
    let tuple = numbers.prop_map(|((problem, count), numbers, form, [before, after])| {
        let numbers = &numbers.map(|number: u32| number.to_string())[..count];
        let forms = [
            numbers.join(" "),
            numbers.join("\n"),
            format!("{before}{}{after}", numbers.join(", ")),
        ];
        (problem, numbers.join(" "), form.get(&forms).clone())
    });
    prop_oneof![grid, tuple]
}

#[test]
fn whatever_is_put_around_a_case_it_is_read_or_refused() {
    let prose = || prop::collection::vec(select(PROSE), 0..3).prop_map(|lines| lines.join("\n"));
    let refused = std::cell::Cell::new(0);
    proptest!(seeded(6000), |((problem, case, written) in written_case(), above in prose(), below in prose())| {
        let text = format!("{above}\n{written}\n{below}");
        match read(problem, &text) {
            Ok(read) => prop_assert_eq!(read, case, "{:?}", text),
            Err(_) => refused.set(refused.get() + 1),
        }
    });
    assert!(refused.get() < 1500, "refusing {} of 6000 is no way to pass", refused.get());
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
        "(", ")", "{", "'", "|", "*", "+", "\t", "…", "■", "가", "Input", "# ", "A", "ab", "=", "`", "[[",
    ][..]), 0..24)) {
        for problem in Problem::all().map(Problem::id) {
            if let Ok(text) = read(problem, &pieces.concat()) {
                prop_assert_eq!(read(problem, &text), Ok(text));
            }
        }
    }
}
