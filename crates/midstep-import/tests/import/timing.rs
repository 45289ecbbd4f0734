//! Timestamps, missing rows, generated frames and CapFrameX's versions, on runs made here whose
//! moments are known.

use fastrand::Rng;
use midstep_import::{CaptureFile, CaptureFormat, Overrides, read_capture, read_capture_with};
use serde_json::json;

use crate::captures::times;
use crate::{assert_near, assert_refused};

/// When a frame began, was presented and was displayed, in ms. Present takes [`CALL`].
#[derive(Clone, Copy)]
struct Frame {
    start: f64,
    present: f64,
    shown: f64,
}

const CALL: f64 = 0.25;

/// 200 uneven frames of about `mean` ms, with every moment a whole number of microseconds.
fn run(mean: u32) -> Vec<Frame> {
    let (mut random, mut start) = (Rng::with_seed(mean.into()), 9000.0);
    let frame = |_| {
        let present = start + f64::from(random.u32(mean * 900..mean * 1100)) / 1e3 - CALL;
        let shown = present + f64::from(random.u32(5000..9000)) / 1e3;
        Frame { start: std::mem::replace(&mut start, present + CALL), present, shown }
    };
    (0..200).map(frame).collect()
}

/// PresentMon's table of the frames that `keep` picks, with stamps that `stamp` writes from ms.
fn table(run: &[Frame], stamp: impl Fn(f64) -> String, keep: impl Fn(usize) -> bool) -> String {
    let rows = run.iter().enumerate().filter(|row| keep(row.0)).map(|(_, frame)| {
        let (busy, wait) = (frame.present - frame.start, frame.shown - frame.present);
        format!("game,{},{:.3},{CALL},{wait:.3},{busy:.3}\n", stamp(frame.present), busy + CALL)
    });
    "Application,TimeInSeconds,MsBetweenPresents,MsInPresentAPI,MsUntilDisplayed,MsCPUBusy\n"
        .to_owned()
        + &rows.collect::<String>()
}

fn read(text: &str) -> CaptureFile {
    read_capture(text.as_bytes(), None).unwrap()
}

/// Asserts that the displayed frames of a file are those of a run, from whatever origin.
#[track_caller]
fn assert_moments(file: &CaptureFile, run: &[Frame]) {
    let shown =
        file.capture().frames().iter().filter_map(|x| Some([x.cpu_start_ms?, x.displayed_ms?]));
    let found: Vec<_> = shown.flatten().collect();
    let origin = found[0] - run[0].start;
    let made: Vec<_> = run.iter().flat_map(|x| [x.start + origin, x.shown + origin]).collect();
    // Only the rounding of the sums is left.
    assert_near(&found, &made, 1e-6);
}

#[test]
fn stamps_that_are_coarser_than_the_frame_times_add_no_judder() {
    let run = run(16);
    let stamps: [fn(f64) -> String; 7] = [
        |ms| format!("{:.3}", ms / 1e3),
        |ms| format!("{:.2}", ms / 1e3),
        |ms| format!("{:.0}", ms / 1e3),
        |ms| format!("{:.3e}", ms / 1e3),
        |ms| format!("{}", (ms / 10.0).floor() / 100.0),
        |ms| format!("{:.5e}", 2.4e12 + ms * 1e4),
        // Windows' tick count, written with digits that it does not have.
        |ms| format!("{:.6}", (ms / 15.625).floor() / 64.0),
    ];
    for (index, stamp) in stamps.into_iter().enumerate() {
        let file = read(&table(&run, stamp, |_| true));
        assert_eq!(file.warnings(), [""; 0], "{index}");
        assert_moments(&file, &run);
    }
}

#[test]
fn frames_that_were_left_out_as_dropped_are_put_back() {
    // One frame in three is dropped, and then four in five, so that no two rows are neighbours.
    let keeps: [fn(usize) -> bool; 2] = [|at| at % 3 != 2, |at| at % 5 == 0];
    for (mean, keep, frames) in [(11, keeps[0], 200), (3, keeps[1], 196)] {
        let stamps: [fn(f64) -> String; 2] =
            [|ms| format!("{:.6}", ms / 1e3), |ms| format!("{:.0}", ms * 1e4)];
        for stamp in stamps {
            let run = run(mean);
            let file = read(&table(&run, stamp, keep));
            let shown: Vec<_> = (0..run.len()).filter(|&at| keep(at)).map(|at| run[at]).collect();
            assert_moments(&file, &shown);
            assert_eq!(file.capture().frames().len(), frames);
            assert!(file.warnings()[0].contains("--exclude_dropped"));
        }
    }
}

#[test]
fn a_pause_or_another_order_is_warned_of() {
    let (run, seconds) = (run(16), |ms: f64| format!("{:.6}", ms / 1e3));
    let paused = read(&table(&run, seconds, |at| !(50..100).contains(&at)));
    assert!(
        paused.capture().frames().len() == 150 && paused.warnings()[0].contains("rows missing")
    );
    let reversed: Vec<_> = run.iter().rev().copied().collect();
    assert!(read(&table(&reversed, seconds, |_| true)).warnings()[0].contains("order"));
}

