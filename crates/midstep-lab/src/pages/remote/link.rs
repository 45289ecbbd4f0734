//! A simulated network, which delays, reorders and loses packets.

use egui::Ui;

use crate::input::number;
use crate::look::Point;

/// The seconds for which an outage loses every packet.
const OUTAGE: f64 = 1.0;

#[derive(Clone, Copy)]
pub struct Packet {
    pub tick: u64,
    pub position: Point,
    /// In seconds, as `arrives` is.
    pub sent: f64,
    /// `None` if it is lost.
    pub arrives: Option<f64>,
}

pub struct Link {
    delay_ms: u32,
    jitter_ms: u32,
    loss_percent: u32,
    down_until: f64,
    on_the_way: Vec<Packet>,
    random: fastrand::Rng,
}

impl Default for Link {
    fn default() -> Self {
        let (on_the_way, random) = (Vec::new(), fastrand::Rng::with_seed(1));
        Self { delay_ms: 30, jitter_ms: 160, loss_percent: 5, down_until: 0.0, on_the_way, random }
    }
}

impl Link {
    /// Empties the link, and keeps its settings.
    pub fn restart(&mut self) {
        let Self { delay_ms, jitter_ms, loss_percent, .. } = *self;
        *self = Self { delay_ms, jitter_ms, loss_percent, ..Self::default() };
    }

    /// Gives the packet as the link will treat it.
    pub fn send(&mut self, tick: u64, sent: f64, position: Point) -> Packet {
        let ms = f64::from(self.delay_ms) + f64::from(self.jitter_ms) * self.random.f64();
        let is_lost = self.random.u32(..100) < self.loss_percent || sent < self.down_until;
        let packet = Packet { tick, position, sent, arrives: (!is_lost).then(|| sent + ms / 1e3) };
        self.on_the_way.extend(packet.arrives.map(|_| packet));
        packet
    }

    /// The packets that have come by `now`, in the order in which they came.
    pub fn deliver(&mut self, now: f64) -> Vec<Packet> {
        let arrival = |packet: &Packet| packet.arrives.unwrap_or(f64::INFINITY);
        self.on_the_way.sort_by(|a, b| arrival(a).total_cmp(&arrival(b)));
        let count = self.on_the_way.partition_point(|packet| arrival(packet) <= now);
        self.on_the_way.drain(..count).collect()
    }

    pub fn controls(&mut self, ui: &mut Ui, now: f64) {
        ui.add(number::slider(&mut self.delay_ms, 0..=300).suffix(" ms").text("Link delay"));
        ui.add(number::slider(&mut self.jitter_ms, 0..=300).suffix(" ms").text("Link jitter"));
        ui.add(number::slider(&mut self.loss_percent, 0..=50).suffix("%").text("Loss"));
        let outage = egui::Button::new("Cut the link for a second").selected(now < self.down_until);
        if ui.add(outage).clicked() {
            self.down_until = now + OUTAGE;
        }
    }
}
