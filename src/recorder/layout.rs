//! How much a search's trace must store. It is all reserved at once, so that memory runs out early
//! or never.

use crate::problems::{Frontier, Marking, Rules, Starts};
use crate::spaces::{Case, Space, Walls};

/// Below this many states, a search that blows up may grow as it needs. Looking for a
/// counterexample tries thousands of such small cases.
const FEW_STATES: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub frontier: Frontier,
    /// Whether an entry's distance and parent can be worked out, and so are not stored. That needs
    /// a plain queue, each state in it once, moves that all cost 1 and moves that can be undone.
    pub compact: bool,
    pub counts: bool,
    pub has_many_sources: bool,
    pub states: usize,
    pub entries: usize,
    pub events: usize,
}

impl Layout {
    pub fn of(case: &Case, rules: &Rules) -> Self {
        let (space, Rules { frontier, marking, .. }) = (&case.space, *rules);
        let (reachable, moves) = space.extent();
        let entries = match (marking, rules.most_events()) {
            _ if space.needs_no_search().is_some() => 0,
            (_, Some(most)) if reachable > FEW_STATES => most as usize / 2,
            (Marking::WhileShorter, _) => 2 * reachable,
            (Marking::OncePerCell, _) => reachable / space.shape()[2] as usize,
            _ => reachable,
        };
        Layout {
            frontier,
            compact: frontier == Frontier::Queue
                && matches!(marking, Marking::Once | Marking::OncePerCell | Marking::LowestLayer)
                && rules.starts != Starts::InTurn
                && matches!(space, Space::Grid(grid) if grid.kind != Walls::Costly),
            has_many_sources: case.sources.len() > 1,
            counts: matches!(marking, Marking::Counting(_)),
            states: space.size(),
            entries,
            events: entries * (moves + 1) + case.sources.len(),
        }
    }

    /// Bytes for what grows as it goes: the stack or deque, the route, and a picture's samples.
    pub fn headroom(&self) -> usize {
        (4 << 20) + if self.compact { 0 } else { 32 * self.entries }
    }
}
