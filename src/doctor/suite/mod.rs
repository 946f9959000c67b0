//! The tests of a problem, made from its form, its limits and its known mistakes.
//!
//! They come in an order that shows a fault early, and on an input that needs little shrinking.

mod dice;
mod graphs;
mod grids;
mod numbers;

use super::exam::{Exam, Input};
use super::small::{self, Inputs};
use super::suspect::{Suspect, suspects};
use crate::problems::Form;
use crate::{Error, Options, Problem};
use dice::Dice;
use std::collections::BTreeSet;
use std::iter;
use std::rc::Rc;

/// Inputs as they are found. A `None` is work that found none, after which the caller may pause.
pub(super) type Drawn = Box<dyn Iterator<Item = Option<Input>>>;

const FIRST_TINY: usize = 9;
/// How many of the smallest inputs, and then of random ones, are searched for telling ones.
const SEARCHED: [usize; 2] = [1_000, 100];
/// How many random inputs are drawn in search of one on which a given mistake shows.
const DRAWS_FOR_A_TRAP: usize = 20;
const QUESTIONS: usize = 600;
/// Random inputs grow to their full size in this many tests, and then begin again.
const ROUND: u32 = 30;
/// An input and its output are in the pack only if they are this short.
const MOST_PACKED_BYTES: usize = 80;

/// How many tests a form has, and how large. A size is a position, a pile, a side or a vertex.
struct Scale {
    /// Besides the large ones.
    tests: usize,
    tiny: usize,
    /// The largest size that a person can check.
    by_hand: u32,
    /// The largest size of a random test.
    random: u32,
    /// The sizes of the extremes, where the limits allow them.
    ladder: &'static [u32],
}

/// The texts of one form. Some are no fair tests, and are left out later.
trait Family {
    fn scale(&self) -> Scale;

    /// Every input, from the smallest up.
    fn tiny(&self) -> Inputs;

    fn random(&self, size: u32, dice: &mut Dice) -> String;

    /// The longest route, the largest values and the like, at one size.
    fn extremes(&self, size: u32, dice: &mut Dice) -> Inputs;
}

/// Every list of `len` digits in a base, in ascending order.
fn counting(base: u32, len: u32) -> impl Iterator<Item = Vec<u32>> {
    iter::successors(Some(vec![0; len as usize]), move |digits| {
        let at = digits.iter().rposition(|&digit| digit + 1 < base)?;
        let mut next = digits.clone();
        next[at] += 1;
        next[at + 1..].fill(0);
        Some(next)
    })
}

/// At most `most` inputs, of which no two are the same.
fn distinct(mut drawn: impl Iterator<Item = Option<Input>> + 'static, most: usize) -> Drawn {
    let mut seen = BTreeSet::new();
    Box::new(iter::from_fn(move || {
        let input = (seen.len() < most).then(|| drawn.next())??;
        Some(input.filter(|input| seen.insert(input.text.clone())))
    }))
}

#[derive(Clone)]
struct Suite {
    exam: Exam,
    family: Rc<dyn Family>,
    seed: u32,
}

impl Suite {
    fn new(exam: &Exam, seed: u32) -> Self {
        let family: Rc<dyn Family> = match exam.problem.form() {
            Form::Line => Rc::new(numbers::Line),
            Form::Lift => Rc::new(numbers::Lift),
            Form::Stones => Rc::new(numbers::Stones),
            Form::Boards => Rc::new(numbers::Boards),
            Form::Grid(maze) => Rc::new(grids::Grids { exam: exam.clone(), maze }),
            Form::Graph(network) => Rc::new(graphs::Graphs { problem: exam.problem, network }),
        };
        Suite { exam: exam.clone(), family, seed }
    }

    fn read(&self, texts: impl Iterator<Item = String> + 'static) -> Drawn {
        let exam = self.exam.clone();
        Box::new(texts.map(move |text| exam.read(&text)))
    }

    fn tiny(&self, most: usize) -> Drawn {
        distinct(self.read(self.family.tiny()), most)
    }

    fn suspects(&self) -> Vec<Suspect> {
        self.tiny(1).flatten().next().as_ref().map_or(Vec::new(), suspects)
    }

    /// Endless random inputs that a person can check, but large enough to differ in many ways.
    fn by_hand(&self, stream: u32) -> Drawn {
        let (family, mut dice) = (self.family.clone(), Dice::new(self.seed, stream));
        self.read(iter::repeat_with(move || {
            let most = family.scale().by_hand;
            family.random(dice.between(most / 2, most), &mut dice)
        }))
    }

