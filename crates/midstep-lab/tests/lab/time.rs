//! The controls that every page has.

use egui::{Key, Theme, vec2};
use midstep_lab::PageName;

use crate::user::{User, distances};

pub const MOVERS: [&str; 10] = [
    "Interpolated circle",
    "Interpolate cube",
    "Spring at 60 fps",
    "Eased ball",
    "Bezier point",
    "Preview ball",
    "Paced body",
    "Sender ball",
    "Timeline square",
    "Left toe",
];
const GREEN: &str = MOVERS[0];

#[test]
fn every_page_moves_pauses_steps_and_resets() {
    for (page, mover) in PageName::ALL.into_iter().zip(MOVERS) {
        let mut user = User::paused_on(page);
        let start = user.place(mover);
        user.press(Key::Space);
        user.wait(30);
        user.click("Pause");
        let paused = user.place(mover);
        assert_ne!(paused, start, "{page:?} moves");
        assert_eq!(user.watch(mover, 5), [paused; 5], "{page:?} pauses");
        user.press(Key::S);
        let stepped = user.place(mover);
        assert_ne!(stepped, paused, "{page:?} steps");
        assert_eq!(user.watch(mover, 3), [stepped; 3], "{page:?} steps once");
        user.press(Key::R);
        assert_eq!(user.place(mover), start, "{page:?} resets");
    }
}

#[test]
fn a_step_is_one_tick_at_the_chosen_rate() {
    let mut user = User::paused_on(PageName::GameLoop);
    user.set("Tick rate", 10.0);
    let before = user.place("Last tick circle").x;
    user.click("Step");
    let moved = user.place("Last tick circle").x - before;
    assert!((moved - user.rect("Stage").width() * 0.025).abs() < 0.05, "{moved}");
}

#[test]
fn a_quick_ctrl_s_saves_and_does_not_step() {
    let mut user = User::on(PageName::Keyframes);
    let (key, modifiers) = (Key::S, egui::Modifiers::COMMAND);
    user.0.event(egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    user.wait(3);
    assert!(user.sees("Save the track") && user.sees("Pause"));
}

#[test]
fn speed_scales_the_motion() {
    let mut user = User::on(PageName::GameLoop);
    user.wait(20);
    let full = distances(&user.watch(GREEN, 2))[0];
    user.set("Speed", 0.5);
    assert!((distances(&user.watch(GREEN, 2))[0] - full / 2.0).abs() < 0.01);
}

#[test]
fn a_simulated_frame_rate_holds_frames_and_jitter_makes_them_uneven() {
    let mut user = User::on(PageName::GameLoop);
    user.choose("Frame rate", "15 fps");
    user.wait(10);
    let moves = |user: &mut User| {
        let mut moves = distances(&user.watch(GREEN, 61));
        moves.retain(|&moved| moved > 0.0);
        moves.sort_by(f32::total_cmp);
        (moves.len(), moves[moves.len() - 1] / moves[0])
    };
    let (frames, unevenness) = moves(&mut user);
    assert!(frames == 15 && unevenness < 1.01, "{frames} {unevenness}");
    user.set("Jitter", 60.0);
    assert!(moves(&mut user).1 > 1.5);
}

#[test]
fn a_hitch_freezes_for_200_ms_and_then_catches_up() {
    let mut user = User::on(PageName::GameLoop);
    user.wait(20);
    let usual = distances(&user.watch(GREEN, 2))[0];
    user.press(Key::H);
    let moves = distances(&user.watch(GREEN, 20));
    let longest = moves.iter().copied().fold(0.0, f32::max) / usual;
    assert!(moves[0] == 0.0 && (11.9..13.1).contains(&longest), "{moves:?}");
}

#[test]
fn no_number_that_can_be_typed_breaks_a_page() {
    for (page, mover) in PageName::ALL.into_iter().zip(MOVERS) {
        let mut user = User::on(page);
        for number in [f64::NAN, f64::INFINITY, -1e308, 5e-324, 0.0, 1e308] {
            user.set_every_number(number);
            assert!(user.place(mover).is_finite() && !user.sees("= NaN"), "{page:?} {number}");
        }
    }
}

#[test]
fn tabs_and_keys_change_the_page_and_the_theme() {
    let mut user = User::on(PageName::GameLoop);
    user.click("Curves");
    assert_eq!(user.lab().page(), PageName::Curves);
    user.press(Key::Num7);
    assert_eq!(user.lab().page(), PageName::Judder);
    user.click("Light");
    assert_eq!(user.0.ctx.theme(), Theme::Light);
    user.press(Key::T);
    assert_eq!(user.0.ctx.theme(), Theme::Dark);
}

#[test]
fn every_page_keeps_its_controls_in_a_window_of_any_size() {
    for (page, mover) in PageName::ALL.into_iter().zip(MOVERS) {
        let mut user = User::on(page);
        for size in [vec2(40.0, 30.0), vec2(380.0, 420.0), vec2(800.0, 600.0), vec2(3840.0, 2160.0)]
        {
            user.0.set_size(size);
            user.wait(4);
            if size.x >= 380.0 {
                let window = user.0.ctx.content_rect();
                if !user.sees("Jitter") {
                    user.click("Rates");
                }
                let pages = if size.x < 1060.0 { "Page" } else { "Game loop" };
                for control in [pages, "Light", "Pause", "Hitch", "Frame rate", "Jitter"] {
                    assert!(window.contains_rect(user.rect(control)), "{control} in {size}");
                }
                assert!(window.x_range().contains(user.place(mover).x), "{mover} in {size}");
            }
        }
    }
}

#[test]
fn a_held_key_pauses_once_and_changes_the_theme_once() {
    let mut user = User::on(PageName::GameLoop);
    for _ in 0..4 {
        user.0.key_down(Key::Space);
        user.0.key_down(Key::T);
        user.wait(2);
        assert!(user.sees("Play") && user.0.ctx.theme() == Theme::Light);
    }
}

#[test]
fn a_field_takes_a_decimal_comma_and_ignores_words() {
    for (page, field) in [
        (PageName::GameLoop, "Speed"),
        (PageName::Smoothing, "Damping ratio"),
        (PageName::Easing, "t"),
        (PageName::Curves, "Bezier t"),
        (PageName::Judder, "Position"),
    ] {
        let mut user = User::paused_on(page);
        for text in ["0,5", "nan", "inf"] {
            user.type_into(field, text);
            user.press(Key::Enter);
            assert_eq!(user.number(field), 0.5, "{text} in {field}");
        }
    }
}
