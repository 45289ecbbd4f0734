//! Easings, tweens, timelines and tracks.

use std::time::Duration;

use midstep::{Easing, Key, Span, Tangent, Timeline, Track, Tween};

use crate::Result;
use crate::plot::{Plot, sampled};
use crate::svg::{BLUE, FAINT, GREEN, GREY, ORANGE, Picture, TEXT, ball};

fn ms(millis: f64) -> Duration {
    Duration::from_secs_f64(millis / 1e3)
}

pub fn easings() -> Result {
    let rows = [
        ["linear", "quad-in", "quad-out", "quad-in-out", "ease"],
        ["expo-out", "back-out", "elastic-out", "bounce-out", "spring(1 100 10 0)"],
    ];
    let mut picture = Picture::new(300.0);
    for (names, heights) in rows.into_iter().zip([[32.0, 122.0], [162.0, 282.0]]) {
        for (index, name) in names.into_iter().enumerate() {
            let easing: Easing = name.parse()?;
            let top = (heights[1] - heights[0]) / 86.0;
            let plot = Plot::column(index, 5, heights).showing([0.0, 1.0], [0.0, top]);
            let curve = sampled(66, 1.0, |t| plot.at([t, easing.ease(t)]));
            plot.title(&mut picture, name);
            plot.axes(&mut picture);
            picture.dashed(FAINT, &plot.level(1.0));
            picture.line(BLUE, 2.0, &curve);
            // The ball rests at the end before it starts again.
            let beside = sampled(100, 1.5, |t| plot.at([1.08, easing.ease(t.min(1.0))]));
            picture.moving(&ball(BLUE, 5.0), 2.0, &beside);
        }
    }
    Ok(picture)
}

pub fn tween() -> Result {
    let tween = Tween::new(0.0, 1.0, ms(1000.0))?.with_easing(Easing::CUBIC_IN_OUT);
    let tween = tween.with_delay(ms(500.0)).with_repeat_delay(ms(600.0));
    let mut tween = tween.with_repeats(1).with_ping_pong();

    let mut picture = Picture::new(180.0);
    let plot = Plot::beside(70.0, [40.0, 156.0]).showing([0.0, 3600.0], [0.0, 1.0]);
    let ends = [0.0, 500.0, 1500.0, 2100.0, 3100.0, 3600.0];
    let names = ["delay", "first pass", "repeat delay", "second pass", "finished"];
    for (span, name) in ends.windows(2).zip(names) {
        picture.line(FAINT, 1.0, &plot.upright(span[0]));
        picture.centred(TEXT, plot.at([(span[0] + span[1]) / 2.0, 1.14]), name);
    }
    for (value, name) in [(0.0, "from"), (1.0, "to")] {
        picture.text(GREY, [24.0, plot.at([0.0, value])[1] + 4.0], name);
    }
    let curve = sampled(180, 3600.0, |time| {
        tween.seek(ms(time));
        plot.at([time, tween.value()])
    });
    picture.line(BLUE, 2.0, &curve);
    picture.moving(&ball(BLUE, 6.0), 3.6, &curve);
    Ok(picture)
}

pub fn retarget() -> Result {
    let mut picture = Picture::new(190.0);
    for (index, (ink, name)) in [(ORANGE, "A new tween"), (BLUE, "retarget")].iter().enumerate() {
        let plot = Plot::column(index, 2, [36.0, 170.0]).showing([0.0, 1500.0], [0.0, 1.0]);
        let mut tween = Tween::new(0.0, 1.0, ms(1000.0))?.with_easing(Easing::SINE_IN_OUT);
        let mut at = |time| {
            tween.seek(ms(time));
            plot.at([time, tween.value()])
        };
        picture.dashed(GREY, &sampled(30, 1000.0, &mut at));
        let mut curve = sampled(25, 500.0, at);
        let turn = plot.at([500.0, tween.value()]);
        if index == 0 {
            tween = Tween::new(tween.value(), 0.0, ms(1000.0))?.with_easing(Easing::QUAD_OUT);
        } else {
            tween.retarget(0.0, ms(1000.0))?;
        }
        curve.extend(sampled(50, 1000.0, |time| {
            tween.seek(ms(time));
            plot.at([500.0 + time, tween.value()])
        }));
        plot.title(&mut picture, name);
        plot.axes(&mut picture);
        picture.line(ink, 2.0, &curve);
        picture.dots(TEXT, 4.0, &[turn]);
        picture.anchored(GREY, [turn[0] - 8.0, turn[1] - 6.0], "end", "new target");
    }
    Ok(picture)
}

