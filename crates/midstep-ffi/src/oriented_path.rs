//! Paths with an orientation.

use std::mem::MaybeUninit;

use midstep::OrientedPath;
use midstep_rider::*;

use crate::boundary::{Report, choose, create, given, midstep_status, write};
use crate::path::{Dimensions, midstep_path};
use crate::pose::midstep_pose3;
use crate::value::read;

/// A 3D path with an orientation at every distance, for a camera or a vehicle.
pub struct midstep_oriented_path(OrientedPath<[f32; 3]>);

/// How something that faces along a path leans.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_rider {
    /// It never rolls about the path, so it can loop the loop, but it leans on a climbing spiral.
    MIDSTEP_RIDER_TWIST_FREE = 0,
    /// It turns and pitches but never leans, so it spins round where the path passes the vertical.
    MIDSTEP_RIDER_LEVEL = 1,
}

/// Orients a copy of a 3D path for a model whose `forward` and `up` axes are 3 floats each: -z and y
/// for a camera in OpenGL, and x and z in Unreal. `up` is the world's up too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_oriented_path_create(
    path: Option<&midstep_path>,
    forward: *const f32,
    up: *const f32,
    rider: MaybeUninit<midstep_rider>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_oriented_path>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let Dimensions::Three(path) = &given("path", path)?.0 else {
            return Err(Report::invalid("path", "an orientation needs 3 dimensions, but it has 2"));
        };
        let level = choose(
            "rider",
            rider,
            [(MIDSTEP_RIDER_TWIST_FREE, false), (MIDSTEP_RIDER_LEVEL, true)],
        )?;
        let orient = if level { OrientedPath::level } else { OrientedPath::new };
        Ok(midstep_oriented_path(orient(path.clone(), read("forward", forward)?, read("up", up)?)?))
    })
}

/// Frees an oriented path. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_oriented_path_destroy(path: Option<Box<midstep_oriented_path>>) {
    drop(path);
}

/// Writes the pose at a distance from the start, at scale 1.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_oriented_path_pose_at(
    path: Option<&midstep_oriented_path>,
    distance: f64,
    out: Option<&mut MaybeUninit<midstep_pose3>>,
) -> midstep_status {
    write(out, || {
        let it = &given("path", path)?.0;
        let (position, rotation) =
            (it.path().point_at(distance), it.rotation_at(distance).to_xyzw());
        Ok(midstep_pose3 { position, rotation, scale: [1.0; 3] })
    })
}
