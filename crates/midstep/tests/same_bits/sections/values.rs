//! Blends, pose algebra, easings and tweens.

use std::time::Duration;
use std::vec::Vec;

use midstep::{
    Displace, Easing, Float, Pose2, Pose3, Rotation, Sequence, Tween, Vector, clamp01,
    inverse_lerp, lerp, lerp_angle, lerp_clamped, remap, remap_clamped, smootherstep, smoothstep,
};

use super::probe::{Probe, Sample};

pub fn lerp_family<F: Float>(probe: &mut Probe) {
    probe.repeat(600, 0.5, |probe| {
        let ([a, b, c, d], t) = (probe.vector::<[F; 4]>(), F::from_f64(probe.fraction()));
        probe.note([lerp(a, b, t), lerp_clamped(a, b, t), lerp_angle(a, b, t), clamp01(t)]);
        probe.note([inverse_lerp(a, b, t), remap(t, a, b, c, d), remap_clamped(t, a, b, c, d)]);
        probe.note([smoothstep(t), smootherstep(t)]);
    });
}

pub fn blends<T: Sample>(probe: &mut Probe) {
    probe.repeat(300, 0.2, |probe| {
        let (a, size) = (T::new(probe), probe.pick(&[1e-4, 1e-2, 1.0, 30.0]));
        let near = a.displaced(&Vector::from_components(|_| probe.between(-size, size)));
        for b in [near, T::new(probe)] {
            let t = probe.fraction();
            probe.note([lerp(a, b, t), a.interpolate_drawn(&b, t), a.interpolate_drawn(&b, 2.0)]);
            probe.note(a.delta_to(&b));
        }
    });
}

pub fn pose_algebra(probe: &mut Probe) {
    probe.repeat(300, 0.2, |probe| {
        let (a, b): (Pose2<f32>, _) = Sample::new(probe);
        probe.note((a.compose(b), a.relative_to(b), a.to_matrix()));
        let (a, b): (Pose3<f64>, _) = Sample::new(probe);
        probe.note((a.compose(b), a.relative_to(b), a.to_matrix()));
        let turn = Rotation::from_scaled_axis(probe.vector());
        probe.note((turn.inverse().rotate(a.position), turn.displaced(&a.scale)));
    });
}

fn easings(probe: &mut Probe) -> Vec<Easing> {
    let written = [
        "cubic-bezier(1, 0, 0, 1)",
        "cubic-bezier(0, 9, 0, -9)",
        "steps(7, jump-both)",
        "steps(4000000000, jump-none)",
        "linear(0, 0.1, 0.2 70%, 0.9 70%, 1)",
        "back-in(4)",
        "elastic-in(2, 0.1)",
        "mirrored(expo-in-out)",
    ];
    let mut shapes = Vec::from(written.map(|text| text.parse::<Easing>().unwrap()));
    for _ in 0..4 {
        let [x1, y1, x2, y2] = [1.0, 2.0, 1.0, 2.0].map(|size| size * probe.unit());
        shapes.push(Easing::cubic_bezier(x1, y1, x2, y2).unwrap());
    }
    let forms = shapes.into_iter().flat_map(|e| [e.clone().reversed(), e.clone().mirrored(), e]);
    forms.chain(Easing::NAMED.iter().cloned()).collect()
}

pub fn easing_calls(probe: &mut Probe) {
    for easing in easings(probe) {
        probe.repeat(90, 0.8, |probe| {
            let t = probe.fraction();
            probe.note((easing.ease(t), easing.ease(t as f32)));
        });
    }
}

pub fn easing_slices(probe: &mut Probe) {
    for easing in easings(probe) {
        probe.repeat(3, 0.8, |probe| {
            let (t, mut out) = ([(); 71].map(|()| probe.fraction() as f32), [0.0; 71]);
            easing.ease_slice(&t, &mut out).unwrap();
            probe.note(out);
        });
    }
}

pub fn tweens(probe: &mut Probe) {
    probe.repeat(20, 0.0, |probe| {
        let tweens = [(); 3].map(|()| {
            let (from, to): (Pose3<f32>, _) = Sample::new(probe);
            let tween = Tween::from_seconds(from, to, 0.1 * probe.unit() as f32).unwrap();
            tween.with_easing(probe.pick(Easing::NAMED)).with_delay(Duration::from_millis(3))
        });
        let mut sequence = Sequence::new(tweens).unwrap().with_ping_pong().looping();
        for _ in 0..20 {
            let completions = sequence.advance(probe.elapsed()).completions();
            probe.note((completions, sequence.phase(), sequence.value()));
        }
    });
}
