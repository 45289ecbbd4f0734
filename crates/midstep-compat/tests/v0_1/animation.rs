use std::f64::consts::PI;

use midstep::{
    Bezier, CatmullRom, CatmullRomKind, Correction, Displace, Ease, Easing, HalfLife, Interpolate,
    OrientedPath, Path, Sequence, SlicePace, Smoother, Spring, SpringTuning, StepPosition, Tween,
};

use crate::{Outcome, ms, near};

#[derive(Clone, Interpolate, Displace)]
struct Light {
    power: f32,
    #[interpolate(hold)]
    channel: u8,
}

/// A type that implements only what the trait required.
#[derive(Clone)]
struct Zoom(f64);

impl Interpolate for Zoom {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        Self(self.0 * (to.0 / self.0).powf(t))
    }
}

#[test]
fn blending() {
    use midstep::{clamp01, inverse_lerp, lerp, lerp_angle, lerp_clamped, remap, smoothstep};

    near([lerp(0.0, 8.0, 1.5), lerp_clamped(0.0, 8.0, 1.5), clamp01(2.0)], [12.0, 8.0, 1.0]);
    near([inverse_lerp(2.0, 6.0, 3.0), remap(1.0, 0.0, 4.0, 8.0, 0.0)], [0.25, 6.0]);
    near([smoothstep(0.25), lerp_angle(3.0, -3.0, 0.5)], [0.15625, PI]);
    near(lerp(Zoom(1.0), Zoom(9.0), 0.5).0, 3.0);
    let light = lerp(Light { power: 0.0, channel: 1 }, Light { power: 4.0, channel: 2 }, 0.5);
    assert_eq!((light.power, light.channel), (2.0, 1));
}

#[test]
fn easings_and_tweens() -> Outcome {
    assert_eq!("easeInOutQuad".parse::<Easing>()?, Easing::QUAD_IN_OUT);
    near(Easing::cubic_bezier(0.2, 0.0, 0.0, 1.0)?.ease(0.2), 0.5);
    near(Easing::steps(4, StepPosition::JumpStart)?.ease(0.3), 0.5);
    near((|t: f64| t * t).reversed().ease(0.5), 0.75);
    let mut eased = [0.0];
    Easing::CUBIC_IN.ease_slice(&[0.5], &mut eased)?;
    near(eased, [0.125]);

    let rise = Tween::new(0.0, 8.0, ms(100))?.with_easing(Easing::QUAD_IN).with_delay(ms(50));
    let mut both = Sequence::new([rise, Tween::from_seconds(8.0, 0.0, 0.1)?])?;
    assert!(both.advance(ms(175)).completed_tweens().eq([0]));
    near(both.value(), 6.0);
    both.set_reversed(true);
    both.advance(ms(75));
    near(both.value(), 2.0);
    Ok(())
}

#[test]
fn smoothing() -> Outcome {
    let half_life = HalfLife::new(0.1)?;
    near(Smoother::new(0.0, half_life).follow(8.0, ms(200)), 6.0);
    near(Spring::new(0.0, half_life).follow(8.0, ms(100)), 4.0);
    near(Spring::new(0.0, SpringTuning::new(1.0, 0.0)?).follow(1.0, ms(500)), 2.0);
    near(midstep::move_towards([0.0, 0.0], [30.0, 40.0], 10.0, ms(500))?, [3.0, 4.0]);

    let mut correction = Correction::new(half_life);
    correction.absorb(0.0, 8.0);
    correction.advance(ms(100));
    near(correction.apply(8.0), 4.0);

    let (mut values, mut speeds) = ([0.0], [0.0]);
    midstep::smooth_slice(&mut values, &[8.0], SlicePace::All(half_life), ms(100))?;
    let each = SlicePace::HalfLives(&[0.1]);
    midstep::spring_slice(&mut values, &mut speeds, &[8.0], each, ms(100))?;
    near(values, [6.0]);
    Ok(())
}

#[test]
fn curves() -> Outcome {
    near(Bezier::new([[0.0, 0.0], [2.0, 4.0], [4.0, 0.0]])?.point(0.5), [2.0, 2.0]);
    let posts = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [5.0, 0.0, 0.0]];
    let path = Path::from_spline(&CatmullRom::open(&posts, CatmullRomKind::Centripetal)?)?;
    let nearest = path.nearest([3.0, 2.0, 0.0]);
    near([path.length(), nearest.distance(), nearest.gap()], [5.0, 3.0, 2.0]);
    let rail = OrientedPath::new(path, [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?;
    near(rail.rotation_at(2.0).rotate([0.0, 0.0, -1.0]), [1.0, 0.0, 0.0]);

    let circle = Path::builder([1.0, 0.0]).arc([0.0; 2], [0.0, 1.0], 2.0 * PI).close().build()?;
    near(circle.direction_at(PI), [0.0, -1.0]);
    Ok(())
}
