//! Seeded input and a hash of results. Both are written here, so that no dependency can change them.

use std::fmt::{self, Debug, Write};
use std::time::Duration;

use midstep::{Angle, Displace, Float, Pose2, Pose3, Rotation, Vector};

/// Where instruction sets are likeliest to differ. Changing it changes every hash.
const EDGES: [f64; 12] = {
    use std::f64::consts::PI;
    [0.0, 0.0, 0.5, 1.0, PI, 40.0, 1e-42, 5e-324, 3e38, 1.7e308, f64::INFINITY, f64::NAN]
};

#[derive(Default)]
pub struct Probe {
    state: u64,
    hash: u64,
    /// The chance that a number is one of [`EDGES`].
    edge_chance: f64,
}

impl Probe {
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Hashes a result as text, which tells apart any two floats but NaNs. Rust does not fix the
    /// bits of a NaN.
    pub fn note(&mut self, result: impl Debug) {
        write!(self, "{result:?};").unwrap();
    }

    /// Does `work` so many times, the last third of them with edge cases among the numbers.
    pub fn repeat(&mut self, rounds: usize, edge_chance: f64, mut work: impl FnMut(&mut Self)) {
        for round in 0..rounds {
            self.edge_chance = if 3 * round < 2 * rounds { 0.0 } else { edge_chance };
            work(self);
        }
        self.edge_chance = 0.0;
    }

    /// From 0 up to 1, by SplitMix64.
    pub fn unit(&mut self) -> f64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// From `low` to `high`, or an edge case.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        if self.unit() < self.edge_chance {
            return self.pick(&EDGES) * self.pick(&[1.0, -1.0]);
        }
        low + (high - low) * self.unit()
    }

    pub fn fraction(&mut self) -> f64 {
        self.between(-0.2, 1.2)
    }

    pub fn vector<V: Vector>(&mut self) -> V {
        V::from_components(|_| self.between(-4.0, 4.0))
    }

    pub fn elapsed(&mut self) -> Duration {
        let longest = self.pick(&[0.0, 1e5, 2e7, 2e7, 2e7, 2e9]);
        Duration::from_nanos((longest * self.unit()) as u64)
    }
}

impl Write for Probe {
    /// FNV-1a's step.
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for &byte in text.as_bytes() {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        Ok(())
    }
}

/// A value that is made from random numbers.
pub trait Sample: Displace<Delta: Debug> + Copy + Debug {
    fn new(probe: &mut Probe) -> Self;
}

impl<F: Float> Sample for [F; 2] {
    fn new(probe: &mut Probe) -> Self {
        probe.vector()
    }
}

impl<F: Float> Sample for Angle<F> {
    fn new(probe: &mut Probe) -> Self {
        Self(probe.vector())
    }
}

impl Sample for Rotation {
    fn new(probe: &mut Probe) -> Self {
        Self::from_xyzw(probe.vector())
    }
}

// Scales are positive but for edge cases, since a flip takes a batch off its kernel.
impl<F: Float> Sample for Pose2<F> {
    fn new(probe: &mut Probe) -> Self {
        let scale = Vector::from_components(|_| probe.between(0.5, 2.0));
        Self { scale, ..Self::new(probe.vector(), probe.vector()) }
    }
}

impl<F: Float> Sample for Pose3<F> {
    fn new(probe: &mut Probe) -> Self {
        let scale = Vector::from_components(|_| probe.between(0.5, 2.0));
        Self { scale, ..Self::new(probe.vector(), Sample::new(probe)) }
    }
}

impl<A: Sample, B: Sample> Sample for (A, B) {
    fn new(probe: &mut Probe) -> Self {
        (A::new(probe), B::new(probe))
    }
}
