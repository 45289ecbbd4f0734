//! Each capture format, written here from one known run.

use midstep_import::{CaptureFile, CaptureFormat, Error, ErrorKind, read_capture};
use midstep_judder::DisplayTimes;

use crate::{assert_near, assert_refused};

/// When each frame began on the CPU, was presented and was displayed, in ms. Present takes 1 ms.
const RUN: [(f64, f64, Option<f64>); 6] = [
    (100.0, 109.0, Some(120.0)),
    (110.0, 125.5, Some(136.5)),
    (126.5, 130.0, None),
    (131.0, 160.0, Some(170.0)),
    (161.0, 172.25, Some(186.5)),
    (173.25, 190.0, Some(203.0)),
];

/// A table of [`RUN`] with the given columns.
pub fn table(columns: &str) -> String {
    let mut text = format!("Application,ProcessID,SwapChainAddress,SyncInterval,{columns}\n");
    for (start, present, shown) in RUN {
        let or_na = |from: f64| shown.map_or("NA".into(), |shown| (shown - from).to_string());
        let cell = |name: &str| match name {
            "TimeInSeconds" => format!("{:.6}", present / 1e3),
            "TimeInMs" => present.to_string(),
            "TimeInQPC" => (present * 3e3 + 4e12).to_string(),
            "CPUStartQPC" => (start * 3e3 + 4e12).to_string(),
            "CPUStartTime" | "CPUStartTimeInMs" => start.to_string(),
            "CPUStartTimeInSeconds" => (start / 1e3).to_string(),
            "CPUStartDateTime" | "TimeInDateTime" => format!("2024-5-1 9:00:00.{start:.0}"),
            "MsBetweenPresents" | "FrameTime" => (present - start + 1.0).to_string(),
            "MsCPUBusy" | "CPUBusy" => (present - start).to_string(),
            "MsInPresentAPI" | "CPUWait" => "1".into(),
            "MsUntilDisplayed" if columns.contains("Dropped") => or_na(present).replace("NA", "0"),
            "MsUntilDisplayed" => or_na(present),
            "DisplayLatency" if columns.contains("DisplayedTime") => {
                or_na(start).replace("NA", "0")
            }
            "DisplayLatency" => or_na(start),
            "DisplayedTime" => shown.map_or("0", |_| "16.5").into(),
            "Dropped" => u8::from(shown.is_none()).to_string(),
            _ => "7".into(),
        };
        text += &format!(
            "game.exe,42,0x00AB,1,{}\n",
            columns.split(',').map(cell).collect::<Vec<_>>().join(",")
        );
    }
    text
}

pub const EARLY: &str = "Dropped,TimeInSeconds,MsBetweenPresents,MsInPresentAPI,MsUntilDisplayed";

pub const SESSION: &str = r#"{"Hash": "x", "Info": {"ProcessName": "game.exe"}, "Runs": [{"SensorData": [], "CaptureData": {
  "TimeInSeconds": [0.109, 0.1255, 0.13, 0.16, 0.17225, 0.19], "MsBetweenPresents": [10, 16.5, 4.5, 30, 12.25, 17.75],
  "MsInPresentAPI": [1, 1, 1, 1, 1, 1], "MsUntilDisplayed": [11, 11, 0, 10, 14.25, 13], "PcLatency": ["NaN"], "QPCTime": null,
  "Dropped": [false, false, true, false, false, false], "SyncInterval": [1, 1, 1, 1, 1, 1]}}]}"#;

fn read(text: &str) -> Result<CaptureFile, Error> {
    read_capture(text.as_bytes(), None)
}

pub fn times(file: &CaptureFile) -> Vec<f64> {
    file.capture().frames().iter().map(|frame| frame.frame_time_ms).collect()
}

/// Asserts that a file holds [`RUN`], from whatever origin.
#[track_caller]
pub fn assert_is_the_run(file: &CaptureFile) {
    let frames = file.capture().frames();
    let origin = frames[0].displayed_ms.unwrap() - 120.0;
    assert_near(&times(file), &[10.0, 16.5, 4.5, 30.0, 12.25, 17.75], 1e-9);
    for (frame, (start, _, shown)) in frames.iter().zip(RUN).skip(1) {
        let found =
            [frame.cpu_start_ms, frame.displayed_ms].map(|ms| ms.map_or(-1.0, |ms| ms - origin));
        assert_near(&found, &[start, shown.unwrap_or(-1.0)], 1e-9);
        assert_eq!(frame.sync_interval, Some(1));
    }
    assert_eq!((file.process(), file.warnings().len()), (Some("game.exe"), 0));
}

