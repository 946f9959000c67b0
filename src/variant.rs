//! The variants: each changes one thing in a solver.

use crate::Error;
use crate::error::Code;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    NoRecount,
    CountPlusOne,
    NeverPastTarget,
    FirstVisitFinal,
    SeenPerPile,
    Visited2d,
    StackForQueue,
    GoalAfterMove,
    MarkOnDequeue,
    WalkFirst,
    QueueForDeque,
    FewestBreaks,
    BreadthFirst,
}

use Change::*;

/// In the order of [`Change`], with the mistakes first.
const IDS: [(Change, &str); 13] = [
    (NoRecount, "no-recount"),
    (CountPlusOne, "count-plus-one"),
    (NeverPastTarget, "never-past-target"),
    (FirstVisitFinal, "first-visit-final"),
    (SeenPerPile, "seen-per-pile"),
    (Visited2d, "visited-2d"),
    (StackForQueue, "stack-for-queue"),
    (GoalAfterMove, "goal-after-move"),
    (MarkOnDequeue, "mark-on-dequeue"),
    (WalkFirst, "walk-first"),
    (QueueForDeque, "queue-for-deque"),
    (FewestBreaks, "fewest-breaks"),
    (BreadthFirst, "breadth-first"),
];

/// A common mistake, or another right way. Parse one from its id, such as `visited-2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant(pub(crate) Change);

impl Variant {
    /// The id, such as `visited-2d`.
    pub fn id(self) -> &'static str {
        IDS[self.0 as usize].1
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn all() -> impl Iterator<Item = Variant> {
        IDS.iter().map(|&(change, _)| Variant(change))
    }

    /// Whether some input makes it print a wrong answer.
    pub(crate) fn answers_wrongly(self) -> bool {
        (self.0 as u8) < MarkOnDequeue as u8
    }

    /// Whether it answers wrongly or blows up.
    pub(crate) fn is_mistake(self) -> bool {
        self.0 as u8 <= MarkOnDequeue as u8
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = IDS.iter().find(|(_, id)| *id == name);
        found
            .map(|&(change, _)| Variant(change))
            .ok_or_else(|| Error::new(Code::UnknownVariant).quoting(name))
    }
}
