//! A client that draws a ball from the packets that reach it.

use std::time::Duration;

use midstep::{Playout, Rate, Remote};

use super::link::Packet;
use crate::look::Point;

pub struct Client {
    pub playout: Playout,
    ball: Remote<Point>,
}

impl Client {
    #[rustfmt::skip]
    pub fn new(send_rate: Rate) -> Self {
        // shown {
        // One playout for each sender.
        let playout = Playout::new(send_rate);
        let ball = Remote::new();
        // }
        Self { playout, ball }
    }

    /// Where to draw the ball, once anything has arrived.
    #[rustfmt::skip]
    pub fn frame(&mut self, packets: &[Packet], elapsed: Duration) -> Option<Point> {
        let Self { playout, ball } = self;
        // shown {
        // Each frame: take whatever has arrived,
        for packet in packets {
            let arrival = playout.receive(packet.tick);
            ball.record(arrival, packet.position);
        }

        // then move the picture on, and draw.
        playout.advance(elapsed);
        ball.sample(playout)
        // }
    }
}
