//! The frame-time filters that games use today.

use std::collections::VecDeque;
use std::time::Duration;

use midstep::Rate;

/// The mean of the last `count` frame times. The window starts full of the first.
pub fn mean(count: usize) -> impl FnMut(Duration) -> Duration {
    let mut window = VecDeque::new();
    move |time| {
        window.pop_front();
        window.resize(count, time);
        window.iter().sum::<Duration>() / count as u32
    }
}

/// Times within 0.2 ms of a whole number of refreshes are snapped to it, then four are averaged.
pub fn snap_mean4(refresh: Option<Rate>) -> impl FnMut(Duration) -> Duration {
    let mut mean = mean(4);
    move |time| {
        let whole = refresh.map(|rate| {
            let refreshes = (time.as_secs_f64() * rate.as_hz()).round();
            Duration::from_secs_f64(refreshes / rate.as_hz())
        });
        let near = |whole: &Duration| whole.abs_diff(time) <= Duration::from_micros(200);
        mean(whole.filter(near).unwrap_or(time))
    }
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
