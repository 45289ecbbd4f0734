//! One sender, drawn by three clients over the same bad link.

mod link;
mod motion;
mod record;

use std::f64::consts::TAU;
use std::time::Duration;

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, Vec2, vec2};
use midstep::{Clock, Rate};

use super::{About, Page};
use crate::input::number;
use crate::look::{Palette, Plane, Point, card, mark};
use crate::time;
use link::{Link, Packet};
use motion::Client;
use record::{Picture, Record};

pub const ABOUT: About = About {
    slug: "remote",
    tab: "Remote",
    key: egui::Key::Num8,
    headline: "Smooth motion from packets that come late",
    explanation: "A server sends a ball's position in each tick, over a link that delays and loses \
        packets. A playout draws a little behind them, and finds out for itself how far that must be.",
    source: include_str!("motion.rs"),
    tick_rate: 20,
    speed: 1.0,
};

const NAMES: [&str; 3] = ["Newest packet", "Fixed delay", "Adaptive delay"];
/// The seconds in which the ball goes round.
const LAP: f64 = 3.0;
/// The seconds for which a frame's mark stays on the ring.
const TRAIL: f64 = 1.5;

fn colours(palette: Palette) -> [Color32; 3] {
    [palette.red, palette.amber, palette.green]
}

/// Where the sender has its ball: on the unit circle, going clockwise from the top.
fn truth(seconds: f64) -> Point {
    (seconds / LAP * TAU).sin_cos().into()
}

pub struct RemotePage {
    link: Link,
    fixed_ms: u32,
    /// There is none until the first frame.
    run: Option<Run>,
}

/// All that starts again when the tick rate changes.
struct Run {
    now: Duration,
    newest: Option<Packet>,
    fixed: Client,
    adaptive: Client,
    pictures: [Option<Picture>; 3],
    record: Record,
}

impl Default for RemotePage {
    fn default() -> Self {
        Self { link: Link::default(), fixed_ms: 100, run: None }
    }
}

impl Run {
    fn new(rate: Rate) -> Self {
        let ([fixed, adaptive], record) = ([rate; 2].map(Client::new), Record::default());
        Self { now: Duration::ZERO, newest: None, fixed, adaptive, pictures: [None; 3], record }
    }

    fn draw(&mut self, packets: &[Packet], now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.newest = packets.iter().copied().chain(self.newest).max_by_key(|packet| packet.tick);
        let newest = self.newest.map(|p| Picture { time: p.sent, position: p.position });
        let [fixed, adaptive] = [&mut self.fixed, &mut self.adaptive].map(|client| {
            let position = client.frame(packets, elapsed)?;
            let (tick, fraction) = client.playout.drawn()?;
            let time = (tick as f64 + fraction) / client.playout.rate().as_hz();
            Some(Picture { time, position })
        });
        self.pictures = [newest, fixed, adaptive];
        self.record.drawn(now.as_secs_f64(), self.pictures);
    }
}

impl Page for RemotePage {
    fn frame(&mut self, clock: &mut Clock, elapsed: Duration) {
        if self.run.take_if(|run| run.fixed.playout.rate() != clock.rate()).is_some() {
            time::rewind(clock);
            self.link.restart();
        }
        let run = self.run.get_or_insert_with(|| Run::new(clock.rate()));
        let delay = Duration::from_millis(self.fixed_ms.into());
        run.fixed.playout.set_delay_bounds(delay..=delay).expect("the slider holds it under 60 s");
        let now = clock.advance(elapsed, |_| {}).time();
        if now <= run.now {
            return;
        }
        // The clock's own ticks run a step ahead of the picture, too early to meet an outage.
        let hz = clock.rate().as_hz();
        let [first, last] = [run.now, now].map(|time| (time.as_secs_f64() * hz) as u64);
        for tick in first + 1..=last {
            let sent = tick as f64 / hz;
            run.record.sent(self.link.send(tick, sent, truth(sent)));
        }
        run.draw(&self.link.deliver(now.as_secs_f64()), now);
    }

    fn restart(&mut self, clock: &Clock) {
        self.link.restart();
        self.run = Some(Run::new(clock.rate()));
    }

