//! Tests that are a few numbers: the line, the lift, stones and boards.

use super::dice::Dice;
use super::{Family, Inputs, Scale, counting};

fn text(numbers: &[u32]) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
}

fn texts<const N: usize>(all: Vec<[u32; N]>) -> Inputs {
    Box::new(all.into_iter().map(|numbers| text(&numbers)))
}

/// Every list of `len` numbers, in the order of their largest.
fn lists(len: u32) -> Inputs {
    Box::new((0..10).flat_map(move |largest| {
        counting(largest + 1, len).filter(move |list| list.contains(&largest)).map(|it| text(&it))
    }))
}

pub(super) struct Line;

impl Family for Line {
    /// There are few tests, since a right program may visit the whole line in each.
    fn scale(&self) -> Scale {
        Scale { tests: 140, tiny: 49, by_hand: 60, random: 1_000, ladder: &[20, 2_000, 100_000] }
    }

    fn tiny(&self) -> Inputs {
        lists(2)
    }

    fn random(&self, size: u32, dice: &mut Dice) -> String {
        let goal = dice.between(size / 4, size);
        // From past the goal there is only one way, so most starts are well before it.
        let most = dice.pick(&[1, goal / 8, goal / 4, goal / 2, goal / 2, goal, goal, size]);
        text(&[dice.between(0, most), goal])
    }

    fn extremes(&self, far: u32, dice: &mut Dice) -> Inputs {
        let mut all = vec![[far, 0], [0, far], [far / 2, far - 1], [far, far]];
        if far > self.scale().by_hand {
            all.extend([[1, far - 1], [far / 2 + 1, far], [far - 1, far], [far, far - 1]]);
            all.extend(
                [far / 100, far / 2]
                    .map(|most| [dice.between(2, most), dice.between(far / 2, far)]),
            );
        }
        texts(all)
    }
}

pub(super) struct Lift;

impl Family for Lift {
    fn scale(&self) -> Scale {
        Scale { tests: 240, tiny: 80, by_hand: 20, random: 300, ladder: &[10, 2_000, 1_000_000] }
    }

    fn tiny(&self) -> Inputs {
        lists(5)
    }

    fn random(&self, top: u32, dice: &mut Dice) -> String {
        let [start, goal] = [(); 2].map(|()| {
            let any = dice.between(1, top);
            dice.pick(&[1, top, any, any, any])
        });
        let longest = dice.pick(&[3, top / 3, top / 2, top + 1]);
        text(&[top, start, goal, dice.between(0, longest), dice.between(0, longest)])
    }

    fn extremes(&self, top: u32, _: &mut Dice) -> Inputs {
        texts(vec![
            [top, 1, top, 1, 0],
            [top, top, 1, 0, 1],
            [top, top, 1, top, top],
            [top, 1, top, top - 1, top],
            [top, 1, top / 2, top / 2 + 1, top / 2],
        ])
    }
}

pub(super) struct Stones;

/// Three piles that hold `sum` times `factor` stones.
fn piles(sum: u32, factor: u32, dice: &mut Dice) -> [u32; 3] {
    let first = dice.between(1, sum - 2);
    let second = dice.between(1, sum - first - 1);
    let mut piles = [first, second, sum - first - second].map(|size| size * factor);
    piles.rotate_left(dice.between(0, 2) as usize);
    piles
}

/// Under 1% of triples can be made equal: those whose sum, over their gcd, is 3 times a power of 2.
fn solvable(size: u32, dice: &mut Dice) -> [u32; 3] {
    let factor: u32 = if size > 16 && dice.chance(15) { dice.pick(&[3, 5, 7]) } else { 1 };
    let power = (size.next_power_of_two() / factor.next_power_of_two()).min(256);
    piles(3 * power, factor, dice)
}

impl Family for Stones {
    fn scale(&self) -> Scale {
        Scale { tests: 280, tiny: 64, by_hand: 32, random: 128, ladder: &[8, 128, 500] }
    }

    fn tiny(&self) -> Inputs {
        lists(3)
    }

    fn random(&self, size: u32, dice: &mut Dice) -> String {
        text(&match dice.between(0, 9) {
            0 => piles(3 * size + dice.between(1, 2), 1, dice),
            1 | 2 => piles(3 * size, 1, dice),
            _ => solvable(size, dice),
        })
    }

    fn extremes(&self, most: u32, dice: &mut Dice) -> Inputs {
        let mut all = vec![[most; 3], [1, 3 - (most + 1) % 3, most], [most - 2, most - 1, most]];
        // Solvable, though every move makes a pile of nearly twice the limit.
        let middle = most.isqrt().next_power_of_two();
        all.push([middle - 1, middle, middle + 1].map(|size| size * (most / (middle + 1))));
        all.extend((0..most.ilog2()).map(|_| solvable(most, dice)));
        texts(all)
    }
}

pub(super) struct Boards;

fn boards(cases: &[[u32; 5]]) -> String {
    format!("{}\n{}", cases.len(), text(cases.as_flattened()))
}

impl Family for Boards {
    fn scale(&self) -> Scale {
        Scale { tests: 200, tiny: 64, by_hand: 8, random: 24, ladder: &[5, 50, 300] }
    }

    /// Every pair of cells on the smallest board: first alone, and then five to a test.
    fn tiny(&self) -> Inputs {
        let cases: Vec<_> = counting(4, 4).map(|at| [4, at[0], at[1], at[2], at[3]]).collect();
        let tests = cases[..16].chunks(1).chain(cases[16..].chunks(5));
        Box::new(tests.map(boards).collect::<Vec<_>>().into_iter())
    }

    fn random(&self, size: u32, dice: &mut Dice) -> String {
        let cases = (0..dice.between(1, 3)).map(|_| {
            let side = dice.between(4, size);
            std::array::from_fn(|at| if at == 0 { side } else { dice.between(0, side - 1) })
        });
        boards(&cases.collect::<Vec<_>>())
    }

    fn extremes(&self, side: u32, _: &mut Dice) -> Inputs {
        let last = side - 1;
        let across = boards(&[[side, 0, 0, last, last]]);
        let in_turn = [[side, last, 0, 0, last], [4, 0, 0, 0, 0], [side, last, last, 0, 1]];
        Box::new([across, boards(&in_turn)].into_iter())
    }
}
