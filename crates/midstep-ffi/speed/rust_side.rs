//! What `main.cpp` times against: the Rust library on the same items, with no adapter in the way.

#![allow(unsafe_code, reason = "C++ calls it")]

use std::hint::black_box;

use midstep::{Bodies, Frame, Mode, Pose, Pose2, Pose3, PoseOutput, Rate, Rotation, Tick};

/// Poses that are not a slice are copied so many at a time, which is the fastest way.
const CHUNK: usize = 256;

/// Records the tick of a number, or else draws it.
#[allow(missing_debug_implementations, reason = "only C++ holds one")]
pub struct Side(Box<dyn FnMut(u64, bool)>);

/// `make` and `read` go between a pose and an item. With `packed`, items are not used.
fn side<P: Pose + PoseOutput<P> + 'static, I: Clone + 'static>(
    count: usize,
    packed: bool,
    pose: fn(f32) -> P,
    (make, read): (impl Fn(P, &mut I) + 'static, impl Fn(&I) -> P + 'static),
    blank: I,
) -> Box<Side> {
    let poses = [0.0, 0.05]
        .map(|step| (0..count).map(|at| pose(at as f32 / 1024.0 + step)).collect::<Vec<_>>());
    let mut items = [(); 3].map(|()| vec![blank.clone(); count]);
    for (poses, items) in poses.iter().zip(&mut items) {
        poses.iter().zip(items).for_each(|(pose, item)| make(*pose, item));
    }
    let (rate, mut bodies, mut room) = (Rate::hz(60).unwrap(), Bodies::new(), poses[0].clone());
    poses[0].iter().for_each(|pose| _ = bodies.insert(*pose, Mode::Interpolate).unwrap());
    Box::new(Side(Box::new(move |number, record| {
        let (tick, turn) = (Tick::new(number, rate), number as usize % 2);
        let frame = Frame::new(tick, 0.3).unwrap();
        match (packed, record) {
            (true, true) => _ = bodies.record_all(tick, &poses[turn], None).unwrap(),
            (true, false) => bodies.sample_all(frame, black_box(&mut room[..])).unwrap(),
            (false, true) => {
                for (first, items) in (0..).step_by(CHUNK).zip(items[turn].chunks(CHUNK)) {
                    room.iter_mut().zip(items).for_each(|(pose, item)| *pose = read(item));
                    bodies.record_chunk(tick, first, &room[..items.len()], None).unwrap();
                }
            }
            (false, false) => {
                for (first, items) in (0..).step_by(CHUNK).zip(items[2].chunks_mut(CHUNK)) {
                    bodies.sample_chunk(frame, first, &mut room[..items.len()]).unwrap();
                    room.iter().zip(items).for_each(|(pose, item)| make(*pose, item));
                }
            }
        }
    })))
}

fn in_struct<P: Pose + PoseOutput<P> + 'static>(
    count: usize,
    packed: bool,
    pose: fn(f32) -> P,
) -> Box<Side> {
    type Entity<P> = (P, [i32; 2]);
    let field = (|pose, item: &mut Entity<P>| item.0 = pose, |item: &Entity<P>| item.0);
    side(count, packed, pose, field, (P::default(), [0; 2]))
}

/// The bodies of one of `main.cpp`'s five rows.
#[unsafe(no_mangle)]
pub extern "C" fn rust_side_create(row: u32, count: usize) -> Box<Side> {
    type Transform = ([f32; 3], [f32; 4], [f32; 3]);
    let pose2 = |n| Pose2 { position: [n, 1.0], angle: n, scale: [1.0; 2] };
    let pose3 = |n: f32| Pose3 {
        position: [n, 1.0, 2.0],
        rotation: Rotation::from_xyzw([0.6 * n.sin(), 0.8 * n.sin(), 0.0, n.cos()]),
        scale: [1.0; 3],
    };
    let make = |pose: Pose3, item: &mut Transform| {
        *item = (pose.position, pose.rotation.to_xyzw(), pose.scale);
    };
    let read = |&(position, xyzw, scale): &Transform| Pose3 {
        position,
        rotation: Rotation::from_xyzw(xyzw),
        scale,
    };
    match row {
        0 | 1 => in_struct(count, row == 0, pose2),
        2 | 3 => in_struct(count, row == 2, pose3),
        _ => side(count, false, pose3, (make, read), Transform::default()),
    }
}

/// Runs `record_all` or `sample_all`.
#[unsafe(no_mangle)]
pub extern "C" fn rust_side_run(side: &mut Side, tick: u64, record: bool) {
    side.0(tick, record);
}

/// Frees the bodies.
#[unsafe(no_mangle)]
pub extern "C" fn rust_side_destroy(_: Box<Side>) {}
