//! Random operations on `Bodies`, checked bit for bit against one `Tracked` a body, on every
//! instruction set.

use alloc::vec;
use alloc::vec::Vec;

use fastrand::Rng;

use crate::simd::testing::for_each_level;
use crate::value::vector;
use crate::*;

/// What the model needs of a pose.
trait Subject: Pose + PoseOutput<Self> {
    type Matrix: PoseOutput<Self> + Vector;
    fn from_numbers(number: impl FnMut() -> f64) -> Self;
    fn bits(&self) -> Vec<u64>;
    fn matrix(self) -> Self::Matrix;
}

fn bits<V: Vector>(numbers: V) -> Vec<u64> {
    (0..V::LEN).map(|index| numbers.component(index).to_bits()).collect()
}

macro_rules! subject {
    ($pose:ident<$($float:ty),*>, $field:ident: $parts:ty, $matrix:ty) => {$(
        impl Subject for $pose<$float> {
            type Matrix = $matrix;

            fn from_numbers(mut number: impl FnMut() -> f64) -> Self {
                let (position, turn, scale): (_, $parts, _) = Vector::from_components(|_| number());
                Self { position, $field: turn.into(), scale }
            }

            fn bits(&self) -> Vec<u64> {
                bits((self.position, <$parts>::from(self.$field), self.scale))
            }

            fn matrix(self) -> $matrix {
                self.to_matrix()
            }
        }
    )*};
}
subject!(Pose2<f32, f64>, angle: f32, [[f32; 2]; 3]);
subject!(Pose3<f32, f64>, rotation: [f32; 4], [[f32; 4]; 3]);

/// An ordinary pose, or with a chance of `odd` for each number, an awkward one.
fn pose<P: Subject>(rng: &mut Rng, odd: f32) -> P {
    use core::f64::consts::PI;
    const ODD: [f64; 12] =
        [0.0, -0.0, -1.0, PI, -PI, 40.0, 1e-42, 3e38, -3e38, 1.7e308, -1.7e308, f64::NAN];
    P::from_numbers(|| if rng.f32() < odd { ODD[rng.usize(..ODD.len())] } else { rng.f64() * 7.0 })
}

fn velocity<P: Subject>(rng: &mut Rng) -> P::Delta {
    let speed = if rng.u8(..8) == 0 { 900.0 } else { 9.0 };
    vector::map(vector::zero(), |_| (rng.f64() - 0.5) * speed)
}

struct Model<P: Pose> {
    bodies: Bodies<P>,
    twins: Vec<(BodyId, Tracked<P>)>,
    delivered: Vec<P>,
    rng: Rng,
}

impl<P: Subject> Model<P> {
    fn insert(&mut self, tick: Tick, mode: Mode) {
        let (pose, velocity) = (pose::<P>(&mut self.rng, 0.0), velocity::<P>(&mut self.rng));
        let mut twin = Tracked::new(pose).with_mode(mode);
        let id = if self.rng.bool() {
            self.bodies.insert(pose, mode)
        } else {
            twin.teleport_moving(tick, pose, velocity);
            self.bodies.insert_moving(tick, pose, velocity, mode)
        };
        self.twins.push((id.unwrap(), twin));
    }

    fn edit_one(&mut self, tick: Tick) {
        let Self { bodies, twins, rng, .. } = self;
        let place = rng.usize(..twins.len());
        let (id, twin) = (twins[place].0, &mut twins[place].1);
        let (a, b, velocity) = (pose::<P>(rng, 0.05), pose::<P>(rng, 0.05), velocity::<P>(rng));
        let (mode, same) = (*rng.choice(Mode::ALL).unwrap(), *twin.current());
        let (ours, theirs) = match rng.u8(..10) {
            0 => (bodies.record(tick, id, a), twin.record(tick, a)),
            1 => (bodies.record(tick, id, same), twin.record(tick, same)),
            2 => {
                (bodies.record_moving(tick, id, a, velocity), twin.record_moving(tick, a, velocity))
            }
            3 => (bodies.record_predicted(tick, id, a, b), twin.record_predicted(tick, a, b)),
            4 => (bodies.teleport(id, a), twin.teleport(a)),
            5 => (
                bodies.teleport_moving(tick, id, a, velocity),
                twin.teleport_moving(tick, a, velocity),
            ),
            6 => (bodies.carry(id, a), twin.carry(|pose| pose.carried(a))),
            7 => {
                twin.set_mode(mode);
                return bodies.set_mode(id, mode).unwrap();
            }
            8 => return bodies.remove(twins.swap_remove(place).0).unwrap(),
            _ => return self.insert(tick, mode),
        };
        assert_eq!(ours, Ok(theirs));
    }

