//! Another program's pushes and takes, stored as a search's would be. They may break every rule.

use super::{Layout, Op, Recorder};
use crate::problems::Frontier;
use crate::{End, Until};

/// The kinds of step, as `www/engine/recorded-run.js` numbers them.
const PUSH: u32 = 0;
const PUSH_FRONT: u32 = 1;
const TAKE: u32 = 2;
const TAKE_UNPUSHED: u32 = 3;

impl Recorder {
    /// One event for each step, which is a kind, a state, a distance and an entry. The entry is the
    /// one that is taken, or else the new one's parent. A step that makes no sense is a stray.
    pub fn replay(states: usize, steps: &[[u32; 4]]) -> Option<Self> {
        let layout = Layout {
            frontier: Frontier::Deque,
            compact: false,
            counts: false,
            has_many_sources: true,
            states,
            entries: steps.len(),
            events: steps.len(),
        };
        let mut log = Recorder::new(&layout, Until::Empty)?;
        for &[kind, state, distance, entry] in steps {
            let origin = (entry < log.entries.len()).then_some((entry, 0));
            match kind {
                TAKE if origin.is_some() && log.entries.removal(entry) == super::NONE => {
                    log.take(entry);
                }
                PUSH | PUSH_FRONT | TAKE_UNPUSHED if (state as usize) < states => {
                    let end = if kind == PUSH_FRONT { End::Front } else { End::Back };
                    let entry = log.entries.add(state, distance, origin, end);
                    match (kind, origin) {
                        (TAKE_UNPUSHED, _) => _ = log.take_as(Op::Appear, entry),
                        (_, None) => log.tape.write(Op::PushSource, 0),
                        (PUSH_FRONT, _) => log.tape.write(Op::PushFront, 0),
                        _ => log.tape.write(Op::PushBack, 0),
                    }
                }
                _ => log.tape.write(Op::Stray, 0),
            }
        }
        Some(log)
    }
}
