//! What no problem of the catalogue reaches: several sources, hubs and many parents.

use crate::problems::{Frontier, Marking, Rules, Tie};
use crate::solvers::build;
use crate::spaces::{Case, Jump, Line};
use crate::{Kind, Trace, Until};

const MANY: i32 = 3000;

fn search(sources: impl IntoIterator<Item = u32>, rules: Rules) -> Trace {
    let case = Case { sources: sources.into_iter().collect(), ..Line::new(MANY as u32).case(0, 0) };
    let problem = "line-count".parse().unwrap();
    let mut trace = Trace::by(build, problem, case, rules, Until::Empty).unwrap();
    trace.finish();
    trace
}

fn jumps(times: i32, pluses: impl IntoIterator<Item = i32>) -> &'static [Jump] {
    pluses.into_iter().map(|plus| Jump { times, ..Jump::by(plus) }).collect::<Vec<_>>().leak()
}

/// A position's value and its predecessor, as known at the end.
fn known(trace: &Trace, x: i32) -> (u32, Option<i32>) {
    let known = trace.at(u32::MAX).known(&[x]).unwrap();
    (known.value, known.predecessor.map(|state| state[0]))
}

#[test]
fn every_source_is_a_root() {
    let trace = search([10, 20, 10], Rules { jumps: jumps(1, [1]), ..Rules::PLAIN });
    let first: Vec<_> = trace.events_after(0).take(3).map(|e| (e.kind, e.from)).collect();
    assert_eq!(first, [(Kind::Enqueue, None), (Kind::Enqueue, None), (Kind::Visit, None)]);
    let found = [10, 19, 20, 21].map(|x| known(&trace, x));
    assert_eq!(found, [(0, None), (9, Some(18)), (0, None), (1, Some(20))]);
}

#[test]
fn a_depth_first_search_goes_on_from_each_unseen_source() {
    let rules = Rules { jumps: jumps(1, [1]), frontier: Frontier::Calls, ..Rules::PLAIN };
    let trace = search([2998, 2999, 2996], rules);
    let found = [2996, 2997, 2998, 2999].map(|x| known(&trace, x));
    assert_eq!(found, [(0, None), (1, Some(2996)), (0, None), (1, Some(2998))]);
}

#[test]
fn every_move_of_a_hub_is_told_apart() {
    for frontier in [Frontier::Queue, Frontier::Calls] {
        // Each state tries every position up to 99, and then many that are off the line.
        let targets: Vec<_> = (0..100).chain(-MANY..0).collect();
        let trace =
            search([0], Rules { jumps: jumps(0, targets.clone()), frontier, ..Rules::PLAIN });
        let mut tried = vec![Vec::new(); 100];
        for event in trace.events_after(1) {
            let from = match (event.kind, frontier) {
                (Kind::Visit, Frontier::Calls) => known(&trace, event.state.unwrap()[0]).1,
                _ => event.from.map(|from| from[0]),
            };
            if let Some(from) = from {
                tried[from as usize].push(event.state.unwrap()[0]);
            }
            if event.step % 499 == 0 {
                assert_eq!(trace.at(event.step).event(), Some(event));
            }
        }
        assert!(tried.iter().all(|tried| *tried == targets));
    }
}

#[test]
fn a_state_has_any_number_of_parents() {
    let marking = Marking::Counting(Tie::AddsRoutes);
    let trace = search(1..=MANY as u32, Rules { jumps: jumps(0, [0]), marking, ..Rules::PLAIN });
    let raises: Vec<_> = trace.events_after(0).filter(|event| event.kind == Kind::Count).collect();
    assert_eq!(raises.len(), MANY as usize - 1);
    for (parent, event) in (2..).zip(raises) {
        assert_eq!((event.from.unwrap()[0], event.value), (parent, Some(parent as u32)));
        assert_eq!(trace.at(event.step).known(&[0]).unwrap().count, event.value);
    }
    assert_eq!(trace.output(), Some("1\n3000\n"));
}