    fn edit_in_bulk(&mut self, tick: Tick) {
        let Self { bodies, twins, rng, .. } = self;
        let odd = [0.0, 0.002][rng.usize(..2)];
        let mut poses: Vec<P> = (0..bodies.slots()).map(|_| pose(rng, odd)).collect();
        for (id, twin) in twins.iter().filter(|_| rng.u8(..8) == 0) {
            poses[id.index()] = *twin.current();
        }
        let velocities: Vec<_> = poses.iter().map(|_| velocity::<P>(rng)).collect();
        let velocities = (rng.u8(..6) == 0).then_some(&velocities[..]);
        let record = |twin: &mut Tracked<P>, place: usize| match velocities {
            Some(velocities) => twin.record_moving(tick, poses[place], velocities[place]),
            None => twin.record(tick, poses[place]),
        };
        let (mut skipped, mut results) = (Vec::new(), Vec::new());
        match rng.u8(..12) {
            0 => {
                let by = pose::<P>(rng, 0.0);
                skipped.extend(bodies.carry_all(by).unwrap());
                results.extend(
                    twins.iter_mut().map(|(id, twin)| (*id, twin.carry(|pose| pose.carried(by)))),
                );
            }
            1..=3 => {
                let count = rng.usize(..twins.len());
                let ids: Vec<_> = twins[..count].iter().map(|(id, _)| *id).collect();
                let velocities = velocities.map(|all| &all[..count]);
                skipped
                    .extend(bodies.record_many(tick, &ids, &poses[..count], velocities).unwrap());
                results.extend(
                    (0..count).map(|place| (ids[place], record(&mut twins[place].1, place))),
                );
            }
            kind => {
                let cut = if kind == 4 { rng.usize(..poses.len()) } else { 0 };
                if cut == 0 {
                    skipped.extend(bodies.record_all(tick, &poses, velocities).unwrap());
                }
                for part in [0..cut, cut..poses.len()].into_iter().filter(|_| cut > 0) {
                    let (first, velocities) =
                        (part.start, velocities.map(|all| &all[part.clone()]));
                    skipped.extend(
                        bodies.record_chunk(tick, first, &poses[part], velocities).unwrap(),
                    );
                }
                results.extend(twins.iter_mut().map(|(id, twin)| (*id, record(twin, id.index()))));
            }
        }
        assert_eq!(
            skipped.len(),
            results.iter().filter(|(_, result)| *result != Recorded::Kept).count()
        );
        assert!(skipped.iter().all(|id| results.contains(&(*id, Recorded::NotFinite))));
    }

    /// Moves every thirteenth body, by id or by recording all the others where they are.
    fn move_a_few(&mut self, tick: Tick) {
        let Self { bodies, twins, rng, .. } = self;
        let (mut poses, by_id) = (vec![P::default(); bodies.slots()], rng.bool());
        for (id, twin) in twins {
            let moves = id.index() % 13 == 0 && rng.u8(..8) > 0;
            poses[id.index()] = if moves { pose(rng, 0.0) } else { *twin.current() };
            if moves || !by_id {
                twin.record(tick, poses[id.index()]);
            }
            if moves && by_id {
                bodies.record_many(tick, &[*id], &[poses[id.index()]], None).unwrap();
            }
        }
        if !by_id {
            bodies.record_all(tick, &poses, None).unwrap();
        }
    }

