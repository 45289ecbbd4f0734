//! Reading rapier 0.36.

macro_rules! body_set {
    ($rapier:ident, $pose:ident, $velocity:ident, $rotation:expr) => {
        const _: () = {
            use midstep::{$pose, $velocity};
            use $rapier::dynamics::{RigidBody, RigidBodyHandle, RigidBodySet, RigidBodyType};
            use $rapier::math::{Pose, Vector};

            use crate::body_set::{BodySet, Motion, Read, State};

            type Position = <$pose as midstep::Pose>::Position;

            impl BodySet for RigidBodySet {
                type Handle = RigidBodyHandle;
                type Transform = Pose;
                type Pose = $pose;
            }

            impl Read<RigidBodyHandle, Pose, $pose> for RigidBodySet {
                fn states(&self) -> impl Iterator<Item = (RigidBodyHandle, State<$pose>)> {
                    self.iter().map(|(handle, body)| (handle, read(body)))
                }

                fn state(&self, handle: RigidBodyHandle) -> Option<State<$pose>> {
                    self.get(handle).map(read)
                }

                #[inline]
                fn parts(handle: RigidBodyHandle) -> (u32, u32) {
                    handle.into_raw_parts()
                }

                #[inline]
                fn convert(pose: &Pose) -> $pose {
                    $pose::new(pose.translation.into(), $rotation(pose.rotation))
                }

                #[inline]
                fn shifted(pose: $pose, by: Position, sign: f32) -> $pose {
                    let child = $pose { position: by.map(|x| sign * x), ..$pose::default() };
                    $pose { position: pose.compose(child).position, ..pose }
                }
            }

            #[inline]
            fn read(body: &RigidBody) -> State<$pose> {
                let placed = body.body_type() == RigidBodyType::KinematicPositionBased;
                let motion = if body.is_fixed() || body.is_sleeping() || !body.is_enabled() {
                    Motion::Still
                } else if placed {
                    Motion::Placed
                } else if body.is_moving() {
                    Motion::Moving($velocity::new(body.linvel().into(), body.angvel().into()))
                } else {
                    Motion::Still
                };
                // A game that places a door turns it about its origin, wherever its mass is.
                let centre = body.local_center_of_mass();
                let about_origin = placed || body.is_fixed() || centre == Vector::ZERO;
                let pivot = (!about_origin).then(|| centre.into());
                let swept = body.is_ccd_active();
                State { pose: RigidBodySet::convert(body.position()), pivot, motion, swept }
            }
        };
    };
}

#[cfg(feature = "rapier2d-036")]
body_set!(rapier2d, Pose2, Velocity2, |turn: rapier2d::math::Rotation| turn.angle());
#[cfg(feature = "rapier3d-036")]
body_set!(rapier3d, Pose3, Velocity3, |turn: rapier3d::math::Rotation| {
    midstep::Rotation::from_xyzw(turn.into())
});
