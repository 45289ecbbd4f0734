//! Drawing state that arrives late.

mod client;
mod events;
mod links;
mod memory;
mod senders;
mod sets;
mod stamps;
mod values;

use client::Frames;

/// Makes a test of each case for a steady 59.94 and 144 fps and for uneven frames, and another for
/// the frames of real games.
macro_rules! on_any_frames {
    ($($case:ident),* $(,)?) => {
        mod synthetic_frames {
            $(#[test]
            fn $case() {
                crate::Frames::synthetic().iter().for_each(super::$case);
            })*
        }

        mod captured_frames {
            $(#[test]
            #[ignore = "needs MIDSTEP_CORPUS"]
            fn $case() {
                crate::Frames::captured().iter().for_each(super::$case);
            })*
        }
    };
}
use on_any_frames;
