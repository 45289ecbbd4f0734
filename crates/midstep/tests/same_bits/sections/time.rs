//! The clock and the pacer.

use std::time::Duration;

use midstep::{Clock, Pacer, Rate};

use super::probe::Probe;

fn rate(probe: &mut Probe) -> Rate {
    let (ticks, seconds) = probe.pick(&[(30, 1), (60, 1), (60_000, 1001), (144, 1)]);
    Rate::ratio(ticks, seconds).unwrap()
}

pub fn clock(probe: &mut Probe) {
    let mut clock = Clock::new(rate(probe));
    probe.repeat(1500, 0.0, |probe| {
        match probe.below(40) {
            0 => clock.set_rate(rate(probe)),
            1 => clock.set_time_scale(3.0 * probe.unit()).unwrap(),
            2 => clock.set_tick(probe.pick(&[0, 1 << 33, 1 << 60])),
            3 => clock.single_step(),
            _ => {}
        }
        let frame = clock.advance(probe.elapsed(), |_| {});
        let tick = frame.last_tick();
        probe.note((tick.number(), tick.dt(), frame.alpha_f64()));
        let times = [tick.time(), frame.time(), frame.elapsed(), frame.dropped()];
        probe.note(times.map(|time| time.as_nanos()));
    });
}

pub fn pacer(probe: &mut Probe) {
    let mut pacer = Pacer::new();
    probe.repeat(24, 0.0, |probe| {
        let (refresh, mut error) = (rate(probe), 0.0);
        pacer.set_refresh_rate(probe.pick(&[None, Some(refresh)]));
        pacer.set_vsync(probe.pick(&[None, Some(true), Some(false)]));
        let (noise, misses) = (probe.pick(&[0.0, 5e5, 4e6]), probe.pick(&[0.0, 0.03]));
        for _ in 0..200 {
            let refreshes = if probe.unit() < misses { probe.pick(&[2.0, 9.0]) } else { 1.0 };
            let before = std::mem::replace(&mut error, noise * probe.unit());
            let nanos = refreshes * 1e9 / refresh.as_hz() + error - before;
            let given = pacer.pace(Duration::from_nanos(nanos as u64));
            probe.note((given.as_nanos(), pacer.locked_period().is_some()));
        }
    });
}
