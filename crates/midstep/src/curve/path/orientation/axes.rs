//! The model's own axes, and the rotations that point them.

use crate::curve::path::segment::Point;
use crate::value::quaternion::{self, Quaternion};
use crate::value::vector::{convert, cross, dot, length, scaled};
use crate::{Error, math};

/// The cosine of a turn that counts as going back the same way: within 0.01 rad of half a turn.
const REVERSAL: f64 = -0.99995;

/// Unit vectors at right angles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axes {
    pub(super) forward: Point,
    pub(super) up: Point,
}

impl Axes {
    pub(super) fn new(forward: Point, up: Point) -> Result<Self, Error> {
        let unit = |name, [x, y, z]: Point| {
            let unit: Point = convert(quaternion::normalized([x, y, z, 0.0]));
            let usable = unit.iter().all(|x| x.is_finite());
            usable.then_some(unit).ok_or_else(|| Error::invalid(name, "it is zero or not finite"))
        };
        let forward = unit("forward", forward)?;
        let side = cross(forward, unit("up", up)?);
        if length(side) < 1e-6 {
            return Err(Error::invalid("up", "it must not be parallel to forward"));
        }
        Ok(Self { forward, up: unit("up", cross(side, forward))? })
    }

    /// The turn about up that faces along `direction`, unless that is straight up or down.
    pub(super) fn heading(&self, direction: Point) -> Option<f64> {
        let [ahead, aside, level, _] = self.resolved(direction);
        (level > 1e-9).then(|| libm::atan2(aside, ahead))
    }

    /// The frame that faces along `direction` with no roll: a turn about up, then a pitch.
    pub(super) fn upright(&self, direction: Point, heading: Option<f64>) -> Quaternion {
        let ([.., level, above], side) = (self.resolved(direction), cross(self.up, self.forward));
        let pitch = quaternion::from_turn(scaled(side, -libm::atan2(above, level)));
        quaternion::turned(pitch, scaled(self.up, heading.unwrap_or(0.0)))
    }

    /// `frame` after the shortest turn that faces it along `direction`.
    pub(super) fn facing(&self, mut frame: Quaternion, direction: Point) -> Quaternion {
        let mut forward = quaternion::rotate(frame, self.forward);
        if dot(forward, direction) < REVERSAL {
            frame = quaternion::product(frame, convert(self.up));
            forward = scaled(forward, -1.0);
        }
        let [x, y, z] = cross(forward, direction);
        let turned = quaternion::product([x, y, z, 1.0 + dot(forward, direction)], frame);
        scaled(turned, 1.0 / length(turned))
    }

    pub(super) fn rolled(&self, frame: Quaternion, roll: f64) -> Quaternion {
        quaternion::product(frame, quaternion::from_turn(scaled(self.forward, roll)))
    }

    /// The roll from one frame to another that faces the same way.
    pub(super) fn roll_between(&self, from: Quaternion, to: Quaternion) -> f64 {
        dot(quaternion::turn_between(from, to), quaternion::rotate(from, self.forward))
    }

    /// How much of a direction is ahead, to the side, in the level plane and above.
    fn resolved(&self, direction: Point) -> [f64; 4] {
        let side = cross(self.up, self.forward);
        let [ahead, aside, above] = [self.forward, side, self.up].map(|axis| dot(axis, direction));
        [ahead, aside, math::sqrt(ahead * ahead + aside * aside), above]
    }
}
