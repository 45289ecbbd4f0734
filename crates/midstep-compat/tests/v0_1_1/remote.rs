use std::time::Duration;

use midstep::{
    Arrival, Bodies, Frame, Mode, Playout, PlayoutCounts, Pose2, Rate, Recorded, Remote,
    RemoteEvents, Remotes, Tick, Tracked, Velocity2,
};

use crate::{Outcome, ms, near};

/// Plays 100 frames a second of a sender at 20 Hz, up to the frame in which `last` arrives. It
/// returns the tick on screen.
fn play(playout: &mut Playout, last: u64, mut record: impl FnMut(Arrival, u64)) -> f32 {
    for frame in 0..=5 * last {
        if frame % 5 == 0 {
            record(playout.receive(frame / 5), frame / 5);
        }
        playout.advance(ms(10));
    }
    let (tick, fraction) = playout.drawn().unwrap();
    tick as f32 + fraction as f32
}

/// It draws two and a half ticks behind.
fn fixed_playout() -> Result<Playout, midstep::Error> {
    let mut playout = Playout::new(Rate::hz(20)?);
    playout.set_delay_bounds(ms(125)..=ms(125))?;
    Ok(playout)
}

#[test]
fn a_playout_and_its_settings() -> Outcome {
    let mut playout = fixed_playout()?;
    playout.set_caution(2.0)?;
    playout.set_extrapolation(ms(50))?;
    playout.set_tick_bits(16)?;
    assert_eq!((playout.rate(), playout.delay_bounds()), (Rate::hz(20)?, ms(125)..=ms(125)));
    assert_eq!(
        (playout.caution(), playout.extrapolation(), playout.tick_bits()),
        (2.0, ms(50), 16)
    );

    let shown = play(&mut playout, 40, |arrival, _| assert!(!arrival.is_wild()));
    assert!((37.0..38.0).contains(&shown), "{shown}");
    assert!(playout.delay().abs_diff(ms(125)) < ms(10));
    assert!(!playout.is_starving() && !playout.jumped());
    playout.receive(40);
    let PlayoutCounts { late, lost, duplicate, wild, restarts, .. } = playout.counts();
    assert_eq!([late, lost, duplicate, wild, restarts], [0, 0, 1, 0, 0]);
    assert!(playout.counts().received >= 41 && playout.counts().jumps <= 1);
    Ok(())
}

#[test]
fn single_values_and_events() -> Outcome {
    let mut playout = fixed_playout()?;
    let [mut walker, mut stone, mut far, mut gone] = [const { Remote::new() }; 4];
    let mut sounds = RemoteEvents::new();
    let shown = play(&mut playout, 40, |arrival, tick| {
        let t = tick as f32 - 35.0;
        let _: Recorded = walker.record(arrival.with_teleports(0), t);
        stone.record_moving(arrival, t * t, 40.0 * t);
        if tick % 2 == 0 {
            far.record(arrival.sent_every(2), t);
        }
        match tick {
            ..30 => gone.record(arrival, t),
            _ => gone.despawn(arrival),
        };
        if tick >= 37 {
            sounds.record(arrival, Duration::ZERO, tick);
        }
    }) - 35.0;
    near(walker.sample(&playout).unwrap(), shown);
    near(stone.sample(&playout).unwrap(), shown * shown);
    assert!((shown - 2.01..shown + 0.01).contains(&far.sample(&playout).unwrap()));
    assert_eq!(gone.sample(&playout), None);
    assert!(sounds.due(&playout).eq([&37]));
    assert_eq!([walker.skipped(), sounds.skipped()], [0, 0]);
    Ok(())
}

#[test]
fn many_bodies() -> Outcome {
    let (mut playout, mut ships) = (fixed_playout()?, Remotes::new());
    ships.set_limit(100);
    let shown = play(&mut playout, 40, |arrival, tick| {
        let pose = Pose2::new([tick as f32, 1.0], 0.0);
        ships.record_moving(arrival, "ann", pose, Velocity2::new([20.0, 0.0], 0.0));
        match tick {
            ..20 => _ = ["bob", "cy"].map(|id| ships.record(arrival, id, pose)),
            20 => _ = ships.despawn(arrival, "bob"),
            _ => ships.despawn_absent(arrival),
        }
    });
    assert!(ships.iter(&playout).map(|(&id, _)| id).eq(["ann"]));
    near(ships.sample(&playout, &"ann").unwrap().position, [shown, 1.0]);
    let mut poses = vec![Pose2::default(); ships.slots()];
    ships.sample_all(&playout, &mut poses)?;
    let index = ships.index(&"ann").unwrap();
    near(poses[index].position, [shown, 1.0]);
    assert_eq!((ships.id_at(index), ships.limit(), ships.skipped()), (Some(&"ann"), 100, 0));
    Ok(())
}

#[test]
fn hermite_and_chunks() -> Outcome {
    let ticks = [1, 2].map(|number| Tick::new(number, Rate::hz(1).unwrap()));
    let frame = Frame::new(ticks[1], 0.5)?;
    let mut stone = Tracked::new(0.0_f32).with_mode(Mode::Hermite);
    stone.record_moving(ticks[0], 1.0, 2.0);
    stone.record_moving(ticks[1], 4.0, 4.0);
    near(stone.sample(frame), 2.25);

    let mut bodies = Bodies::new();
    let ids = [
        bodies.insert(Pose2::default(), Mode::None)?,
        bodies.insert(Pose2::default(), Mode::Interpolate)?,
    ];
    bodies.record_chunk(ticks[1], 1, &[Pose2::new([4.0_f32, 0.0], 0.0)], None)?;
    near(bodies.sample(frame, ids[1])?.position, [2.0, 0.0]);
    Ok(())
}
