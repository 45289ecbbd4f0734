use fastrand::Rng;
use kurbo::Affine;
use midstep::{Displace, Interpolate, Pose2, Pose3, Rotation};

use crate::rotation;

/// Sizes stay under 30, where an f32 resolves 2e-6; a product of matrices rounds several times.
const TOLERANCE: f64 = 2e-5;

fn assert_near(a: impl IntoIterator<Item = f32>, b: impl IntoIterator<Item = f64>) {
    for (a, b) in a.into_iter().zip(b) {
        assert!((f64::from(a) - b).abs() < TOLERANCE, "{a} against {b}");
    }
}

fn numbers<const N: usize>(rng: &mut Rng) -> [f32; N] {
    [(); N].map(|()| (0.5 + 2.0 * rng.f32()) * if rng.bool() { 1.0 } else { -1.0 })
}

/// One size on every axis, each mirrored or not.
fn even_scale<const N: usize>(rng: &mut Rng) -> [f32; N] {
    let size = 0.5 + rng.f32();
    numbers(rng).map(|sign| size.copysign(sign))
}

#[test]
fn poses_in_the_plane_compose_as_kurbo_matrices_do() {
    let affine = |pose: Pose2| {
        Affine::scale_non_uniform(pose.scale[0].into(), pose.scale[1].into())
            .then_rotate(pose.angle.into())
            .then_translate((f64::from(pose.position[0]), f64::from(pose.position[1])).into())
    };
    let rng = &mut Rng::with_seed(5);
    for _ in 0..2_000 {
        let parent =
            Pose2 { position: numbers(rng), angle: rng.f32() * 7.0, scale: even_scale(rng) };
        let child = Pose2 { position: numbers(rng), angle: rng.f32() * -7.0, scale: numbers(rng) };
        let world = parent.compose(child);
        assert_near(world.to_matrix().concat(), (affine(parent) * affine(child)).as_coeffs());
        assert_near(world.relative_to(parent).to_matrix().concat(), affine(child).as_coeffs());
    }
}

#[test]
fn poses_in_space_compose_as_their_matrices_do() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..2_000 {
        let parent = Pose3 {
            position: numbers(rng),
            rotation: rotation::random(rng),
            scale: even_scale(rng),
        };
        let child =
            Pose3 { position: numbers(rng), rotation: rotation::random(rng), scale: numbers(rng) };
        let [a, b] = [parent, child].map(|pose| pose.to_matrix().map(|row| row.map(f64::from)));
        let product = a.map(|row| {
            [0, 1, 2, 3].map(|j| {
                (0..3).map(|k| row[k] * b[k][j]).sum::<f64>() + if j == 3 { row[3] } else { 0.0 }
            })
        });
        let world = parent.compose(child);
        assert_near(world.to_matrix().concat(), product.concat());
        assert_near(world.relative_to(parent).to_matrix().concat(), b.concat());
        let reached = parent.displaced(&parent.delta_to(&child));
        assert_near(reached.to_matrix().concat(), b.concat());
    }
}

#[test]
fn a_matrix_is_scale_then_rotation_then_position() {
    let rotation = Rotation::from_scaled_axis([0.0, 0.0, std::f32::consts::FRAC_PI_2]);
    let pose = Pose3 { position: [7.0_f32, 8.0, 9.0], rotation, scale: [2.0, 3.0, 4.0] };
    let rows = [[0.0, -3.0, 0.0, 7.0], [2.0, 0.0, 0.0, 8.0], [0.0, 0.0, 4.0, 9.0]];
    assert_near(pose.to_matrix().concat(), rows.concat());
}

#[test]
fn flat_parents_and_huge_angles_give_no_nan() {
    let flat = Pose3 { scale: [0.0; 3], ..Pose3::<f32>::default() };
    assert!(Pose3::new([1.0; 3], Rotation::IDENTITY).relative_to(flat).all_finite());
    let matrix = Pose2::new([0.0_f32; 2], f32::MAX).to_matrix();
    assert!((matrix[0][0].hypot(matrix[0][1]) - 1.0).abs() < 1e-6);
}
