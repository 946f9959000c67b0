//! The link that opens a failing case in the page, as docs/links.md describes it.

use super::evidence::Evidence;
use super::process::Ending;
use bfscope::Problem;
use bfscope::doctor::Failure;

/// The page's own limit for an input.
const LONGEST: usize = 8000;
const LONGEST_WITH_LOG: usize = 6000;

fn encode(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

/// The log's last line. Without it, a search that was cut short would be blamed for what it missed.
fn last_line(ending: Ending, printed: &str) -> String {
    match ending {
        Ending::Exited(status) if status.success() => {
            format!("printed {:.200}", printed.split_whitespace().collect::<Vec<_>>().join(" "))
        }
        Ending::Exited(_) => "crashed".into(),
        _ => "timed out".into(),
    }
}

/// As many lines as fit in `room`, encoded.
fn recorded(log: &[String], last_line: &str, mut room: usize) -> Option<String> {
    let fits = |line: &String| room.checked_sub(line.len()).inspect(|left| room = *left).is_some();
    let lines: Vec<_> =
        log.iter().map(|line| encode(&format!("{line}\n"))).take_while(fits).collect();
    let cut = if lines.len() < log.len() { "cut\n" } else { "" };
    (!lines.is_empty()).then(|| lines.concat() + &encode(cut) + &encode(last_line))
}

/// None if the input is too long.
pub fn link(
    site: &str,
    problem: Problem,
    failure: &Failure,
    evidence: &Evidence,
) -> Option<String> {
    // It comes last and ends in a line break, so the link never ends in a mark.
    let input = encode(&format!("{}\n", failure.input.trim_end()));
    let room = LONGEST_WITH_LOG.saturating_sub(input.len());
    let beside = match recorded(&evidence.log, &last_line(evidence.ending, &failure.printed), room)
    {
        Some(log) => format!("&recorded={log}"),
        None => failure.mistake.map(|id| format!("&compare={id}")).unwrap_or_default(),
    };
    let site = site.split('#').next().unwrap_or_default();
    (input.len() <= LONGEST)
        .then(|| format!("{site}#problem={}{beside}&input={input}", problem.id()))
}