pub fn parts() -> Result {
    let mut intro = Timeline::new();
    let slide = Tween::new(0.0, 1.0, ms(400.0))?.with_easing(Easing::CUBIC_OUT);
    let slide = intro.add(Duration::ZERO, slide)?;
    let fade = intro.add(slide.end() - ms(200.0), Tween::new(0.0, 1.0, ms(400.0))?)?;
    intro.mark(slide.end(), "landed")?;

    let mut picture = Picture::new(224.0);
    let whole = Plot::beside(100.0, [34.0, 200.0]).showing([0.0, 640.0], [0.0, 1.0]);
    for time in sampled(3, 600.0, |time| time) {
        picture.line(FAINT, 1.0, &whole.upright(time));
        picture.centred(GREY, whole.at([time, 1.06]), &format!("{time} ms"));
    }
    // There and back, in slow motion.
    let times = sampled(200, 1200.0, |time| time.min(1200.0 - time));
    let playhead: Vec<_> = times.iter().map(|&time| whole.at([time, 1.0])).collect();
    picture.moving(r#"<path class="t" d="M0,0v166"/>"#, 5.0, &playhead);
    for (part, ink, name, top) in [(&slide, BLUE, "slide", 46.0), (&fade, GREEN, "fade", 110.0)] {
        let plot = Plot::beside(whole.left, [top, top + 44.0]).showing([0.0, 640.0], [0.0, 1.0]);
        let mut at = |time| {
            intro.seek(ms(time));
            plot.at([time, intro.value(part)])
        };
        let [start, end] = [part.start(), part.end()].map(|time| time.as_secs_f64() * 1e3);
        picture.text(ink, [24.0, top + 26.0], name);
        picture.dashed(ink, &[at(0.0), at(start)]);
        picture.dashed(ink, &[at(end), at(600.0)]);
        picture.line(ink, 3.0, &sampled(30, end - start, |time| at(start + time)));
        picture.moving(&ball(ink, 6.0), 5.0, &times.iter().map(|&t| at(t)).collect::<Vec<_>>());
    }
    picture.text(ORANGE, [24.0, 188.0], "marker");
    for (time, name) in intro.markers() {
        let [x, _] = whole.at([time.as_secs_f64() * 1e3, 0.0]);
        picture.dots(ORANGE, 5.0, &[[x, 184.0]]);
        picture.text(ORANGE, [x + 10.0, 188.0], name);
    }
    Ok(picture)
}

/// The same keys under each of several rules.
fn tracks(rules: &[(&str, Span, Tangent<f64>)]) -> Result {
    let keys = [[0.0, 0.0], [1.0, 0.25], [1.6, 1.0], [3.0, 1.0], [4.0, 0.2]];
    let mut picture = Picture::new(180.0);
    for (index, (name, span, tangent)) in rules.iter().enumerate() {
        let plot = Plot::column(index, rules.len(), [36.0, 160.0]);
        let plot = plot.showing([-0.4, 4.3], [-0.15, 1.2]);
        let key = |[t, v]: [f64; 2]| Key::new(t, v, span.clone()).with_tangents(*tangent, *tangent);
        let track = Track::new(keys.map(key))?;
        plot.title(&mut picture, name);
        plot.axes(&mut picture);
        picture.line(BLUE, 2.0, &sampled(160, 4.0, |t| plot.at([t, track.sample(t)])));
        for (index, &[time, value]) in keys.iter().enumerate() {
            if let (Span::Cubic, Some([slope, _])) = (span, track.slopes(index)) {
                let handle = [-0.25, 0.25].map(|reach| [time + reach, value + slope * reach]);
                picture.line(ORANGE, 1.5, &plot.all(&handle));
            }
        }
        picture.dots(TEXT, 3.5, &plot.all(&keys));
    }
    Ok(picture)
}

pub fn spans() -> Result {
    tracks(&[
        ("Step", Span::Step, Tangent::Auto),
        ("Linear", Span::Linear, Tangent::Auto),
        ("Eased (back-out)", Span::Eased(Easing::BACK_OUT), Tangent::Auto),
        ("Cubic", Span::Cubic, Tangent::Auto),
    ])
}

pub fn tangents() -> Result {
    tracks(&[
        ("Auto", Span::Cubic, Tangent::Auto),
        ("Monotone", Span::Cubic, Tangent::Monotone),
        ("Flat", Span::Cubic, Tangent::Flat),
    ])
}
