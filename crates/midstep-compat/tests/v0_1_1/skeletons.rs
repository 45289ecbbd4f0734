use std::f32::consts::PI;

use midstep::{
    Key, MatrixOutput, Mixer, NodeTrack, Pose3, Rotation, Skeleton, SkeletonClip, SkeletonNode,
    Skin, Span, Track,
};

use crate::{Outcome, ms, near};

/// Three rows that move a point along x.
fn shift(x: f32) -> [[f32; 4]; 3] {
    [[1.0, 0.0, 0.0, x], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]]
}

fn arm() -> Result<Skeleton, midstep::Error> {
    Skeleton::new([
        SkeletonNode::new(None, Pose3::default()).with_weights([0.25]),
        SkeletonNode::from_matrix(Some(0), shift(2.0)).with_name("Hand"),
    ])
}

fn one_second<T: midstep::Displace>(from: T, to: T) -> Result<Track<T>, midstep::Error> {
    Track::new([Key::new(0.0, from, Span::Linear), Key::new(1.0, to, Span::Linear)])
}

fn world<M: MatrixOutput + Copy + Default>(arm: &Skeleton, poses: &[Pose3]) -> [M; 2] {
    let mut matrices = [M::default(); 2];
    arm.world_matrices(poses, &mut matrices).unwrap();
    matrices
}

#[test]
fn a_clip_to_skin_matrices() -> Outcome {
    let arm = arm()?;
    let hand = &arm.nodes()[arm.find("Hand").unwrap()];
    assert_eq!((hand.name(), hand.parent(), hand.weights().len()), (Some("Hand"), Some(0), 0));
    near(hand.rest().position, [2.0, 0.0, 0.0]);

    let turn = one_second(Rotation::IDENTITY, Rotation::from_scaled_axis([0.0, 0.0, PI / 3.0]))?;
    let (wrist, size) =
        (one_second([0.0; 4], [0.0, 0.0, 0.0, 1.0])?, one_second([1.0; 3], [1.0; 3])?);
    let smile = one_second(0.0, 1.0)?;
    let tracks = [
        (0, NodeTrack::Rotation(&turn)),
        (0, NodeTrack::Weight(0, &smile)),
        (1, NodeTrack::Quaternion(&wrist)),
        (1, NodeTrack::Scale(&size)),
    ];
    let wave = SkeletonClip::new(&arm, tracks)?.with_duration(ms(2000));
    assert_eq!([wave.duration(), wave.timeline().duration()], [ms(2000); 2]);
    let (mut poses, mut weights) = (arm.rest_poses(), arm.rest_weights());
    wave.sample(0.5, &mut poses, &mut weights)?;
    near(weights[arm.weight_range(0)][0], 0.5);
    near(world::<[[f32; 4]; 4]>(&arm, &poses)[1][3], [3.0_f32.sqrt(), 1.0, 0.0, 1.0]);

    let skin = Skin::new([(1, shift(-2.0))])?.with_name("Glove");
    assert_eq!(
        (skin.name(), skin.joints(), skin.inverse_binds()[0]),
        (Some("Glove"), &[1][..], shift(-2.0))
    );
    let mut joints = [[[0.0; 4]; 3]];
    skin.matrices(&world(&arm, &poses), &mut joints)?;
    near(joints[0][1], [0.5, 0.75_f32.sqrt(), 0.0, 0.0]);
    Ok(())
}

#[test]
fn cross_fades() -> Outcome {
    let arm = arm()?;
    let standing_at = |x| {
        let place = one_second([x, 0.0, 0.0], [x, 0.0, 0.0])?;
        SkeletonClip::new(&arm, [(0, NodeTrack::Position(&place))])?
            .looping()
            .with_marker(ms(500), "step")
    };
    let (walk, run) = (standing_at(0.0)?, standing_at(4.0)?);
    let (mut poses, mut weights) = (arm.rest_poses(), arm.rest_weights());

    let mut mixer = Mixer::new(&walk);
    mixer.seek(ms(400));
    mixer.fade_in_step(&run, ms(400))?;
    let played = mixer.advance(ms(200));
    assert!(mixer.crossed(&played).eq(["step"]));
    assert!(mixer.shares().map(|(clip, _)| clip).eq([&run, &walk]));
    mixer.sample(&mut poses, &mut weights)?;
    near([poses[0].position[0], weights[0], mixer.timeline().phase()], [2.0, 0.25, 0.6]);

    mixer.fade_to(&walk, ms(100))?;
    mixer.advance(ms(100));
    mixer.sample(&mut poses, &mut weights)?;
    near(poses[0].position[0], 0.0);
    Ok(())
}
