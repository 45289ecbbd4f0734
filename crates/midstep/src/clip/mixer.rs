//! Playing clips one after another, with cross-fades.

use alloc::vec::Vec;
use core::time::Duration;

use super::SkeletonClip;
use super::pace::{Pace, fraction, scaled};
use crate::{Error, Interpolate, Played, Pose3, Timeline, smoothstep};

/// The most clips that go on playing under the newest.
const MOST_OLDER: usize = 7;

/// One character's playback: the clip that it is playing, and those that are fading out.
///
/// A fade starts from whatever is shown, and the older clips go on playing under it, so neither the
/// pose nor its velocity jumps when one fade interrupts another. The pose depends on when the fades
/// began and not on the frames in between. Advancing and sampling allocate nothing, though starting
/// a fade can. A crowd can share one set of buffers, if you sample and draw each character in turn.
///
/// ```
/// use core::time::Duration;
/// use midstep::{Key, Mixer, NodeTrack, Pose3, Skeleton, SkeletonClip, SkeletonNode, Span, Track};
///
/// let body = Skeleton::new([SkeletonNode::new(None, Pose3::default())])?;
/// let at_height = |y| {
///     let hips = Track::new([Key::new(0.0, [0.0, y, 0.0], Span::Step)])?;
///     SkeletonClip::new(&body, [(0, NodeTrack::Position(&hips))])
/// };
/// let (stand, crouch) = (at_height(1.0)?, at_height(0.5)?);
///
/// let (mut mixer, mut poses) = (Mixer::new(&stand), body.rest_poses());
/// mixer.fade_to(&crouch, Duration::from_millis(200))?;
/// mixer.advance(Duration::from_millis(100));
/// mixer.sample(&mut poses, &mut [])?;
/// assert_eq!(poses[0].position[1], 0.75);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # The limits of fades
///
/// Up to eight clips play at once. If you start more, the oldest freeze while they fade out. The
/// pose still does not jump.
///
/// If a clip does not animate a node, it gives that node its rest pose, during a fade as at any
/// other time.
///
/// A fade turns each joint the short way round, from its rotation in one clip to its rotation in
/// the other. Both clips keep playing, so the angle between those two rotations changes. If that
/// angle crosses 180 degrees during the fade, the other way round becomes the shorter one, and the
/// joint jumps.
#[derive(Clone, Debug)]
pub struct Mixer {
    newest: Layer,
    /// The oldest first. Each is blended over what lies before it.
    older: Vec<Layer>,
    /// What lies under the oldest layer, if that is still fading in: clips there was no room for.
    frozen: Buffers,
    scratch: Buffers,
}

#[derive(Clone, Debug)]
struct Layer {
    clip: SkeletonClip,
    timeline: Timeline,
    pace: Pace,
    /// Whether it keeps the phase of the layer before it.
    in_step: bool,
    fade: Duration,
    age: Duration,
}

/// Empty until a fade needs them.
#[derive(Clone, Debug, Default)]
struct Buffers {
    poses: Vec<Pose3>,
    weights: Vec<f32>,
}

impl Mixer {
    /// Plays a clip from its start.
    pub fn new(clip: &SkeletonClip) -> Self {
        let (frozen, scratch) = Default::default();
        Self { newest: Layer::new(clip, Duration::ZERO), older: Vec::new(), frozen, scratch }
    }

    /// Starts a clip and fades it in over `duration`, by a [`smoothstep`]. Zero is a cut.
    ///
    /// If the clip loops and is already the newest, nothing changes, so this may be called in every
    /// frame with the gait that is wanted. A clip that plays once starts again. Past eight clips at
    /// once, the oldest stop moving while they fade.
    ///
    /// # Errors
    /// If the clip is for a skeleton with another number of nodes or of morph weights.
    pub fn fade_to(&mut self, clip: &SkeletonClip, duration: Duration) -> Result<(), Error> {
        self.fade(clip, duration, false)
    }

    /// [`fade_to`](Self::fade_to) for cycles such as a walk and a run, which must have the same foot
    /// down while they are blended.
    ///
    /// The clip starts at the [`phase`](Timeline::phase) that the newest one has reached. During
    /// the fade both keep one phase, at a tempo that goes smoothly from the old clip's to the new
    /// one's. If either has no duration or the old one has finished, it is a plain fade.
    ///
    /// Both clips must put the same foot down at the same fraction of their length.
    ///
    /// # Errors
    /// As for `fade_to`.
    pub fn fade_in_step(&mut self, clip: &SkeletonClip, duration: Duration) -> Result<(), Error> {
        let has_phase =
            |timeline: &Timeline| !timeline.duration().is_zero() && !timeline.is_finished();
        self.fade(clip, duration, has_phase(self.timeline()) && !clip.duration().is_zero())
    }

    /// Plays for `elapsed`, which is usually [`Frame::elapsed`](crate::Frame::elapsed). Scale that
    /// to play faster or slower. The report is of the newest clip.
    pub fn advance(&mut self, elapsed: Duration) -> Played {
        for layer in &mut self.older {
            layer.advance(elapsed);
        }
        let played = self.newest.advance(elapsed);
        self.drop_hidden();
        played
    }

