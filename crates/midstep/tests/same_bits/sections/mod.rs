//! Seeded work for every kernel and single call, and the hashes of its results.

mod clips;
mod curves;
mod drawing;
mod following;
mod interfaces;
mod probe;
mod remote;
mod time;
mod values;

use std::format;
use std::string::String;
use std::vec::Vec;

use midstep::{Angle, Pose2, Pose3, Rotation};
use probe::Probe;

type Section = (&'static str, fn(&mut Probe));

const SECTIONS: &[Section] = &[
    ("lerp-f32", values::lerp_family::<f32>),
    ("lerp-f64", values::lerp_family::<f64>),
    ("angles", values::blends::<(Angle<f32>, Angle<f64>)>),
    ("slerp", values::blends::<Rotation>),
    ("pose-blends", values::blends::<(Pose2<f32>, Pose3<f64>)>),
    ("pose-algebra", values::pose_algebra),
    ("easing-calls", values::easing_calls),
    ("easing-slices", values::easing_slices),
    ("tweens", values::tweens),
    ("tracked", drawing::tracked),
    ("bodies-2d-f32", drawing::bodies::<Pose2<f32>, Pose2<f32>, [[f32; 2]; 3], Pose2<f32>>),
    ("bodies-2d-f64", drawing::bodies::<Pose2<f64>, Pose2<f64>, [[f32; 2]; 3], Pose2<f32>>),
    ("bodies-3d-f32", drawing::bodies::<Pose3<f32>, Pose3<f32>, [[f32; 4]; 3], [[f32; 4]; 4]>),
    ("bodies-3d-f64", drawing::bodies::<Pose3<f64>, Pose3<f32>, [[f32; 4]; 3], [[f32; 4]; 4]>),
    ("blend-poses", drawing::slices),
    ("followers", following::followers),
    ("smooth-slices", following::smooth_slices),
    ("spring-slices", following::spring_slices),
    ("splines", curves::splines),
    ("paths-f32", curves::paths::<f32>),
    ("paths-f64", curves::paths::<f64>),
    ("tracks", curves::tracks),
    ("interruptions", interfaces::interruptions),
    ("rails", interfaces::rails),
    ("clock", time::clock),
    ("pacer", time::pacer),
    ("remote", remote::remotes),
    ("clips", clips::clips),
];

/// Each line of `recorded.txt` that this machine does not reproduce: its number, and what it is here.
pub fn differences() -> Vec<(u8, String)> {
    let mut recorded = include_str!("../recorded.txt").lines();
    let lines = SECTIONS.iter().map(|(name, work)| {
        let mut probe = Probe::default();
        work(&mut probe);
        format!("{name} {:016x}", probe.hash())
    });
    (1..).zip(lines).filter(|(_, line)| recorded.next() != Some(line)).collect()
}
