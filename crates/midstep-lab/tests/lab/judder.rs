use std::fs;

use egui::Key;
use midstep_lab::PageName;

use crate::user::{User, distances};

#[test]
fn pacing_lowers_the_score_of_timer_noise_and_smooths_the_playback() {
    let mut user = User::on(PageName::Judder);
    user.choose("Samples", "59.94 Hz vsync with timer noise");
    let [raw, paced] = user.row("Interpolate");
    assert!(raw > 0.5 && paced < raw / 5.0, "{raw} {paced}");
    user.set("Position", 9.1);
    let mut unevenness = |body| {
        let mut moves = distances(&user.watch(body, 40));
        moves.sort_by(f32::total_cmp);
        moves[35] - moves[3]
    };
    assert!(unevenness("Raw body") > 5.0 * unevenness("Paced body"));
}

#[test]
fn a_capture_is_scored_at_the_chosen_tick_rate_and_played_in_the_chosen_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steady.txt");
    fs::write(&path, "10.0\n".repeat(400)).unwrap();
    let mut user = User::on(PageName::GameLoop);
    user.open(&path);
    assert!(user.lab().page() == PageName::Judder && user.sees("400 frames"));
    // At 50 Hz, frames of 10 ms move by 0 and by 20 ms in turn.
    assert_eq!([user.row("None"), user.row("Interpolate")], [[10.0], [0.0]]);
    user.set("Tick rate", 100.0);
    assert_eq!(user.row("None"), [0.0]);
    user.set("Tick rate", 4.0);
    user.click("None");
    let moves = distances(&user.watch("Raw body", 31));
    assert_eq!(moves.iter().filter(|&&moved| moved > 0.01).count(), 2);
}

#[test]
fn a_recording_holds_this_windows_frames_and_its_hitch() {
    let mut user = User::on(PageName::Judder);
    user.click("Record this window");
    user.wait(30);
    user.click("Stop and play back");
    assert!(user.sees("This window's frames") && user.sees("estimated display times"));
    assert_eq!(user.row("Interpolate"), [0.0]);
    user.click("Record this window");
    user.press(Key::H);
    user.wait(30);
    user.click("Stop and play back");
    assert!(user.row::<1>("Interpolate")[0] > 5.0);
}

#[test]
fn an_empty_recording_is_refused_and_keeps_the_capture() {
    let mut user = User::paused_on(PageName::Judder);
    user.click("Record this window");
    user.click("Stop and play back");
    assert!(user.sees("Nothing to play") && user.sees("1800 frames"));
}

#[test]
fn another_process_of_a_capture_can_be_chosen() {
    let rows = |name: &str, id: u32, count: u32, ms: u32| -> String {
        let time = |frame: u32| f64::from(frame * ms) / 1e3;
        (1..=count).map(|frame| format!("{name},{id},0x1,0,{},{ms}\n", time(frame))).collect()
    };
    let header = "Application,ProcessID,SwapChainAddress,Dropped,TimeInSeconds,msBetweenPresents\n";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.csv");
    fs::write(
        &path,
        [header, &rows("game.exe", 7, 400, 10), &rows("chat.exe", 8, 300, 20)].concat(),
    )
    .unwrap();
    let mut user = User::on(PageName::GameLoop);
    user.open(&path);
    assert!(user.sees("400 frames, with") && user.row("None") == [10.0]);
    user.choose("Process", "chat.exe 8 0x1, 300 frames");
    assert!(user.sees("300 frames, with") && user.row("None") == [0.0]);
    user.choose("Samples", "59.94 Hz vsync with timer noise");
    assert!(!user.sees("Process"));
}

#[test]
fn it_says_what_it_read_and_whose_flag_would_change_that() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("times.csv");
    fs::write(&path, format!("frametime\n{}", "0.016\n0.017\n".repeat(100))).unwrap();
    let mut user = User::on(PageName::GameLoop);
    user.open(&path);
    assert!(user.sees("in s, lines 2 to 201"), "{:?}", user.texts());
    assert!(user.sees("--unit gives it (a flag of the `midstep replay` command)"));
}
