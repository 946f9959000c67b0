//! Tests that are graphs, on the vertices from 1.

use super::dice::Dice;
use super::{Family, Inputs, Scale};
use crate::Problem;
use crate::doctor::small;
use crate::problems::{Answer, Network};

/// Where the statement itself asks for recursion, the judge accepted programs that keep Python's
/// limit of 1,000 calls.
const LONGEST_RECURSION: u32 = 950;

#[derive(Clone, Copy)]
pub(super) struct Graphs {
    pub problem: Problem,
    pub network: Network,
}

impl Graphs {
    fn text(self, vertices: u32, edges: impl Iterator<Item = [u32; 2]>, start: u32) -> String {
        let edges = edges.take(self.problem.limits().edges[1] as usize);
        let lines: Vec<_> = edges.map(|[from, to]| format!("{from} {to}\n")).collect();
        let has_start = self.network == Network::CountedWithStart;
        let start = if has_start { format!(" {start}") } else { String::new() };
        format!("{vertices} {}{start}\n{}", lines.len(), lines.concat())
    }

    /// With about `count` edges, in no order, and each written from either end.
    fn tangled(self, vertices: u32, count: u32, dice: &mut Dice) -> String {
        let start = dice.between(1, vertices);
        let mut is_joined = vec![false; (vertices * vertices) as usize];
        let edges = (0..count).map(|_| [(); 2].map(|()| dice.between(1, vertices)));
        let edges = edges.filter(|&[from, to]| {
            let pair = (from.min(to) - 1) * vertices + from.max(to) - 1;
            let is_repeat = std::mem::replace(&mut is_joined[pair as usize], true);
            from != to && (!is_repeat || self.problem.limits().repeats_edges)
        });
        self.text(vertices, edges, start)
    }
}

impl Family for Graphs {
    fn scale(&self) -> Scale {
        Scale { tests: 240, tiny: 75, by_hand: 8, random: 40, ladder: &[5, 100, 1_000] }
    }

    fn tiny(&self) -> Inputs {
        let network = self.network;
        Box::new((1..=5).flat_map(move |vertices| small::graphs(network, vertices)))
    }

    fn random(&self, vertices: u32, dice: &mut Dice) -> String {
        self.tangled(vertices, dice.between(vertices / 2, 2 * vertices + 1), dice)
    }

    fn extremes(&self, last: u32, dice: &mut Dice) -> Inputs {
        let own = *self;
        let is_recursive = self.problem.answer() == Answer::BothOrders;
        let chain = if is_recursive { last.min(LONGEST_RECURSION) } else { last };
        let some = [
            self.text(last, (1..chain).rev().map(|from| [from + 1, from]), 1),
            self.text(last, (1..last).rev().map(|leaf| [last, leaf]), last),
            self.text(last, [[1, last - 1]].into_iter(), last),
            self.tangled(last, 3 * last, dice),
        ];
        let pairs = (1..last).flat_map(move |from| (from + 1..=last).map(move |to| [from, to]));
        Box::new(some.into_iter().chain(std::iter::once_with(move || own.text(last, pairs, 1))))
    }
}
