//! Flings, springs that stop, retargeted tweens, spring and GSAP easings, and rails.

use midstep::{
    CatmullRom, CatmullRomKind, Easing, Fling, HalfLife, OrientedPath, Path, Pose3, Spring,
    SpringTuning, Tween,
};

use super::probe::{Probe, Sample};

pub fn interruptions(probe: &mut Probe) {
    probe.repeat(30, 0.0, |probe| {
        let [mass, stiffness, damping] = [2.0, 200.0, 20.0].map(|most| 1.0 + most * probe.unit());
        let tuning = SpringTuning::from_physics(mass, stiffness, damping).unwrap();
        let [value, velocity]: [[f32; 2]; 2] = probe.vector();
        let fling = Fling::new(value, velocity, HalfLife::new(probe.unit()).unwrap()).unwrap();
        let mut fling = fling.with_bounds([-2.0; 2], [2.0; 2], tuning).unwrap();
        let mut spring = Spring::new(value, tuning);
        spring.set_overshoot(false);

        let text = probe.pick(&["expo.inOut", "elastic.out(1.5, 0.4)", "spring(1 100 10 3)"]);
        let easing: Easing = text.parse().unwrap();
        let (from, to): (Pose3<f32>, _) = Sample::new(probe);
        let mut tween = Tween::from_seconds(from, to, 0.4).unwrap().with_easing(easing.clone());
        for frame in 0..12 {
            let elapsed = probe.elapsed();
            tween.advance(elapsed);
            if frame % 4 == 3 {
                tween.retarget(Sample::new(probe), 20 * elapsed).unwrap();
            }
            let (t, target) = (probe.fraction(), probe.vector());
            probe.note((tween.value(), tween.velocity(), easing.ease(t), easing.ease(t as f32)));
            probe.note((fling.advance(elapsed), fling.velocity(), spring.follow(target, elapsed)));
        }
    });
}

pub fn rails(probe: &mut Probe) {
    probe.repeat(10, 0.0, |probe| {
        let points: [[f32; 3]; 5] = probe.vector();
        let spline = CatmullRom::closed(&points, CatmullRomKind::Centripetal).unwrap();
        let path = Path::from_spline(&spline).unwrap();
        let rider = OrientedPath::level(path.clone(), probe.vector(), probe.vector()).unwrap();
        for _ in 0..20 {
            let (at, to) = (probe.between(-50.0, 50.0), probe.vector());
            let found = path.nearest_within(to, at, 4.0).distance();
            probe.note((rider.rotation_at(at), found, path.shortest_way(at, found)));
        }
    });
}
