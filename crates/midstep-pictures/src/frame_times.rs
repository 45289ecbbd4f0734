//! Uneven frame times and uneven packets, before and after they are steadied.

use std::time::Duration;

use midstep::{Pacer, Rate};
use midstep_judder::{DisplayKind, LinkKind, Playback};

use crate::Result;
use crate::plot::Plot;
use crate::svg::{BLUE, FAINT, GREY, ORANGE, Picture};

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
