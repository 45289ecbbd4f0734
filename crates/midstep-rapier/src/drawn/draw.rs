//! Sampling frames.

use midstep::{Displace, Frame, PoseOutput, blend_poses};

use super::{DrawnBodies, to_origin};
use crate::{BodySet, Error};

impl<S: BodySet> DrawnBodies<S> {
    /// The pose at which to draw one body: the counterpart of rapier's `RigidBody::position`.
    ///
    /// # Errors
    /// If the body has not been recorded, or has been removed.
    pub fn sample(&self, frame: Frame, handle: S::Handle) -> Result<S::Pose, Error> {
        let entry = self.entry(handle)?;
        Ok(to_origin::<S>(self.pivots.sample(frame, entry.id)?, entry.pivot))
    }

    /// How fast a body is drawn to move, as a change a second, for a camera that follows it. Like
    /// rapier's, the linear part of a free body's velocity is that of its centre of mass.
    ///
    /// # Errors
    /// If the body has not been recorded, or has been removed.
    pub fn velocity(
        &self,
        frame: Frame,
        handle: S::Handle,
    ) -> Result<<S::Pose as Displace>::Delta, Error> {
        Ok(self.pivots.velocity(frame, self.entry(handle)?.id)?)
    }

    /// Writes every body to its [`index`](Self::index) in `out`, as a pose or a matrix. A place
    /// with no body gets scale 0.
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    pub fn sample_all<O: PoseOutput<S::Pose>>(
        &self,
        frame: Frame,
        out: &mut [O],
    ) -> Result<(), Error> {
        self.pivots.sample_all(frame, out)?;
        (0..self.slots()).try_for_each(|index| self.redraw_if_offset(frame, index, out))
    }

    /// Writes only the bodies whose drawn pose may have changed since the last call, and returns
    /// their indices. Pass the same `out` each frame. Sleeping bodies are not visited.
    ///
    /// # Errors
    /// If `out` is shorter than [`slots`](Self::slots).
    pub fn sample_changed<O: PoseOutput<S::Pose>>(
        &mut self,
        frame: Frame,
        out: &mut [O],
    ) -> Result<impl Iterator<Item = usize> + use<'_, S, O>, Error> {
        let changed = self.pivots.sample_changed(frame, out)?;
        self.changed.clear();
        self.changed.extend(changed);
        self.changed.iter().try_for_each(|&index| self.redraw_if_offset(frame, index, out))?;
        Ok(self.changed.iter().copied())
    }

    /// Replaces the pose of a body's pivot with that of its origin, where they differ.
    #[inline]
    fn redraw_if_offset<O: PoseOutput<S::Pose>>(
        &self,
        frame: Frame,
        index: usize,
        out: &mut [O],
    ) -> Result<(), Error> {
        if let Some(entry) = self.entries[index].as_ref().filter(|entry| entry.pivot.is_some()) {
            let pose = [self.sample(frame, entry.handle)?];
            blend_poses(&pose, &pose, 0.0, &mut out[index..=index])?;
        }
        Ok(())
    }
}
