//! A client that draws frames while packets come. Times are in ms.

use std::path::PathBuf;
use std::time::Duration;

use fastrand::Rng;
use midstep::{Arrival, Playout, Rate};

const CAPTURES: [&str; 4] = [
    "capframex-re2-uncapped.csv",
    "ocat-metro-uncapped.csv",
    "presentmon-1.x-csgo-118fps.csv",
    "presentmon-1.x-farcry-120hz-display.csv",
];

/// Frame times, which repeat.
pub struct Frames {
    name: String,
    times: Vec<f64>,
}

impl Frames {
    pub fn steady(fps: f64) -> Self {
        Self { name: format!("{fps} fps"), times: vec![1e3 / fps] }
    }

    pub fn synthetic() -> [Self; 3] {
        let mut rng = Rng::with_seed(1);
        let times = (0..997).map(|_| 4.0 + 26.0 * rng.f64() * rng.f64()).collect();
        [Self::steady(60.0 / 1.001), Self::steady(144.0), Self { name: "uneven".into(), times }]
    }

    pub fn captured() -> Vec<Self> {
        let corpus = PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("it is set"));
        let read = |name: &str| {
            let bytes = std::fs::read(corpus.join("captures").join(name)).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            let is_time = |cell: &str| cell.eq_ignore_ascii_case("MsBetweenPresents");
            let mut rows = text.lines().skip_while(|line| !line.split(',').any(is_time));
            let column = rows.next().unwrap().split(',').position(is_time).unwrap();
            let times = rows.map(|row| row.split(',').nth(column).unwrap().parse().unwrap());
            Self { name: name.into(), times: times.collect() }
        };
        CAPTURES.map(read).into()
    }

    pub fn longest(&self) -> f64 {
        self.times.iter().copied().fold(0.0, f64::max)
    }
}

/// When a packet arrives, and its tick number.
pub type Packet = (f64, u64);

/// The packets of a 20 Hz sender, where `delay` is given the time of sending and `None` is a loss.
pub fn sent(seconds: u64, mut delay: impl FnMut(f64) -> Option<f64>) -> Vec<Packet> {
    let packet = |tick: u64| Some((50.0 * tick as f64 + delay(50.0 * tick as f64)?, tick));
    (0..20 * seconds).filter_map(packet).collect()
}

/// The same over a link of 30 ms.
pub fn steady(seconds: u64) -> Vec<Packet> {
    sent(seconds, |_| Some(30.0))
}

/// What one frame drew.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub now: f64,
    pub elapsed: f64,
    /// In the sender's ticks.
    pub drawn: f64,
    pub delay: f64,
    pub starving: bool,
    pub jumped: bool,
}

impl Shot {
    /// How far it is behind a 20 Hz sender whose clock agrees with the client's.
    pub fn behind(&self) -> f64 {
        self.now - 50.0 * self.drawn
    }
}

pub struct Client<'a> {
    pub playout: Playout,
    pub now: f64,
    /// Those still to come, the next one last.
    packets: Vec<Packet>,
    frames: std::iter::Cycle<std::slice::Iter<'a, f64>>,
}

impl<'a> Client<'a> {
    pub fn new(frames: &'a Frames, packets: Vec<Packet>) -> Self {
        println!("frames: {}", frames.name);
        Self::at(20, frames, packets)
    }

    pub fn at(hz: u32, frames: &'a Frames, mut packets: Vec<Packet>) -> Self {
        packets.sort_by(|a, b| a.0.total_cmp(&b.0));
        packets.reverse();
        let playout = Playout::new(Rate::hz(hz).unwrap());
        Self { playout, now: 0.0, packets, frames: frames.times.iter().cycle() }
    }

    /// Draws one frame of a given length. There is no shot before the first packet.
    pub fn draw(&mut self, elapsed: f64, mut record: impl FnMut(Arrival, u64)) -> Option<Shot> {
        self.now += elapsed;
        while let Some((_, tick)) = self.packets.pop_if(|packet| packet.0 <= self.now) {
            record(self.playout.receive(tick), tick);
        }
        self.playout.advance(Duration::from_secs_f64(elapsed / 1e3));
        let (tick, fraction) = self.playout.drawn()?;
        Some(Shot {
            now: self.now,
            elapsed,
            drawn: tick as f64 + fraction,
            delay: 1e3 * self.playout.delay().as_secs_f64(),
            starving: self.playout.is_starving(),
            jumped: self.playout.jumped(),
        })
    }

    /// Draws frames up to a time, and gives what `sample` finds in each.
    pub fn watch<S, T>(
        &mut self,
        until: f64,
        state: &mut S,
        mut record: impl FnMut(&mut S, Arrival, u64),
        mut sample: impl FnMut(&mut S, &Playout) -> T,
    ) -> Vec<(Shot, T)> {
        let mut seen = Vec::new();
        while self.now < until {
            let elapsed = *self.frames.next().unwrap();
            if let Some(shot) = self.draw(elapsed, |arrival, tick| record(state, arrival, tick)) {
                seen.push((shot, sample(state, &self.playout)));
            }
        }
        seen
    }

    pub fn run(&mut self, until: f64) -> Vec<Shot> {
        self.watch(until, &mut (), |_, _, _| {}, |_, _| ()).into_iter().map(|seen| seen.0).collect()
    }
}

/// For how long the frames starved.
pub fn starved(shots: &[Shot]) -> f64 {
    shots.iter().filter(|shot| shot.starving).map(|shot| shot.elapsed).sum()
}
