//! What a problem prints, and which other outputs are as good.

use crate::spaces::{Case, Id};

/// The shape of a problem's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Number,
    YesOrNo,
    TimeAndCount,
    /// Any shortest route is right.
    TimeAndRoute,
}

/// What a search knew of the goal when it ended.
pub(crate) struct Outcome {
    pub distance: u32,
    pub routes: Option<u32>,
    /// From a source to the goal.
    pub route: Vec<Id>,
}

impl Answer {
    /// The output, given what is known of the goal if it was reached.
    pub fn print(self, outcome: Option<Outcome>) -> String {
        let Some(Outcome { distance, routes, route }) = outcome else {
            return if self == Answer::YesOrNo { "0\n" } else { "-1\n" }.into();
        };
        match self {
            Answer::Number => format!("{distance}\n"),
            Answer::YesOrNo => "1\n".into(),
            Answer::TimeAndCount => format!("{distance}\n{}\n", routes.unwrap_or(1)),
            Answer::TimeAndRoute => {
                let positions: Vec<_> = route.iter().map(Id::to_string).collect();
                format!("{distance}\n{}\n", positions.join(" "))
            }
        }
    }

    /// Whether two solvers' outputs are equally good. Their routes are real, so may differ.
    pub fn agree(self, one: &str, other: &str) -> bool {
        one == other || self == Answer::TimeAndRoute && one.lines().next() == other.lines().next()
    }

    /// Whether what a program printed is as good as `output`, whatever its spacing.
    pub fn accepts(self, case: &Case, output: &str, printed: &str) -> bool {
        let (mut ours, mut theirs) =
            (output.split_ascii_whitespace(), printed.split_ascii_whitespace());
        if self != Answer::TimeAndRoute {
            return ours.eq(theirs);
        }
        let (space, same_time) = (&case.space, ours.next() == theirs.next());
        let position = |word: &str| space.id(&[word.parse().ok()?]);
        let Some(route) = theirs.map(position).collect::<Option<Vec<_>>>() else { return false };
        let is_move = |pair: &[Id]| {
            let to = space.state(pair[1]);
            space.moves(pair[0]).any(|edge| space.target(pair[0], edge.index) == to)
        };
        same_time
            && route.len() == ours.count()
            && (route.first(), route.last()) == (Some(&case.start()), case.goal.as_ref())
            && route.windows(2).all(is_move)
    }
}
