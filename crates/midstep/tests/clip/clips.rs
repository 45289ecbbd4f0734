//! A clip against its own tracks, sampled one by one.

use std::time::Duration;

use fastrand::Rng;
use midstep::{
    Displace, Key, Mixer, NodeTrack, Outside, Pose3, Rotation, SkeletonClip, Skin, Span, Track,
};

use crate::{assert_refused, loose_nodes, ms, pose, rotation, vector};

/// Most are linear and share their times. Some never change, jump, or go on outside their keys.
fn track<T: Displace>(random: &mut Rng, value: fn(&mut Rng) -> T) -> Track<T> {
    let times: &[f64] = match random.u8(..8) {
        0 => &[0.5],
        1 => &[0.25, 0.5, 0.5, 1.5],
        _ => &[0.0, 0.25, 0.375, 1.0],
    };
    let span = [Span::Step, Span::Cubic].get(random.usize(..10)).cloned().unwrap_or(Span::Linear);
    let still = (random.u8(..8) == 0).then(|| value(random));
    let key = |&time| Key::new(time, still.clone().unwrap_or_else(|| value(random)), span.clone());
    let mut track = Track::new(times.iter().map(key)).unwrap();
    if random.u8(..8) == 0 {
        track.set_outside(Outside::Loop, Outside::PingPong).unwrap();
    }
    track
}

#[test]
fn a_clip_gives_its_tracks_values_and_leaves_the_rest_at_rest() {
    let mut random = Rng::with_seed(4);
    for _ in 0..60 {
        let skeleton = loose_nodes(random.usize(1..50), &mut random);
        // Nodes draw from these, so some share a track.
        let vectors = [(); 20].map(|()| track(&mut random, vector));
        let rotations = [(); 40].map(|()| track(&mut random, rotation));
        let fours = [(); 3].map(|()| track(&mut random, |random| rotation(random).to_xyzw()));
        let numbers = [(); 9].map(|()| track(&mut random, Rng::f32));
        let mut tracks = Vec::new();
        for node in 0..skeleton.nodes().len() {
            let own = [
                vectors.get(random.usize(..40)).map(NodeTrack::Position),
                vectors.get(random.usize(..60)).map(NodeTrack::Scale),
                (rotations.get(random.usize(..50)).map(NodeTrack::Rotation))
                    .or(fours.get(random.usize(..6)).map(NodeTrack::Quaternion)),
                numbers.get(random.usize(..20)).map(|track| NodeTrack::Weight(node % 2, track)),
            ];
            tracks.extend(own.into_iter().flatten().map(|track| (node, track)));
        }
        random.shuffle(&mut tracks);
        let clip = SkeletonClip::new(&skeleton, tracks.clone()).unwrap();

        let between = [(); 8].map(|()| 1.5 * random.f64());
        for time in [-1.0, 0.0, 0.25, 0.5, 1.0, 7.3, f64::NAN, f64::INFINITY].iter().chain(&between)
        {
            let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
            for &(node, track) in &tracks {
                let pose = &mut poses[node];
                match track {
                    NodeTrack::Position(track) => pose.position = track.sample(*time),
                    NodeTrack::Rotation(track) => pose.rotation = track.sample(*time),
                    NodeTrack::Quaternion(track) => pose.rotation = track.sample(*time).into(),
                    NodeTrack::Scale(track) => pose.scale = track.sample(*time),
                    NodeTrack::Weight(at, track) => weights[2 * node + at] = track.sample(*time),
                    _ => unreachable!(),
                }
            }
            let mut found = (vec![pose(&mut random); poses.len()], vec![9.0; weights.len()]);
            clip.sample(*time, &mut found.0, &mut found.1).unwrap();
            assert_eq!(found, (poses, weights), "at {time}");
        }
    }
}

