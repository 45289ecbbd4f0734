//! What a game does with a saved track. It is shown, and compiled by a test that gives it a file
//! saved from the page.

use midstep::{Error, Track, TrackCursor};

#[rustfmt::skip]
pub fn play(text: &str, times: &[f32], mut draw: impl FnMut(f32)) -> Result<(), Error> {
    // shown {
    // The text of a file saved from this page.
    let track = Track::<f32>::from_json(text)?;

    let mut cursor = TrackCursor::default();
    for &time in times {
        draw(track.play(time, &mut cursor));
    }
    // }
    Ok(())
}
