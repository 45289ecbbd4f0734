//! Skeletons, their clips and cross-fades.

use core::time::Duration;
use std::vec::Vec;

use midstep::{
    Key, Mixer, NodeTrack, Pose3, Rotation, Skeleton, SkeletonClip, SkeletonNode, Skin, Span, Track,
};

use super::probe::{Probe, Sample};

const NODES: usize = 19;

fn clip(probe: &mut Probe, skeleton: &Skeleton) -> Option<SkeletonClip> {
    let times = [0.0, 0.3, 0.4 + probe.unit()];
    let track =
        |_| Track::new(times.map(|time| Key::new(time, Rotation::new(probe), Span::Linear)));
    let tracks: Vec<_> = (0..NODES).map(track).flat_map(Result::ok).collect();
    let clip = SkeletonClip::new(skeleton, tracks.iter().map(NodeTrack::Rotation).enumerate());
    clip.ok().map(SkeletonClip::looping)
}

pub fn clips(probe: &mut Probe) {
    probe.repeat(10, 0.0, |probe| {
        let node = |index: usize| {
            let parent = (index > 0).then(|| probe.below(index));
            SkeletonNode::from_matrix(parent, Pose3::<f32>::to_matrix(Sample::new(probe)))
        };
        let Ok(skeleton) = Skeleton::new((0..NODES).map(node)) else { return };
        let (Some(old), Some(new)) = (clip(probe, &skeleton), clip(probe, &skeleton)) else {
            return;
        };
        let Ok(skin) = Skin::new([(NODES - 1, probe.vector())]) else { return };
        let (mut mixer, mut poses) = (Mixer::new(&old), skeleton.rest_poses());
        let (mut rows, mut columns) = ([[[0.0; 4]; 3]; NODES], [[[0.0; 4]; 4]; NODES]);
        mixer.fade_in_step(&new, Duration::from_millis(500)).unwrap();
        for _ in 0..6 {
            mixer.advance(Duration::from_millis(probe.below(300) as u64));
            mixer.sample(&mut poses, &mut []).unwrap();
            skeleton.world_matrices(&poses, &mut rows).unwrap();
            skeleton.world_matrices(&poses, &mut columns).unwrap();
            let mut joints = [[[0.0; 4]; 4]];
            skin.matrices(&columns, &mut joints).unwrap();
            probe.note((rows, joints));
        }
    });
}
