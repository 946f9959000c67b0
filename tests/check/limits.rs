//! Each judge's form and limits, written out apart from the engine's own data.

use crate::programs::numbers;
use std::collections::HashSet;

fn within(numbers: &[i64], least: i64, most: i64) -> bool {
    numbers.iter().all(|number| (least..=most).contains(number))
}

fn is_grid(lines: &[&str], [rows, columns]: [i64; 2], joint: &str, symbols: &str) -> bool {
    let is_row = |line: &&str| {
        let cells: Vec<_> = line.split(joint).filter(|cell| !cell.is_empty()).collect();
        let is_symbol = |cell: &&str| symbols.split(' ').any(|symbol| symbol == *cell);
        cells.len() as i64 == columns && cells.iter().all(is_symbol)
    };
    lines.len() as i64 == rows && lines.iter().all(is_row)
}

fn are_edges(lines: &[&str], vertices: i64, count: i64, may_repeat: bool) -> bool {
    let mut seen = HashSet::new();
    let is_edge = |line: &&str| match numbers(line)[..] {
        [a, b] => {
            a != b
                && within(&[a, b], 1, vertices)
                && (seen.insert([a.min(b), a.max(b)]) || may_repeat)
        }
        _ => false,
    };
    lines.len() as i64 == count && lines.iter().all(is_edge)
}

pub fn is_fair(problem: &str, input: &str, output: &str) -> bool {
    let lines: Vec<_> = input.lines().collect();
    let (rest, count) = (&lines[1..], |symbol| input.matches(symbol).count());
    let is_tidy = |line: &&str| !line.is_empty() && line.trim() == *line && !line.contains("  ");
    let is_drawn =
        |symbols| is_grid(&lines, [lines.len(), lines[0].len()].map(|n| n as i64), "", symbols);
    let has_open_corners = || rest[0].starts_with('0') && input.ends_with("0\n");
    let header = if input.starts_with(char::is_numeric) { numbers(lines[0]) } else { Vec::new() };
    let is_within = match (problem, &header[..]) {
        ("line-count" | "line-zero-one" | "line-path" | "line" | "1697", [_, _]) => {
            rest.is_empty() && within(&header, 0, 100_000)
        }
        ("stones", [_, _, _]) => rest.is_empty() && within(&header, 1, 500),
        ("5014", &[top, start, goal, up, down]) => {
            within(&[start, goal], 1, top) && within(&[top, up, down], 0, 1_000_000)
        }
        ("wall-break", &[n, m]) | ("wall-break-k", &[n, m, 1..=10]) => {
            within(&[n, m], 1, 1_000) && is_grid(rest, [n, m], "", "0 1") && has_open_corners()
        }
        ("grid-zero-one", &[m, n]) => {
            within(&header, 1, 100) && is_grid(rest, [n, m], "", "0 1") && has_open_corners()
        }
        ("2178", &[n, m]) => {
            within(&header, 2, 100) && is_grid(rest, [n, m], "", "0 1") && output != "-1\n"
        }
        ("7576", &[m, n]) => {
            within(&header, 2, 1_000)
                && is_grid(rest, [n, m], " ", "0 1 -1")
                && (count("-1") as i64) < n * m
        }
        ("1926", &[n, m]) => within(&header, 1, 500) && is_grid(rest, [n, m], " ", "0 1"),
        ("2667", &[n @ 5..=25]) => is_grid(rest, [n, n], "", "0 1"),
        ("4179", &[n, m]) => {
            within(&header, 1, 1_000) && is_grid(rest, [n, m], "", "# . J F") && count("J") == 1
        }
        ("7562", &[cases]) => {
            let is_case = |case: &[&str]| match numbers(&case.join(" "))[..] {
                [side @ 4..=300, a, b, c, d] => within(&[a, b, c, d], 0, side - 1),
                _ => false,
            };
            rest.len() as i64 == 3 * cases && rest.chunks(3).all(is_case)
        }
        ("1260", &[n @ 1..=1_000, m @ 1..=10_000, start]) => {
            within(&[start], 1, n) && are_edges(rest, n, m, true)
        }
        ("2606", &[n @ 1..=100]) => are_edges(&rest[1..], n, numbers(rest[0])[0], false),
        ("11724" | "graph" | "components", &[n @ 1..=1_000, m]) => are_edges(rest, n, m, false),
        ("maze", []) => is_drawn("# . S E") && count("S") == 1 && count("E") == 1,
        ("spread", []) => is_drawn("# . S"),
        ("islands", []) => is_drawn("# ."),
        ("escape", []) => is_drawn("# . S F") && count("S") == 1,
        _ => false,
    };
    is_within && input.ends_with('\n') && lines.iter().all(is_tidy)
}
