//! Input arrives with frames, and a frame may run no tick or several. A latch holds it for one.

use core::mem;

use crate::Vector;
use crate::value::vector;

/// Delivers each press and release of one button to exactly one tick.
///
/// ```
/// let mut jump = midstep::ButtonLatch::default();
/// jump.set(true);
/// jump.set(false); // Tapped during a frame that ran no tick.
/// assert_eq!(jump.take().presses(), 1);
/// assert_eq!(jump.take().presses(), 0);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ButtonLatch(ButtonState);

/// What one tick sees of a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ButtonState {
    down: bool,
    presses: u32,
    releases: u32,
}

impl ButtonLatch {
    /// Notes whether the button is down, from an event or by polling. Repeats are not presses.
    pub fn set(&mut self, down: bool) {
        let state = &mut self.0;
        if mem::replace(&mut state.down, down) != down {
            let count = if down { &mut state.presses } else { &mut state.releases };
            *count = count.saturating_add(1);
        }
    }

    /// What has happened since the last call. Call it once in each tick.
    pub fn take(&mut self) -> ButtonState {
        let state = self.0;
        self.clear();
        state
    }

    /// Forgets the presses and releases that no tick has seen, as when leaving a menu. A button
    /// that is down stays down, so it is not pressed anew.
    pub fn clear(&mut self) {
        self.0 = ButtonState { down: self.0.down, ..ButtonState::default() };
    }
}

impl ButtonState {
    /// Whether the button is down now.
    pub const fn is_down(self) -> bool {
        self.down
    }

    /// How often it went down since the tick before.
    pub const fn presses(self) -> u32 {
        self.presses
    }

    /// How often it came up since the tick before.
    pub const fn releases(self) -> u32 {
        self.releases
    }
}

/// Sums relative motion, such as a mouse's or a wheel's, and delivers it to exactly one tick.
///
/// ```
/// let mut mouse = midstep::MotionLatch::default();
/// mouse.add([3.0, 0.0]);
/// mouse.add([1.0, -2.0]);
/// assert_eq!(mouse.take(), [4.0, -2.0]);
/// assert_eq!(mouse.take(), [0.0, 0.0]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MotionLatch<V = [f32; 2]>(V);

impl<V: Vector> Default for MotionLatch<V> {
    fn default() -> Self {
        Self(vector::zero())
    }
}

impl<V: Vector> MotionLatch<V> {
    /// Adds motion. Motion that is not finite is ignored, and the rest is kept.
    pub fn add(&mut self, motion: V) {
        let sum = self.0.displaced(&motion);
        if sum.all_finite() {
            self.0 = sum;
        }
    }

    /// The motion that no tick has seen yet. A camera can add it to look round with no lag.
    pub fn pending(&self) -> V {
        self.0
    }

    /// The motion since the last call. Call it once in each tick.
    pub fn take(&mut self) -> V {
        mem::take(self).0
    }

    /// Forgets the motion that no tick has seen.
    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
