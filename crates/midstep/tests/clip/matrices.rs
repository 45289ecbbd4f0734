//! World and skinning matrices, against points moved one transform at a time in `f64`.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use fastrand::Rng;
use midstep::{Pose3, Rotation, Skeleton, SkeletonNode, Skin};

use crate::{assert_refused, pose, rotation, vector};

type Rows = [[f32; 4]; 3];

fn at_rest(skeleton: &Skeleton) -> Vec<Rows> {
    let mut world = vec![Rows::default(); skeleton.nodes().len()];
    skeleton.world_matrices(&skeleton.rest_poses(), &mut world).unwrap();
    world
}

fn by_pose(pose: Pose3, point: [f64; 3]) -> [f64; 3] {
    let turned = pose.rotation.rotate([0, 1, 2].map(|i| point[i] * f64::from(pose.scale[i])));
    [0, 1, 2].map(|i| turned[i] + f64::from(pose.position[i]))
}

fn by_matrix(rows: Rows, [x, y, z]: [f64; 3]) -> [f64; 3] {
    rows.map(|row| row.map(f64::from)).map(|[a, b, c, d]| a * x + b * y + c * z + d)
}

fn as_rows(columns: &[[f32; 4]; 4]) -> Rows {
    assert_eq!(columns.map(|column| column[3]), [0.0, 0.0, 0.0, 1.0]);
    [0, 1, 2].map(|row| columns.map(|column| column[row]))
}

/// A forest in which about half the parents come after their children.
fn shuffled(random: &mut Rng) -> Skeleton {
    let mut order: Vec<usize> = (0..random.usize(1..40)).collect();
    random.shuffle(&mut order);
    let mut parents = vec![None; order.len()];
    for place in 1..order.len() {
        parents[order[place]] = (random.u8(..8) > 0).then(|| order[random.usize(..place)]);
    }
    Skeleton::new(parents.into_iter().map(|parent| SkeletonNode::new(parent, pose(random))))
        .unwrap()
}

#[test]
fn world_and_skinning_matrices_move_a_point_as_its_ancestors_do_in_turn() {
    let mut random = Rng::with_seed(1);
    for _ in 0..100 {
        let skeleton = shuffled(&mut random);
        let (nodes, world) = (skeleton.nodes(), at_rest(&skeleton));
        let binds: Vec<_> =
            (0..9).map(|_| (random.usize(..nodes.len()), pose(&mut random))).collect();
        let skin = Skin::new(binds.iter().map(|(node, bind)| (*node, bind.to_matrix()))).unwrap();
        let mut joints = [Rows::default(); 9];
        skin.matrices(&world, &mut joints).unwrap();

        let plain =
            world.iter().enumerate().map(|(node, matrix)| ((node, Pose3::default()), matrix));
        for ((node, bind), matrix) in plain.chain(binds.into_iter().zip(&joints)) {
            let point = vector(&mut random).map(f64::from);
            let line = std::iter::successors(Some(node), |&node| nodes[node].parent());
            let right = line.fold(by_pose(bind, point), |at, node| by_pose(nodes[node].rest(), at));
            let found = by_matrix(*matrix, point);
            // Ten roundings of coordinates that reach about 10.
            assert!((0..3).all(|i| (found[i] - right[i]).abs() < 1e-5), "{found:?} {right:?}");
        }

        let (mut columns, mut bent) = (vec![[[0.0; 4]; 4]; nodes.len()], [[[0.0; 4]; 4]; 9]);
        skeleton.world_matrices(&skeleton.rest_poses(), &mut columns).unwrap();
        skin.matrices(&columns, &mut bent).unwrap();
        assert!(columns.iter().chain(&bent).map(as_rows).eq(world.into_iter().chain(joints)));
    }
}

#[test]
fn a_turned_child_of_an_unevenly_scaled_parent_shears() {
    let turned = Pose3::new([0.0; 3], Rotation::from_scaled_axis([0.0, 0.0, FRAC_PI_4]));
    let wide = Pose3 { scale: [2.0, 1.0, 1.0], ..Pose3::default() };
    let nodes = [SkeletonNode::new(Some(1), turned), SkeletonNode::new(None, wide)];
    let [x, y, _] = at_rest(&Skeleton::new(nodes).unwrap())[0];
    for (found, right) in [x[0], x[1], y[0], y[1]].into_iter().zip([2.0, -2.0, 1.0, 1.0]) {
        assert!((found - right * FRAC_1_SQRT_2).abs() < 3e-7);
    }
}