#[test]
fn a_quaternion_that_passes_through_zero_is_the_identity_there() {
    let keys =
        [(0.0, 1.0), (2.0, -1.0)].map(|(t, x)| Key::new(t, [x, 0.0, 0.0, 0.0], Span::Linear));
    let (skeleton, track) = (loose_nodes(1, &mut Rng::with_seed(5)), Track::new(keys).unwrap());
    let clip = SkeletonClip::new(&skeleton, [(0, NodeTrack::Quaternion(&track))]).unwrap();
    let mut poses = [Pose3::default()];
    clip.sample(1.0, &mut poses, &mut [0.0; 2]).unwrap();
    assert_eq!(poses[0].rotation, Rotation::IDENTITY);
}

#[test]
fn playing_fading_and_skinning_allocate_nothing() {
    let mut random = Rng::with_seed(6);
    let skeleton = loose_nodes(20, &mut random);
    let [walk, run] = [(); 2].map(|()| {
        let tracks = [(); 20].map(|()| track(&mut random, rotation));
        let clip = SkeletonClip::new(&skeleton, tracks.iter().map(NodeTrack::Rotation).enumerate());
        clip.unwrap().looping().with_marker(ms(100), "step").unwrap()
    });
    let skin = Skin::new([(3, pose(&mut random).to_matrix())]).unwrap();
    let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
    let (mut world, mut joints) = ([[[0.0; 4]; 4]; 20], [[[0.0; 4]; 4]]);
    let (mut mixer, mut steps) = (Mixer::new(&walk), 0);
    mixer.fade_in_step(&run, ms(300)).unwrap();
    let counted = allocation_counter::measure(|| {
        for _ in 0..30 {
            mixer.fade_in_step(&run, ms(300)).unwrap();
            let played = mixer.advance(ms(16));
            steps += mixer.crossed(&played).count();
            walk.sample(0.3, &mut poses, &mut weights).unwrap();
            mixer.sample(&mut poses, &mut weights).unwrap();
            skeleton.world_matrices(&poses, &mut world).unwrap();
            skin.matrices(&world, &mut joints).unwrap();
        }
    });
    assert_eq!((counted.count_total, steps), (0, 1));
}

#[test]
fn a_bad_clip_or_buffer_is_refused_by_name() {
    let skeleton = loose_nodes(2, &mut Rng::with_seed(7));
    let ending = |time: f64| Track::new([Key::new(time, 1.0, Span::Step)]).unwrap();
    let (short, endless) = (ending(0.5), ending(1e30));
    let of = |tracks: &[(usize, usize, &Track<f32>)]| {
        let tracks = tracks.iter().map(|&(node, at, track)| (node, NodeTrack::Weight(at, track)));
        SkeletonClip::new(&skeleton, tracks)
    };
    assert_refused(of(&[(2, 0, &short)]), &["tracks[0]", "no node 2"]);
    assert_refused(of(&[(0, 2, &short)]), &["tracks[0]", "no morph target 2"]);
    assert_refused(of(&[(1, 1, &short), (1, 1, &short)]), &["tracks[1]", "earlier"]);
    assert_refused(of(&[(0, 0, &endless)]), &["tracks[0]", "Duration"]);

    let clip = of(&[(0, 0, &short)]).unwrap();
    assert_eq!((clip.duration(), of(&[]).unwrap().duration()), (ms(500), Duration::ZERO));
    assert_refused(clip.clone().with_marker(ms(501), "late"), &["501ms", "500ms"]);
    assert_refused(clip.sample(0.0, &mut [], &mut [0.0; 4]), &["poses", "2 are needed"]);
    let mut mixer = Mixer::new(&clip);
    assert_refused(mixer.sample(&mut skeleton.rest_poses(), &mut []), &["weights", "4 are needed"]);
    let other = SkeletonClip::new(&loose_nodes(3, &mut Rng::with_seed(7)), []).unwrap();
    assert_refused(mixer.fade_to(&other, ms(100)), &["clip", "another number of nodes"]);
    assert_eq!(mixer.shares().count(), 1);
}
