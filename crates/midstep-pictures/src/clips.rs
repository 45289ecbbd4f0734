//! Skeletal clips.

use std::time::Duration;

use midstep::{Key, Mixer, NodeTrack, Pose3, Skeleton, SkeletonClip, SkeletonNode, Span, Track};

use crate::Result;
use crate::plot::Plot;
use crate::svg::{BLUE, FAINT, ORANGE, Picture, TEXT, ball};

const FRAME: Duration = Duration::from_millis(20);
/// The frames at which the walk, the fade and the run begin, and the last.
const FRAMES: [u32; 4] = [0, 68, 148, 210];

/// A foot that is in the air for the first half of each period.
fn gait(foot: &Skeleton, period: f32, lift: f32) -> Result<SkeletonClip> {
    let keys = (0..=48_u8).map(|key| f32::from(key) / 48.0).map(|phase| {
        let height = lift * (16.0 * phase * (0.5 - phase)).max(0.0);
        Key::new(phase * period, [0.0, height, 0.0], Span::Linear)
    });
    Ok(SkeletonClip::new(foot, [(0, NodeTrack::Position(&Track::new(keys)?))])?.looping())
}

pub fn fade_in_step() -> Result {
    let foot = Skeleton::new([SkeletonNode::new(None, Pose3::default())])?;
    let (walk, run) = (gait(&foot, 0.8, 0.8)?, gait(&foot, 0.6, 1.0)?);
    let [_, begin, end, last] = FRAMES;
    let rows = |heights| Plot::beside(130.0, heights).showing([0.0, last.into()], [0.0, 1.0]);

    let (mut picture, whole) = (Picture::new(220.0), rows([36.0, 200.0]));
    for (span, name) in FRAMES.map(f64::from).windows(2).zip(["walk", "fade", "run"]) {
        picture.line(FAINT, 1.0, &whole.upright(span[0]));
        picture.centred(TEXT, whole.at([(span[0] + span[1]) / 2.0, 1.07]), name);
    }
    for (ink, name, top) in [(ORANGE, "fade_to", 44.0), (BLUE, "fade_in_step", 132.0)] {
        let fade = if name == "fade_to" { Mixer::fade_to } else { Mixer::fade_in_step };
        let (plot, mut curve) = (rows([top, top + 64.0]), Vec::new());
        let (mut mixer, mut poses) = (Mixer::new(&walk), foot.rest_poses());
        for frame in 0..=last {
            fade(&mut mixer, if frame < begin { &walk } else { &run }, FRAME * (end - begin))?;
            mixer.sample(&mut poses, &mut [])?;
            curve.push(plot.at([frame.into(), poses[0].position[1].into()]));
            mixer.advance(FRAME);
        }
        picture.text(ink, [24.0, top + 40.0], name);
        picture.line(ink, 2.0, &curve);
        picture.moving(&ball(ink, 6.0), (FRAME * last).as_secs_f64(), &curve);
    }
    Ok(picture)
}
