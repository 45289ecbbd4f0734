//! Frames that a driver or an upscaler made, which the game's clock never sees.

use super::Remarks;
use super::present::Present;
use crate::table::{median, name_key};

/// Whether a `FrameType` is of such a frame. The types name the maker: `Intel XeSS-FG`, `AMD AFMF`.
pub(super) fn is_type(frame_type: &str) -> bool {
    frame_type != "Application" && {
        let key = name_key(frame_type);
        ["intel", "amd", "nvidia", "repeated", "generated"].iter().any(|word| key.starts_with(word))
    }
}

/// A driver that shows one Present call as several frames gives each of their rows that call's
/// moment and its whole frame time. Only the game's own row is kept. Returns how many went.
pub(super) fn merge_shared_presents(rows: &mut Vec<Present>) -> usize {
    let count = rows.len();
    rows.dedup_by(|row, kept| {
        let call =
            |row: &Present| [row.frame_time_ms, row.stamp, row.in_present_ms].map(f64::to_bits);
        let can_tell = row.stamp.is_finite() || row.in_present_ms.is_finite();
        let shared = (row.generated || kept.generated) && can_tell && call(row) == call(kept);
        if shared && kept.generated {
            *kept = *row;
        }
        shared
    });
    count - rows.len()
}

/// Marks the generated rows by the best word there is on them, and notes how many there are, with
/// those already `merged`. The file's own marks come first, and then the user's `multiplier`.
pub(super) fn mark(
    rows: &mut [Present],
    multiplier: Option<u8>,
    merged: usize,
    remarks: &mut Remarks,
) {
    let source = if merged > 0 || rows.iter().any(|row| row.generated) {
        if multiplier.is_some() {
            let warning =
                "--frame-generation was not used, since the file marks its generated frames";
            remarks.warnings.push(warning.into());
        }
        "FrameType"
    } else if let Some(multiplier) = multiplier {
        rows.iter_mut().for_each(|row| row.multiplier = multiplier);
        keep_one_of_each_group(rows);
        "--frame-generation"
    } else if rows.iter().any(|row| row.multiplier > 1) {
        keep_one_of_each_group(rows);
        "Frame Gen Multiplier"
    } else if has_frames_of_no_time(rows) {
        rows.iter_mut().for_each(|row| row.generated = row.frame_time_ms == 0.0);
        "their frame times of 0 ms"
    } else {
        return;
    };
    let count = merged + rows.iter().filter(|row| row.generated).count();
    if count > 0 {
        remarks.notes.push(format!(
            "left out {count} generated frames, which the game's clock never sees, by {source}"
        ));
    }
}

/// Makes one frame of each group of `multiplier` rows, with the time of them all. Rows of a group
/// that the capture's start or end has cut into are left out.
fn keep_one_of_each_group(rows: &mut [Present]) {
    let mut at = 0;
    while at < rows.len() {
        let size = usize::from(rows[at].multiplier).max(1);
        let alike = rows[at..]
            .iter()
            .take(3 * size)
            .take_while(|row| row.multiplier == rows[at].multiplier);
        let in_view = &rows[at..at + alike.count()];
        let (length, is_whole) = match offset_of_bursts(in_view, size) {
            0 => (size.min(in_view.len()), size <= in_view.len()),
            offset => (offset, false),
        };
        let group = &mut rows[at..at + length];
        let time = group.iter().map(|row| row.frame_time_ms).sum();
        for row in group.iter_mut() {
            (row.generated, row.frame_time_ms) = (true, 0.0);
        }
        if is_whole {
            (group[0].generated, group[0].frame_time_ms) = (false, time);
        }
        at += length;
    }
}

/// Where the presents come in bursts, a group starts at its one long row. A hitch is long too, but
/// does not come again a group later.
fn offset_of_bursts(rows: &[Present], size: usize) -> usize {
    let leads = |group: &[Present]| {
        group[1..].iter().all(|row| group[0].frame_time_ms > 3.0 * row.frame_time_ms)
    };
    let leads_twice = |offset: &usize| {
        rows.get(*offset..offset + 2 * size).is_some_and(|two| two.chunks(size).all(leads))
    };
    (0..size).find(leads_twice).unwrap_or(0)
}

/// Whether rows of 0 ms are generated frames, and not a slip or the work of a coarse timer.
fn has_frames_of_no_time(rows: &[Present]) -> bool {
    let is_zero = |row: &Present| row.frame_time_ms == 0.0;
    let zeros = rows.iter().filter(|row| is_zero(row)).count();
    if zeros < 3 || zeros * 20 < rows.len() {
        return false;
    }
    let times = rows.iter().map(|row| row.frame_time_ms).filter(|&ms| ms > 0.0);
    let reach_the_screen =
        rows.iter().any(|row| is_zero(row) && row.until_displayed_ms.is_finite());
    let repeats = |period: usize| {
        let breaks =
            rows.iter().zip(rows.iter().skip(period)).filter(|(a, b)| is_zero(a) != is_zero(b));
        breaks.count() * 10 <= zeros
            && (zeros + period) * period * 10 >= rows.len() * (period - 1) * 9
    };
    median(times.take(10_000)).is_some_and(|ms| ms >= 2.0)
        && (reach_the_screen || (2..=6).any(repeats))
}
