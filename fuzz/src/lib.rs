//! What must hold of anything that a parser accepts or refuses.

use std::fmt::{Debug, Display};

use midstep::Path;
use midstep_import::{Overrides, TimeUnit};

/// The value, if there is one. A refusal must be fit to print.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| check_message(&error.to_string())).ok()
}

/// Overrides that the length of the input picks, with so many columns. Half of all lengths pick none.
pub fn overrides(bytes: &[u8], columns: usize) -> Overrides {
    let (mut overrides, pick) = (Overrides::default(), bytes.len() / 12);
    match bytes.len() % 12 {
        0 => overrides.columns = (1..=columns).map(|at| (at + pick % 4).to_string()).collect(),
        1 => overrides.columns = ["y", "frame"][..columns].iter().map(|&x| x.into()).collect(),
        2 => overrides.unit = Some([TimeUnit::Seconds, TimeUnit::Nanoseconds][pick % 2]),
        3 => overrides.lines = Some(pick as u64 % 5..=pick as u64 % 13),
        4 => overrides.decimal_mark = Some(['.', ','][pick % 2]),
        5 => overrides.frame_generation = Some(pick as u32 % 5),
        _ => {}
    }
    overrides
}

/// A message is one line of bounded length, whatever it quotes.
pub fn check_message(message: &str) {
    assert!((1..20_000).contains(&message.len()), "a message of {} bytes", message.len());
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Panics unless every number is finite.
#[track_caller]
pub fn check_finite<F: Into<f64> + Copy + Debug>(numbers: &[F]) {
    assert!(numbers.iter().all(|&number| number.into().is_finite()), "{numbers:?}");
}

/// The path can be followed and searched, and it survives being saved.
pub fn check_path<const N: usize>(path: &Path<[f64; N]>) {
    let length = path.length();
    assert!(length.is_finite() && length >= 0.0, "the length is {length}");
    for fraction in [-0.5, 0.0, 0.1, 0.5, 0.77, 1.0, 2.5] {
        check_finite(&path.point_at(fraction * length));
        let direction = path.direction_at(fraction * length);
        let square: f64 = direction.iter().map(|x| x * x).sum();
        assert!(square == 0.0 || (square - 1.0).abs() < 1e-9, "the direction is {direction:?}");
    }
    let (low, high) = path.bounds();
    assert!(low.iter().zip(&high).all(|(low, high)| low <= high), "{low:?} to {high:?}");
    let nearest = path.nearest([1.0; N]);
    check_finite(&nearest.point());
    assert!((0.0..=length).contains(&nearest.distance()), "{nearest:?} on {length}");
    assert_eq!(Path::from_json(&path.to_json()).as_ref(), Ok(path));
}
