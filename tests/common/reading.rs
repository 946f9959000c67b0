//! What a text is read as, in a form that is short to compare.

use bfscope::{Error, Options, Trace};

pub fn open(problem: &str, text: &str) -> Result<Trace, Error> {
    Trace::new(problem.parse().unwrap(), text, &Options::default())
}

/// The case on one line with any expected output, or the error's code and place.
pub fn describe(reading: Result<Trace, Error>) -> String {
    match reading {
        Ok(trace) => {
            let expected = trace.expected().map_or(String::new(), |output| format!(" => {output}"));
            trace.input().trim().replace('\n', "/") + &expected
        }
        Err(e) => format!("{} {}:{}", e.code(), e.line().unwrap_or(0), e.column().unwrap_or(0)),
    }
}

pub fn outcome(problem: &str, text: &str) -> String {
    describe(open(problem, text))
}

pub fn check(problem: &str, table: &[(&str, &str)]) {
    let wrong = table.iter().filter(|(text, expected)| outcome(problem, text) != *expected);
    let report = |(text, expected): &(&str, &str)| {
        format!("{text:?}: {}, not {expected}", outcome(problem, text))
    };
    let wrong: Vec<_> = wrong.map(report).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
