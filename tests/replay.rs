//! Looking a step up gives what replaying the events gives.

mod common;

use bfscope::{End, Event, Kind, Problem, State, Status, Trace, Until};
use common::general::general_case;
use common::inputs::*;
use common::*;
use proptest::prelude::*;
use std::collections::{HashMap, HashSet, VecDeque};

type Facts = (Status, u32, Option<u32>, Option<State>);

#[derive(Clone, Default)]
struct Replay {
    /// Each stay in the queue, deque or stack, with the step that began it.
    frontier: VecDeque<(State, u32)>,
    known: HashMap<State, Facts>,
    /// The step of each state's latest stay. The state waits until that stay ends.
    latest: HashMap<State, u32>,
    current: Option<State>,
}

impl Replay {
    fn add(&mut self, event: &Event, count: Option<u32>, from: Option<State>) {
        let state = event.state.unwrap();
        self.known.insert(state, (Status::Waiting, event.value.unwrap(), count, from));
        self.latest.insert(state, event.step);
        match event.end {
            Some(End::Front) => self.frontier.push_front((state, event.step)),
            _ => self.frontier.push_back((state, event.step)),
        }
    }

    fn remove(&mut self, expected: State, end: End) {
        let frontier = &mut self.frontier;
        let taken = if end == End::Front { frontier.pop_front() } else { frontier.pop_back() };
        let (state, began) = taken.unwrap();
        assert_eq!(state, expected);
        if self.latest[&state] == began {
            self.known.get_mut(&state).unwrap().0 = Status::Visited;
        }
    }

    fn apply(&mut self, event: &Event, problem: &str, variant: &str) {
        let Some(state) = event.state else { return self.current = None };
        match event.kind {
            Kind::Enqueue | Kind::Relax => {
                // A source comes from nowhere, even when a sweep finds it after a visit.
                let is_source = event.from.is_none() && matches!(event.value, Some(0 | 1));
                assert!(event.from == self.current || is_source && self.frontier.is_empty());
                self.current = event.from;
                let old = self.known.get(&state).map(|facts| facts.1);
                assert_eq!(event.old, old.filter(|_| event.kind == Kind::Relax));
                let ways = event.from.map_or(Some(1), |from| self.known[&from].2);
                // A state that is queued again by a longer route keeps its parent.
                let is_longer = |(old, from)| old <= self.known[&from].1;
                let is_kept =
                    variant == "mark-on-dequeue" && old.zip(event.from).is_some_and(is_longer);
                let from = if is_kept { self.known[&state].3 } else { event.from };
                self.add(event, ways.filter(|_| problem == "line-count"), from);
            }
            Kind::Visit
                if variant == "depth-first"
                    || problem == "stones" && variant != "breadth-first" =>
            {
                assert_eq!(event.value, Some(self.frontier.len() as u32));
                self.add(event, None, self.current);
                self.current = Some(state);
            }
            Kind::Visit => {
                self.remove(
                    state,
                    if variant == "stack-for-queue" { End::Back } else { End::Front },
                );
                assert_eq!(event.value, Some(self.known[&state].1));
                self.current = Some(state);
            }
            Kind::Backtrack => {
                self.remove(state, End::Back);
                self.current = self.frontier.back().map(|stay| stay.0);
            }
            Kind::Count => {
                let ways = self.known[&event.from.unwrap()].2.unwrap();
                let gain = if variant == "count-plus-one" { 1 } else { ways };
                let count = &mut self.known.get_mut(&state).unwrap().2;
                assert_eq!((event.old, event.value), (*count, count.map(|old| old + gain)));
                *count = event.value;
            }
            Kind::Skip => assert_eq!(event.from, self.current),
            _ => self.current = None,
        }
    }

    fn check(&self, trace: &Trace, step: u32, states: &HashSet<State>) {
        let at = trace.at(step);
        assert!(at.frontier().eq(self.frontier.iter().map(|stay| stay.0)), "step {step}");
        for state in states {
            let mut expected = self.known.get(state).copied();
            if self.current == Some(*state) {
                expected.as_mut().unwrap().0 = Status::Current;
            }
            let found = at.known(state).map(|k| (k.status, k.value, k.count, k.predecessor));
            assert_eq!(found, expected, "{state:?} at step {step}");
        }
    }
}

/// Past this many, only the first events are replayed, since every step's state is kept.
const MOST_EVENTS: usize = 600;

fn check_every_step(trace: &Trace, problem: &str, variant: &str) {
    let events: Vec<_> = trace.events_after(0).take(MOST_EVENTS).collect();
    let states: HashSet<_> = events.iter().filter_map(|event| event.state).collect();
    let mut replays = vec![Replay::default()];
    for event in &events {
        let mut next = replays.last().unwrap().clone();
        next.apply(event, problem, variant);
        replays.push(next);
        assert_eq!(trace.at(event.step).event().as_ref(), Some(event));
    }
    for (step, replay) in replays.iter().enumerate().rev() {
        replay.check(trace, step as u32, &states);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_step_of_any_variant((problem, input, max) in any_case(), to_the_end: bool) {
        let mut options = options(if to_the_end { Until::Empty } else { Until::Answer }, max);
        let variants = problem.parse::<Problem>().unwrap().variants();
        for variant in variants.map(Some).chain([None]) {
            options.variant = variant;
            let id = variant.map_or("", |variant| variant.id());
            check_every_step(&record(problem, &input, &options), problem, id);
        }
    }

    #[test]
    fn any_step_of_a_general_problem((problem, input, mut options) in general_case(), to_the_end: bool) {
        options.until = if to_the_end { Until::Empty } else { Until::Answer };
        for variant in problem.parse::<Problem>().unwrap().variants().map(Some).chain([None]) {
            options.variant = variant;
            let mut trace = Trace::new(problem.parse().unwrap(), &input, &options).unwrap();
            // A blow-up would run to millions of events.
            trace.record(MOST_EVENTS as u32);
            check_every_step(&trace, problem, variant.map_or("", |variant| variant.id()));
        }
    }

    #[test]
    fn a_partial_recording_reads_like_the_whole((problem, input, max) in any_case(), slice in 1..40u32) {
        let options = options(Until::Empty, max);
        let whole = record(problem, &input, &options);
        let mut partial = Trace::new(problem.parse().unwrap(), &input, &options).unwrap();
        while !partial.record(slice) {
            let (seen, expected) = (partial.at(u32::MAX), whole.at(partial.len()));
            prop_assert_eq!(partial.output(), None);
            prop_assert_eq!(seen.event(), expected.event());
            prop_assert!(seen.frontier().eq(expected.frontier()));
        }
        prop_assert!(partial.events_after(0).eq(whole.events_after(0)));
    }
}