#[test]
fn every_layout_and_time_unit_gives_the_same_moments() {
    use CaptureFormat::*;
    for (format, columns) in [
        (PresentMon1, EARLY),
        (Ocat, &format!("{EARLY},Motherboard")),
        (FrameView, &format!("Resolution,{EARLY},GPU0Clk(MHz)")),
        (PresentMon20, "CPUStartTime,CPUBusy,CPUWait,DisplayLatency,DisplayedTime"),
        (PresentMon21, "CPUStartQPC,FrameTime,CPUBusy,CPUWait,DisplayLatency"),
        (PresentMon21, "CPUStartTimeInSeconds,FrameTime,DisplayLatency"),
        (PresentMon21, "CPUStartDateTime,FrameTime,DisplayLatency"),
        (PresentMon231, "TimeInQPC,MsBetweenPresents,MsUntilDisplayed,CPUStartQPC"),
        (PresentMon231, "TimeInMs,MsBetweenPresents,MsUntilDisplayed,CPUStartTimeInMs"),
        (
            PresentMon231,
            "TimeInSeconds,MsBetweenPresents,MsUntilDisplayed,CPUStartQPCTimeInMs,MsCPUBusy",
        ),
        (PresentMon231, "TimeInDateTime,MsBetweenPresents,MsUntilDisplayed,MsCPUBusy"),
    ] {
        let file = read(&table(columns)).unwrap();
        assert_eq!(file.format(), format, "{columns}");
        assert_is_the_run(&file);
    }
}

#[test]
fn the_first_frame_of_an_early_layout_has_no_known_start() {
    assert_eq!(read(&table(EARLY)).unwrap().capture().frames()[0].cpu_start_ms, None);
}

#[test]
fn both_capframex_formats_are_read() {
    let csv = format!("//GameName=game\n//Comment=a, \"b\n{}", table(EARLY));
    for (text, format) in
        [(&csv[..], CaptureFormat::CapFrameXCsv), (SESSION, CaptureFormat::CapFrameXJson)]
    {
        let file = read(text).unwrap();
        assert_eq!(file.format(), format);
        assert_is_the_run(&file);
    }
}

#[test]
fn a_bad_session_names_the_array_or_the_line() {
    assert_refused(
        read(&SESSION.replace("4.5", "-4.5")),
        &["Runs[0].CaptureData.MsBetweenPresents[2]", "negative"],
    );
    assert_refused(read(&SESSION.replace("4.5", "\"slow\"")), &["line 2", "expected a number"]);
    assert_refused(read(&SESSION.replace("0.109, ", "")), &["TimeInSeconds has 5 values"]);
    assert_refused(read(&SESSION[..150]), &["line 2", "cut short"]);
    assert_refused(read("{\"frames\": []}"), &["unknown format"]);
}

#[test]
fn timestamps_keep_the_gap_that_a_missing_row_leaves() {
    let full = table("TimeInQPC,MsBetweenPresents,MsUntilDisplayed,CPUStartQPC");
    let shown: Vec<_> = full.lines().filter(|line| !line.contains("NA")).collect();
    let capture = read(&shown.join("\n")).unwrap().into_capture();
    let [first, .., last] = capture.frames() else { unreachable!() };
    assert_near(&[last.displayed_ms.unwrap() - first.displayed_ms.unwrap()], &[83.0], 1e-9);
}

#[test]
fn timestamps_that_a_spreadsheet_rounded_are_not_used() {
    let full = table("TimeInQPC,MsBetweenPresents,MsUntilDisplayed,MsCPUBusy");
    let round = |cell: &str| {
        if cell.len() == 13 && cell.starts_with('4') {
            "4.00000E+12".into()
        } else {
            cell.to_owned()
        }
    };
    assert_is_the_run(&read(&full.split(',').map(round).collect::<Vec<_>>().join(",")).unwrap());
}

#[test]
fn a_capture_without_display_columns_is_estimated() {
    let file = read(&table("TimeInSeconds,MsBetweenPresents,MsInPresentAPI")).unwrap();
    assert_eq!(file.capture().display_times(), DisplayTimes::Estimated);
}

#[test]
fn generated_frames_are_left_out_and_their_time_is_kept() {
    let rows = "a,Intel XeSS-FG,8\na,Application,9\n".repeat(3);
    let file = read(&format!("Application,FrameType,MsBetweenPresents\n{rows}")).unwrap();
    assert_eq!(times(&file), [17.0; 3]);
    assert!(file.notes()[0].contains("3 generated frames"));
}

