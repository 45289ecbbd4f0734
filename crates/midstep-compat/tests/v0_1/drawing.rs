use midstep::{
    Bodies, BodyId, ButtonLatch, Clock, ErrorKind, Frame, Mode, MotionLatch, Pacer, Pose2, Pose3,
    Rate, Recorded, Rotation, Stopwatch, Tick, Tracked, Velocity2, blend_poses, simd_level,
};

use crate::{Outcome, ms, near};

#[test]
fn the_clock() -> Outcome {
    let mut clock = Clock::new(Rate::ratio(100, 2)?);
    assert_eq!((clock.rate(), clock.rate().step()), (Rate::from_step(ms(20))?, ms(20)));
    let frame = clock.advance(ms(50), |tick| near(tick.dt(), 0.02));
    assert_eq!((frame.ticks_run(), frame.alpha(), frame.time()), (2, 0.5, ms(30)));

    clock.set_time_scale(0.5)?;
    clock.set_max_frame(ms(100))?;
    clock.begin_frame(ms(130));
    assert_eq!(std::iter::from_fn(|| clock.next_tick()).count(), 3);
    let frame = clock.end_frame();
    assert_eq!((frame.elapsed(), frame.dropped()), (ms(50), ms(30)));

    clock.set_paused(true);
    clock.set_tick(40);
    clock.set_rate(Rate::hz(10)?);
    clock.single_step();
    assert_eq!(clock.advance(ms(90), |_| {}).last_tick().number(), 41);
    assert_eq!(Rate::hz(0).unwrap_err().kind(), ErrorKind::InvalidArgument);

    let mut pacer = Pacer::new();
    pacer.set_refresh_rate(Some(Rate::hz(50)?));
    pacer.set_vsync(Some(true));
    let measured = Stopwatch::new().lap() + ms(20);
    near(pacer.pace(measured).as_secs_f64() + pacer.debt(), measured.as_secs_f64());

    let (mut button, mut mouse) = (ButtonLatch::default(), MotionLatch::default());
    [true, false].into_iter().for_each(|down| button.set(down));
    [2.0, 3.0].into_iter().for_each(|motion| mouse.add(motion));
    assert_eq!((button.take().presses(), mouse.take()), (1, 5.0));
    Ok(())
}

#[test]
fn one_value() -> Outcome {
    let tick = Tick::new(1, Rate::hz(50)?);
    let frame = Frame::new(tick, 0.25)?;
    for (mode, drawn) in [(Mode::None, 4.0), (Mode::Interpolate, 1.0), (Mode::Extrapolate, 5.0)] {
        let mut value = Tracked::new(0.0).with_mode(mode);
        assert_eq!(value.record(tick, 4.0), Recorded::Kept);
        value.carry(|x| x + 10.0);
        near(value.sample(frame), drawn + 10.0);
        value.teleport(7.0);
        assert_eq!((value.sample(frame), *value.current()), (7.0, 7.0));
    }
    let mut bullet = Tracked::moving(tick, 0.0, 200.0);
    bullet.set_mode(Mode::Converge);
    near([bullet.sample(frame), bullet.velocity(frame)], [1.0, 200.0]);
    assert_eq!(bullet.record_moving(tick, f64::NAN, 0.0), Recorded::NotFinite);
    Ok(())
}

#[test]
fn many_bodies() -> Outcome {
    let tick = Tick::new(1, Rate::hz(50)?);
    let frame = Frame::new(tick, 0.5)?;
    let far = |x: f64| Pose3::new([1e9 + x, 0.0, 0.0], Rotation::IDENTITY);
    let mut bodies = Bodies::new();
    let id = bodies.insert(far(0.0), Mode::Interpolate)?;
    bodies.set_render_origin([1e9, 0.0, 0.0])?;
    assert!(bodies.record_all(tick, &[far(2.0)], None)?.is_empty());
    let (mut rows, mut columns) = ([[[0.0_f32; 4]; 3]], [[[0.0_f32; 4]; 4]]);
    bodies.par_sample_all(frame, &mut rows)?;
    assert!(bodies.sample_changed(frame, &mut columns)?.eq([id.index()]));
    assert_eq!((rows[0][0][3], columns[0][3][0], bodies.sample(frame, id)?), (1.0, 1.0, far(1.0)));
    bodies.remove(BodyId::from_bits(id.to_bits()))?;
    assert_eq!(bodies.current(id).unwrap_err().kind(), ErrorKind::StaleId);

    let start = Pose2 { position: [0.0_f32; 2], angle: 0.0, scale: [1.0; 2] };
    let (end, mut sprites, mut drawn) = (Pose2::new([4.0, 0.0], 1.0), Bodies::new(), [start]);
    let id = sprites.insert(start, Mode::Extrapolate)?;
    sprites.record_many(tick, &[id], &[end], Some(&[Velocity2::new([100.0, 0.0], 0.0)]))?;
    sprites.sample_all(frame, &mut drawn)?;
    near(drawn[0].position, [5.0, 0.0]);
    blend_poses(&[start], &[end], 0.25, &mut drawn)?;
    near([drawn[0].position[0], drawn[0].angle], [1.0, 0.25]);
    near(end.compose(end).relative_to(end).position, end.position);
    assert!(!simd_level().is_empty());
    Ok(())
}
