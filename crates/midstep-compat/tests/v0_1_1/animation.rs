use std::f32::consts::{LN_2, PI};

use midstep::{
    Angle, Easing, Fling, HalfLife, Key, OrientedPath, Part, Path, Playable, Span, Spring,
    SpringTuning, Timeline, Track, Turn, Tween,
};

use crate::{Outcome, ms, near};

fn after<P: Playable>(timeline: &mut Timeline, playable: P) -> Result<Part<P>, midstep::Error> {
    timeline.add(timeline.duration(), playable)
}

#[test]
fn a_timeline() -> Outcome {
    let fade = Tween::new(0.0_f32, 1.0, ms(400))?;
    let track = Track::new([0.0_f32, 1.0].map(|time| Key::new(time, 8.0 * time, Span::Linear)))?;
    let mut intro = Timeline::new();
    let rows = intro.stagger(ms(0), ms(100), vec![fade.clone(); 3])?;
    let lift = after(&mut intro, &track)?;
    intro.mark(lift.start(), "lift")?;
    assert_eq!((rows[2].end(), rows[2].playable()), (ms(600), &fade));
    assert!(intro.markers().eq([(ms(600), "lift")]));

    let mut intro = intro.with_duration(ms(2000)).with_delay(ms(50)).with_repeats(1);
    intro = intro.with_repeat_delay(ms(100)).with_ping_pong();
    assert_eq!(intro.total_duration(), Some(ms(4150)));
    let played = intro.advance(ms(1050));
    assert!(intro.crossed(&played).eq(["lift"]));
    near([intro.value(&lift), intro.phase(), intro.seconds() as f32], [3.2, 0.5, 1.0]);
    intro.seek(ms(450));
    intro.set_reversed(true);
    intro.advance(ms(100));
    near(intro.value(&rows[1]), 0.5);
    assert_eq!((intro.time(), intro.is_reversed(), intro.is_finished()), (ms(350), true, false));

    let mut scene = Timeline::new().looping();
    let inner = scene.add(ms(1000), intro)?;
    scene.advance(ms(1250));
    near(scene.value(&inner).value(&rows[0]), 0.5);
    Ok(())
}

#[test]
fn tweens_that_turn_and_change_their_target() -> Outcome {
    let turns = [Turn::Shortest, Turn::AsWritten, Turn::Increasing(1), Turn::Decreasing(0)];
    for (turn, degrees) in turns.into_iter().zip([-9.0_f32, 27.0, 63.0, -9.0]) {
        let mut spin = Tween::new(Angle(0.0), Angle(1.5 * PI), ms(1000))?.with_turn(turn);
        spin.advance(ms(100));
        near(spin.value().0, degrees.to_radians());
    }

    let mut slide = Tween::new(0.0_f32, 1.0, ms(1000))?;
    slide.advance(ms(500));
    slide.retarget(0.0, ms(200))?;
    assert!((slide.velocity() - 1.0).abs() < 1e-3);
    near([slide.value(), slide.target()], [0.5, 0.0]);
    assert!(slide.advance(ms(200)).just_finished());
    Ok(())
}

#[test]
fn springs_as_other_tools_write_them() -> Outcome {
    const TUNINGS: [Option<SpringTuning>; 3] = [
        SpringTuning::const_new(2.0, 0.75),
        SpringTuning::const_from_bounce(0.5, 0.25),
        SpringTuning::const_from_physics(1.0, 100.0, 15.0),
    ];
    let made =
        [SpringTuning::from_bounce(0.5, 0.25)?, SpringTuning::from_physics(1.0, 100.0, 15.0)?];
    for tuning in TUNINGS.map(Option::unwrap).into_iter().chain(made) {
        near(tuning.damping_ratio(), 0.75);
    }

    let mut sheet = Spring::new(0.0_f32, SpringTuning::new(2.0, 0.1)?);
    sheet.set_overshoot(false);
    assert!(!sheet.can_overshoot());
    assert!((0..100).all(|_| sheet.follow(1.0, ms(10)) <= 1.0));

    let pop = Easing::spring(1.0, 100.0, 10.0, 0.0)?;
    assert_eq!("spring(1 100 10 0)".parse::<Easing>()?, pop);
    let peak_s = PI / 75.0_f32.sqrt();
    let t = peak_s / pop.settling_time().unwrap().as_secs_f32();
    near(pop.ease(t), 1.0 + (-5.0 * peak_s).exp());
    assert!((pop.to_css().parse::<Easing>()?.ease(t) - pop.ease(t)).abs() < 2e-3);
    near("power2.out".parse::<Easing>()?.ease(0.5_f32), 0.875);
    Ok(())
}

#[test]
fn a_fling() -> Outcome {
    const FRICTION: HalfLife = HalfLife::const_new(0.25).unwrap();
    let mut list = Fling::new(0.0_f32, 4.0 * LN_2, FRICTION)?;
    near([list.resting_place(), list.advance(ms(250)), list.velocity()], [1.0, 0.5, 2.0 * LN_2]);
    let mut list = list.with_bounds(0.0, 3.0, FRICTION)?;
    list.aim(2.0)?;
    list.advance(ms(10_000));
    near(list.value(), 2.0);
    assert!(list.is_settled(0.01) && list.half_life() == FRICTION);
    Ok(())
}

#[test]
fn rails() -> Outcome {
    let mut lap = Path::builder([0.0_f32; 3]);
    let lap = lap.line_to([4.0, 0.0, 0.0]).line_to([4.0, 0.0, 3.0]).close().build()?;
    near(lap.shortest_way(11.0, 1.0), 2.0);
    near(lap.nearest_within([4.0, 0.0, 2.0], 1.0, 1.0).distance(), 2.0);
    let cart = OrientedPath::level(lap, [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?;
    near(cart.rotation_at(2.0).rotate([0.0_f32, 0.0, -1.0]), [1.0, 0.0, 0.0]);
    Ok(())
}
