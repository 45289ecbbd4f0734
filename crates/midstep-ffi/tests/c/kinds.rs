//! The calls of `kinds.cpp`: one story for every kind of value.

use midstep::*;

use super::{Lines, Outcome, ms, nanos};

type Floats = [f32; 10];

const A: Floats = [1.0, 2.0, 3.0, 4.0, 0.5, -1.0, 2.0, 1.0, 2.0, 3.0];
const B: Floats = [-2.0, 1.0, 0.5, 3.0, 2.0, 1.0, -1.0, 2.0, 1.0, 0.5];

fn head<V: Vector>(floats: &[f32]) -> V {
    V::from_components(|index| floats[index].into())
}

fn pose2(all: &[f32]) -> Pose2 {
    Pose2 { position: head(all), angle: all[2], scale: head(&all[3..]) }
}

fn pose3(all: &[f32]) -> Pose3 {
    let rotation = Rotation::from_xyzw(head(&all[3..]));
    Pose3 { position: head(all), rotation, scale: head(&all[7..]) }
}

pub(super) fn all(lines: &mut Lines) -> Outcome {
    story(lines, head::<f32>, |it| it)?;
    story(lines, head::<[f32; 2]>, |it| it)?;
    story(lines, head::<[f32; 3]>, |it| it)?;
    story(lines, head::<[f32; 4]>, |it| it)?;
    story(lines, |all| Angle(all[0]), |it| it.0)?;
    story(lines, |all| Rotation::from_xyzw(head(all)), Rotation::to_xyzw)?;
    story(lines, pose2, |it| (it.position, it.angle, it.scale))?;
    story(lines, pose3, |it| (it.position, it.rotation.to_xyzw(), it.scale))?;

    let mut fling = Fling::<[f32; 2]>::new(head(&A), head(&B), HalfLife::new(0.5)?)?.with_bounds(
        [0.0, 0.0],
        [9.0, 9.0],
        SpringTuning::from_physics(1.0, 90.0, 12.0)?,
    )?;
    lines.add("fling", (fling.advance(ms(900)), fling.velocity(), fling.resting_place()));

    let waypoints = [A, B, [5.0; 10], [-3.0; 10]].map(|all| head::<[f32; 3]>(&all));
    let path = Path::from_spline(&CatmullRom::closed(&waypoints, CatmullRomKind::Chordal)?)?;
    for orient in [OrientedPath::new, OrientedPath::level] {
        let rail = orient(path.clone(), [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?;
        lines.add("rail", (path.point_at(7.0), rail.rotation_at(7.0).to_xyzw()));
    }
    Ok(())
}

fn story<T: Displace + Copy, V: Vector>(
    lines: &mut Lines,
    value: impl Fn(&[f32]) -> T,
    floats: impl Fn(T) -> V,
) -> Outcome {
    let (a, b, speed) = (value(&A), value(&B), head::<T::Delta>(&B));
    lines.add("lerp", floats(lerp(a, b, 0.3)));
    lines.add("towards", floats(move_towards(a, b, 2.0, ms(70))?));

    let (rate, mut tracked) = (Rate::hz(10)?, Tracked::new(a).with_mode(Mode::Hermite));
    _ = tracked.record_moving(Tick::new(1, rate), a, head(&A));
    _ = tracked.record_moving(Tick::new(2, rate), b, speed);
    let frame = Frame::new(Tick::new(2, rate), 0.3)?;
    lines.add("tracked", floats(tracked.sample(frame)));
    lines.add("tracked_velocity", tracked.velocity(frame));

    lines.add("smoother", floats(Smoother::new(a, HalfLife::new(0.1)?).follow_moving(b, ms(30))));
    let mut spring = Spring::new(a, SpringTuning::from_bounce(0.5, 0.3)?);
    spring.set_velocity(speed)?;
    lines.add("spring", floats(spring.follow(b, ms(30))));
    let mut correction = Correction::new(HalfLife::new(0.1)?);
    _ = correction.absorb(a, b);
    correction.advance(ms(30));
    lines.add("correction", floats(correction.apply(b)));

    let first = Key::new(0.0, a, Span::Cubic);
    let first = first.with_tangents(Tangent::Given(head(&A)), Tangent::Given(speed));
    let track = Track::new([first, Key::new(1.0, b, Span::Linear)])?;
    let mut tween = Tween::new(a, b, ms(400))?.with_easing(Easing::QUAD_OUT).with_delay(ms(20));
    let mut timeline = Timeline::new().with_repeats(1).with_ping_pong();
    let parts = (timeline.add(ms(0), track)?, timeline.add(ms(500), tween.clone())?);
    timeline.advance(ms(1300));
    lines.add("track", floats(timeline.value(&parts.0)));
    lines.add("part", floats(timeline.value(&parts.1)));
    tween.advance(ms(130));
    tween.retarget(a, ms(200))?;
    tween.advance(ms(70));
    lines.add("tween", floats(tween.value()));
    lines.add("tween_velocity", tween.velocity());

    let (mut playout, mut remotes) = (Playout::new(rate), Remotes::new());
    for tick in [1, 2, 3, 5, 4, 6, 8] {
        _ = remotes.record_moving(playout.receive(tick), 7, [a, b][tick as usize % 2], speed);
        playout.advance(ms(93));
        lines.add("remote", floats(remotes.sample(&playout, &7).unwrap()));
    }
    let (tick, fraction) = playout.drawn().unwrap();
    lines.add("picture", [tick as f64, fraction, nanos(playout.delay())]);
    Ok(())
}
