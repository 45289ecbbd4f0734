//! The readers, against files written here, closed forms and other programs' figures.

mod captures;
mod choices;
mod corpus;
mod damage;
mod dressed;
mod gltf;
mod gltf_file;
mod gltf_nodes;
mod limits;
mod svg;
mod svg_styles;
mod tables;
mod timing;
mod waypoints;

use midstep_import::Error;

/// Asserts that a reader refused, and that its message has each of `words`.
#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, words: &[&str]) {
    let Err(error) = result else { panic!("accepted; expected an error with {words:?}") };
    let message = error.to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} lacks one of {words:?}");
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    let near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near && found.len() == expected.len(), "{found:?} is not {expected:?}");
}
