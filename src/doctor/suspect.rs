//! A known mistake, under one order of its moves.

use super::exam::Input;
use crate::problems::{Form, Harm, Rules};
use crate::spaces::{Case, Piles, Space};
use crate::{Problem, Variant};
use std::rc::Rc;

/// Eight moves have 40,320 orders, so past this many only rotations and their reverses are tried.
const MOST_MOVES_IN_ANY_ORDER: usize = 4;

#[derive(Clone)]
pub(super) struct Suspect {
    pub variant: Variant,
    /// The variant's own moves, by index. For stones, it is the order of the piles.
    order: Vec<usize>,
}

/// The first leaves the moves as they are.
fn orders(moves: usize) -> Vec<Vec<usize>> {
    if moves > MOST_MOVES_IN_ANY_ORDER {
        let rotation = |first| (0..moves).map(move |at| (first + at) % moves);
        let both = |first| [rotation(first).collect(), rotation(first).rev().collect()];
        return (0..moves).flat_map(both).collect();
    }
    (0..moves).fold(vec![Vec::new()], |orders, last| {
        let with_last = |order: Vec<usize>| {
            (0..=last).rev().map(move |at| [&order[..at], &[last], &order[at..]].concat())
        };
        orders.into_iter().flat_map(with_last).collect()
    })
}

/// Every variant that can print a wrong output, in every order. A variant's orders lie together.
pub(super) fn suspects(Input { problem, cases, .. }: &Input) -> Vec<Suspect> {
    let mut case = cases[0].clone();
    problem.rules(None).apply_to(&mut case);
    let orders = orders(match &case.space {
        Space::Line(line) => line.jumps.len(),
        Space::Grid(grid) => grid.steps.len(),
        Space::Piles(_) => 3,
        Space::Graph(_) => 0,
    });
    // Depth first on a line walks straight to the goal, as a program that never doubles does.
    let variants = problem.variants().filter(|each| match each.harm {
        Harm::LongerRoutes => problem.form() != Form::Line,
        harm => harm == Harm::WrongAnswer,
    });
    let in_each_order =
        |variant| orders.iter().map(move |order| Suspect { variant, order: order.clone() });
    variants.flat_map(in_each_order).collect()
}

impl Suspect {
    fn reordered<T: Copy>(&self, moves: &[T]) -> Rc<[T]> {
        self.order.iter().map(|&index| moves[index]).collect()
    }

    /// Gives the cases its moves, and returns the rules to search them by.
    pub fn apply_to(&self, problem: Problem, cases: &mut [Case]) -> Rules {
        let rules = problem.rules(Some(self.variant));
        for case in cases {
            rules.apply_to(case);
            match &mut case.space {
                Space::Line(line) => line.jumps = self.reordered(&line.jumps),
                Space::Grid(grid) => grid.steps = self.reordered(&grid.steps),
                Space::Piles(piles) => {
                    let sizes = piles.sizes(case.sources[0]);
                    *case = Piles::case([0, 1, 2].map(|at| sizes[self.order[at]]));
                }
                Space::Graph(_) => {}
            }
        }
        Rules { jumps: &[], ..rules }
    }
}