    /// The smallest inputs that tell each mistake, in each order of its moves, from the right
    /// search and from the other mistakes.
    fn telling(&self) -> Drawn {
        let smallest = self.read(small::inputs(self.exam.problem, false).take(SEARCHED[0]));
        let mut pool = smallest.chain(self.by_hand(1).take(SEARCHED[1]));
        // Each group has printed the same so far. Its flag says that this was right.
        let mut groups = vec![(true, self.suspects())];
        Box::new(iter::from_fn(move || {
            groups.retain(|(is_right, group): &(bool, Vec<Suspect>)| {
                group.iter().any(|each| *is_right || each.variant != group[0].variant)
            });
            let Some(input) = groups.first().and_then(|_| pool.next())? else { return Some(None) };
            let mut is_telling = false;
            for (was_right, group) in std::mem::take(&mut groups) {
                let outputs = input.foresee(group.iter());
                let kinds: BTreeSet<_> = outputs.iter().collect();
                is_telling |= kinds.len() > 1 || was_right && !kinds.contains(&None);
                for kind in kinds {
                    let alike = group.iter().zip(&outputs).filter(|it| it.1 == kind);
                    groups.push((
                        was_right && kind.is_none(),
                        alike.map(|it| it.0.clone()).collect(),
                    ));
                }
            }
            Some(is_telling.then_some(input))
        }))
    }

    /// Endless inputs on which some mistake shows. Faults that are akin to it tend to show there.
    fn traps(&self) -> Drawn {
        let (suspects, mut pool) = (self.suspects(), self.by_hand(2));
        let mut dice = Dice::new(self.seed, 3);
        Box::new(iter::repeat_with(move || {
            let suspect = suspects.get(dice.between(1, suspects.len() as u32) as usize - 1)?;
            let shows = |input: &Input| input.foresee(iter::once(suspect)) != [None];
            pool.by_ref().take(DRAWS_FOR_A_TRAP).flatten().find(shows)
        }))
    }

    /// Endless random inputs, which grow slowly at first.
    fn growing(&self) -> Drawn {
        let (family, mut dice) = (self.family.clone(), Dice::new(self.seed, 4));
        self.read((1..=ROUND).cycle().map(move |step| {
            let Scale { by_hand, random, .. } = family.scale();
            let least = by_hand / 3 + 1;
            family.random(least + (random - least) * step * step / (ROUND * ROUND), &mut dice)
        }))
    }

    /// The extremes at some rungs of the ladder.
    fn extremes(&self, rungs: std::ops::Range<usize>) -> Drawn {
        let (family, mut dice) = (self.family.clone(), Dice::new(self.seed, 5));
        let most = self.exam.problem.limits().size[1];
        let sizes = family.scale().ladder.iter().take(rungs.end).skip(rungs.start);
        self.read(sizes.flat_map(move |&size| family.extremes(size.min(most), &mut dice)))
    }

    fn opening(&self) -> impl Iterator<Item = Option<Input>> + use<> {
        self.tiny(FIRST_TINY).chain(self.telling()).chain(self.extremes(0..1))
    }
}

/// The edges, and the inputs that tell the known mistakes apart.
pub(super) fn opening(exam: &Exam, seed: u32) -> Drawn {
    Box::new(Suite::new(exam, seed).opening())
}

/// The whole suite, with the large tests last.
pub(super) fn all(exam: &Exam, seed: u32) -> Drawn {
    let suite = Suite::new(exam, seed);
    let Scale { tests, tiny, .. } = suite.family.scale();
    let (mut tiny, mut growing, mut traps) = (suite.tiny(tiny), suite.growing(), suite.traps());
    let mut extremes = suite.extremes(1..2);
    let mixed = (0..).flat_map(move |turn| {
        // A fault that these show is found sooner on a smaller input, if it can be.
        let extreme = (turn >= 6).then(|| extremes.next()).flatten();
        let trap = (turn % 2 == 0).then(|| traps.next()).flatten();
        let next_tiny = [(); 2].map(|()| tiny.by_ref().flatten().next());
        next_tiny.into_iter().chain(growing.next()).chain(trap).chain(extreme)
    });
    let small = suite.opening().chain(mixed).map(|input| input.filter(|input| !input.is_large()));
    let large = suite.extremes(1..usize::MAX).map(|input| input.filter(Input::is_large));
    Box::new(distinct(small, tests).chain(distinct(large, usize::MAX)))
}

/// About how many tests [`all`] has.
pub(super) fn size(exam: &Exam) -> usize {
    Suite::new(exam, 0).family.scale().tests + 10
}

/// Inputs from which to choose those that put a suspected mistake to the test.
pub(super) fn questions(exam: &Exam, seed: u32) -> Drawn {
    distinct(Suite::new(exam, seed).by_hand(6).take(QUESTIONS), usize::MAX)
}

/// The suite's most telling short inputs, each with its right output, to run by hand.
pub fn pack(problem: Problem, options: &Options) -> Result<Vec<[String; 2]>, Error> {
    let suite = Suite::new(&Exam::checked(problem, options)?, 0);
    let inputs = distinct(suite.opening().chain(suite.extremes(1..2)), usize::MAX).flatten();
    let short = inputs.filter(|input| input.text.len() <= MOST_PACKED_BYTES);
    let solved = short.map(|input| [input.text.clone(), input.output(None)]);
    Ok(solved.filter(|[_, output]| output.len() <= MOST_PACKED_BYTES).collect())
}
