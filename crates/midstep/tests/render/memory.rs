use allocation_counter::measure;
use midstep::{Bodies, Mode, Pose3, Rotation, Velocity3};

use crate::{frame, tick};

#[test]
fn a_body_takes_at_most_160_bytes_however_the_set_grew() {
    for count in [1_000, 10_000, 12_345, 33_000] {
        let (mut bodies, mut out) = (Bodies::new(), vec![Pose3::<f32>::default(); count]);
        let used = measure(|| {
            for pose in &out {
                bodies.insert(*pose, Mode::Converge).unwrap();
            }
            assert_eq!(bodies.sample_changed(frame(0, 0.0), &mut out).unwrap().count(), count);
        });
        assert!(used.bytes_current <= 160 * count as i64, "{} for {count}", used.bytes_current);
    }
}

#[test]
fn a_few_bodies_that_move_among_resting_ones_allocate_only_at_first() {
    let (mut bodies, mut out) = (Bodies::new(), vec![Pose3::<f32>::default(); 1000]);
    let ids =
        Vec::from_iter(out.iter().map(|pose| bodies.insert(*pose, Mode::Interpolate).unwrap()));
    let mut run = |number: u64| {
        for id in ids.iter().step_by(50) {
            let pose = Pose3::new([number as f32; 3], Rotation::IDENTITY);
            bodies.record(tick(number), *id, pose).unwrap();
        }
        let count = bodies.sample_changed(frame(number, 0.5), &mut out).unwrap().count();
        assert_eq!(count, if number == 1 { 1000 } else { 20 });
    };
    (1..3).for_each(&mut run);
    assert_eq!(measure(|| (3..10).for_each(&mut run)).count_total, 0);
}

#[test]
fn a_steady_frame_does_not_allocate() {
    let (mut bodies, mut matrices) = (Bodies::new(), vec![[[0.0_f32; 4]; 3]; 300]);
    let mut poses = vec![Pose3::<f32>::default(); 300];
    for mode in Mode::ALL.iter().cycle().take(300) {
        bodies.insert(poses[0], *mode).unwrap();
    }
    let spins =
        Vec::from_iter((0..300).map(|speed| Velocity3::new([0.0; 3], [speed as f32, 0.0, 0.0])));
    let mut run = |number: u64| {
        poses.fill(Pose3::new([number as f32; 3], Rotation::IDENTITY));
        bodies.record_all(tick(number), &poses, (number % 2 == 1).then_some(&spins)).unwrap();
        bodies.remove(bodies.id_at(0).unwrap()).unwrap();
        bodies.insert(poses[0], Mode::Interpolate).unwrap();
        bodies.sample_all(frame(number, 0.3), &mut matrices).unwrap();
        assert_eq!(bodies.sample_changed(frame(number, 0.6), &mut poses).unwrap().count(), 300);
    };
    run(1);
    assert_eq!(measure(|| (2..10).for_each(&mut run)).count_total, 0);
}
