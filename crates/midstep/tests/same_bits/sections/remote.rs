//! The playout, and poses that are drawn from it.

use std::time::Duration;

use midstep::{Playout, Pose3, Rate, Remotes};

use super::probe::{Probe, Sample};

pub fn remotes(probe: &mut Probe) {
    let (mut playout, mut poses) =
        (Playout::new(Rate::hz(20).unwrap()), Remotes::<u8, Pose3>::new());
    playout.set_extrapolation(Duration::from_millis(30)).unwrap();
    let (mut now, mut drawn) = (0.0, [Pose3::<f32>::default(); 9]);
    probe.repeat(400, 0.01, |probe| {
        let elapsed = Duration::from_micros(probe.below(30_000) as u64);
        now += elapsed.as_secs_f64();
        if probe.below(2) == 0 {
            let arrival = playout.receive((20.0 * now + 2.0 * probe.unit()) as u64);
            poses.record_moving(arrival, 0, Sample::new(probe), probe.vector());
            (1..9).for_each(|id| _ = poses.record(arrival, id, Sample::new(probe)));
        }
        let moved = playout.advance(elapsed);
        poses.sample_all(&playout, &mut drawn).unwrap();
        probe.note((moved, playout.drawn(), drawn));
    });
}
