//! The lab on a small screen.

use egui::vec2;
use midstep_lab::PageName;

use crate::user::User;

#[test]
fn the_bars_leave_most_of_the_height_and_the_landing_is_in_view() {
    let mut user = User::on_a_phone(PageName::GameLoop);
    user.choose("Page", "Rigid bodies");
    for (size, share) in [(vec2(390.0, 664.0), 0.85), (vec2(844.0, 340.0), 0.75)] {
        user.0.set_size(size);
        user.wait(4);
        let (top, bottom) = (user.rect("Page").bottom(), user.rect("Pause").top());
        assert!(bottom - top > share * size.y, "{top} to {bottom} of {size}");
        for name in ["Stage", "Drawn\narrival"] {
            assert!(user.rect(name).bottom() < bottom, "{name} in {size}");
        }
    }
}

#[test]
fn the_first_swipe_scrolls() {
    let mut user = User::on_a_phone(PageName::GameLoop);
    let from = user.place("Stage");
    user.drag(from, from - vec2(0.0, 100.0));
    assert!(user.place("Stage").y < from.y - 50.0);
}

#[test]
fn a_drag_up_a_smoothing_panel_leads_the_followers_and_does_not_scroll() {
    let mut user = User::on_a_phone(PageName::Smoothing);
    let panel = user.rect("Per-frame factor panel");
    let to = panel.center() - vec2(0.0, 50.0);
    user.drag(panel.center() + vec2(0.0, 40.0), to);
    user.wait(60);
    assert_eq!(user.rect("Per-frame factor panel"), panel);
    assert!(user.place("Per-frame factor at 144 fps").distance(to) < 1.0);
}