    fn scene(&mut self, ui: &mut Ui, height: f32) {
        let Some(run) = &self.run else { return };
        let across = if card::fit_across(ui, 2) { 4 } else { 2 };
        let upper = if across == 4 { card::in_view(ui, (height * 0.5).max(230.0)) } else { 400.0 };
        card::fixed(ui, "", upper, |ui| {
            let (canvas, _) = mark::canvas(ui, "Rings", Sense::hover());
            let size = canvas.rect.size() / vec2(across as f32, (4 / across) as f32);
            for (index, client) in [None, Some(0), Some(1), Some(2)].into_iter().enumerate() {
                let place = vec2((index % across) as f32, (index / across) as f32);
                let cell = Rect::from_min_size(canvas.rect.min + place * size, size);
                ring(ui, cell.shrink2(vec2(0.0, 4.0)), run, client);
            }
        });
        let lower = (height - upper - card::GAP).max(220.0);
        card::fixed(ui, "Lag behind the sender, in ms", lower, |ui| {
            run.record.plot(ui, run.now.as_secs_f64());
        });
    }

    fn side(&mut self, ui: &mut Ui) {
        let Some(run) = &self.run else { return };
        card::fitted(ui, "The link", |ui| self.link.controls(ui, run.now.as_secs_f64()));
        card::fitted(ui, "The playouts", |ui| {
            ui.add(number::slider(&mut self.fixed_ms, 0..=500).suffix(" ms").text("Fixed delay"));
            let playout = &run.adaptive.playout;
            let (delay, counts) = (playout.delay().as_millis(), playout.counts());
            ui.label(format!("The adaptive delay is {delay} ms."));
            let (received, late, lost) = (counts.received, counts.late, counts.lost);
            mark::hint(ui, format!("{received} packets came, {late} too late. {lost} are lost."));
        });
    }
}

/// One client's picture, or with `None` the sender's. Each frame leaves a mark, so even motion
/// leaves even marks.
fn ring(ui: &Ui, cell: Rect, run: &Run, client: Option<usize>) {
    let (palette, painter, now) = (Palette::of(ui), ui.painter(), run.now.as_secs_f64());
    let (name, colour) =
        client.map_or(("Sender", palette.blue), |c| (NAMES[c], colours(palette)[c]));
    let board = Rect::from_x_y_ranges(cell.x_range(), cell.top() + 20.0..=cell.bottom() - 36.0);
    let side = (board.size().min_elem() - 28.0).max(10.0);
    let plane =
        Plane::new(Rect::from_center_size(board.center(), Vec2::splat(side)), [-1.0; 2], [1.0; 2]);
    mark::caption(painter, cell.center_top(), Align2::CENTER_TOP, name, colour);
    painter.circle_stroke(board.center(), side / 2.0, Stroke::new(1.0, palette.line));
    painter.circle_stroke(plane.screen(truth(now)), 9.0, Stroke::new(1.0, palette.muted));

    let frames = run.record.of(client.unwrap_or(0)).rev();
    for (then, picture) in frames.take_while(|(then, _)| now - then < TRAIL).take(200) {
        let at = plane.screen(client.map_or(truth(then), |_| picture.position));
        let inwards = (board.center() - at).normalized() * 5.0;
        let faded = colour.gamma_multiply((1.0 - (now - then) / TRAIL) as f32);
        painter.line_segment([at - inwards, at + inwards], Stroke::new(1.0, faded));
    }
    let position = client.map_or(Some(truth(now)), |c| Some(run.pictures[c]?.position));
    if let Some(at) = position.map(|position| plane.screen(position)) {
        mark::ball(painter, at, 9.0, colour);
        mark::name(ui, &format!("{name} ball"), at);
    }
    if let Some([lag, uneven]) = client.and_then(|client| run.record.scores(client)) {
        let lines = [
            format!("{:.0} ms behind", lag * 1e3),
            format!("{:.0}% of frames uneven", uneven * 100.0),
        ];
        for (text, rise) in lines.iter().zip([18.0, 2.0]) {
            let foot = cell.center_bottom() - vec2(0.0, rise);
            mark::caption(painter, foot, Align2::CENTER_BOTTOM, text, palette.muted);
        }
        mark::name(ui, &format!("{name}: {}", lines.join(", ")), cell.center_bottom());
    }
}