    /// The markers that one call to [`advance`](Self::advance) reached, in order. Only the newest
    /// clip's fire, so that a fade does not double the footsteps. Read them before the next fade.
    pub fn crossed<'a>(&'a self, played: &Played) -> impl Iterator<Item = &'a str> + use<'a> {
        self.newest.timeline.crossed(played)
    }

    /// Ends any fade and jumps to a time in the newest clip, as [`Timeline::seek`] does. It is how
    /// each of a crowd gets a phase of its own.
    pub fn seek(&mut self, time: Duration) {
        self.newest.timeline.seek(time);
        (self.newest.pace, self.newest.fade) = (Pace::NORMAL, Duration::ZERO);
        self.drop_hidden();
    }

    /// The newest clip's playhead, which tells its time and phase and whether it has finished.
    pub fn timeline(&self) -> &Timeline {
        &self.newest.timeline
    }

    /// Each clip that is playing, the newest first, with its share of the pose from 0 to 1. There
    /// is more than one only during a fade.
    pub fn shares(&self) -> impl Iterator<Item = (&SkeletonClip, f32)> {
        self.layers().rev().scan(1.0, |left, layer| {
            let share = *left * layer.weight();
            *left -= share;
            Some((&layer.clip, share as f32))
        })
    }

    /// Writes every node's local pose and morph weights, as [`SkeletonClip::sample`] does. It
    /// changes only the mixer's working space, and can be skipped for a character out of sight.
    ///
    /// # Errors
    /// If the buffers are not of the skeleton's sizes.
    pub fn sample(&mut self, poses: &mut [Pose3], weights: &mut [f32]) -> Result<(), Error> {
        self.newest.clip.keys.check(poses, weights)?;
        if self.older.first().is_some_and(|oldest| !oldest.covers()) {
            poses.copy_from_slice(&self.frozen.poses);
            weights.copy_from_slice(&self.frozen.weights);
        }
        for layer in self.older.iter().chain([&self.newest]) {
            layer.blend_over(poses, weights, &mut self.scratch);
        }
        Ok(())
    }

    fn fade(&mut self, clip: &SkeletonClip, fade: Duration, in_step: bool) -> Result<(), Error> {
        let (old, new) = (&self.newest.clip.keys, &clip.keys);
        if old.check(&new.still_poses, &new.still_weights).is_err() {
            let reason =
                "its skeleton has another number of nodes or morph weights than the mixer's";
            return Err(Error::invalid("clip", reason));
        }
        if *clip == self.newest.clip && self.timeline().total_duration().is_none() {
            return Ok(());
        }
        let mut layer = Layer::new(clip, fade);
        if in_step {
            self.bring_into_step(&mut layer);
        }
        self.scratch.fit(clip);
        if self.older.len() == MOST_OLDER {
            self.frozen.fit(clip);
            let Buffers { poses, weights } = &mut self.frozen;
            self.older.remove(0).blend_over(poses, weights, &mut self.scratch);
        }
        self.older.push(core::mem::replace(&mut self.newest, layer));
        self.drop_hidden();
        Ok(())
    }

    /// Gives a new layer the newest one's phase, and one tempo to it and to all that keep that phase.
    fn bring_into_step(&mut self, new: &mut Layer) {
        let (old, period) = (&self.newest, new.clip.duration());
        let old_period = old.clip.duration();
        new.timeline.seek(scaled(period, old.timeline.seconds() / old_period.as_secs_f64()));
        new.pace =
            Pace::new([old.pace.speed() * period.div_duration_f64(old_period), 1.0], new.fade);
        new.in_step = true;
        for layer in self.older.iter_mut().chain([&mut self.newest]).rev() {
            let speeds = [layer.pace.speed(), layer.clip.duration().div_duration_f64(period)];
            layer.pace = Pace::new(speeds, new.fade);
            if !layer.in_step {
                break;
            }
        }
    }

    fn drop_hidden(&mut self) {
        let shown = self.layers().rev().position(Layer::covers);
        self.older.drain(..shown.map_or(0, |shown| self.older.len() - shown));
    }

    fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.older.iter().chain([&self.newest])
    }
}

impl Layer {
    fn new(clip: &SkeletonClip, fade: Duration) -> Self {
        let (clip, timeline) = (clip.clone(), clip.timeline());
        Self { clip, timeline, pace: Pace::NORMAL, in_step: false, fade, age: Duration::ZERO }
    }

    fn advance(&mut self, elapsed: Duration) -> Played {
        self.age = self.age.saturating_add(elapsed);
        self.timeline.advance(self.pace.advance(elapsed))
    }

    /// Whether it has faded in, so that nothing under it shows.
    fn covers(&self) -> bool {
        self.age >= self.fade
    }

    fn weight(&self) -> f64 {
        smoothstep(fraction(self.age, self.fade))
    }

    fn blend_over(&self, poses: &mut [Pose3], weights: &mut [f32], scratch: &mut Buffers) {
        fn blend<T: Interpolate>(under: &mut [T], over: &[T], weight: f64) {
            under.iter_mut().zip(over).for_each(|(a, b)| *a = a.interpolate(b, weight));
        }
        let (keys, time) = (&self.clip.keys, self.timeline.seconds());
        if self.covers() {
            return keys.sample(time, poses, weights);
        }
        keys.sample(time, &mut scratch.poses, &mut scratch.weights);
        blend(poses, &scratch.poses, self.weight());
        blend(weights, &scratch.weights, self.weight());
    }
}

impl Buffers {
    fn fit(&mut self, clip: &SkeletonClip) {
        self.poses.resize(clip.keys.still_poses.len(), Pose3::default());
        self.weights.resize(clip.keys.still_weights.len(), 0.0);
    }
}
