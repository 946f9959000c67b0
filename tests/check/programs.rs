//! Students' programs, as functions of their input. Each has switches for the usual faults.

use std::collections::{HashSet, VecDeque};

pub fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[derive(Clone, Copy)]
pub struct Walls {
    pub moves: &'static [[i64; 2]],
    pub seen_by_cell: bool,
    /// Keeps only whether any wall was broken.
    pub seen_by_any_break: bool,
    pub takes_newest: bool,
    pub most_breaks: i64,
}

pub const WALLS: Walls = Walls {
    moves: &[[0, -1], [0, 1], [-1, 0], [1, 0]],
    seen_by_cell: false,
    seen_by_any_break: false,
    takes_newest: false,
    most_breaks: 10,
};

impl Walls {
    pub fn cells(self, input: &str) -> i64 {
        let lines: Vec<_> = input.lines().collect();
        let header = numbers(lines[0]);
        let (rows, columns) = (header[0], header[1]);
        let breaks = header.get(2).map_or(1, |&breaks| breaks.min(self.most_breaks));
        let mut seen = vec![0u16; (rows * columns) as usize];
        let mut is_new = |row: i64, column: i64, left: i64| {
            let bit = match () {
                _ if self.seen_by_cell => 1,
                _ if self.seen_by_any_break => 1 << i64::from(left < breaks),
                _ => 1 << left,
            };
            let marks = &mut seen[(row * columns + column) as usize];
            std::mem::replace(marks, *marks | bit) & bit == 0
        };
        is_new(0, 0, breaks);
        let mut queue = VecDeque::from([[1, 0, 0, breaks]]);
        while let Some([cells, row, column, left]) =
            if self.takes_newest { queue.pop_back() } else { queue.pop_front() }
        {
            if [row, column] == [rows - 1, columns - 1] {
                return cells;
            }
            for [row, column] in self.moves.iter().map(|step| [row + step[0], column + step[1]]) {
                if (0..rows).contains(&row) && (0..columns).contains(&column) {
                    let is_wall = lines[row as usize + 1].as_bytes()[column as usize] == b'1';
                    let left = left - i64::from(is_wall);
                    if left >= 0 && is_new(row, column, left) {
                        queue.push_back([cells + 1, row, column, left]);
                    }
                }
            }
        }
        -1
    }

    pub fn run(self, input: &str) -> String {
        self.cells(input).to_string()
    }
}

/// The least time on the line, and the number of ways.
pub fn time_and_ways(input: &str, moves: impl Fn(i64) -> Vec<i64>) -> [i64; 2] {
    let [start, goal] = numbers(input)[..] else { panic!("{input}") };
    let mut known = vec![[-1, 0]; 100_001];
    known[start as usize] = [0, 1];
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front().filter(|&from| from != goal) {
        let [time, ways] = known[from as usize];
        for to in moves(from).into_iter().filter(|to| (0..=100_000).contains(to)) {
            match &mut known[to as usize] {
                [-1, _] => {
                    known[to as usize] = [time + 1, ways];
                    queue.push_back(to);
                }
                [then, count] if *then == time + 1 => *count += ways,
                _ => {}
            }
        }
    }
    known[goal as usize]
}

/// 0-1 BFS, on moves with their costs. `None` if the goal is never reached.
pub fn teleport(input: &str, relaxes: bool, moves: impl Fn(i64) -> Vec<[i64; 2]>) -> Option<i64> {
    let [start, goal] = numbers(input)[..] else { panic!("{input}") };
    let mut times = vec![i64::MAX; 100_001];
    times[start as usize] = 0;
    let mut deque = VecDeque::from([start]);
    while let Some(from) = deque.pop_front() {
        let time = times[from as usize];
        if from == goal {
            return Some(time);
        }
        for [to, cost] in moves(from).into_iter().filter(|[to, _]| (0..=100_000).contains(to)) {
            let known = &mut times[to as usize];
            if *known == i64::MAX || relaxes && time + cost < *known {
                *known = time + cost;
                if cost == 0 { deque.push_front(to) } else { deque.push_back(to) }
            }
        }
    }
    None
}

/// Always moves stones from the largest pile to the smallest, with one seen-set a pile.
pub fn greedy_stones(input: &str, sorts: bool) -> String {
    let (mut piles, mut seen) = (numbers(input), HashSet::new());
    while piles.iter().any(|&size| size != piles[0]) {
        if sorts {
            piles.sort();
        }
        if (0..3).filter(|&at| seen.insert((at, piles[at]))).count() == 0 {
            return "0".into();
        }
        let least = (0..3).min_by_key(|&at| piles[at]).unwrap();
        let most = (0..3).max_by_key(|&at| piles[at]).unwrap();
        piles[most] -= piles[least];
        piles[least] *= 2;
    }
    "1".into()
}
