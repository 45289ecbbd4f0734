//! Blending slices of poses, and writing them in the form that a renderer wants.

mod blend;
mod link;
mod matrix;
mod output;
mod pose;
mod stream;
mod transpose;

pub(crate) use blend::Fraction;
pub use output::PoseOutput;
pub use pose::Pose;

use crate::value::vector;
use crate::{Error, Float};

/// Poses are drawn this many at a time: one bit each in a `u64`, and a few KB of stack.
pub(crate) const BLOCK: usize = 64;

/// Blends two slices of poses into a third, for engines that keep their own storage. It is slower
/// than [`Bodies`](crate::Bodies), because it repeats in every frame some work that `Bodies` does
/// once a tick.
///
/// It gives the same bits as [`Tracked`](crate::Tracked) does for each pose, and uses SIMD when
/// `alpha` is at least 0 and below 1. Having no last good pose to fall back on, it passes a NaN on
/// to that body's output. Items of `out` past the end of `from` are left as they are.
///
/// ```
/// use midstep::{Pose2, blend_poses};
///
/// let (from, to) = ([Pose2::new([0.0, 0.0], 0.0)], [Pose2::new([8.0, 4.0], 0.0)]);
/// let mut matrices = [[[0.0_f32; 2]; 3]];
/// blend_poses(&from, &to, 0.25, &mut matrices)?;
/// assert_eq!(matrices[0], [[1.0, 0.0], [0.0, 1.0], [2.0, 1.0]]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Errors
/// If `to` is not as long as `from`, `out` is shorter, or `alpha` is not finite.
pub fn blend_poses<P: Pose, O: PoseOutput<P>>(
    from: &[P],
    to: &[P],
    alpha: impl Float,
    out: &mut [O],
) -> Result<(), Error> {
    Error::check_length("to", to.len(), from.len())?;
    let out = Error::check_room(out, from.len())?;
    if !alpha.all_finite() {
        return Err(Error::invalid("alpha", format_args!("it must be finite, but is {alpha}")));
    }
    let t = alpha.to_f64();
    let fraction = (t >= 0.0 && (t as f32) < 1.0).then(|| Fraction::new(t));
    let mut links = [0.0; BLOCK];
    let mut blend = |from: &[P], to: &[P], out: &mut [P]| {
        let links = &mut links[..out.len()];
        match &fraction {
            Some(fraction) if P::link_all(from, to, links) => {
                P::blend([from, to], links, fraction, out)
            }
            _ => blend_each(from, to, t, out),
        }
    };
    let mut scratch = None;
    for ((from, to), out) in from.chunks(BLOCK).zip(to.chunks(BLOCK)).zip(out.chunks_mut(BLOCK)) {
        if let Some(out) = O::as_poses(out) {
            blend(from, to, out);
        } else {
            let poses = &mut scratch.get_or_insert_with(|| [P::default(); BLOCK])[..out.len()];
            blend(from, to, poses);
            O::write(poses, vector::zero(), out);
        }
    }
    Ok(())
}

/// The blend that the kernels must match, and that they leave their rare cases to.
#[inline(never)]
fn blend_each<P: Pose>(from: &[P], to: &[P], t: f64, out: &mut [P]) {
    for ((from, to), out) in from.iter().zip(to).zip(out) {
        *out = from.interpolate_drawn(to, t);
    }
}
