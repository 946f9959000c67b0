//! Random numbers that are the same for one seed, on every machine and in every version.

/// The SplitMix64 generator.
pub(super) struct Dice(u64);

impl Dice {
    /// Each `stream` of a seed has its own numbers.
    pub fn new(seed: u32, stream: u32) -> Self {
        Dice(u64::from(seed) << 32 | u64::from(stream))
    }

    /// Both ends are included.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (((mixed >> 32) * u64::from(most.saturating_sub(least) + 1)) >> 32) as u32
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.between(0, 99) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(1, choices.len() as u32) as usize - 1]
    }
}
