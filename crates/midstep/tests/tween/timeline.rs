//! Parts on a timeline.

use std::time::Duration;

use midstep::{Easing, Key, Part, Sequence, Span, Timeline, Track, Tween};

use crate::{cut, ms, tween};

#[test]
fn a_staggered_list_reverses_last_row_first() {
    let mut list = Timeline::new();
    let rows = list.stagger(ms(0), ms(100), vec![tween(0.0, 1.0, 400); 5]).unwrap();
    assert!(list.advance(ms(800)).just_finished());
    list.set_reversed(true);
    list.advance(ms(100));
    assert!(rows.iter().map(|row| list.value(row)).eq([1.0, 1.0, 1.0, 1.0, 0.75]));
}

#[test]
fn a_jump_is_held_back_until_its_part_starts_even_when_nested() {
    let mut inner = Timeline::new();
    let shown = inner.add(ms(0), tween(0.0, 1.0, 0)).unwrap();
    let mut outer = Timeline::new().with_duration(ms(20));
    let inner = outer.add(ms(10), inner).unwrap();
    let at = |time| (outer.seek(ms(time)), outer.value(&inner).value(&shown)).1;
    assert_eq!([20, 10, 9, 0].map(at), [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_shared_track_reaches_each_key_at_its_time() {
    let last = f64::from(2.1_f32) + 1e-10;
    let keys = [(0.0, 0.0), (1.14, 1.0), (last, 2.0)].map(|(t, v)| Key::new(t, v, Span::Step));
    let track = Track::new(keys).unwrap();
    let mut timeline = Timeline::new();
    let part = timeline.add(ms(0), &track).unwrap();
    let values = [1139, 1, 9999].map(|step| (timeline.advance(ms(step)), timeline.value(&part)).1);
    assert_eq!(values, [0.0, 1.0, 2.0]);
    assert_eq!(track.sample(timeline.seconds()), 2.0);
}

#[test]
fn a_part_that_never_ends_is_refused() {
    let mut timeline = Timeline::new();
    let looping = timeline.add(ms(0), tween(0.0, 1.0, 5).looping());
    assert!(looping.unwrap_err().to_string().contains("never ends"));
    assert!(timeline.add(Duration::MAX, tween(0.0, 1.0, 5)).is_err());
    assert!(timeline.add(ms(0), Track::new([Key::new(1e300, 0.0, Span::Step)]).unwrap()).is_err());
    assert!(timeline.stagger(ms(0), Duration::MAX, vec![tween(0.0, 1.0, 5); 3]).is_err());
    assert!(timeline.stagger(ms(0), ms(1), std::iter::repeat(&tween(0.0, 1.0, 5))).is_err());
    assert_eq!(timeline, Timeline::new());
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Group {
    pub(crate) timeline: Timeline,
    slide: Part<Tween<[f32; 2]>>,
    steps: Part<Sequence<f64>>,
    keys: Part<Track<f32>>,
    inner: Part<Timeline>,
    nested: Part<Tween<f64>>,
}

impl Group {
    pub(crate) fn new(random: &mut fastrand::Rng) -> Self {
        let mut any = || random.u64(..5);
        let (mut timeline, mut inner) = (Timeline::new(), Timeline::new());
        let slide = Tween::new([0.0, 1.0], [8.0, -3.0], ms(any())).unwrap();
        let slide = slide.with_easing(Easing::BACK_OUT).with_repeats(any() as u32);
        let slide = timeline.add(ms(any()), slide.with_repeat_delay(ms(any()))).unwrap();
        let steps = Sequence::new([tween(0.0, 1.0, any()), tween(5.0, 6.0, any())]).unwrap();
        let steps = timeline.add(slide.end(), steps.with_ping_pong().with_repeats(1)).unwrap();
        let keys = [(0.0, 1.0), (0.003, 4.0)].map(|(t, v)| Key::new(t, v, Span::Linear));
        let keys = timeline.add(slide.start(), Track::new(keys).unwrap()).unwrap();
        let nested = inner.add(ms(any()), tween(2.0, 3.0, any())).unwrap();
        inner.mark(nested.end(), "nested").unwrap();
        let inner = timeline.add(ms(any()), inner.with_delay(ms(any())).with_repeats(2)).unwrap();
        timeline = timeline.with_delay(ms(any())).with_repeat_delay(ms(any())).with_repeats(2);
        timeline = if any() < 2 { timeline.with_ping_pong() } else { timeline };
        Self { timeline, slide, steps, keys, inner, nested }
    }

    pub(crate) fn values(&self) -> ([f32; 2], f64, f32, f64) {
        let Self { timeline, slide, steps, keys, inner, nested } = self;
        let nested = timeline.value(inner).value(nested);
        (timeline.value(slide), timeline.value(steps), timeline.value(keys), nested)
    }
}

#[test]
fn seeking_or_playing_from_either_side_gives_the_values_of_playing_forwards() {
    let mut random = fastrand::Rng::with_seed(23);
    for _ in 0..300 {
        let fresh = Group::new(&mut random);
        let total = fresh.timeline.total_duration().unwrap().as_millis() as u64;
        let mut wandering = fresh.clone();
        for _ in 0..20 {
            let (time, mut forwards) = (ms(random.u64(..=total)), fresh.clone());
            forwards.timeline.advance(time);
            let timeline = &mut wandering.timeline;
            timeline.set_reversed(time < timeline.time());
            if random.bool() {
                timeline.seek(time);
            }
            for frame in cut(time.abs_diff(timeline.time()), &mut random) {
                timeline.advance(frame);
            }
            timeline.set_reversed(random.bool());
            assert_eq!(wandering.values(), forwards.values(), "{wandering:?}");
        }
    }
}

#[test]
fn a_part_has_the_values_of_playing_it_alone() {
    let mut random = fastrand::Rng::with_seed(24);
    for _ in 0..300 {
        let mut group = Group::new(&mut random);
        let Group { timeline, slide, steps, inner, nested, .. } = group.clone();
        group.timeline = timeline.with_delay(ms(0)).with_repeats(0);
        let time = ms(random.u64(..40));
        group.timeline.advance(time);

        let (mut alone, mut sequence) = (slide.playable().clone(), steps.playable().clone());
        let mut timeline = inner.playable().clone();
        let expected = (
            time.checked_sub(slide.start())
                .map_or([0.0, 1.0], |t| (alone.advance(t), alone.value()).1),
            time.checked_sub(steps.start())
                .map_or(0.0, |t| (sequence.advance(t), sequence.value()).1),
            time.checked_sub(inner.start())
                .map_or(2.0, |t| (timeline.advance(t), timeline.value(&nested)).1),
        );
        let (slide, steps, _, nested) = group.values();
        assert_eq!((slide, steps, nested), expected, "{group:?}");
    }
}

#[test]
fn playing_allocates_nothing() {
    let mut group = Group::new(&mut fastrand::Rng::with_seed(25));
    group.timeline = group.timeline.looping();
    let mut fired = 0;
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            let played = group.timeline.advance(ms(16));
            fired += group.timeline.crossed(&played).count();
            std::hint::black_box(group.values());
        }
    });
    assert_eq!((counted.count_total, fired > 0), (0, true));
}
