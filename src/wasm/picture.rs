//! A rectangle of states at one step, sampled so that the work is bounded by pixels.

use super::route::Routes;
use super::timeline::{deepest, recovered};
use crate::memory::reserve;
use crate::space::{Id, Space};
use crate::trace::entries::{Entry, NONE, Order};
use crate::{Snapshot, Status, Trace};

const MOST_SAMPLES: u32 = 1 << 21;
/// Few levels use only the pale end of the ramp, so that shades do not jump at first.
const LEAST_DEPTH: u32 = 8;

pub(super) struct Window {
    corner: [u32; 2],
    size: [u32; 2],
    pub width: u32,
    height: u32,
    /// `None` merges the layers, showing each cell's earliest state.
    layer: Option<u32>,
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

    /// The column (axis 0) or row (axis 1) in the middle of each sample.
    fn lines(&self, axis: usize, samples: u32) -> Vec<u32> {
        let (first, size, samples) = (self.corner[axis], self.size[axis] as u64, samples as u64);
        (0..samples).map(|index| first + ((2 * index + 1) * size / (2 * samples)) as u32).collect()
    }
}

pub(super) struct Picture<'a> {
    at: Snapshot<'a>,
    routes: &'a Routes,
    /// The route is recovered in falling order of entry; this is how far it has come.
    route_from: Entry,
    done: bool,
}

impl<'a> Picture<'a> {
    pub fn new(at: Snapshot<'a>, routes: &'a Routes) -> Self {
        let route_from = recovered(&at).last().copied().unwrap_or(NONE);
        let done = at.trace.ending.is_some() && at.step == at.trace.len();
        Picture { at, routes, route_from, done }
    }

    #[inline(always)]
    fn on_route(&self, id: Id, entry: Entry) -> bool {
        entry >= self.route_from && self.routes.includes(id, self.done)
    }

    #[inline(always)]
    fn each_sample(&self, window: &Window, mut take: impl FnMut(u32, Id, Option<Entry>)) {
        let [_, columns, layers] = self.at.trace.case.space.shape();
        let across = window.lines(0, window.width);
        for row in window.lines(1, window.height) {
            for column in &across {
                let cell = row * columns + column;
                let (id, entry) = match window.layer {
                    Some(layer) => (cell * layers + layer, self.at.entry_of(cell * layers + layer)),
                    None => self.earliest(cell * layers, layers),
                };
                take(cell, id, entry);
            }
        }
    }

    #[inline(always)]
    fn earliest(&self, first: Id, layers: u32) -> (Id, Option<Entry>) {
        let (mut id, mut earliest) = (first, NONE);
        for layer in 0..layers {
            let entry = self.at.entry_of(first + layer).unwrap_or(NONE);
            if entry < earliest {
                (id, earliest) = (first + layer, entry);
            }
        }
        (id, Some(earliest).filter(|&entry| entry != NONE))
    }

    /// Eight numbers a sample: its state, status (0 if unseen), value, count, whether it is on
    /// the route, and up to three states that it was reached from, first arrival first.
    pub fn facts(&self, window: &Window) -> Vec<i32> {
        let (log, space) = (&self.at.trace.log, &self.at.trace.case.space);
        let samples = (window.width * window.height) as usize;
        let Some(mut all) = reserve(8 * samples) else { return Vec::new() };
        self.each_sample(window, |_, id, entry| {
            let mut facts = [id, 0, NONE, NONE, 0, NONE, NONE, NONE];
            if let Some(entry) = entry {
                facts[1] = self.at.status_of(entry) as u32;
                facts[2] = log.entries.value(entry);
                facts[3] = log.counts.at(id, self.at.step).unwrap_or(NONE);
                facts[4] = self.on_route(id, entry).into();
                facts[5] = log.entries.parent(entry, space).map_or(NONE, |e| log.entries.id(e));
                let arrivals = || log.counts.arrivals(id, self.at.step);
                let later = (6..(5 + arrivals().count()).min(8)).rev();
                for (slot, arrival) in later.zip(arrivals()) {
                    facts[slot] = log.entries.id(arrival.from);
                }
            }
            all.extend(facts.map(|fact| fact as i32));
        });
        all
    }

    /// RGBA. The inks are unseen, wall, waiting, current and route, then the visited ramp.
    pub fn pixels(&self, window: &Window, inks: &[u32]) -> Vec<[u8; 4]> {
        let [unseen, wall, waiting, current, route, _, ..] = *inks else { return Vec::new() };
        let Some(mut pixels) = reserve((window.width * window.height) as usize) else {
            return Vec::new();
        };
        let (shades, shift) = self.shades(&inks[5..]);
        let walls = match &self.at.trace.case.space {
            Space::Grid(grid) => &grid.walls[..],
            _ => &[],
        };
        self.each_sample(window, |cell, id, entry| {
            let is_wall = walls.get(cell as usize) == Some(&1);
            let ink = match entry {
                None if is_wall => wall,
                None => unseen,
                Some(entry) if self.on_route(id, entry) => route,
                Some(entry) => match self.at.status_of(entry) {
                    Status::Waiting => waiting,
                    Status::Current => current,
                    Status::Visited if is_wall => blend(shades[(entry >> shift) as usize], wall),
                    Status::Visited => shades[(entry >> shift) as usize],
                },
            };
            pixels.push(ink.to_le_bytes());
        });
        pixels
    }

    /// A shade for each run of `1 << shift` entries, which spares a search for each pixel's level.
    fn shades(&self, ramp: &[u32]) -> (Vec<u32>, u32) {
        let entries = &self.at.trace.log.entries;
        let shift = (self.at.made >> 11).checked_ilog2().map_or(0, |bits| bits + 1);
        let (depth, last) = (deepest(&self.at).max(LEAST_DEPTH) as u64, ramp.len() - 1);
        let shade = |entry| match entries.order {
            Order::Calls => ramp[last / 2],
            _ => ramp[last.min((entries.value(entry) as u64 * last as u64 / depth) as usize)],
        };
        ((0..self.at.made).step_by(1 << shift).map(shade).collect(), shift)
    }
}

fn blend(a: u32, b: u32) -> u32 {
    (a & b) + ((a ^ b) >> 1 & 0x7f7f_7f7f)
}
