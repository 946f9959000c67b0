//! One step of a trace, as the command line prints it.

use crate::State;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A state is pushed, other than by a relax.
    Enqueue,
    /// A state leaves the queue or deque, or a depth-first call enters it.
    Visit,
    /// Another route of the same length adds to a count.
    Count,
    /// A known state gets a lower time and is pushed again.
    Relax,
    /// A move is rejected.
    Skip,
    /// A depth-first call returns.
    Backtrack,
    /// One state of the route is recovered, from the goal backwards.
    Path,
    /// The last event.
    Done,
}

/// An end of the queue or deque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// Taken next.
    Front,
    /// Taken last.
    Back,
}

/// Why a move was skipped, or why the trace ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The move leaves the line or the grid.
    Outside,
    /// The move leads to a known state.
    Seen,
    /// The move enters a wall with no break left.
    NoBreak,
    /// The goal was visited.
    Answer,
    /// Nothing was left to visit.
    Empty,
    /// The stones do not divide by three, so there was no search.
    Sum,
    /// The search blew up, and was stopped at its cap with no output.
    Stopped,
    /// The move enters a wall that cannot be broken, or water.
    Wall,
}

/// One step. A field is `None` where the kind has no use for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// From 1.
    pub step: u32,
    /// What happened.
    pub kind: Kind,
    /// For a move, the target that it tried.
    pub state: Option<State>,
    /// For a move, the state being visited.
    pub from: Option<State>,
    /// The value that a count or a relax replaced.
    pub old: Option<u32>,
    /// The time, distance or depth; in a count, the new count.
    pub value: Option<u32>,
    /// Where the state was pushed.
    pub end: Option<End>,
    /// For `Done`, what the problem asks to be printed.
    pub output: Option<String>,
    /// For `Skip` and `Done`.
    pub reason: Option<Reason>,
}

impl Event {
    pub(crate) fn new(step: u32, kind: Kind, state: Option<State>) -> Self {
        let (from, old, value, end, output, reason) = Default::default();
        Event { step, kind, state, from, old, value, end, output, reason }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Event", 9)?;
        macro_rules! field {
            ($name:ident) => {
                field!($name, self.$name.is_some())
            };
            ($name:ident, $present:expr) => {
                if $present {
                    fields.serialize_field(stringify!($name), &self.$name)?;
                }
            };
        }
        field!(step, true);
        field!(kind, true);
        field!(state);
        // The start's `from`, and a stopped search's `output`, are written as null.
        field!(from, self.from.is_some() || self.kind == Kind::Enqueue);
        field!(old);
        field!(value);
        field!(end);
        field!(output, self.kind == Kind::Done);
        field!(reason);
        fields.end()
    }
}
