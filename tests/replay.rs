//! Looking a step up gives what replaying the events gives.

mod common;

use bfscope::{End, Event, Kind, Problem, State, Status, Trace, Until};
use common::inputs::*;
use common::*;
use proptest::prelude::*;
use std::collections::{HashMap, HashSet, VecDeque};

type Facts = (Status, u32, Option<u32>, Option<State>);

#[derive(Clone, Default)]
struct Replay {
    frontier: VecDeque<State>,
    known: HashMap<State, Facts>,
    current: Option<State>,
}

impl Replay {
    fn apply(&mut self, event: &Event, problem: &str) {
        let Some(state) = event.state else { return self.current = None };
        match event.kind {
            Kind::Enqueue | Kind::Relax => {
                let ways = event.from.map_or(Some(1), |from| self.known[&from].2);
                let count = ways.filter(|_| problem == "line-count");
                self.known
                    .insert(state, (Status::Waiting, event.value.unwrap(), count, event.from));
                match event.end.unwrap() {
                    End::Front => self.frontier.push_front(state),
                    End::Back => self.frontier.push_back(state),
                }
            }
            Kind::Visit if problem == "stones" => {
                let depth = self.frontier.len() as u32;
                self.known.insert(state, (Status::Waiting, depth, None, self.current));
                self.frontier.push_back(state);
                self.current = Some(state);
            }
            Kind::Visit => {
                assert_eq!(self.frontier.pop_front(), Some(state));
                self.known.get_mut(&state).unwrap().0 = Status::Visited;
                self.current = Some(state);
            }
            Kind::Backtrack => {
                assert_eq!(self.frontier.pop_back(), Some(state));
                self.known.get_mut(&state).unwrap().0 = Status::Visited;
                self.current = self.frontier.back().copied();
            }
            Kind::Count => {
                let ways = self.known[&event.from.unwrap()].2.unwrap();
                let count = &mut self.known.get_mut(&state).unwrap().2;
                assert_eq!((event.old, event.value), (*count, count.map(|old| old + ways)));
                *count = event.value;
            }
            Kind::Skip => assert_eq!(event.from, self.current),
            _ => self.current = None,
        }
    }

    fn check(&self, trace: &Trace, step: u32, states: &HashSet<State>) {
        let at = trace.at(step);
        assert_eq!(at.frontier().collect::<VecDeque<_>>(), self.frontier, "step {step}");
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

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_step_from_either_direction((problem, input, max) in any_case(), to_the_end: bool, pick in 0..4usize) {
        let mut options = options(if to_the_end { Until::Empty } else { Until::Answer }, max);
        // The naive replay knows only the right counts, and each state queued once.
        let variants = problem.parse::<Problem>().unwrap().variants();
        let replayable = ["never-past-target", "first-visit-final", "seen-per-pile", "visited-2d", "fewest-breaks"];
        options.variant = variants.filter(|variant| replayable.contains(&variant.id())).nth(pick);
        let trace = record(problem, &input, &options);
        let events: Vec<_> = trace.events_after(0).collect();
        let states: HashSet<_> = events.iter().filter_map(|event| event.state).collect();
        let mut replays = vec![Replay::default()];
        for event in &events {
            let mut next = replays.last().unwrap().clone();
            next.apply(event, problem);
            replays.push(next);
            let looked_up = trace.at(event.step).event();
            prop_assert_eq!(looked_up.as_ref(), Some(event));
        }
        for step in (0..=trace.len()).chain((0..=trace.len()).rev()) {
            replays[step as usize].check(&trace, step, &states);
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
