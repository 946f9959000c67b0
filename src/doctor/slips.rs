//! The simple slips that turn a right output into what a program printed.

use crate::Trace;
use crate::problems::{Answer, Content, Form};

pub(super) const EXTRA_OUTPUT: &str = "extra-output";

/// The slips in a route of the right length. `theirs` is the length, and then the route.
fn route_slip(trace: &Trace, theirs: &[&str]) -> &'static str {
    let is_right =
        |route: &[&[&str]]| trace.accepts(&[&theirs[..1], &route.concat()].concat().join(" "));
    let name = |id| trace.case.space.name(id);
    let (start, goal) = (name(trace.case.start()), name(trace.case.goal.unwrap_or(0)));
    let route = &theirs[1..];
    if is_right(&[&route.iter().rev().copied().collect::<Vec<_>>()]) {
        "route-reversed"
    } else if is_right(&[&[&start], route]) || is_right(&[route, &[&goal]]) {
        "route-lacks-end"
    } else {
        "route-broken"
    }
}

/// Whether the problem asks for the cells on a route, and not for its moves.
fn counts_cells(trace: &Trace) -> bool {
    let has_ends =
        matches!(trace.problem.form(), Form::Grid(maze) if maze.content != Content::RunnerAndFires);
    has_ends && trace.rules.first_distance as i32 + trace.problem.definition().plus == 1
}

/// Whether the right output is there, among other lines or after a prompt.
fn has_extra_output(trace: &Trace, output: &str, printed: &str) -> bool {
    let [right, theirs] = [output, printed].map(|text| {
        text.lines().map(str::trim_ascii).filter(|line| !line.is_empty()).collect::<Vec<_>>()
    });
    let is_prompt = |text: &str| !text.ends_with('-') && !text.bytes().any(|c| c.is_ascii_digit());
    let mut rest = theirs.iter();
    let words = |text| str::split_ascii_whitespace(text).rev();
    right.iter().all(|line| rest.any(|theirs| theirs.strip_suffix(line).is_some_and(is_prompt)))
        || words(output).eq(words(printed).take(words(output).count()))
        || matches!(trace.answer(), Answer::TimeAndRoute | Answer::Table)
            && [&theirs[..], &theirs[theirs.len().saturating_sub(right.len())..]]
                .iter()
                .any(|lines| trace.accepts(&lines[..lines.len().min(right.len())].join(" ")))
}

/// The keys of `messages/slips-*.json` that explain a wrong output.
pub(super) fn slips(trace: &Trace, printed: &str) -> Vec<&'static str> {
    let (answer, output) = (trace.answer(), trace.output().unwrap_or_default());
    let [right, theirs] =
        [output, printed].map(|text| text.split_ascii_whitespace().collect::<Vec<_>>());
    let number = |word: &&str| word.parse::<i64>().ok();
    let are_numbers =
        |words: &[&str]| !words.is_empty() && words.iter().all(|word| number(word).is_some());
    let unreached = trace.problem.definition().unreached;
    let has_words = trace.names().is_some() && !are_numbers(&right) || printed.trim() == unreached;
    if theirs.is_empty() {
        return vec!["no-output"];
    } else if has_extra_output(trace, output, printed) {
        return vec![EXTRA_OUTPUT];
    } else if output.trim_end() == unreached && !are_numbers(&right) {
        return if theirs == ["-1"] { vec!["minus-one-for-words"] } else { Vec::new() };
    } else if !has_words && !are_numbers(&theirs) {
        return vec!["not-numbers"];
    }

    let (ours, first) = (number(&right[0]).unwrap_or(-1), number(&theirs[0]));
    let is_distance = matches!(
        answer,
        Answer::Number | Answer::Farthest | Answer::TimeAndCount | Answer::TimeAndRoute
    );
    let off_by = |by: i64| {
        ours >= 0
            && first == Some(ours + by)
            && theirs.len() == right.len()
            && (answer == Answer::TimeAndRoute || theirs[1..] == right[1..])
    };
    let has_first_line = theirs[0] == right[0] && right.len() > 1 && answer != Answer::Table;
    let is_reordered = || {
        let mut sizes: Vec<_> = theirs[1..].iter().map(number).collect();
        sizes.sort_unstable();
        sizes.into_iter().eq(right[1..].iter().map(number))
    };
    let is_initial_value = theirs == ["0"] || first.is_some_and(|first| first >= 1_000_000_000);
    let has_sizes = matches!(answer, Answer::CountAndSizes | Answer::CountAndSizeLines);
    let slips = [
        ("steps-for-cells", counts_cells(trace) && off_by(-1)),
        ("one-too-few", is_distance && !counts_cells(trace) && off_by(-1)),
        ("one-too-many", (is_distance || answer == Answer::OthersReached) && off_by(1)),
        ("no-minus-one", right == ["-1"] && is_initial_value),
        ("swapped", answer == Answer::TimeAndCount && theirs.iter().rev().eq(&right)),
        ("time-only", has_first_line && theirs.len() == 1),
        ("sizes-unsorted", has_first_line && has_sizes && is_reordered()),
    ];
    let mut found: Vec<_> = slips.into_iter().filter(|slip| slip.1).map(|slip| slip.0).collect();
    if answer == Answer::TimeAndRoute && has_first_line && theirs.len() > 1 {
        found.push(route_slip(trace, &theirs));
    }
    found
}
