use midstep::{Bodies, BodyId, ErrorKind, Mode, Pose2, Pose3, Rotation, blend_poses};

use crate::{frame, tick};

fn at(x: f32) -> Pose2 {
    Pose2::new([x, 0.0], 0.0)
}

fn crowd(count: usize) -> (Bodies<Pose2>, Vec<BodyId>) {
    let mut bodies = Bodies::new();
    let ids = (0..count).map(|_| bodies.insert(at(0.0), Mode::Interpolate).unwrap()).collect();
    (bodies, ids)
}

#[test]
fn a_removed_id_stays_stale_when_its_place_is_reused() {
    let (mut bodies, ids) = crowd(3);
    bodies.remove(ids[1]).unwrap();
    let mut drawn = [at(9.0); 3];
    bodies.sample_all(frame(0, 0.0), &mut drawn).unwrap();
    assert_eq!((drawn[1].scale, bodies.len(), bodies.id_at(1)), ([0.0; 2], 2, None));

    let heir = bodies.insert(at(5.0), Mode::None).unwrap();
    assert_eq!((heir.index(), bodies.slots(), BodyId::from_bits(heir.to_bits())), (1, 3, heir));
    for stale in [ids[1], BodyId::from_bits(0), BodyId::from_bits(u64::MAX)] {
        assert_eq!(bodies.remove(stale).unwrap_err().kind(), ErrorKind::StaleId);
    }
    assert_eq!(bodies.current(heir), Ok(at(5.0)));
}

#[test]
fn a_refused_call_changes_nothing() {
    let (mut bodies, ids) = crowd(3);
    bodies.remove(ids[2]).unwrap();
    let before = format!("{bodies:?}");
    let (now, mut short) = (frame(1, 0.5), [at(9.0); 2]);
    let errors = [
        (bodies.record_many(tick(1), &ids, &[at(1.0); 3], None).err(), "id: body 2"),
        (bodies.record_all(tick(1), &short, None).err(), "poses: the slice holds 2 items, but 3"),
        (bodies.record_all(tick(1), &[at(1.0); 3], Some(&[])).err(), "velocities: "),
        (bodies.sample_all(now, &mut short).err(), "out: the slice holds 2 items, but 3"),
        (bodies.sample_changed(now, &mut short).err(), "out: "),
        (bodies.sample_chunk(now, usize::MAX, &mut short).err(), "out: "),
        (bodies.insert(at(f32::NAN), Mode::None).err(), "pose: "),
        (bodies.carry_all(at(f32::NAN)).err(), "transform: "),
        (bodies.set_render_origin([f32::INFINITY, 0.0]).err(), "origin: "),
        (bodies.reserve(usize::MAX).err(), "bodies: "),
        (blend_poses(&[at(0.0)], &[], 0.5, &mut short).err(), "to: "),
        (blend_poses(&[at(0.0)], &[at(0.0)], f32::NAN, &mut short).err(), "alpha: "),
    ];
    for (error, start) in errors {
        assert!(error.unwrap().to_string().starts_with(start), "{start}");
    }
    assert_eq!((format!("{bodies:?}"), short), (before, [at(9.0); 2]));
}

#[test]
fn one_exploded_body_rests_and_the_others_move_on() {
    let (mut bodies, ids) = crowd(200);
    bodies.record_all(tick(1), &[at(2.0); 200], None).unwrap();
    let mut poses = [at(4.0); 200];
    poses[70].angle = f32::NAN;
    assert_eq!(bodies.record_all(tick(2), &poses, None).unwrap(), [ids[70]]);
    bodies.sample_all(frame(2, 0.5), &mut poses).unwrap();
    for (index, pose) in poses.iter().enumerate() {
        assert_eq!(*pose, at(if index == 70 { 2.0 } else { 3.0 }));
    }
}

#[test]
fn a_body_that_stops_inside_a_frame_is_delivered_once() {
    let (mut bodies, ids) = crowd(200);
    let mut drawn = [at(9.0); 200];
    let mut changed = |bodies: &mut Bodies<Pose2>, number| {
        let indices =
            Vec::from_iter(bodies.sample_changed(frame(number, 0.5), &mut drawn).unwrap());
        (indices, drawn[130].position[0])
    };
    assert_eq!(changed(&mut bodies, 0).0.len(), 200);
    bodies.record(tick(1), ids[130], at(2.0)).unwrap();
    assert_eq!(changed(&mut bodies, 3), (vec![130], 2.0));
    assert_eq!(changed(&mut bodies, 3), (vec![], 2.0));
    // Recording a pose that has not moved is no change either.
    let mut poses = [at(0.0); 200];
    poses[130] = at(2.0);
    for number in 4..7 {
        bodies.record_all(tick(number), &poses, None).unwrap();
        assert_eq!(changed(&mut bodies, number), (vec![], 2.0));
    }
}

#[test]
fn a_far_world_keeps_its_millimetres_near_the_render_origin() {
    let far = |x: f64| Pose3::new([1e11 + x, 0.0, 0.0], Rotation::IDENTITY);
    let mut bodies = Bodies::new();
    let id = bodies.insert(far(0.0), Mode::Interpolate).unwrap();
    bodies.record(tick(1), id, far(0.001953125)).unwrap();
    bodies.set_render_origin([1e11, 0.0, -2.0]).unwrap();
    let (mut poses, mut columns) = ([Pose3::<f32>::default()], [[[0.0_f32; 4]; 4]]);
    bodies.sample_all(frame(1, 0.5), &mut poses).unwrap();
    bodies.sample_all(frame(1, 0.5), &mut columns).unwrap();
    assert_eq!(poses[0].position, [0.0009765625, 0.0, 2.0]);
    assert_eq!(
        (columns[0][0], columns[0][3]),
        ([1.0, 0.0, 0.0, 0.0], [0.0009765625, 0.0, 2.0, 1.0])
    );
}

#[cfg(feature = "rayon")]
#[test]
fn threads_draw_every_body_in_its_own_place() {
    let (mut bodies, _) = crowd(20_001);
    let mut poses = Vec::from_iter((0..20_001).map(|index| at(2.0 * index as f32)));
    bodies.record_all(tick(1), &poses, None).unwrap();
    bodies.par_sample_all(frame(1, 0.5), &mut poses).unwrap();
    assert!(poses.iter().enumerate().all(|(index, pose)| *pose == at(index as f32)));
    assert!(bodies.par_sample_all(frame(1, 0.5), &mut poses[1..]).is_err());
}
