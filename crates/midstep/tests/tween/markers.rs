//! A timeline's markers.

use std::time::Duration;

use midstep::Timeline;

use crate::{cut, ms};

fn marked(length: u64, times: &[u64]) -> Timeline {
    let mut timeline = Timeline::new().with_duration(ms(length));
    for (index, &time) in times.iter().enumerate() {
        timeline.mark(ms(time), index.to_string()).unwrap();
    }
    timeline
}

fn fired(timeline: &mut Timeline, frames: impl IntoIterator<Item = Duration>) -> String {
    let mut names = String::new();
    for frame in frames {
        let played = timeline.advance(frame);
        names.extend(timeline.crossed(&played));
    }
    names
}

#[test]
fn each_fires_once_a_pass_in_order_however_long_the_frame() {
    let mut timeline = marked(1000, &[0, 400]).looping();
    assert_eq!(fired(&mut timeline, [0, 100, 300, 0, 600, 2500].map(ms)), "01010101");
    timeline.set_reversed(true);
    assert_eq!(fired(&mut timeline, [0, 100, 0, 9000, 5].map(ms)), "10101010");
}

#[test]
fn a_seek_fires_nothing_and_playback_sets_out_from_either_end() {
    let mut timeline = marked(10, &[0, 4, 10]);
    timeline.seek(ms(4));
    assert_eq!(fired(&mut timeline, [ms(99)]), "2");
    timeline.seek(ms(0));
    assert_eq!(fired(&mut timeline, [ms(0)]), "0");
    timeline.set_reversed(true);
    timeline.seek(Duration::MAX);
    assert_eq!(fired(&mut timeline, [ms(99)]), "210");
}

/// Every firing, pass by pass: its time and its name.
fn written_out(random: &mut fastrand::Rng) -> (Timeline, Vec<(u64, char)>) {
    let (length, delay, pause) = (random.u64(..6), random.u64(..3), random.u64(..3));
    let (repeats, ping_pong) = (random.u32(..4), random.bool());
    let times: Vec<u64> = (0..random.u8(..5)).map(|_| random.u64(..=length)).collect();
    let timeline = marked(length, &times).with_delay(ms(delay)).with_repeats(repeats);
    let timeline = timeline.with_repeat_delay(ms(pause));
    let mut pass: Vec<_> = times.into_iter().zip('0'..).collect();
    pass.sort_unstable();
    let mut all = Vec::new();
    for number in 0..=u64::from(repeats) {
        all.extend(
            pass.iter().map(|&(time, name)| (delay + number * (length + pause) + time, name)),
        );
        if ping_pong {
            pass = pass.iter().rev().map(|&(time, name)| (length - time, name)).collect();
        }
    }
    (if ping_pong { timeline.with_ping_pong() } else { timeline }, all)
}

#[test]
fn any_frames_fire_the_markers_as_written_out_there_and_back() {
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..3000 {
        let (mut timeline, mut all) = written_out(&mut random);
        if random.bool() {
            let (start, mut outer) = (random.u64(..3), Timeline::new());
            outer.add(ms(start), timeline).unwrap();
            all.iter_mut().for_each(|(time, _)| *time += start);
            timeline = outer;
        }
        let stop = random.u64(..40);
        let due = all.iter().filter(|(time, _)| *time <= stop).map(|(_, name)| name);
        let there = fired(&mut timeline, cut(ms(stop), &mut random));
        assert_eq!(there, due.clone().collect::<String>(), "{timeline:?}");
        timeline.set_reversed(true);
        let back = fired(&mut timeline, cut(ms(stop), &mut random));
        assert_eq!(back, due.rev().collect::<String>(), "{timeline:?}");
        assert!(timeline.is_finished());
    }
}

#[test]
fn nested_markers_are_merged_in_order_of_time() {
    let mut outer = Timeline::new();
    outer.mark(ms(15), "a").unwrap();
    outer.add(ms(10), marked(10, &[2, 5]).with_repeats(1)).unwrap();
    let listed = outer.markers().map(|(time, name)| (time.as_millis(), name));
    assert!(listed.eq([(12, "0"), (15, "a"), (15, "1"), (22, "0"), (25, "1")]));
}

#[test]
fn limits_are_refused_and_change_nothing() {
    let mut timeline = marked(10, &[3]);
    let (before, busy) = (timeline.clone(), marked(1, &[0]).with_repeats(u32::MAX));
    assert!(timeline.add(ms(0), &busy).unwrap_err().to_string().starts_with("markers: "));
    assert!(timeline.stagger(ms(0), ms(9), [&before, &busy]).is_err());
    assert!(timeline.mark(ms(99), "x".repeat(257)).unwrap_err().to_string().starts_with("name: "));
    assert_eq!(timeline, before);

    let played = timeline.advance(ms(5));
    assert_eq!(Timeline::new().crossed(&played).count(), 0);
}
