//! A UDP socket that loses and delays what it sends, since loopback alone is too good a link.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, UdpSocket};
use std::time::{Duration, Instant};

use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Result;

pub struct Link {
    socket: UdpSocket,
    held: Vec<(Instant, Vec<u8>)>,
    rng: Rng,
}

impl Link {
    /// Two sockets that talk only to each other.
    pub fn pair() -> Result<[Self; 2]> {
        let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
        let [a, b] = [bind()?, bind()?];
        for (near, far) in [(&a, &b), (&b, &a)] {
            near.connect(far.local_addr()?)?;
            near.set_nonblocking(true)?;
        }
        let link = |socket, seed| Self { socket, held: Vec::new(), rng: Rng::with_seed(seed) };
        Ok([link(a, 1), link(b, 2)])
    }

    /// Loses one packet in twenty, and delays the others by 20 to 60 ms.
    pub fn send(&mut self, packet: &impl Serialize) -> Result<()> {
        if self.rng.u8(..20) > 0 {
            let due = Instant::now() + Duration::from_millis(self.rng.u64(20..=60));
            self.held
                .push((due, postcard::to_allocvec(packet).map_err(|error| error.to_string())?));
        }
        Ok(())
    }

    /// Sends what is due, and gives the packets that have come. `None` means that the other side
    /// has closed its socket.
    pub fn poll<T: DeserializeOwned>(&mut self) -> Result<Option<Vec<T>>> {
        let mut due = self.held.extract_if(.., |(due, _)| *due <= Instant::now());
        let mut result = due.try_for_each(|(_, bytes)| self.socket.send(&bytes).map(drop));
        let (mut packets, mut buffer) = (Vec::new(), [0; 1500]);
        loop {
            match result.map_err(|error| (error.kind(), error)) {
                Ok(()) => {}
                Err((ErrorKind::WouldBlock, _)) => return Ok(Some(packets)),
                Err((ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset, _)) => {
                    return Ok(None);
                }
                Err((_, error)) => return Err(error.into()),
            }
            let received = self.socket.recv(&mut buffer);
            result =
                received.map(|size| packets.extend(postcard::from_bytes(&buffer[..size]).ok()));
        }
    }
}
