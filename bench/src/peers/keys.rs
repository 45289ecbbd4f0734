//! The same 64 unevenly spaced linear keys in midstep, enterpolation and splines.

use anyhow::Result;
use enterpolation::Signal;
use enterpolation::linear::Linear;
use fastrand::Rng;
use midstep::{Key, Span, Track};
use splines::{Interpolation, Spline};

pub struct Keys {
    pub times: Vec<f32>,
    pub values: Vec<f32>,
}

impl Keys {
    pub fn random() -> Self {
        let (mut rng, mut times) = (Rng::with_seed(3), vec![0.0]);
        for index in 0..63 {
            times.push(times[index] + 0.5 + rng.f32());
        }
        Self { values: times.iter().map(|_| rng.f32()).collect(), times }
    }

    pub fn end(&self) -> f32 {
        self.times[self.times.len() - 1]
    }

    fn pairs(&self) -> impl Iterator<Item = (f32, f32)> {
        self.times.iter().copied().zip(self.values.iter().copied())
    }

    pub fn track(&self) -> Result<Track<f32>> {
        Ok(Track::new(self.pairs().map(|(time, value)| Key::new(time, value, Span::Linear)))?)
    }

    pub fn enterpolation(&self) -> Result<impl Fn(f32) -> f32> {
        let builder = Linear::builder().elements(self.values.clone()).knots(self.times.clone());
        let curve = builder.build()?;
        Ok(move |time| curve.eval(time))
    }

    pub fn splines(&self) -> impl Fn(f32) -> f32 {
        let key = |(time, value)| splines::Key::new(time, value, Interpolation::Linear);
        let spline = Spline::from_vec(self.pairs().map(key).collect());
        move |time| spline.clamped_sample(time).unwrap_or(f32::NAN)
    }
}
