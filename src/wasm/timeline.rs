//! Totals at a step, and the way from a step to the next one of interest.

use crate::recorder::NONE;
use crate::recorder::Op::{self, *};
use crate::recorder::tape::{ADDS, MOVES, REMOVES};
use crate::spaces::{Id, MoveIndex};
use crate::{Snapshot, Trace};
use serde::Serialize;

pub(super) const VISITS: &[Op] = &[Take, Enter, EnterSource, Appear];
const SOURCES: &[Op] = &[PushSource, EnterSource];
const SKIPS: &[Op] = &[Outside, Seen, Blocked];
/// A state that is queued again and again shows its first few stays.
const MOST_STAYS: usize = 6;

#[derive(Serialize)]
pub(super) struct Moment {
    /// The state being visited, and its value.
    current: Option<u32>,
    value: Option<u32>,
    /// The move that the event tried, if it is one, and what that move adds to a distance.
    #[serde(rename = "move")]
    index: Option<MoveIndex>,
    cost: Option<u32>,
    /// The value of the latest push, which sets the scale of the shading.
    deepest: u32,
    waiting: u32,
    pushes: u32,
    visits: u32,
    skips: u32,
    counts: u32,
    breaks: u32,
    /// How many sources the search has begun from.
    sources: u32,
    /// How many states of the route have been recovered.
    recovered: u32,
}

impl Moment {
    pub fn of(at: &Snapshot) -> Self {
        let (log, space) = (&at.trace.log, &at.trace.case.space);
        // A move that enters a call has made its target the current state.
        let from = match log.tape.op(at.step) {
            Some(Enter) => at.current.and_then(|entry| log.entries.parent(entry, space)),
            _ => at.current,
        };
        let index = log.tape.move_at(at.step);
        let edge = from.zip(index).and_then(|(from, i)| space.next_move(log.entries.id(from), i));
        Moment {
            current: at.current.map(|entry| log.entries.id(entry)),
            value: at.newest_of_current.map(|entry| log.entries.value(entry)),
            index,
            cost: edge.map(|edge| edge.cost),
            deepest: deepest(at),
            waiting: at.made - at.gone,
            pushes: at.made,
            visits: at.totals.of(VISITS),
            skips: at.totals.of(SKIPS),
            counts: at.totals.of(&[Count]),
            breaks: at.totals.of(&[PushBreak]),
            sources: at.totals.of(SOURCES),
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
        "goal" => return arrival_at_goal(trace, passed, forwards),
        "start" => SOURCES,
        "done" | "sum" => {
            return nearest(trace.ending.as_ref().map(|_| trace.len()), passed, forwards);
        }
        "path" => {
            let step = if forwards { step.max(log.tape.len()).saturating_add(1) } else { passed };
            return (log.tape.len() + 1..trace.len()).contains(&step).then_some(step);
        }
        "count" => &[Count],
        "break" => &[PushBreak],
        "front" => &[PushFront],
        "enqueue" => &[PushBack, PushBreak],
        "push" => ADDS,
        "move-push" => &[PushBack, PushFront, PushBreak, Enter],
        "outside" => &[Outside],
        "seen" => &[Seen],
        "no-break" | "wall" => &[Blocked],
        "skip" => SKIPS,
        "backtrack" => &[Backtrack],
        "move" => MOVES,
        "inside" => &MOVES[1..],
        _ => return None,
    };
    log.tape.step_of(ops, pick(log.tape.totals_at(passed).of(ops))?)
}

/// The least of `values` above `limit`, or the greatest that is not.
fn nearest(values: impl IntoIterator<Item = u32>, limit: u32, above: bool) -> Option<u32> {
    let on_that_side = values.into_iter().filter(|&value| (value > limit) == above);
    if above { on_that_side.min() } else { on_that_side.max() }
}

fn arrival_at_goal(trace: &Trace, passed: u32, forwards: bool) -> Option<u32> {
    let (log, layers) = (&trace.log, trace.case.space.shape()[2]);
    let first = trace.case.goal? * layers;
    let pushes = (first..first + layers).flat_map(|id| log.entries.stays(id)).map(|e| e + 1);
    let push = nearest(pushes, log.tape.totals_at(passed).of(ADDS), forwards);
    let raises = log.entries.stays(first).flat_map(|entry| log.counts.raises(entry, NONE));
    let counted = raises.map(|raise| raise.step);
    nearest(counted.chain(push.and_then(|push| log.tape.step_of(ADDS, push - 1))), passed, forwards)
}

/// The steps that queued a state, raised its count or took it out, in no order.
pub(super) fn history(trace: &Trace, id: Id) -> Vec<u32> {
    let log = &trace.log;
    let mut steps = Vec::new();
    let skipped = log.entries.stays(id).count().saturating_sub(MOST_STAYS);
    for entry in log.entries.stays(id).skip(skipped) {
        steps.extend(log.tape.step_of(ADDS, entry));
        steps.extend(log.counts.raises(entry, NONE).iter().map(|raise| raise.step));
        steps.extend(log.tape.step_of(REMOVES, log.entries.removal(entry)));
    }
    steps
}
