//! One animation of a whole skeleton.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
use alloc::string::String;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use core::fmt;
use core::time::Duration;

use super::keys::Keys;
use super::{NodeTrack, Skeleton};
use crate::{Error, Float, Pose3, Timeline};

/// Tracks that play together on a [`Skeleton`]: a walk, a wave, a door that opens.
///
/// Sampling does not change a clip, so any number of characters can share one, each with its own
/// [`Timeline`] or [`Mixer`](crate::Mixer) and its own buffers. Clones share their keys.
///
/// ```
/// use core::time::Duration;
/// use midstep::{Key, NodeTrack, Pose3, Skeleton, SkeletonClip, SkeletonNode, Span, Track};
///
/// let lift = Skeleton::new([SkeletonNode::new(None, Pose3::default())])?;
/// let keys = [(0.0, 0.0), (2.0, 8.0)].map(|(t, y)| Key::new(t, [0.0, y, 0.0], Span::Linear));
/// let rise = SkeletonClip::new(&lift, [(0, NodeTrack::Position(&Track::new(keys)?))])?
///     .looping()
///     .with_marker(Duration::from_secs(2), "top")?;
///
/// let (mut playhead, mut poses) = (rise.timeline(), lift.rest_poses());
/// let played = playhead.advance(Duration::from_millis(2500));
/// rise.sample(playhead.seconds(), &mut poses, &mut [])?;
/// assert_eq!(poses[0].position, [0.0, 2.0, 0.0]);
/// assert!(playhead.crossed(&played).eq(["top"]));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone)]
pub struct SkeletonClip {
    pub(super) keys: Shared<Keys>,
    /// At its start.
    timeline: Timeline,
}

impl SkeletonClip {
    /// A clip of these tracks, each with the index of its node. It runs from time 0 to their last
    /// key, and plays once. The keys are copied, but only once for a track that many nodes use.
    ///
    /// # Errors
    /// If a track, which the error names, is for a node or a morph target that the skeleton lacks,
    /// animates the same thing as an earlier one, or ends after `Duration::MAX`.
    pub fn new<'a>(
        skeleton: &Skeleton,
        tracks: impl IntoIterator<Item = (usize, NodeTrack<'a>)>,
    ) -> Result<Self, Error> {
        let (keys, duration) = Keys::new(skeleton, tracks.into_iter())?;
        Ok(Self { keys: Shared::new(keys), timeline: Timeline::new().with_duration(duration) })
    }

    /// Makes a pass at least this long.
    #[must_use]
    pub fn with_duration(self, duration: Duration) -> Self {
        Self { timeline: self.timeline.with_duration(duration), ..self }
    }

    /// Repeats the clip for ever. Otherwise it holds its last pose.
    #[must_use]
    pub fn looping(self) -> Self {
        Self { timeline: self.timeline.looping(), ..self }
    }

    /// Adds a marker, such as a footstep, which fires once in every pass however long the frames.
    ///
    /// # Errors
    /// If `time` is after the clip's end, and as for [`Timeline::mark`].
    pub fn with_marker(mut self, time: Duration, name: impl Into<String>) -> Result<Self, Error> {
        let end = self.duration();
        if time > end {
            let reason = format_args!("it is {time:?}, which is after the clip's end at {end:?}");
            return Err(Error::invalid("time", reason));
        }
        self.timeline.mark(time, name)?;
        Ok(self)
    }

    /// The length of one pass.
    pub fn duration(&self) -> Duration {
        self.timeline.duration()
    }

    /// A new playhead at the clip's start, with its duration, its markers and its looping. Advance
    /// that, and [`sample`](Self::sample) the clip at its [`seconds`](Timeline::seconds).
    ///
    /// If you play only one clip, this takes the place of a [`Mixer`](crate::Mixer). A timeline can
    /// also play in reverse, or to and fro.
    ///
    /// ```
    /// use midstep::{Key, NodeTrack, Pose3, Skeleton, SkeletonClip, SkeletonNode, Span, Track};
    /// use std::time::Duration;
    ///
    /// let lift = Skeleton::new([SkeletonNode::new(None, Pose3::default())])?;
    /// let up = Track::new([
    ///     Key::new(0.0, [0.0; 3], Span::Linear),
    ///     Key::new(1.0, [0.0, 8.0, 0.0], Span::Linear),
    /// ])?;
    /// let clip = SkeletonClip::new(&lift, [(0, NodeTrack::Position(&up))])?;
    ///
    /// let (mut playhead, mut poses) = (clip.timeline(), lift.rest_poses());
    /// playhead.seek(clip.duration());
    /// playhead.set_reversed(true);
    /// playhead.advance(Duration::from_millis(250));
    /// clip.sample(playhead.seconds(), &mut poses, &mut [])?;
    /// assert_eq!(poses[0].position, [0.0, 6.0, 0.0]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn timeline(&self) -> Timeline {
        self.timeline.clone()
    }

    /// Writes every node's local pose and morph weights at a time in seconds. What the clip does not
    /// animate is put at rest. It allocates nothing, and takes as long in any order of times.
    ///
    /// Each value is what [`Track::sample`](crate::Track::sample) gives, so a time past the end does
    /// not wrap: the [`timeline`](Self::timeline) does that.
    ///
    /// # Errors
    /// If the buffers are not as long as [`Skeleton::rest_poses`] and [`Skeleton::rest_weights`].
    #[inline]
    pub fn sample(
        &self,
        time: impl Float,
        poses: &mut [Pose3],
        weights: &mut [f32],
    ) -> Result<(), Error> {
        self.keys.check(poses, weights)?;
        self.keys.sample(time.to_f64(), poses, weights);
        Ok(())
    }
}

/// A clip equals its clones, as long as they have the same duration, looping and markers.
impl PartialEq for SkeletonClip {
    fn eq(&self, other: &Self) -> bool {
        Shared::ptr_eq(&self.keys, &other.keys) && self.timeline == other.timeline
    }
}

impl fmt::Debug for SkeletonClip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SkeletonClip");
        fields.field("nodes", &self.keys.still_poses.len()).field("timeline", &self.timeline);
        fields.finish_non_exhaustive()
    }
}
