//! Many bodies, of which only some move.

use std::time::Duration;

use midstep::{Bodies, Clock, Mode, Pose2, Rate};

use crate::Result;
use crate::plot::Plot;
use crate::svg::{BLUE, GREY, Picture, TEXT};

const FRAMES: u32 = 24;

/// Each body's name, and the ticks between which it falls from a height of 1 to 0.
const FALLS: [(&str, Option<[f64; 2]>); 3] = [
    ("Never moves", None),
    ("Falls, then rests", Some([0.0, 4.0])),
    ("Wakes later", Some([6.0, 9.0])),
];

fn pose(fall: Option<[f64; 2]>, tick: u64) -> Pose2 {
    let fallen =
        fall.map_or(0.5, |[from, to]| ((tick as f64 - from) / (to - from)).clamp(0.0, 1.0));
    Pose2::new([0.0, 1.0 - fallen as f32], 0.0)
}

/// The slots that `sample_changed` writes in each frame, at two frames a tick.
pub fn changed() -> Result {
    let mut picture = Picture::new(290.0);
    picture.legend(26.0, &[(BLUE, "Written in this frame"), (GREY, "Left as it was")]);
    let lane = |index: usize| {
        let top = 54.0 + 60.0 * index as f64;
        Plot::beside(160.0, [top, top + 36.0]).showing([0.0, f64::from(FRAMES - 1)], [0.0, 1.0])
    };

    let (mut clock, mut bodies, mut ids) = (Clock::new(Rate::hz(50)?), Bodies::new(), Vec::new());
    for (index, (name, fall)) in FALLS.into_iter().enumerate() {
        ids.push(bodies.insert(pose(fall, 0), Mode::Interpolate)?);
        picture.text(TEXT, [24.0, lane(index).top + 22.0], name);
    }
    picture.text(TEXT, [24.0, 242.0], "Slots written");

    let mut drawn = [Pose2::<f32>::default(); FALLS.len()];
    for column in (0..FRAMES).map(f64::from) {
        clock.begin_frame(Duration::from_millis(10));
        while let Some(tick) = clock.next_tick() {
            bodies.record_many(
                tick,
                &ids,
                &FALLS.map(|(_, fall)| pose(fall, tick.number())),
                None,
            )?;
        }
        let written: Vec<_> = bodies.sample_changed(clock.end_frame(), &mut drawn)?.collect();
        for (index, pose) in drawn.iter().enumerate() {
            let (ink, radius) = if written.contains(&index) { (BLUE, 5.0) } else { (GREY, 2.0) };
            picture.dots(ink, radius, &[lane(index).at([column, pose.position[1].into()])]);
        }
        picture.centred(TEXT, [lane(0).at([column, 0.0])[0], 242.0], &written.len().to_string());
    }
    picture.centred(GREY, [360.0, 272.0], "Each column is a frame. A dot shows a body's height.");
    Ok(picture)
}
