//! The textbook blend, which uses none of the library's maths: in `f32` to time, in `f64` to check.

use std::array;

use midstep::Pose3;

/// Shoemake's slerp, the short way round. `$near` is the cosine above which it blends linearly.
macro_rules! slerp {
    ($name:ident, $float:ty, $near:expr) => {
        #[inline]
        fn $name(from: [$float; 4], to: [$float; 4], t: $float) -> [$float; 4] {
            let dot = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
            let (a, b) = if dot.abs() > $near {
                (1.0 - t, t)
            } else {
                let angle = dot.abs().acos();
                let sine = angle.sin();
                (((1.0 - t) * angle).sin() / sine, (t * angle).sin() / sine)
            };
            let b = if dot < 0.0 { -b } else { b };
            array::from_fn(|i| a * from[i] + b * to[i])
        }
    };
}
slerp!(slerp_f32, f32, 1.0 - 1e-6);
slerp!(slerp_f64, f64, 1.0 - 1e-14);

/// A position, a quaternion and a scale.
pub(super) type PlainPose = ([f32; 3], [f32; 4], [f32; 3]);

/// The loop that a game would write for itself.
pub(super) fn blend(from: &[Pose3], to: &[Pose3], t: f32, out: &mut [PlainPose]) {
    let lerp = |a: [f32; 3], b: [f32; 3]| array::from_fn(|i| a[i] + (b[i] - a[i]) * t);
    for ((from, to), out) in from.iter().zip(to).zip(out) {
        let rotation = slerp_f32(from.rotation.to_xyzw(), to.rotation.to_xyzw(), t);
        *out = (lerp(from.position, to.position), rotation, lerp(from.scale, to.scale));
    }
}

/// The angle, in radians, between a drawn quaternion and the true blend.
pub(super) fn rotation_error(from: &Pose3, to: &Pose3, t: f64, drawn: [f32; 4]) -> f64 {
    let right = slerp_f64(unit(from.rotation.to_xyzw()), unit(to.rotation.to_xyzw()), t);
    let drawn = unit(drawn);
    // The chord keeps its precision at small angles, where the arc cosine of a dot product does not.
    let chord = |sign: f64| length(array::from_fn(|i| drawn[i] - sign * right[i]));
    4.0 * (chord(1.0).min(chord(-1.0)) / 2.0).asin()
}

/// The largest distance along an axis between a drawn position and the true blend.
pub(super) fn position_error(from: &Pose3, to: &Pose3, t: f64, drawn: [f32; 3]) -> f64 {
    let right = |i: usize| (1.0 - t) * f64::from(from.position[i]) + t * f64::from(to.position[i]);
    (0..3).map(|i| (f64::from(drawn[i]) - right(i)).abs()).fold(0.0, worst)
}

/// The larger of two errors, or NaN if either is.
pub(super) fn worst(a: f64, b: f64) -> f64 {
    if b > a || b.is_nan() { b } else { a }
}

fn unit(quaternion: [f32; 4]) -> [f64; 4] {
    let wide = quaternion.map(f64::from);
    let length = length(wide);
    wide.map(|x| x / length)
}

fn length([x, y, z, w]: [f64; 4]) -> f64 {
    (x * x + y * y + z * z + w * w).sqrt()
}

#[cfg(test)]
mod tests {
    use midstep::Rotation;

    use super::*;

    fn about_z(angle: f32) -> [f32; 4] {
        [0.0, 0.0, (angle / 2.0).sin(), (angle / 2.0).cos()]
    }

    fn ends() -> (Pose3, Pose3) {
        let long_way = Rotation::from_xyzw(about_z(2.0).map(|x| -x));
        (Pose3::default(), Pose3::new([4.0, 0.0, 0.0], long_way))
    }

    #[test]
    fn the_check_measures_a_wrong_pose() {
        let (from, to) = ends();
        assert!(rotation_error(&from, &to, 0.25, about_z(0.5)) < 1e-7);
        assert!((rotation_error(&from, &to, 0.25, about_z(0.51)) - 0.01).abs() < 1e-6);
        assert_eq!(position_error(&from, &to, 0.25, [1.0, -0.5, 0.0]), 0.5);
        assert!(rotation_error(&from, &to, 0.25, [f32::NAN; 4]).is_nan());
        assert!(position_error(&from, &to, 0.25, [f32::NAN, 0.0, 0.0]).is_nan());
    }

    #[test]
    fn the_timed_loop_does_the_whole_job() {
        let ((from, to), mut out) = (ends(), [PlainPose::default()]);
        blend(&[from], &[to], 0.25, &mut out);
        let (position, rotation, scale) = out[0];
        assert_eq!((position, scale), ([1.0, 0.0, 0.0], [1.0; 3]));
        assert!(rotation.iter().zip(about_z(0.5)).all(|(a, b)| (a - b).abs() < 1e-6));
    }
}
