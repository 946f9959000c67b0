//! A rectangle of states at one step, sampled so that the work is bounded by pixels.

use super::route::Routes;
use super::timeline::{deepest, recovered};
use crate::memory::reserve;
use crate::space::Space;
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

/// Each cell's earliest entry in a complete trace. A merged picture then reads a tenth of the
/// memory. Empty where that would gain little.
pub(super) fn first_arrivals(trace: &Trace) -> Vec<Entry> {
    let ([rows, columns, layers], entries) = (trace.case.space.shape(), &trace.log.entries);
    let cells = if layers > 2 && entries.order == Order::Plain { rows * columns } else { 0 };
    let Some(mut firsts) = reserve(cells as usize) else { return Vec::new() };
    for cell in 0..cells {
        firsts.push(entries.earliest_of(cell * layers, layers, NONE));
    }
    firsts
}

pub(super) struct Picture<'a> {
    first_arrivals: &'a [Entry],
    at: Snapshot<'a>,
    routes: &'a Routes,
    /// The route is recovered in falling order of entry; this is how far it has come.
    route_from: Entry,
    done: bool,
}

impl<'a> Picture<'a> {
    pub fn new(at: Snapshot<'a>, routes: &'a Routes, first_arrivals: &'a [Entry]) -> Self {
        let route_from = recovered(&at).last().copied().unwrap_or(NONE);
        let done = at.trace.ending.is_some() && at.step == at.trace.len();
        Picture { first_arrivals, at, routes, route_from, done }
    }

    #[inline(always)]
    fn on_route(&self, entry: Entry) -> bool {
        entry >= self.route_from && self.routes.includes(entry, self.done)
    }

    /// Gives each sample's cell, and its entry and status if it has been reached.
    #[inline(always)]
    fn each_sample(&self, window: &Window, mut take: impl FnMut(u32, Option<(Entry, Status)>)) {
        let [_, columns, layers] = self.at.trace.case.space.shape();
        let (entries, made) = (&self.at.trace.log.entries, self.at.made);
        let (layer, depth) = window.layer.map_or((0, layers), |layer| (layer, 1));
        let shortcut = if window.layer.is_none() { self.first_arrivals } else { &[] };
        let across = window.lines(0, window.width);
        // A row's lookups come first, in loops short enough for their cache misses to overlap.
        let mut found = vec![(NONE, 0); across.len()];
        for row in window.lines(1, window.height) {
            let first = row * columns;
            for ((entry, _), column) in found.iter_mut().zip(&across) {
                let cell = first + column;
                *entry = match shortcut.get(cell as usize) {
                    Some(&entry) => entry,
                    None => entries.earliest_of(cell * layers + layer, depth, made),
                };
            }
            for (entry, removal) in &mut found {
                *removal = entries.removal((*entry).min(made.saturating_sub(1)));
            }
            for (&(entry, removal), column) in found.iter().zip(&across) {
                take(
                    first + column,
                    (entry < made).then(|| (entry, self.at.status(entry, removal))),
                );
            }
        }
    }

    /// Eight numbers a sample: its state, status (0 if unseen), value, count, whether it is on
    /// the route, and up to three states that it was reached from, first arrival first.
    pub fn facts(&self, window: &Window) -> Vec<i32> {
        let (log, space) = (&self.at.trace.log, &self.at.trace.case.space);
        let samples = (window.width * window.height) as usize;
        let Some(mut all) = reserve(8 * samples) else { return Vec::new() };
        self.each_sample(window, |cell, found| {
            let unseen = cell * space.shape()[2] + window.layer.unwrap_or(0);
            let id = found.map_or(unseen, |(entry, _)| log.entries.id(entry));
            let mut facts = [id, 0, NONE, NONE, 0, NONE, NONE, NONE];
            if let Some((entry, status)) = found {
                facts[1] = status as u32;
                facts[2] = log.entries.value(entry);
                facts[3] = log.counts.at(id, self.at.step).unwrap_or(NONE);
                facts[4] = self.on_route(entry).into();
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
        self.each_sample(window, |cell, found| {
            let is_wall = walls.get(cell as usize) == Some(&1);
            let ink = match found {
                None if is_wall => wall,
                None => unseen,
                Some((entry, _)) if self.on_route(entry) => route,
                Some((entry, status)) => {
                    let shade = shades[(entry >> shift) as usize];
                    let visited = if is_wall { blend(shade, wall) } else { shade };
                    [waiting, current, visited][status as usize - 1]
                }
            };
            pixels.push(ink.to_le_bytes());
        });
        pixels
    }

    /// A shade for each run of `1 << shift` entries, which spares a search for each pixel's level.
    fn shades(&self, ramp: &[u32]) -> (Vec<u32>, u32) {
        let entries = &self.at.trace.log.entries;
        let shift = (self.at.made >> 8).checked_ilog2().map_or(0, |bits| bits + 1);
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
