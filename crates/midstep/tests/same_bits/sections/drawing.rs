//! Drawing between ticks, in every mode and into every output.

use std::fmt::Debug;
use std::vec;
use std::vec::Vec;

use midstep::{
    Angle, Bodies, Frame, Mode, Pose, Pose2, Pose3, PoseOutput, Rate, Tick, Tracked, Vector,
    blend_poses,
};

use super::probe::{Probe, Sample};

/// A whole block, a whole register and a remainder.
const COUNT: usize = 64 + 16 + 5;

fn tick(number: u64) -> Tick {
    Tick::new(number, Rate::hz(60).unwrap())
}

/// Some are spins of more than half a turn a tick.
fn velocity<V: Vector>(probe: &mut Probe) -> V {
    let speed = probe.pick(&[5.0, 5.0, 5.0, 400.0]);
    V::from_components(|_| probe.between(-speed, speed))
}

fn poses<P: Sample>(probe: &mut Probe) -> Vec<P> {
    (0..COUNT).map(|_| P::new(probe)).collect()
}

pub fn tracked(probe: &mut Probe) {
    for &mode in Mode::ALL {
        let mut body = Tracked::<(Angle<f64>, Pose3)>::new(Sample::new(probe)).with_mode(mode);
        let mut number = 0;
        probe.repeat(90, 0.05, |probe| {
            number += 1;
            let (value, other) = Sample::new(probe);
            match probe.below(6) {
                0 => _ = body.record_predicted(tick(number), value, other),
                1 => _ = body.record_moving(tick(number), value, velocity(probe)),
                2 => _ = body.teleport_moving(tick(number), value, velocity(probe)),
                3 => {}
                _ => _ = body.record(tick(number), value),
            }
            let frame = Frame::new(tick(number), probe.unit()).unwrap();
            probe.note((body.sample(frame), body.velocity(frame)));
        });
    }
}

pub fn bodies<P, A, B, C>(probe: &mut Probe)
where
    P: Pose + Sample,
    A: PoseOutput<P> + Copy + Debug + Default,
    B: PoseOutput<P> + Copy + Debug + Default,
    C: PoseOutput<P> + Copy + Debug + Default,
{
    for &mode in Mode::ALL {
        let (mut bodies, mut number) = (Bodies::<P>::new(), 0);
        poses(probe).into_iter().for_each(|pose| _ = bodies.insert(pose, mode).unwrap());
        let mut out = ([A::default(); COUNT], [B::default(); COUNT], [C::default(); COUNT]);
        probe.repeat(6, 0.03, |probe| {
            number += 1;
            let velocities: Vec<_> = (0..COUNT).map(|_| velocity(probe)).collect();
            let velocities = (number % 3 == 0).then_some(&velocities[..]);
            let skipped = bodies.record_all(tick(number), &poses(probe), velocities).unwrap().len();
            if number == 4 {
                bodies.carry_all(P::new(probe)).unwrap();
                bodies.set_render_origin(probe.vector()).unwrap();
            }
            let frame = Frame::new(tick(number), probe.unit()).unwrap();
            bodies.sample_all(frame, &mut out.0).unwrap();
            bodies.sample_all(frame, &mut out.1).unwrap();
            let changed = bodies.sample_changed(frame, &mut out.2).unwrap().count();
            probe.note((skipped, changed, &out));
        });
    }
}

pub fn slices(probe: &mut Probe) {
    fn blend<P: Pose + Sample, O: PoseOutput<P> + Clone + Debug + Default>(probe: &mut Probe) {
        probe.repeat(6, 0.03, |probe| {
            let (from, to, mut out) = (poses::<P>(probe), poses(probe), vec![O::default(); COUNT]);
            for alpha in [probe.unit(), probe.pick(&[0.0, 1.0, 1.5])] {
                blend_poses(&from, &to, alpha, &mut out).unwrap();
                probe.note(&out);
            }
        });
    }
    blend::<Pose2<f32>, Pose2<f32>>(probe);
    blend::<Pose2<f64>, Pose2<f64>>(probe);
    blend::<Pose2<f32>, [[f32; 2]; 3]>(probe);
    blend::<Pose3<f32>, Pose3<f32>>(probe);
    blend::<Pose3<f64>, Pose3<f64>>(probe);
    blend::<Pose3<f32>, [[f32; 4]; 3]>(probe);
    blend::<Pose3<f64>, [[f32; 4]; 4]>(probe);
}
