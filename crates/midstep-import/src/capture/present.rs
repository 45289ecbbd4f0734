//! One stream's rows, in the form that every format is read into, and the frames that they make.

use midstep_judder::CapturedFrame;

use super::{Remarks, generated, stamps};
use crate::Error;

/// What a row's timestamp and display latency are measured from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timing {
    /// The Present call. The frame time looks back to the one before.
    Present,
    /// The CPU's start of the frame. The frame time looks forward to the next.
    CpuStart,
}

/// One row. What the row does not give is NaN, which halves the memory that `Option` would take.
#[derive(Clone, Copy)]
pub(super) struct Present {
    pub(super) frame_time_ms: f64,
    /// In the file's own unit, until [`stamps::settle`] makes it ms.
    pub(super) stamp: f64,
    /// With [`Timing::Present`], the CPU's start, in the unit of `stamp`.
    pub(super) start_stamp: f64,
    /// With [`Timing::Present`], the time from the CPU's start to the Present call.
    pub(super) cpu_busy_ms: f64,
    pub(super) in_present_ms: f64,
    /// NaN if the frame was never displayed.
    pub(super) until_displayed_ms: f64,
    pub(super) sync_interval: Option<u8>,
    /// Whether the driver or an upscaler made the frame, and not the game.
    pub(super) generated: bool,
    /// How many rows the file says that there are to each frame of the game; 0 if it does not.
    pub(super) multiplier: u8,
}

impl Present {
    /// A row of which nothing else is known.
    pub(super) fn lasting(frame_time_ms: f64) -> Self {
        Self {
            frame_time_ms,
            stamp: f64::NAN,
            start_stamp: f64::NAN,
            cpu_busy_ms: f64::NAN,
            in_present_ms: f64::NAN,
            until_displayed_ms: f64::NAN,
            sync_interval: None,
            generated: false,
            multiplier: 0,
        }
    }
}

/// A sync interval from its cell: -1 stands for unknown.
pub(super) fn sync_interval(value: f64) -> Option<u8> {
    (0.0..=255.0).contains(&value).then_some(value as u8)
}

/// The game's own frames. `multiplier` is the user's word on how many rows there are to each.
pub(super) fn frames(
    mut rows: Vec<Present>,
    timing: Timing,
    multiplier: Option<u8>,
    remarks: &mut Remarks,
) -> Result<Vec<CapturedFrame>, Error> {
    let merged =
        if timing == Timing::Present { generated::merge_shared_presents(&mut rows) } else { 0 };
    stamps::settle(&mut rows, timing, remarks)?;
    generated::mark(&mut rows, multiplier, merged, remarks);
    let (mut last_return, mut generated_ms) = (f64::NAN, 0.0);
    let frame = |row: Present| {
        // PresentMon's own rule: a frame starts when the Present call before it returns.
        let after_last =
            std::mem::replace(&mut last_return, row.stamp + row.in_present_ms.max(0.0));
        if row.generated {
            generated_ms += row.frame_time_ms;
            return None;
        }
        let start = match timing {
            Timing::CpuStart => row.stamp,
            Timing::Present if stamps::is_duration(row.cpu_busy_ms) => row.stamp - row.cpu_busy_ms,
            Timing::Present => after_last,
        };
        let mut frame = CapturedFrame::new(
            row.frame_time_ms + std::mem::take(&mut generated_ms),
            Some(start).filter(|ms| ms.is_finite()),
            Some(row.stamp + row.until_displayed_ms).filter(|ms| ms.is_finite()),
        );
        frame.sync_interval = row.sync_interval.map(u32::from);
        Some(frame)
    };
    // Collected like this, the frames take over the rows' memory.
    let mut frames: Vec<_> = rows.into_iter().filter_map(frame).collect();
    frames.shrink_to_fit();
    Ok(frames)
}