#[test]
fn every_version_of_capframex_gives_the_same_moments() {
    let run = run(16);
    let column = |value: fn(&Frame) -> f64| run.iter().map(value).collect::<Vec<_>>();
    let between = column(|x| x.present - x.start + CALL);
    // What cutting a recording does to its stamps.
    let sums: Vec<_> = (0..run.len()).map(|at| between[..at].iter().sum::<f64>() / 1e3).collect();
    let (to_screen, latency) = (column(|x| x.shown - x.present), column(|x| x.shown - x.start));
    let (presents, starts) = (column(|x| x.present / 1e3), column(|x| x.start / 1e3));
    for (version, stamps, until, call) in [
        ("1.7.3.0", &presents, &to_screen, CALL),
        ("1.7.3.0", &sums, &to_screen, CALL),
        ("1.7.4.0", &presents, &latency, 0.0),
        ("1.7.5.2", &sums, &latency, 0.0),
        ("1.7.6.0", &starts, &to_screen, CALL),
        ("1.10.0.0", &sums, &to_screen, CALL),
    ] {
        let is_early = version == "1.7.3.0";
        let busy = column(if is_early || call == 0.0 { |_| 0.0 } else { |x| x.present - x.start });
        let data = json!({"TimeInSeconds": stamps, "MsBetweenPresents": between, "MsUntilDisplayed": until,
            "MsInPresentAPI": vec![call; run.len()], "CpuActive": busy});
        let file = read(
            &json!({"Info": {"AppVersion": version}, "Runs": [{"CaptureData": data}]}).to_string(),
        );
        assert_eq!(file.warnings(), [""; 0], "{version}");
        assert_moments(&file, &run[usize::from(is_early)..]);
    }
}

/// An even game of 60 frames of 18 ms, each shown as `size` rows. The presents come in bursts if
/// `short` is small. The first `cut` rows are missing.
fn generated(size: usize, short: f64, cut: usize, multiplier: &str) -> String {
    let row = |at: usize| {
        let (frame, part) = ((at / size) as f64, (at % size) as f64);
        let (present, shown) =
            (18.0 * frame + part * short, 18.0 * (frame + 1.0 + part / size as f64));
        let between = if part == 0.0 { 18.0 - short * (size - 1) as f64 } else { short };
        format!("game,{:.7},{between:.4},{:.4},{multiplier}\n", present / 1e3, shown - present)
    };
    "Application,TimeInSeconds,MsBetweenPresents,MsUntilDisplayed,Frame Gen Multiplier\n".to_owned()
        + &(cut..60 * size).map(row).collect::<String>()
}

fn read_generated(text: &str, multiplier: u32) -> CaptureFile {
    let mut overrides = Overrides::default();
    overrides.frame_generation = Some(multiplier);
    read_capture_with(text.as_bytes(), &overrides).unwrap()
}

#[track_caller]
fn assert_even(file: &CaptureFile) {
    let frames = &file.capture().frames()[1..];
    assert!(frames.len() >= 58 && file.warnings().is_empty(), "{:?}", file.warnings());
    for pair in frames.windows(2) {
        let step = |moment: fn(&midstep_judder::CapturedFrame) -> Option<f64>| {
            moment(&pair[1]).unwrap() - moment(&pair[0]).unwrap()
        };
        assert_near(
            &[pair[1].frame_time_ms, step(|x| x.cpu_start_ms), step(|x| x.displayed_ms)],
            &[18.0; 3],
            1e-6,
        );
    }
}

#[test]
fn an_even_game_is_even_under_any_frame_generation() {
    for size in 2..=4 {
        for cut in 0..size {
            for short in [0.0, 0.4, 18.0 / size as f64] {
                assert_even(&read(&generated(size, short, cut, &size.to_string())));
                assert_even(&read_generated(&generated(size, short, cut, "NA"), size as u32));
            }
            assert_even(&read(&generated(size, 0.0, cut, "NA")));
            let unmarked = generated(size, 0.4, cut, "NA");
            assert!(read(&unmarked).warnings()[0].contains(&format!("--frame-generation {size}")));
            let denied = read_generated(&unmarked, 1);
            assert!(denied.warnings().is_empty() && times(&denied).len() == 60 * size - cut);
        }
    }
}

#[test]
fn the_multiplier_may_change_within_a_capture() {
    let rows = ["16,1\n".repeat(3), "15,2x\n1,2x\n".repeat(3), "4,4\n".repeat(8)].concat();
    assert_eq!(times(&read(&format!("MsBetweenPresents,Frame Gen Multiplier\n{rows}"))), [16.0; 8]);
}

#[test]
fn the_zeros_of_a_coarse_timer_are_frames() {
    let ticks = |frame: usize| (frame as f64 * 10.3 / 15.625).floor() * 15.625;
    let list: String =
        (1..=200).map(|frame| format!("{}\n", ticks(frame) - ticks(frame - 1))).collect();
    assert_eq!(times(&read(&list)).len(), 200);
    assert_eq!(times(&read(&"20\n0\n".repeat(20))), [20.0; 20]);
}

#[test]
fn unreal_s_closing_rows_are_not_frames() {
    // Columns are added as the game runs, so the header at the end is the longer.
    let file = read(
        "EVENTS,FrameTime,GPUTime\n,16.5,5\nCsv/Start,8,5\n,33.25,5,1.5\nEVENTS,FrameTime,GPUTime,Late\n\
         [HasHeaderRowAtEnd],1,[platform],Windows,[commandline],\" -a=\"b\" \"\n",
    );
    assert_eq!((file.format(), times(&file)), (CaptureFormat::Unreal, vec![16.5, 8.0, 33.25]));
    assert_eq!(file.warnings(), [""; 0]);
}

#[test]
fn afterburner_s_log_is_refused_by_name() {
    let log = "00, 01-01-2025 10:00:00, Hardware monitoring log v1.6\n02, 01-01-2025 10:00:00, Frametime\n\
        80, 01-01-2025 10:00:00, 17.5\n80, 01-01-2025 10:00:01, 18.5\n";
    assert_refused(read_capture(log.as_bytes(), None), &["Afterburner", "samples"]);
}
