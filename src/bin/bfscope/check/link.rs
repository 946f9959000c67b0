//! The link that opens a failing case in the page, as docs/links.md describes it.

use bfscope::Problem;
use bfscope::doctor::Failure;

/// The page's own limit for an input.
const LONGEST: usize = 8000;
const LONGEST_WITH_LOG: usize = 6000;

fn encode(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// As many lines as fit in `room`, encoded.
fn recorded(log: &[String], printed: Option<&str>, mut room: usize) -> Option<String> {
    let fits = |line: &String| room.checked_sub(line.len()).inspect(|left| room = *left).is_some();
    let lines: Vec<_> =
        log.iter().map(|line| encode(&format!("{line}\n"))).take_while(fits).collect();
    let mut rest = Vec::from_iter((lines.len() < log.len()).then(|| "cut".to_owned()));
    rest.extend(printed.map(|text| {
        format!("printed {:.200}", text.split_whitespace().collect::<Vec<_>>().join(" "))
    }));
    (!lines.is_empty()).then(|| lines.concat() + &encode(&rest.join("\n")))
}

/// None if the input is too long. `finished` says that the program ran to its end.
pub fn link(
    site: &str,
    problem: Problem,
    failure: &Failure,
    log: &[String],
    finished: bool,
) -> Option<String> {
    // It comes last and ends in a line break, so the link never ends in a mark.
    let input = encode(&format!("{}\n", failure.input.trim_end()));
    let room = LONGEST_WITH_LOG.saturating_sub(input.len());
    let beside = match recorded(log, finished.then_some(&failure.printed), room) {
        Some(log) => format!("&recorded={log}"),
        None => failure.mistake.map(|id| format!("&compare={id}")).unwrap_or_default(),
    };
    let site = site.split('#').next().unwrap_or_default();
    (input.len() <= LONGEST)
        .then(|| format!("{site}#problem={}{beside}&input={input}", problem.id()))
}
