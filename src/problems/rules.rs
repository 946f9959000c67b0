//! How a problem is searched. The loops follow these rules and know nothing else of it.

use crate::spaces::{Case, Jump, Space};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub frontier: Frontier,
    pub marking: Marking,
    pub starts: Starts,
    /// Whether the goal is to leave the space, for the first source and not for the others.
    pub seeks_way_out: bool,
    /// A source's distance: 1 where the answer counts cells, and not moves.
    pub first_distance: u32,
    pub source_can_be_goal: bool,
    /// The moves on a line, in the order tried, unless its case brings its own.
    pub jumps: &'static [Jump],
    /// Whether a line ends at the larger of its start and its goal.
    pub ends_at_target: bool,
}

impl Rules {
    /// The textbook's search. A problem or a variant states how it differs.
    pub const PLAIN: Rules = Rules {
        frontier: Frontier::Queue,
        marking: Marking::Once,
        starts: Starts::Together,
        seeks_way_out: false,
        first_distance: 0,
        source_can_be_goal: true,
        jumps: &[],
        ends_at_target: false,
    };

    /// Gives a case's space the moves and the bounds that the rules state.
    pub fn apply_to(&self, case: &mut Case) {
        let target = case.start().max(case.goal.unwrap_or(0));
        if let Space::Line(line) = &mut case.space {
            if !self.jumps.is_empty() {
                line.jumps = self.jumps.into();
            }
            line.last = if self.ends_at_target { target } else { line.max };
        }
    }

    /// The number of events at which a search that may blow up is stopped, counting the last.
    pub fn most_events(&self) -> Option<u32> {
        (self.marking == Marking::WhenTaken).then_some(5_000_000)
    }
}

/// What a search keeps its waiting states in.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Frontier {
    Queue,
    /// A free move pushes at the front, and any other at the back.
    Deque,
    /// A queue that is taken from the back.
    Stack,
    /// The calls of a depth-first search.
    Calls,
}

/// When the sources join the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starts {
    /// All at the beginning, in order.
    Together,
    /// All at the beginning, but the first after the others.
    FirstLast,
    /// One at a time: the next that is unseen, whenever nothing is left to visit.
    InTurn,
}

/// When a state that a move leads to is admitted to the frontier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marking {
    /// At its first arrival.
    Once,
    /// Whenever its distance is new or lower.
    WhileShorter,
    /// At its first arrival, and the routes of the same length are counted.
    Counting(Tie),
    /// Any number of times, until it has been taken out once.
    WhenTaken,
    /// Only if its cell has not been reached in any layer.
    OncePerCell,
    /// Only if its cell has not been reached in this layer or a lower one.
    LowestLayer,
    /// Unless each of its numbers has been seen in that place, in whatever state.
    EachNumber,
}

/// What a later arrival at the same distance does to a state's count of routes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tie {
    AddsRoutes,
    AddsOne,
    IsIgnored,
}