#[test]
fn a_present_call_that_is_shown_twice_is_counted_once() {
    for stamp in ["TimeInMs", "TimeInDateTime"] {
        for generated_first in [true, false] {
            let columns = "MsBetweenPresents,MsInPresentAPI,MsUntilDisplayed,MsCPUBusy";
            let plain = table(&format!("{stamp},{columns}"));
            let (header, rows) = plain.split_once('\n').unwrap();
            let doubled = rows.lines().map(|row| {
                let call: Vec<_> = row.split(',').take(7).collect();
                let mut pair = [
                    format!("{row},Application\n"),
                    format!("{},2.5,0,AMD AFMF\n", call.join(",")),
                ];
                pair.rotate_left(generated_first.into());
                pair.concat()
            });
            let file =
                read(&format!("{header},FrameType\n{}", doubled.collect::<String>())).unwrap();
            assert_is_the_run(&file);
            assert!(file.notes()[0].contains("6 generated frames"));
        }
    }
}

fn streams() -> String {
    let rows = |stream: &str, count| format!("{stream}\n").repeat(count);
    let streams = [
        rows("dwm.exe,1,0x1,1", 9),
        rows("<b>\x1b.exe,2,0x2,2", 3),
        rows("Game.exe,3,0x03,3", 4),
        rows("Game.exe,3,0x4,4", 5),
    ];
    format!("Application,ProcessID,SwapChainAddress,MsBetweenPresents\n{}", streams.concat())
}

#[test]
fn the_longest_stream_that_is_not_the_compositor_is_taken_and_named() {
    let file = read(&streams()).unwrap();
    assert_eq!(times(&file), [4.0; 5]);
    assert!(file.notes()[0].contains("of 4 streams, took Game.exe 3 0x4 (5 frames)"));
    assert_eq!(
        file.streams().iter().map(|stream| stream.frames()).collect::<Vec<_>>(),
        [5, 9, 4, 3]
    );
}

#[test]
fn a_stream_is_picked_by_name_id_address_or_label() {
    let pick = |wanted| read_capture(streams().as_bytes(), Some(wanted));
    for (wanted, time) in
        [("DWM", 1.0), ("game.EXE", 4.0), ("2", 2.0), ("0x3", 3.0), ("Game.exe 3 0x03", 3.0)]
    {
        assert_eq!(times(&pick(wanted).unwrap())[0], time, "{wanted}");
    }
    assert_refused(pick("quake"), &["no process matches \"quake\"", "Game.exe", "dwm.exe"]);
}

#[test]
fn a_process_name_is_kept_as_it_is_and_escaped_in_messages() {
    let file = read_capture(streams().as_bytes(), Some("2")).unwrap();
    assert_eq!(file.process(), Some("<b>\x1b.exe"));
    assert!(file.notes()[0].contains("<b>\\u{1b}.exe") && !file.notes()[0].contains('\x1b'));
}

pub fn mangohud(unit: f64, rows_apart_ms: Option<f64>) -> String {
    let mut text =
        "v1\n0.8\n---SYSTEM INFO---\nos,cpu,gpu,ram\nArch,A,B, Inc.,16000\n---FRAME METRICS---\n"
            .to_owned();
    text += "fps,frametime,cpu_load,elapsed\n";
    let mut now = 0.0;
    for time in [8.0, 25.0, 8.0, 25.0, 10.0] {
        now += rows_apart_ms.unwrap_or(time);
        text += &format!("{},{},5,{}\n", 1e3 / time, time * unit, now * 1e6);
    }
    text
}

#[test]
fn mangohud_is_read_in_either_unit() {
    for unit in [1.0, 1e3] {
        let file = read(&mangohud(unit, None)).unwrap();
        assert_eq!(
            (file.format(), times(&file)),
            (CaptureFormat::MangoHud, vec![8.0, 25.0, 8.0, 25.0, 10.0])
        );
    }
}

#[test]
fn a_mangohud_log_of_samples_is_refused_with_the_setting() {
    for (unit, interval) in [(1.0, 100.0), (1e3, 100.0), (1.0, 1.0)] {
        assert_refused(
            read(&mangohud(unit, Some(interval))),
            &["line 8", "samples", "log_interval=0"],
        );
    }
    assert_refused(
        read("os,cpu,gpu,ram\nArch,A,B,16\nfps,cpu_load,elapsed\n60,5,100\n"),
        &["no frametime", "log_interval=0"],
    );
}

