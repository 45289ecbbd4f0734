//! Each JSON file was saved by release 0.1.1 from the value that is built here.

use midstep::{
    Angle, Easing, Fling, HalfLife, Key, Mode, OrientedPath, Part, Path, Rate, Sequence, Span,
    Spring, SpringTuning, Tick, Timeline, Track, Tracked, Turn, Tween,
};
use midstep_bevy::bevy_020::{Smooth, Writes};
use serde::{Deserialize, Serialize};

use crate::{Outcome, ms, near, read};

#[test]
fn a_track_with_a_spring_easing() -> Outcome {
    let pop = Span::Eased(Easing::spring(1.0, 100.0, 10.0, 2.0)?);
    let built = Track::new([Key::new(0.0, 0.0_f32, pop), Key::new(1.0, 1.0, Span::Linear)])?;
    assert_eq!(Track::from_json(&read("pop.json")?)?, built);
    Ok(())
}

#[test]
fn bevy_settings() -> Outcome {
    let built = (Smooth::new(Mode::Hermite).with_scale(None), [Writes::Teleport, Writes::Picture]);
    assert_eq!(serde_json::from_str::<(Smooth, [Writes; 2])>(&read("settings.json")?)?, built);
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Menu {
    timeline: Timeline,
    spin: Part<Tween<Angle>>,
    steps: Part<Sequence<f32>>,
    lift: Part<Track<f32>>,
    blinks: Part<Timeline>,
    glow: Part<Tween<f32>>,
    button: Tween<f32>,
    list: Fling<f32>,
    sheet: Spring<f32>,
    stone: Tracked<f32>,
    rail: OrientedPath<[f32; 3]>,
}

impl Menu {
    fn new() -> Result<Self, midstep::Error> {
        let (half_life, fade) = (HalfLife::new(0.1)?, Tween::new(0.0, 1.0, ms(300))?);
        let spin = Tween::new(Angle(0.0), Angle(1.0), ms(900))?.with_turn(Turn::Decreasing(1));
        let lift = Track::new([0.0, 1.0].map(|time| Key::new(time, time, Span::Linear)))?;
        let mut blink = Timeline::new().with_repeats(1).with_repeat_delay(ms(20));
        let glow = blink.add(ms(0), fade.clone())?;
        blink.mark(ms(200), "blink")?;
        let mut timeline = Timeline::new().looping().with_ping_pong().with_delay(ms(10));

        let mut button = fade.clone();
        button.advance(ms(100));
        button.retarget(0.0, ms(500))?;
        let mut sheet = Spring::new(1.0, SpringTuning::from_bounce(0.6, 0.5)?);
        sheet.set_overshoot(false);
        let mut stone = Tracked::new(0.0).with_mode(Mode::Hermite);
        stone.record_moving(Tick::new(1, Rate::hz(1)?), 1.0, 2.0);
        stone.record_moving(Tick::new(2, Rate::hz(1)?), 4.0, 4.0);
        let ramp =
            Path::builder([0.0; 3]).quadratic_to([9.0, 3.0, 0.0], [9.0, 6.0, 9.0]).build()?;
        Ok(Self {
            spin: timeline.add(ms(0), spin)?,
            steps: timeline.add(ms(50), Sequence::new([fade.clone(), fade])?)?,
            lift: timeline.add(ms(100), lift)?,
            blinks: timeline.add(ms(30), blink)?,
            list: Fling::new(0.0, 10.0, half_life)?.with_bounds(
                f32::NEG_INFINITY,
                1.0,
                half_life,
            )?,
            rail: OrientedPath::level(ramp, [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?,
            timeline,
            glow,
            button,
            sheet,
            stone,
        })
    }

    fn play(&mut self, millis: u64) -> Result<[f32; 10], midstep::Error> {
        let played = self.timeline.advance(ms(millis));
        self.button.advance(ms(millis));
        let frame = midstep::Frame::new(Tick::new(2, Rate::hz(1)?), millis as f32 / 1000.0)?;
        Ok([
            self.timeline.crossed(&played).count() as f32,
            self.timeline.value(&self.spin).0,
            self.timeline.value(&self.steps),
            self.timeline.value(&self.lift),
            self.timeline.value(&self.blinks).value(&self.glow),
            self.button.value(),
            self.list.advance(ms(millis)),
            self.sheet.follow(0.0, ms(millis)),
            self.stone.sample(frame),
            self.rail.rotation_at(12.0).rotate([1.0_f32, 0.0, 0.0])[1],
        ])
    }
}

#[test]
fn a_menu_saved_with_serde_goes_on_as_if_it_had_not_stopped() -> Outcome {
    let mut played = Menu::new()?;
    played.play(130)?;
    let mut loaded: Menu = serde_json::from_str(&read("menu.json")?)?;
    for millis in [5, 40, 200, 900] {
        near(loaded.play(millis)?, played.play(millis)?);
    }
    Ok(())
}
