//! The four motions of the timeline page.

use std::f32::consts::TAU;
use std::time::Duration;

use midstep::{Angle, Easing, Error, Fling, HalfLife, Part, Timeline, Turn, Tween};

/// Where the sheet's top edge can rest, as shares of its screen's height.
pub const STOPS: [f32; 3] = [0.12, 0.5, 0.86];
const FRICTION: HalfLife = HalfLife::const_new(0.09).unwrap();
const EDGE: HalfLife = HalfLife::const_new(0.07).unwrap();

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

#[rustfmt::skip]
pub fn hover(glow: &mut Tween<f32>, is_hovered: bool) -> Result<(), Error> {
    // shown {
    // The button turns round with no jolt.
    let target = if is_hovered { 1.0 } else { 0.0 };
    if target != glow.target() {
        glow.retarget(target, ms(500))?;
    }
    // }
    Ok(())
}

pub struct List {
    pub timeline: Timeline,
    pub rows: Vec<Part<Tween<f32>>>,
}

#[rustfmt::skip]
pub fn list() -> Result<List, Error> {
    let row = Tween::new(0.0, 1.0, ms(500))?.with_easing(Easing::BACK_OUT);
    let (mut list, rows) = (Timeline::new(), vec![row; 5]);
    // shown {
    // The list leaves by playing in reverse.
    let rows = list.stagger(ms(0), ms(110), rows)?;
    // }
    Ok(List { timeline: list, rows })
}

/// The sheet, standing still.
pub fn hold(at: f32) -> Result<Fling<f32>, Error> {
    Fling::new(at, 0.0, FRICTION)
}

#[rustfmt::skip]
pub fn let_go(at: f32, speed: f32) -> Result<Fling<f32>, Error> {
    let [top, _, bottom] = STOPS;
    // shown {
    // The sheet coasts to a stop, or hits an end.
    let mut sheet = Fling::new(at, speed, FRICTION)?
        .with_bounds(top, bottom, EDGE)?;
    let rest = sheet.resting_place();
    if top < rest && rest < bottom {
        sheet.aim(nearest_stop(rest))?;
    }
    // }
    Ok(sheet)
}

fn nearest_stop(to: f32) -> f32 {
    STOPS.into_iter().min_by(|a, b| (a - to).abs().total_cmp(&(b - to).abs())).unwrap_or(to)
}

pub struct Show {
    pub timeline: Timeline,
    pub slide: Part<Tween<f32>>,
    pub spin: Part<Tween<Angle>>,
    pub grow: Part<Tween<f32>>,
}

#[rustfmt::skip]
pub fn show() -> Result<Show, Error> {
    let slide = Tween::new(0.0, 1.0, ms(1600))?.with_easing(Easing::SINE_IN_OUT);
    let spin = Tween::new(Angle(0.0), Angle(TAU), ms(1000))?.with_turn(Turn::AsWritten);
    let spin = spin.with_easing(Easing::CUBIC_IN_OUT);
    let grow = Tween::new(1.0, 1.7, ms(900))?.with_easing(Easing::ELASTIC_OUT);
    let mut show = Timeline::new();
    // shown {
    // Parts are placed from one another.
    let slide = show.add(ms(0), slide)?;
    let spin = show.add(slide.start() + ms(300), spin)?;
    let grow = show.add(slide.end(), grow)?;
    show.mark(slide.end(), "landed")?;
    // }
    show.mark(spin.start(), "take-off")?;
    let timeline = show.looping().with_ping_pong().with_repeat_delay(ms(400));
    Ok(Show { timeline, slide, spin, grow })
}
