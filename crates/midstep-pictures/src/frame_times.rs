//! Uneven frame times and uneven packets, before and after they are steadied.

use std::time::Duration;

use midstep::{Clock, Mode, Pacer, Rate, Tracked};
use midstep_judder::{DisplayKind, LinkKind, Playback};

use crate::Result;
use crate::plot::Plot;
use crate::svg::{BLUE, FAINT, GREY, ORANGE, Picture};

pub fn judder() -> Result {
    let mut picture = Picture::new(180.0);
    let lanes = [(Mode::None, ORANGE, 52.0), (Mode::Interpolate, BLUE, 118.0)];
    for (mode, ink, y) in lanes {
        // The body moves one unit in each ms, so its position is the time that it shows.
        let (mut clock, period) = (Clock::new(Rate::hz(50)?), Rate::hz(60)?.step());
        let mut body = Tracked::new(0.0).with_mode(mode);
        let mut next_frame = |elapsed| {
            let frame = clock.advance(elapsed, |tick| {
                body.record(tick, tick.time().as_secs_f64() * 1e3);
            });
            body.sample(frame)
        };
        let first = next_frame(Duration::from_millis(59));
        let plot = Plot::beside(140.0, [y, y]).showing([first, first + 166.0], [0.0, 1.0]);
        picture.text(ink, [24.0, y + 4.0], &format!("{mode:?}"));
        picture.line(FAINT, 1.0, &plot.level(0.0));
        picture.dots(ink, 6.0, &[plot.at([first, 0.0])]);
        let mut last = first;
        for _ in 0..9 {
            let drawn = next_frame(period);
            let error = drawn - last - period.as_secs_f64() * 1e3;
            let label = if error.abs() < 0.05 { "0".into() } else { format!("{error:+.1}") };
            let [x, _] = plot.at([(last + drawn) / 2.0, 0.0]);
            picture.centred(ink, [x, y - if drawn == last { 26.0 } else { 8.0 }], &label);
            picture.dots(ink, 6.0, &[plot.at([drawn, 0.0])]);
            last = drawn;
        }
    }
    let caption = "Where a body is drawn in ten frames, with the error of each move in ms.";
    picture.centred(GREY, [360.0, 160.0], caption);
    Ok(picture)
}

pub fn pacing() -> Result {
    let capture = "vsync-59.94".parse::<DisplayKind>()?.capture(200, 1)?;
    let mut picture = Picture::new(220.0);
    let plot = Plot::beside(76.0, [20.0, 176.0]).showing([120.0, 199.0], [13.5, 20.0]);
    for millis in [14.0, 16.0, 18.0, 20.0] {
        let ends = plot.level(millis);
        picture.line(FAINT, 1.0, &ends);
        picture.text(GREY, [24.0, ends[0][1] + 4.0], &format!("{millis} ms"));
    }
    let (mut pacer, mut measured, mut paced) = (Pacer::new(), Vec::new(), Vec::new());
    for (index, frame) in capture.frames().iter().enumerate() {
        let millis = frame.frame_time_ms;
        let steadied = pacer.pace(Duration::from_secs_f64(millis / 1e3));
        measured.push(plot.at([index as f64, millis]));
        paced.push(plot.at([index as f64, steadied.as_secs_f64() * 1e3]));
    }
    picture.line(ORANGE, 1.0, &measured[120..]);
    picture.dots(ORANGE, 2.5, &measured[120..]);
    picture.line(BLUE, 3.0, &paced[120..]);
    picture.legend(202.0, &[(ORANGE, "measured frame times"), (BLUE, "after the pacer")]);
    Ok(picture)
}

pub fn playout() -> Result {
    let trace = LinkKind::Lossy.trace(1);
    let playback = Playback::new(&trace, Rate::hz(144)?, None)?;
    let frames = &playback.frames[2880..3040];
    let (start, end) = (frames[0].client_ms, frames[frames.len() - 1].client_ms);
    let now = |client_ms: f64| client_ms - trace.least_delay_ms();

    let mut picture = Picture::new(280.0);
    let plot = Plot::column(0, 1, [20.0, 220.0]);
    let plot = plot.showing([start, end], [frames[0].drawn_ms, now(end)]);
    let newest = frames.windows(2).filter(|pair| pair[0].newest_ms != pair[1].newest_ms);
    let steps = newest.flat_map(|p| [p[0].newest_ms, p[1].newest_ms].map(|y| [p[1].client_ms, y]));
    let drawn: Vec<_> = frames.iter().map(|frame| [frame.client_ms, frame.drawn_ms]).collect();
    plot.axes(&mut picture);
    picture.dashed(GREY, &plot.all(&[[start, now(start)], [end, now(end)]]));
    picture.line(ORANGE, 2.0, &plot.all(&steps.collect::<Vec<_>>()));
    picture.line(BLUE, 2.5, &plot.all(&drawn));
    picture.text(GREY, [plot.left + 8.0, plot.top + 10.0], "position of a steady runner");
    picture.anchored(GREY, [plot.right, plot.bottom + 16.0], "end", "time");
    let names = [(GREY, "on the server"), (ORANGE, "newest packet"), (BLUE, "playout")];
    picture.legend(262.0, &names);
    Ok(picture)
}
