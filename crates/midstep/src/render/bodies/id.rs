//! The name of a body.

use core::fmt;

/// Names a body in the [`Bodies`](crate::Bodies) that issued it. Once the body is removed the id is
/// stale for good, even when its index is reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BodyId {
    pub(super) index: u32,
    /// Odd. A slot's generation is even while it is vacant.
    pub(super) generation: u32,
}

impl BodyId {
    /// The body's place in the slices that are recorded from and sampled into. It never changes.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The id as a number, for a physics engine's user data or another language. It is never 0.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.index as u64
    }

    /// The id that gave these bits. Bits that no id gave make a stale one.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self { index: bits as u32, generation: (bits >> 32) as u32 }
    }
}

impl fmt::Display for BodyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "body {} of generation {}", self.index, self.generation)
    }
}
