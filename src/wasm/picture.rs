//! A window's samples at one step, as facts or as pixels.

use super::route::Routes;
use super::timeline::{deepest, recovered};
use super::window::{Sample, Window};
use crate::memory::reserve;
use crate::problems::Frontier;
use crate::recorder::{Entry, NONE};
use crate::{Snapshot, Status};

/// Few levels use only the pale end of the ramp, so that shades do not jump at first.
const LEAST_DEPTH: u32 = 8;
/// In states.
const LARGE_WAVE: usize = 400;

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
    fn on_route(&self, entry: Entry) -> bool {
        entry >= self.route_from && self.routes.includes(entry, self.done)
    }

    /// A sample's entry and status, if it has been reached.
    #[inline(always)]
    fn found(&self, sample: Sample) -> Option<(Entry, Status)> {
        let entry = sample.entry;
        (entry < self.at.made).then(|| (entry, self.at.status(entry, sample.removal())))
    }

    /// Eight numbers a sample: its state, status (0 if unseen), value, count, whether it is on
    /// the route, its first parent, how many later arrivals have added to its count, and its wave.
    pub fn facts(&self, window: &Window) -> Vec<i32> {
        let cells = window.cells(&self.at.trace.case.space);
        self.facts_of(&window.samples(&self.at), &cells, window.layer)
    }

    /// As [`Self::facts`], for the samples of any cells.
    pub fn facts_of(&self, samples: &[Sample], cells: &[u32], layer: Option<u32>) -> Vec<i32> {
        let (log, space) = (&self.at.trace.log, &self.at.trace.case.space);
        let Some(mut all) = reserve(8 * samples.len()) else { return Vec::new() };
        for (&sample, cell) in samples.iter().zip(cells) {
            let found = self.found(sample);
            let unseen = cell * space.shape()[2] + layer.unwrap_or(0);
            let id = found.map_or(unseen, |(entry, _)| log.entries.id(entry));
            let mut facts = [id, 0, NONE, NONE, 0, NONE, 0, NONE];
            if let Some((entry, status)) = found {
                facts[1] = status as u32;
                facts[2] = log.entries.value(entry);
                facts[3] = log.counts.at(entry, self.at.step).unwrap_or(NONE);
                facts[4] = self.on_route(entry).into();
                facts[5] = log.entries.parent(entry, space).map_or(NONE, |e| log.entries.id(e));
                facts[6] = log.counts.raises(entry, self.at.step).len() as u32;
                facts[7] = self.at.trace.wave(entry);
            }
            all.extend(facts.map(|fact| fact as i32));
        }
        all
    }

    /// RGBA. The inks are unseen, wall, waiting, current and route, then the visited ramp.
    /// If there are `wave_inks`, the waves take them in turn, in place of the ramp.
    #[inline(never)]
    pub fn pixels(&self, samples: &[Sample], inks: &[u32], wave_inks: &[u32]) -> Vec<[u8; 4]> {
        let [unseen, wall, waiting, current, route, _, ..] = *inks else { return Vec::new() };
        let Some(mut pixels) = reserve(samples.len()) else {
            return Vec::new();
        };
        let (shades, shift) = self.shades(&inks[5..]);
        for &sample in samples {
            let is_wall = sample.is_wall();
            let ink = match self.found(sample) {
                None if is_wall => wall,
                None => unseen,
                Some((entry, _)) if self.on_route(entry) => route,
                Some((entry, status)) => {
                    let shade = match wave_inks.len() {
                        0 => shades[(entry >> shift) as usize],
                        count => wave_inks[self.at.trace.wave(entry) as usize % count],
                    };
                    let visited = if is_wall { blend(shade, wall) } else { shade };
                    [waiting, current, visited][status as usize - 1]
                }
            };
            pixels.push(ink.to_le_bytes());
        }
        pixels
    }

    /// Draws a seam where two visited waves meet, since they may have the same one of `colours`.
    /// Small waves would be all seam, so they get one only where their colours match.
    #[inline(never)]
    pub fn seams(
        &self,
        samples: &[Sample],
        window: &Window,
        colours: u32,
        pixels: &mut [[u8; 4]],
        ink: u32,
    ) {
        let trace = self.at.trace;
        let are_large = trace.log.entries.roots.len() * LARGE_WAVE <= trace.case.space.size();
        // With fewer samples than small waves need, a seam would be noise that costs time.
        if !are_large && window.is_thinned() {
            return;
        }
        let width = window.width as usize;
        let mut above = vec![NONE; width];
        for (samples, pixels) in samples.chunks(width).zip(pixels.chunks_mut(width)) {
            let mut left = NONE;
            for ((&sample, pixel), above) in samples.iter().zip(pixels).zip(&mut above) {
                let wave = match self.found(sample) {
                    Some((entry, Status::Visited)) if !self.on_route(entry) => trace.wave(entry),
                    _ => NONE,
                };
                let meets = |other: u32| {
                    other != wave
                        && other != NONE
                        && (are_large || other.abs_diff(wave) % colours == 0)
                };
                if wave != NONE && (meets(left) || meets(*above)) {
                    *pixel = blend(u32::from_le_bytes(*pixel), ink).to_le_bytes();
                }
                (left, *above) = (wave, wave);
            }
        }
    }

    /// A shade for each run of `1 << shift` entries, which spares a search for each pixel's level.
    fn shades(&self, ramp: &[u32]) -> (Vec<u32>, u32) {
        let entries = &self.at.trace.log.entries;
        let shift = (self.at.made >> 8).checked_ilog2().map_or(0, |bits| bits + 1);
        let (depth, last) = (deepest(&self.at).max(LEAST_DEPTH) as u64, ramp.len() - 1);
        let shade = |entry| match entries.frontier {
            Frontier::Calls => ramp[last / 2],
            _ => ramp[last.min((entries.value(entry) as u64 * last as u64 / depth) as usize)],
        };
        ((0..self.at.made).step_by(1 << shift).map(shade).collect(), shift)
    }
}

fn blend(a: u32, b: u32) -> u32 {
    (a & b) + ((a ^ b) >> 1 & 0x7f7f_7f7f)
}