#[test]
fn fraps_gives_the_steps_of_its_clock() {
    let file =
        read("Frame, Time (ms)\n    1,     0.000\n    2,    16.500\n    3,    50.000\n").unwrap();
    assert_eq!((file.format(), times(&file)), (CaptureFormat::Fraps, vec![16.5, 33.5]));
    assert_eq!(times(&read("Frame,Time (ms)\n-,ms\n1,0\n2,16\n3,33\n").unwrap()), [16.0, 17.0]);
    assert_refused(read("Frame,Time (ms)\n1,0\n2,16\n3,12\n4,40\n"), &["line 4", "negative"]);
}

#[test]
fn a_list_is_read_under_any_usual_header_or_none() {
    for text in [
        "16.5\n8\n33.25",
        "16,5\n8\n33,25\n",
        "ms\n16,5\n8\n33,25\n",
        "Frame Time (ms)\n16.5\n8\n33.25\n",
        "Frame times\n\nframe,frametime_ms,note\n1,16.5,a\n2,8,b\n3,33.25,c\n",
        "frame,time_ms\n1,16.5\n2,8\n3,33.25\n",
        "frame_time_us\n16500\n8000\n33250\n",
        "Frame time (s)\n0.0165\n0.008\n0.03325\n",
        "frame_time_s\n0.0165\n0.008\n0.03325\n",
        "dt (seconds)\n0.0165\n0.008\n0.03325\n",
        "Bildzeit\n16,5\n8\n33,25\n",
        "0,16.5\n1,8\n2,33.25\n",
        "1\t16,5\n2\t8\n3\t33,25\n",
        "16.500,\n8,\n33.25,\n",
    ] {
        let file = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(file.format(), CaptureFormat::List, "{text:?}");
        assert_near(&times(&file), &[16.5, 8.0, 33.25], 1e-12);
    }
}

#[test]
fn a_list_of_something_else_is_not_taken_for_ms() {
    for heading in ["Frame Rate", "framerate", "Average FPS"] {
        assert_refused(read(&format!("{heading}\n60\n59\n61\n")), &["frame rates"]);
    }
    for heading in ["Frames per second", "Bilder pro Sekunde", "Кадров в секунду", "每秒帧数"]
    {
        assert_refused(read(&format!("{heading}\n60\n59\n61\n")), &["frame rates", "--unit"]);
    }
    assert!(read("Cadence\n60\n59\n").unwrap().warnings()[0].contains("frame rates"));
    assert_refused(read("Frame\n1\n2\n"), &["line 1", "frame numbers"]);
    for spoilt in ["n/a", "#DIV/0!", "16.6x"] {
        assert_refused(read(&format!("{spoilt}\n16\n17\n")), &["line 1", "a number"]);
    }
    assert_refused(read("FPS\n60\n59\n"), &["line 1", "frame rates"]);
    assert_refused(read("price,count\n3.5,2\n4.5,7\n"), &["line 1", "unknown format"]);
    let stamps: String = (0..30).map(|frame| format!("{}\n", frame * 16)).collect();
    assert_eq!(times(&read(&stamps).unwrap()), [16.0; 29]);
    assert!(read(&format!("frametime\n{stamps}")).unwrap().warnings()[0].contains("timestamps"));
}

#[test]
fn bad_frame_times_name_the_line_and_the_cause() {
    for (cell, cause) in [
        ("-3", "negative"),
        ("fast", "a number"),
        ("NaN", "finite"),
        ("inf", "finite"),
        ("1e300", "a day"),
        ("#DIV/0!", "a number"),
    ] {
        assert_refused(read(&format!("16\n\n17\n{cell}\n18\n")), &["line 4", cell, cause]);
        match read(&format!("16\n17\n{cell}")) {
            // A word below the numbers is a note.
            Ok(file) => {
                assert!(cell == "fast" && file.warnings()[0].starts_with("line 3: left out"))
            }
            refused => assert_refused(refused, &["line 3", cell, cause]),
        }
        assert_refused(
            read(&table(EARLY).replace(",30,", &format!(",{cell},"))),
            &["line 5", "MsBetweenPresents", cause],
        );
    }
}

#[test]
fn empty_unknown_and_short_files_are_refused() {
    for text in ["", " \r\n", "\u{feff}", "Dear diary\n", "PK\x03\x04", "\x01\0\0\0\x02"] {
        assert_eq!(read(text).unwrap_err().kind(), ErrorKind::UnknownFormat, "{text:?}");
    }
    for text in ["16\n", "ms\n", "Application,MsBetweenPresents\n", "Frame,Time (ms)\n1,0\n2,16\n"]
    {
        assert_refused(read(text), &["too few frames"]);
    }
}
