//! Showing what a program or a compiler wrote, on a terminal.

const MOST_LINES: usize = 40;
const MOST_COLUMNS: usize = 200;

pub fn is_cut(text: &str) -> bool {
    text.lines().count() > MOST_LINES
        || text.lines().any(|line| line.chars().count() > MOST_COLUMNS)
}

/// The first lines and columns, with nothing that could steer the terminal.
pub fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
    let show = |line: &str| {
        let more = line.chars().nth(MOST_COLUMNS).map(|_| '…');
        line.chars().take(MOST_COLUMNS).map(visible).chain(more).collect::<String>()
    };
    let more = text.lines().nth(MOST_LINES).map(|_| "…");
    text.lines().take(MOST_LINES).chain(more).map(show).collect::<Vec<_>>().join("\n")
}
