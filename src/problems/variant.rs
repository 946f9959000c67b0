//! The variants: each changes a problem's rules in one way.

use super::catalogue::{BACK, FORWARD, FREE_DOUBLE};
use super::{Frontier, Marking, Problem, Rules, Starts, Tie};
use crate::Error;
use crate::error::Code;
use crate::spaces::Jump;
use std::{fmt, str::FromStr};

/// The harm that a variant does.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Harm {
    /// Some input makes it print a wrong answer.
    WrongAnswer,
    /// It answers rightly, but at a ruinous cost.
    BlowUp,
    /// Its states leave out of order, but no input is known on which it answers wrongly.
    BrokenOrder,
    /// It reaches the same states, but by routes that need not be the shortest. It is no mistake.
    LongerRoutes,
    /// It is another right way.
    None,
}

/// A common mistake, or another right way. Parse one from its id, such as `visited-2d`.
#[derive(Clone, Copy)]
pub struct Variant {
    id: &'static str,
    pub(crate) harm: Harm,
    pub(crate) change: fn(Rules) -> Rules,
}

pub(super) const NO_RECOUNT: Variant = Variant {
    id: "no-recount",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { marking: Marking::Counting(Tie::IsIgnored), ..rules },
};

pub(super) const COUNT_PLUS_ONE: Variant = Variant {
    id: "count-plus-one",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { marking: Marking::Counting(Tie::AddsOne), ..rules },
};

pub(super) const NEVER_PAST_TARGET: Variant = Variant {
    id: "never-past-target",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { ends_at_target: true, ..rules },
};

const WALKS_BEFORE_DOUBLING: &[Jump] = &[BACK, FORWARD, FREE_DOUBLE];

pub(super) const FIRST_VISIT_FINAL: Variant = Variant {
    id: "first-visit-final",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { jumps: WALKS_BEFORE_DOUBLING, marking: Marking::Once, ..rules },
};

pub(super) const WALK_FIRST: Variant = Variant {
    id: "walk-first",
    harm: Harm::None,
    change: |rules| Rules { jumps: WALKS_BEFORE_DOUBLING, ..rules },
};

pub(super) const QUEUE_FOR_DEQUE: Variant = Variant {
    id: "queue-for-deque",
    harm: Harm::BrokenOrder,
    change: |rules| Rules { jumps: WALKS_BEFORE_DOUBLING, frontier: Frontier::Queue, ..rules },
};

pub(super) const SEEN_PER_PILE: Variant = Variant {
    id: "seen-per-pile",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { marking: Marking::EachNumber, ..rules },
};

pub(super) const BREADTH_FIRST: Variant = Variant {
    id: "breadth-first",
    harm: Harm::None,
    change: |rules| Rules { frontier: Frontier::Queue, ..rules },
};

pub(super) const VISITED_2D: Variant = Variant {
    id: "visited-2d",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { marking: Marking::OncePerCell, ..rules },
};

pub(super) const STACK_FOR_QUEUE: Variant = Variant {
    id: "stack-for-queue",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { frontier: Frontier::Stack, ..rules },
};

pub(super) const GOAL_AFTER_MOVE: Variant = Variant {
    id: "goal-after-move",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { source_can_be_goal: false, ..rules },
};

pub(super) const MARK_ON_DEQUEUE: Variant = Variant {
    id: "mark-on-dequeue",
    harm: Harm::BlowUp,
    change: |rules| Rules { marking: Marking::WhenTaken, ..rules },
};

pub(super) const FEWEST_BREAKS: Variant = Variant {
    id: "fewest-breaks",
    harm: Harm::None,
    change: |rules| Rules { marking: Marking::LowestLayer, ..rules },
};

pub(super) const DEPTH_FIRST: Variant = Variant {
    id: "depth-first",
    harm: Harm::LongerRoutes,
    change: |rules| Rules { frontier: Frontier::Calls, ..rules },
};

pub(super) const ONE_SOURCE_AT_A_TIME: Variant = Variant {
    id: "one-source-at-a-time",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { starts: Starts::InTurn, ..rules },
};

pub(super) const RUNNER_FIRST: Variant = Variant {
    id: "runner-first",
    harm: Harm::WrongAnswer,
    change: |rules| Rules { starts: Starts::Together, ..rules },
};

impl Variant {
    /// The same change, in a problem that asks only which states can be reached.
    pub(super) const fn harmless(self) -> Self {
        Variant { harm: Harm::None, ..self }
    }

    /// The id, such as `visited-2d`.
    pub fn id(self) -> &'static str {
        self.id
    }

    pub(crate) fn answers_wrongly(self) -> bool {
        self.harm == Harm::WrongAnswer
    }

    pub(crate) fn is_mistake(self) -> bool {
        matches!(self.harm, Harm::WrongAnswer | Harm::BlowUp)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Problem::all().flat_map(Problem::variants).find(|variant| variant.id == name);
        found.ok_or_else(|| Error::new(Code::UnknownVariant).quoting(name))
    }
}