    fn check(&mut self, frame: Frame) {
        let slots = self.bodies.slots();
        let mut expected = vec![P::hidden(); slots];
        for (id, twin) in &self.twins {
            expected[id.index()] = twin.sample(frame);
            assert!(expected[id.index()].all_finite(), "{twin:?}");
            assert_eq!(self.bodies.sample(frame, *id).unwrap().bits(), expected[id.index()].bits());
        }
        let (mut poses, mut matrices) = (vec![P::default(); slots], vec![vector::zero(); slots]);
        let cut = self.rng.usize(..slots);
        self.bodies.sample_all(frame, &mut poses).unwrap();
        self.bodies.sample_chunk::<P::Matrix>(frame, 0, &mut matrices[..cut]).unwrap();
        self.bodies.sample_chunk(frame, cut, &mut matrices[cut..]).unwrap();
        for index in 0..slots {
            assert_eq!(poses[index].bits(), expected[index].bits(), "{:?}", expected[index]);
            assert_eq!(bits(matrices[index]), bits(expected[index].matrix()));
        }

        self.delivered.resize(slots, P::default());
        let mut kept = self.delivered.clone();
        for index in self.bodies.sample_changed(frame, &mut kept).unwrap() {
            self.delivered[index] = kept[index];
        }
        assert_eq!(self.delivered, expected);
        assert_eq!(kept, expected);
    }
}

fn run<P: Subject>(edit: fn(&mut Model<P>, Tick)) {
    let mut seed = 0;
    for_each_level(|| {
        seed += 1;
        let (bodies, rng) = (Bodies::<P>::new(), Rng::with_seed(seed));
        let mut model = Model { bodies, twins: Vec::new(), delivered: Vec::new(), rng };
        let tick = |number| Tick::new(number, Rate::hz(50).unwrap());
        let mut number = 10_u64;
        (0..150).for_each(|_| model.insert(tick(number), Mode::Interpolate));
        for round in 0..80 {
            number = number.saturating_add_signed([-2, 0, 1, 1, 1, 1, 1, 3][model.rng.usize(..8)]);
            if model.rng.u8(..4) > 0 {
                edit(&mut model, tick(number));
            }
            // The first rounds leave whole blocks alike, as the fastest paths need.
            for _ in 0..if round < 30 { 0 } else { model.rng.u8(..12) } {
                let behind = u64::from(model.rng.u8(..8) == 0);
                model.edit_one(tick(number.saturating_sub(behind)));
            }
            for _ in 0..[0, 1, 1, 2][model.rng.usize(..4)] {
                let alpha = [0.0, 1.0, model.rng.f64(), model.rng.f64()][model.rng.usize(..4)];
                let behind = [0, 0, 0, 0, 1, 3][model.rng.usize(..6)];
                model.check(Frame::new(tick(number.saturating_sub(behind)), alpha).unwrap());
            }
        }
    });
}

fn stateless<P: Subject>() {
    let rng = &mut Rng::with_seed(9);
    let mut poses =
        || (0..).map(|index| pose::<P>(rng, [0.0, 0.02][index / 100 % 2])).take(599).collect();
    let (from, to): (Vec<P>, Vec<P>) = (poses(), poses());
    for_each_level(|| {
        for t in [0.0, 0.37, 1.0 - 1e-7, 1.0 - 1e-9, 1.0, 1.5] {
            let (mut poses, mut matrices) =
                (from.clone(), vec![vector::zero::<P::Matrix>(); from.len()]);
            blend_poses(&from, &to, t, &mut poses).unwrap();
            blend_poses(&from, &to, t, &mut matrices).unwrap();
            for index in 0..from.len() {
                let expected = from[index].interpolate_drawn(&to[index], t);
                assert_eq!(poses[index].all_finite(), expected.all_finite());
                if expected.all_finite() && expected.matrix().all_finite() {
                    assert_eq!(poses[index].bits(), expected.bits(), "{expected:?} at {t}");
                    assert_eq!(bits(matrices[index]), bits(expected.matrix()));
                }
            }
        }
    });
}

macro_rules! tests {
    ($($name:ident: $pose:ty),*) => {$(
        mod $name {
            #[test]
            fn bodies_match_one_tracked_each() {
                super::run::<$pose>(super::Model::edit_in_bulk);
            }

            #[test]
            fn bodies_of_which_most_rest_match_too() {
                super::run::<$pose>(super::Model::move_a_few);
            }

            #[test]
            fn slices_match_the_single_blend() {
                super::stateless::<$pose>();
            }
        }
    )*};
}
tests!(
    plane_f32: crate::Pose2<f32>,
    plane_f64: crate::Pose2<f64>,
    space_f32: crate::Pose3<f32>,
    space_f64: crate::Pose3<f64>
);
