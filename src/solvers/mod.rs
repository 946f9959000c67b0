//! The two searches, and how a problem's rules choose and equip one. Begin with `bfs.rs`.

mod bfs;
mod dfs;
mod fast_maze;
mod marks;
mod queue;

pub(crate) use fast_maze::FastMaze;

use crate::Reason;
use crate::problems::{Frontier, Rules, Starts};
use crate::recorder::{Reached, Recorder};
use crate::spaces::{Case, Id, Space};
use bfs::BreadthFirst;
use dfs::DepthFirst;
use queue::Queue;
use std::ops::Range;

pub(crate) trait Solver {
    /// What comes before the loop.
    fn start(&mut self, trace: &mut Recorder);

    /// Searches until the trace is `pause_at` long. Returns why the search ended, if it did.
    fn run(&mut self, trace: &mut Recorder, pause_at: u32) -> Option<Reason>;
}

/// What either loop is asked: to go through a space from its sources to a goal.
struct Search {
    space: Space,
    sources: Sources,
    goal: Goal,
}

struct Sources {
    /// Those that have not been started from yet.
    left: std::vec::IntoIter<Id>,
    distance: u32,
    /// Whether each waits until nothing else is left to visit, as in a sweep.
    take_turns: bool,
}

impl Iterator for Sources {
    type Item = Reached;

    fn next(&mut self) -> Option<Reached> {
        let state = self.left.next()?;
        Some(Reached { state, distance: self.distance, routes: 1, source: state })
    }
}

struct Goal {
    /// The goal's cell in every layer.
    states: Range<Id>,
    least_distance: u32,
    /// The source whose goal is any state with a move out of the space.
    leaver: Option<Id>,
}

impl Goal {
    fn is(&self, reached: Reached, space: &Space) -> bool {
        if self.leaver == Some(reached.source) {
            return space.moves(reached.state).any(|edge| edge.target == Err(Reason::Outside));
        }
        self.states.contains(&reached.state) && reached.distance >= self.least_distance
    }
}

impl Search {
    fn new(case: &Case, rules: &Rules) -> Self {
        let (layers, distance) = (case.space.shape()[2], rules.first_distance);
        let mut sources = case.sources.clone();
        if rules.starts == Starts::FirstLast {
            let first = sources.remove(0);
            sources.push(first);
        }
        let take_turns = rules.starts == Starts::InTurn;
        Search {
            space: case.space.clone(),
            sources: Sources { left: sources.into_iter(), distance, take_turns },
            goal: Goal {
                states: case.goal.map_or(0..0, |cell| cell * layers..(cell + 1) * layers),
                least_distance: distance + u32::from(!rules.source_can_be_goal),
                leaver: rules.seeks_way_out.then(|| case.start()),
            },
        }
    }
}

/// Ends at once, where the input alone gives the answer.
struct NoSearch(Reason);

impl Solver for NoSearch {
    fn start(&mut self, _: &mut Recorder) {}

    fn run(&mut self, _: &mut Recorder, _: u32) -> Option<Reason> {
        Some(self.0)
    }
}

/// The solver that the rules call for, or `None` if memory runs out.
pub(crate) fn build(case: &Case, rules: &Rules) -> Option<Box<dyn Solver>> {
    if let Some(reason) = case.space.needs_no_search() {
        return Some(Box::new(NoSearch(reason)));
    }
    match FastMaze::grid_of(case, rules) {
        Some(grid) => Some(Box::new(FastMaze::new(Search::new(case, rules), grid)?)),
        None => plain_loop(case, rules),
    }
}

/// The same search without the fast path.
pub(crate) fn plain_loop(case: &Case, rules: &Rules) -> Option<Box<dyn Solver>> {
    let (search, marks) = (Search::new(case, rules), marks::build(rules.marking, &case.space)?);
    Some(match rules.frontier {
        Frontier::Calls => Box::new(DepthFirst { search, stack: Vec::new(), marks }),
        frontier => Box::new(BreadthFirst { search, queue: Queue::new(frontier), marks }),
    })
}
