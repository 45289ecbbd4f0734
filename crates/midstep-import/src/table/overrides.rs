//! What the user knows of a file, in place of the readers' guesses.

use std::ops::RangeInclusive;

use super::TimeUnit;

/// What you know of a table, which a reader then does not guess. The default is nothing.
///
/// Messages call each field by the command's flag for it, such as `--lines` for `lines`. A reader
/// ignores the fields that are not for its kind of file.
///
/// ```
/// # #[cfg(feature = "waypoints")] {
/// let mut overrides = midstep_import::Overrides::default();
/// overrides.columns = vec!["2".into(), "3".into()];
/// let table = "0.0,0,0,0.9\n0.1,3,4,0.9\n";
/// let waypoints = midstep_import::read_waypoints_with(table.as_bytes(), &overrides)?;
/// assert_eq!(waypoints.points()[1], [3.0, 4.0, 0.0]);
/// assert_eq!(waypoints.reading().to_string(), "columns 2, 3, lines 1 to 2");
/// # }
/// # Ok::<(), midstep_import::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overrides {
    /// The columns to read, each by its name or its number from 1: one for a capture, two or three
    /// for waypoints, and the sending and the arrival for a network trace.
    pub columns: Vec<String>,
    /// The unit of the times.
    pub unit: Option<TimeUnit>,
    /// The lines that hold the data, counted from 1. None of them is taken for a summary.
    pub lines: Option<RangeInclusive<u64>>,
    /// The decimal mark, `.` or `,`. The other then sets thousands apart.
    pub decimal_mark: Option<char>,
    /// The stream of a capture: a process name in any case, with or without `.exe`; a process id; a
    /// swap chain address; or a stream as it prints.
    pub process: Option<String>,
    /// How many rows of a capture there are to each frame of the game, from 1 to 255: 2 if every
    /// second frame was generated, and 1 if none was.
    pub frame_generation: Option<u32>,
}