#[test]
fn a_node_given_as_any_matrix_has_that_matrix() {
    let mut random = Rng::with_seed(2);
    for round in 0..2000 {
        let mut rows = match round % 2 {
            0 => pose(&mut random).to_matrix(),
            _ => [(); 3].map(|()| rotation(&mut random).to_xyzw()),
        };
        // Flattened: a column is zero, or lies along another.
        for _ in 0..random.u8(..3) {
            let (from, to, by) =
                (random.usize(..3), random.usize(..3), f32::from(random.i8(-2..3)));
            rows.iter_mut().for_each(|row| row[to] = by * row[from]);
        }
        let found = at_rest(&Skeleton::new([SkeletonNode::from_matrix(None, rows)]).unwrap())[0];
        let size = rows.as_flattened().iter().fold(0.0, |size, x| x.abs().max(size));
        let near = |(a, b): (&f32, &f32)| (a - b).abs() <= 2e-6 * size;
        assert!(
            found.as_flattened().iter().zip(rows.as_flattened()).all(near),
            "{found:?} {rows:?}"
        );
    }
}

#[test]
fn a_matrix_gives_back_the_pose_that_made_it() {
    let mut random = Rng::with_seed(3);
    for _ in 0..200 {
        let mut given = pose(&mut random);
        given.scale = [given.scale[0], given.scale[1].abs(), given.scale[2].abs()];
        let rest = SkeletonNode::from_matrix(None, given.to_matrix()).rest();
        let [x, y, z, _] = rest.rotation.inverse().compose(given.rotation).to_xyzw();
        let gaps = [0, 1, 2].map(|i| rest.scale[i] - given.scale[i]);
        assert!([x, y, z].iter().chain(&gaps).all(|gap| gap.abs() < 1e-6), "{rest:?} {given:?}");
    }
}

#[test]
fn a_long_chain_listed_from_its_tip_takes_no_stack() {
    let step = Pose3::new([1.0, 0.0, 0.0], Rotation::IDENTITY);
    let nodes = (1..=50_000).map(|next| SkeletonNode::new((next < 50_000).then_some(next), step));
    assert_eq!(at_rest(&Skeleton::new(nodes).unwrap())[0][0][3], 50_000.0);
}

#[test]
fn a_bad_hierarchy_or_buffer_is_refused_by_name() {
    let of = |parents: &[Option<usize>]| {
        Skeleton::new(parents.iter().map(|&parent| SkeletonNode::new(parent, Pose3::default())))
    };
    assert_refused(of(&[Some(0)]), &["nodes[0]", "cycle"]);
    assert_refused(of(&[Some(2), None, Some(3), Some(2)]), &["nodes[2]", "cycle"]);
    assert_refused(of(&[None, Some(2)]), &["nodes[1]", "node 2, does not exist"]);
    let broken = [[f32::NAN; 4]; 3];
    assert_refused(
        Skeleton::new([SkeletonNode::from_matrix(None, broken)]),
        &["nodes[0]", "finite"],
    );
    let heavy = SkeletonNode::new(None, Pose3::default()).with_weights([f32::INFINITY]);
    assert_refused(Skeleton::new([heavy]), &["nodes[0]", "weight"]);
    assert_refused(Skin::new([(0, broken)]), &["joints[0]", "finite"]);

    let (pair, mut out) = (of(&[None, Some(0)]).unwrap(), [Rows::default(); 2]);
    assert_refused(pair.world_matrices(&[Pose3::default()], &mut out), &["poses", "2 are needed"]);
    assert_refused(pair.world_matrices(&pair.rest_poses(), &mut out[..1]), &["out"]);
    let skin = Skin::new([(2, Rows::default())]).unwrap();
    assert_refused(skin.matrices(&at_rest(&pair), &mut out), &["world", "3 are needed"]);
    assert_eq!(out, [Rows::default(); 2]);
    assert!(at_rest(&of(&[]).unwrap()).is_empty() && pair.weight_range(usize::MAX).is_empty());
}
