//! Totals at a step, and the way from a step to the next one of interest.

use crate::trace::tape::Op;
use crate::{Snapshot, Trace};
use serde::Serialize;

const VISITS: &[Op] = &[Op::Take, Op::Enter];

#[derive(Serialize)]
pub(super) struct Moment {
    /// The state being visited, and its value.
    current: Option<u32>,
    value: Option<u32>,
    /// The move that the event tried, if it is one.
    #[serde(rename = "move")]
    step: u8,
    /// The value of the latest push, which sets the scale of the shading.
    deepest: u32,
    waiting: u32,
    pushes: u32,
    visits: u32,
    skips: u32,
    counts: u32,
    breaks: u32,
    /// How many states of the route have been recovered.
    recovered: u32,
}

impl Moment {
    pub fn of(at: &Snapshot) -> Self {
        let log = &at.trace.log;
        Moment {
            current: at.current.map(|entry| log.entries.id(entry)),
            value: at.current.map(|entry| log.entries.value(entry)),
            step: log.tape.read(at.step).map_or(0, |(_, step)| step),
            deepest: deepest(at),
            waiting: at.made - at.gone,
            pushes: at.made,
            visits: at.totals.of(VISITS),
            skips: at.totals.of(&[Op::Outside, Op::Seen, Op::NoBreak]),
            counts: at.totals.of(&[Op::Count]),
            breaks: at.totals.of(&[Op::PushBreak]),
            recovered: recovered(at).len() as u32,
        }
    }
}

pub(super) fn deepest(at: &Snapshot) -> u32 {
    at.made.checked_sub(1).map_or(0, |entry| at.trace.log.entries.value(entry))
}

/// The entries of the route that `path` events have named so far.
pub(super) fn recovered<'a>(at: &Snapshot<'a>) -> &'a [u32] {
    let route = at.trace.ending.as_ref().map_or(&[][..], |ending| &ending.route);
    &route[..route.len().min(at.step.saturating_sub(at.trace.log.tape.len()) as usize)]
}

pub(super) fn find(trace: &Trace, landmark: &str, step: u32, forwards: bool) -> Option<u32> {
    let log = &trace.log;
    let passed = if forwards { step } else { step.checked_sub(1)? };
    let pick = |count: u32| if forwards { Some(count) } else { count.checked_sub(1) };
    let ops = match landmark {
        // A depth-first search has no levels, and steps by visit.
        "level" if !log.levels.is_empty() => {
            let count = log.levels.partition_point(|&first| first <= passed) as u32;
            return log.levels.get(pick(count)? as usize).copied();
        }
        "level" | "visit" => VISITS,
        _ => return None,
    };
    log.tape.step_of(ops, pick(log.tape.totals_at(passed).of(ops))?)
}
