//! Each file was saved by release 0.1 from the value that is built here.

use std::fmt::Debug;

use midstep::{
    Angle, AnyTrack, ButtonLatch, Clock, Correction, Displace, Easing, HalfLife, Key, Mode,
    MotionLatch, Outside, Path, Pose2, Pose3, Rate, Rotation, Sequence, Smoother, Span, Spring,
    SpringTuning, Tangent, Track, TrackCursor, TrackValue, Tracked, Tween, Vector,
};
use serde::{Deserialize, Serialize};

use crate::{Outcome, ms, near};

fn read(name: &str) -> std::io::Result<String> {
    std::fs::read_to_string(format!("{}/tests/v0_1/files/{name}.json", env!("CARGO_MANIFEST_DIR")))
}

/// A track with every kind of span and tangent.
fn opens<T>(kind: &str, [a, b]: [T; 2], [before, after]: [Outside; 2]) -> Outcome
where
    T: TrackValue + Displace<Delta: Debug> + Copy + Debug + PartialEq,
{
    let slope = Tangent::Given(T::Delta::from_components(|_| 0.25));
    let mut built = Track::new([
        Key::new(-1.0, a, Span::Linear),
        Key::new(0.0, b, Span::Step),
        Key::new(1.0, a, Span::Eased("cubic-bezier(0.2, 0, 0, 1)".parse()?)),
        Key::new(2.0, b, Span::Cubic).with_tangents(Tangent::Flat, slope).with_weights(0.25, 0.5),
        Key::new(3.0, a, Span::Cubic).with_tangents(Tangent::Monotone, Tangent::Auto),
    ])?;
    built.set_outside(before, after)?;

    let text = read(kind)?;
    let track = Track::<T>::from_json(&text)?;
    assert_eq!(track, built);
    assert_eq!(AnyTrack::from_json(&text)?.kind(), kind);
    let middle = track.play(1.2, &mut TrackCursor::default());
    near(middle.delta_to(&a), b.delta_to(&middle));
    Ok(())
}

#[test]
fn tracks() -> Outcome {
    let turned = Rotation::from_xyzw([0.5; 4]);
    opens("vector", [[0.0_f32, 1.0], [4.0, -2.5]], [Outside::Clamp, Outside::Loop])?;
    opens("angle", [Angle(3.0_f64), Angle(-3.0)], [Outside::PingPong, Outside::Linear])?;
    opens("rotation", [Rotation::IDENTITY, turned], [Outside::Loop, Outside::LoopWithOffset])?;
    opens("pose2", [Pose2::default(), Pose2::new([1.0_f32, 2.0], 1.5)], [Outside::Clamp; 2])?;
    opens("pose3", [Pose3::default(), Pose3::new([1.0_f64, 2.0, 3.0], turned)], [Outside::Clamp; 2])
}

#[test]
fn a_path() -> Outcome {
    let built = Path::builder([0.0_f64, 0.0])
        .accuracy(1e-7)
        .line_to([3.0, 4.0])
        .quadratic_to([3.0, 5.0], [3.0, 8.0])
        .move_to([10.0, 0.0])
        .cubic_to([11.0, 0.0], [12.0, 0.0], [16.0, 0.0])
        .close()
        .build()?;
    let path = Path::from_json(&read("path")?)?;
    assert_eq!(path, built);
    near(path.length(), 21.0);
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Game {
    clock: Clock,
    ship: Tracked<Pose2>,
    jump: ButtonLatch,
    mouse: MotionLatch<[f32; 2]>,
    camera: Smoother<f32>,
    recoil: Spring<f32>,
    correction: Correction<f32>,
    fade: Tween<f32>,
    intro: Sequence<f32>,
    route: Path<[f32; 2]>,
    lift: Track<f32>,
}

impl Game {
    fn new() -> Result<Self, midstep::Error> {
        let half_life = HalfLife::new(0.1)?;
        let fade = Tween::new(0.0, 1.0, ms(300))?.with_easing(Easing::QUAD_IN).with_delay(ms(10));
        Ok(Self {
            clock: Clock::new(Rate::hz(50)?),
            ship: Tracked::new(Pose2::default()).with_mode(Mode::Converge),
            jump: ButtonLatch::default(),
            mouse: MotionLatch::default(),
            camera: Smoother::new(0.0, half_life),
            recoil: Spring::new(1.0, SpringTuning::new(4.0, 0.3)?),
            correction: Correction::new(half_life),
            intro: Sequence::new([fade.clone(), fade.clone()])?.looping().with_ping_pong(),
            fade: fade.with_repeats(2),
            route: Path::builder([0.0, 0.0]).line_to([3.0, 4.0]).build()?,
            lift: Track::new([0.0, 1.0].map(|time| Key::new(time, time, Span::Linear)))?,
        })
    }

    fn play(&mut self, millis: u64) -> [f32; 9] {
        let (presses, motion) = (self.jump.take().presses(), self.mouse.take());
        let frame = self.clock.advance(ms(millis), |tick| {
            let along = self.route.point_at(tick.time().as_secs_f64());
            self.ship.record(tick, Pose2::new(along, 0.0));
        });
        let x = self.ship.sample(frame).position[0];
        self.jump.set(true);
        self.mouse.add([1.0, 2.0]);
        self.correction.absorb(0.0, 1.0);
        self.correction.advance(frame.elapsed());
        self.fade.advance(frame.elapsed());
        self.intro.advance(frame.elapsed());
        let camera = self.camera.follow_moving(x, frame.elapsed());
        let recoil = self.recoil.follow(0.0, frame.elapsed());
        let [fade, intro] = [self.fade.value(), self.intro.value()];
        let (offset, lift) = (self.correction.offset(), self.lift.sample(x));
        [x, presses as f32, motion[1], camera, recoil, offset, fade, intro, lift]
    }
}

#[test]
fn a_game_saved_with_serde_goes_on_as_if_it_had_not_stopped() -> Outcome {
    let mut played = Game::new()?;
    played.play(130);
    let mut loaded: Game = serde_json::from_str(&read("game")?)?;
    for millis in [5, 40, 200] {
        near(loaded.play(millis), played.play(millis));
    }
    Ok(())
}
