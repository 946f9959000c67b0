//! A rectangle of states, sampled so that the work is bounded by pixels.

use crate::memory::reserve;
use crate::recorder::Entry;
use crate::spaces::Space;
use crate::{Snapshot, Trace};

const MOST_SAMPLES: u32 = 1 << 21;
/// Enough for every panel of one picture.
const MOST_KEPT: usize = 200_000;
const MOST_WINDOWS: usize = 40;

/// What a sample found. Its state has been reached if the entry has been made.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub entry: Entry,
    /// The entry's place in the removal order, above a bit for a wall.
    rest: u32,
}

impl Sample {
    /// An entry that is never removed still reads as later than any that is.
    #[inline(always)]
    pub fn removal(self) -> u32 {
        self.rest >> 1
    }

    #[inline(always)]
    pub fn is_wall(self) -> bool {
        self.rest & 1 == 1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    corner: [u32; 2],
    size: [u32; 2],
    pub width: u32,
    height: u32,
    /// `None` merges the layers, showing each cell's earliest state.
    pub layer: Option<u32>,
}

impl Window {
    /// From `[column, row, columns, rows, samples across, samples down, layer or -1]`.
    pub fn new(numbers: &[i32], trace: &Trace) -> Option<Self> {
        let [column, row, columns, rows, width, height, layer] =
            <[i32; 7]>::try_from(numbers).ok()?.map(|number| number as u32);
        let shape = trace.case.space.shape();
        let layer = Some(layer).filter(|&layer| layer != u32::MAX);
        let fits = row.checked_add(rows)? <= shape[0]
            && column.checked_add(columns)? <= shape[1]
            && layer.is_none_or(|layer| layer < shape[2])
            && (1..=columns).contains(&width)
            && (1..=rows).contains(&height)
            && width * height <= MOST_SAMPLES;
        fits.then_some(Window {
            corner: [column, row],
            size: [columns, rows],
            width,
            height,
            layer,
        })
    }

    /// Whether some of its columns have no sample.
    pub fn is_thinned(&self) -> bool {
        self.width < self.size[0]
    }

    /// The column (axis 0) or row (axis 1) in the middle of each sample.
    fn lines(&self, axis: usize, samples: u32) -> Vec<u32> {
        let (first, size, samples) = (self.corner[axis], self.size[axis] as u64, samples as u64);
        (0..samples).map(|index| first + ((2 * index + 1) * size / (2 * samples)) as u32).collect()
    }

    /// The cell of each sample, row by row.
    pub fn cells(&self, space: &Space) -> Vec<u32> {
        let across = self.lines(0, self.width);
        let mut cells = Vec::new();
        for row in self.lines(1, self.height) {
            cells.extend(across.iter().map(|column| row * space.shape()[1] + column));
        }
        cells
    }

    /// Row by row; none if memory runs out.
    pub fn samples(&self, at: &Snapshot) -> Vec<Sample> {
        let Some(mut all) = reserve((self.width * self.height) as usize) else { return Vec::new() };
        let across = self.lines(0, self.width);
        for row in self.lines(1, self.height) {
            self.sample_row(at, row, &across, &mut all);
        }
        all
    }

    /// A function of its own, so that a browser can optimize it during the first picture.
    #[inline(never)]
    pub fn sample_row(&self, at: &Snapshot, row: u32, across: &[u32], all: &mut Vec<Sample>) {
        let (space, entries) = (&at.trace.case.space, &at.trace.log.entries);
        let [_, columns, layers] = space.shape();
        let (layer, depth) = self.layer.map_or((0, layers), |layer| (layer, 1));
        let walls = if let Space::Grid(grid) = space { &grid.walls[..] } else { &[] };
        let from = all.len();
        for column in across {
            let cell = row * columns + column;
            let entry = entries.earliest_of(cell * layers + layer, depth, at.made);
            all.push(Sample {
                entry,
                rest: walls.get(cell as usize).map_or(0, |&wall| wall.into()),
            });
        }
        // In a loop of their own, short enough for their cache misses to overlap.
        for sample in &mut all[from..] {
            sample.rest |= entries.removal(sample.entry) << 1;
        }
    }
}

/// Where no state is queued twice, a complete trace has the same samples at every step. Finding
/// them is mostly cache misses, so they are kept.
#[derive(Default)]
pub(super) struct Cache {
    windows: Vec<(Window, Vec<Sample>)>,
    /// Whether they hold at any step.
    lasting: bool,
}

impl Cache {
    pub fn of(&mut self, window: &Window, at: &Snapshot) -> &[Sample] {
        let found =
            self.windows.iter().position(|(kept, _)| kept == window).filter(|_| self.lasting);
        let index = found.unwrap_or_else(|| {
            if !self.lasting
                || self.windows.len() > MOST_WINDOWS
                || self.windows.iter().map(|kept| kept.1.len()).sum::<usize>() > MOST_KEPT
            {
                self.windows.clear();
            }
            self.lasting = at.trace.ending.is_some() && !at.trace.log.entries.repeats;
            self.windows.push((*window, window.samples(at)));
            self.windows.len() - 1
        });
        &self.windows[index].1
    }
}
