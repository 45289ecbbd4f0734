//! The figure that the page starts with. It faces along z, and its limbs swing about x.

use std::f32::consts::TAU;
use std::time::Duration;

use midstep::{
    Error, Key, NodeTrack, Pose3, Rotation, Skeleton, SkeletonClip, SkeletonNode, Span, Track,
};

use super::figure::Figure;

/// Each node's name, its parent, and its place there in metres.
const NODES: [(&str, Option<usize>, [f32; 3]); 18] = [
    ("Hips", None, [0.0, 0.96, 0.0]),
    ("Waist", Some(0), [0.0, 0.16, 0.0]),
    ("Neck", Some(1), [0.0, 0.38, 0.0]),
    ("Head", Some(2), [0.0, 0.24, 0.03]),
    ("Left hip", Some(0), [0.11, -0.04, 0.0]),
    ("Left knee", Some(4), [0.0, -0.44, 0.0]),
    ("Left ankle", Some(5), [0.0, -0.42, 0.0]),
    ("Left toe", Some(6), [0.0, -0.06, 0.17]),
    ("Left shoulder", Some(2), [0.2, -0.05, 0.0]),
    ("Left elbow", Some(8), [0.03, -0.29, 0.0]),
    ("Left hand", Some(9), [0.0, -0.29, 0.0]),
    ("Right hip", Some(0), [-0.11, -0.04, 0.0]),
    ("Right knee", Some(11), [0.0, -0.44, 0.0]),
    ("Right ankle", Some(12), [0.0, -0.42, 0.0]),
    ("Right toe", Some(13), [0.0, -0.06, 0.17]),
    ("Right shoulder", Some(2), [-0.2, -0.05, 0.0]),
    ("Right elbow", Some(15), [-0.03, -0.29, 0.0]),
    ("Right hand", Some(16), [0.0, -0.29, 0.0]),
];
const KEYS: u8 = 32;

/// A cycle of two steps. Its angles are in radians.
struct Gait {
    name: &'static str,
    seconds: f32,
    stride: f32,
    knee: f32,
    elbow: f32,
    lean: f32,
    /// How much higher the hips are when the legs are apart, in metres.
    bounce: f32,
}

const GAITS: [Gait; 2] = [
    Gait {
        name: "Walk",
        seconds: 1.2,
        stride: 0.4,
        knee: 1.0,
        elbow: 0.3,
        lean: 0.04,
        bounce: -0.05,
    },
    Gait {
        name: "Run",
        seconds: 0.7,
        stride: 0.8,
        knee: 1.9,
        elbow: 1.5,
        lean: 0.28,
        bounce: 0.06,
    },
];

pub fn figure() -> Result<Figure, Error> {
    let nodes = NODES.map(|(name, parent, place)| {
        SkeletonNode::new(parent, Pose3::new(place, Rotation::IDENTITY)).with_name(name)
    });
    Ok(Figure {
        name: "A generated figure".into(),
        skeleton: Skeleton::new(nodes)?,
        drawn: (0..NODES.len()).collect(),
        has_joints: true,
        clip_names: GAITS.map(|gait| gait.name.into()).into(),
        bind: Box::new(|skeleton, index| Ok(GAITS[index].clip(skeleton)?)),
    })
}

impl Gait {
    /// Keys of a function of the phase, which goes once round in a cycle.
    fn keys<T>(&self, value: impl Fn(f32) -> T) -> impl Iterator<Item = Key<T>>
    where
        T: midstep::Displace,
    {
        let shares = (0..=KEYS).map(|key| f32::from(key) / f32::from(KEYS));
        shares.map(move |share| Key::new(share * self.seconds, value(share * TAU), Span::Linear))
    }

    fn clip(&self, skeleton: &Skeleton) -> Result<SkeletonClip, Error> {
        let swing = |backwards: &dyn Fn(f32) -> f32| {
            Track::new(self.keys(|phase| Rotation::from_scaled_axis([backwards(phase), 0.0, 0.0])))
        };
        let mut turns = vec![(1, swing(&|_| self.lean)?)];
        for (hip, late) in [(4, 0.0), (11, TAU / 2.0)] {
            let ahead = |phase: f32| self.stride * (phase + late).sin();
            // The knee bends as its leg swings forwards.
            let bend = |phase: f32| (0.5 + 0.5 * (phase + late + 0.5).cos()).powi(3);
            turns.extend([
                (hip, swing(&|phase| -ahead(phase) - self.lean)?),
                (hip + 1, swing(&|phase| self.lean + self.knee * bend(phase))?),
                (hip + 4, swing(&ahead)?),
                (hip + 5, swing(&|phase| 0.4 * ahead(phase) - self.elbow)?),
            ]);
        }
        let height = |phase: f32| NODES[0].2[1] + self.bounce * phase.sin().powi(2);
        let hips = Track::new(self.keys(|phase| [0.0, height(phase), 0.0]))?;
        let turns = turns.iter().map(|(node, track)| (*node, NodeTrack::Rotation(track)));
        SkeletonClip::new(skeleton, turns.chain([(0, NodeTrack::Position(&hips))]))?
            .with_marker(Duration::from_secs_f32(self.seconds * 0.25), "left foot")?
            .with_marker(Duration::from_secs_f32(self.seconds * 0.75), "right foot")
    }
}
