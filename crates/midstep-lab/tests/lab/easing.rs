use egui::{OutputCommand, vec2};
use egui_kittest::kittest::Queryable;
use midstep::Easing;
use midstep_lab::PageName;

use crate::user::User;

fn copied(user: &mut User) -> String {
    user.0.get_by_label("Copy").click_accesskit();
    user.wait(1);
    match &user.0.output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_sliders_give_lerp_inverse_lerp_and_remap_with_and_without_clamping() {
    let mut user = User::paused_on(PageName::Easing);
    for (name, value) in [("a", 10.0), ("b", 50.0), ("t", 1.5), ("value", 90.0), ("d", 30.0)] {
        user.set(name, value);
    }
    for result in ["b, t) = 70.00", "value) = 2.00", "c, d) = 60.00"] {
        assert!(user.sees(result), "{result}");
    }
    user.click("Clamp the results");
    for result in ["b, t) = 50.00", "value) = 1.00", "c, d) = 30.00"] {
        assert!(user.sees(result), "{result}");
    }
}

#[test]
fn the_gallery_has_every_easing_and_gives_one_to_the_editor() {
    let mut user = User::paused_on(PageName::Easing);
    for easing in Easing::NAMED {
        assert!(user.rect("Gallery").contains_rect(user.rect(&easing.to_string())));
    }
    user.click("bounce-out");
    assert_eq!(user.field("CSS text"), "bounce-out");
    assert!(!user.sees("Handle 1"));
    user.click("Edit a cubic-bezier");
    assert!(user.sees("Handle 1"));
}

#[test]
fn pasted_css_moves_the_handles_and_a_dragged_handle_is_copied_as_css() {
    let mut user = User::paused_on(PageName::Easing);
    user.paste("CSS text", "cubic-bezier(0, 0, 1, 1);");
    let (origin, end) = (user.place("Handle 1"), user.place("Handle 2"));
    user.drag(origin, origin + (end - origin) * vec2(0.25, 0.75));
    assert_eq!(user.field("CSS text"), "cubic-bezier(0.25, 0.75, 1, 1)");
    assert_eq!(copied(&mut user), "cubic-bezier(0.25, 0.75, 1, 1)");
}

#[test]
fn bad_css_is_explained_and_keeps_the_last_easing() {
    let mut user = User::paused_on(PageName::Easing);
    let text = "cubic-bezier(2, 0, 1, 1)";
    user.paste("CSS text", text);
    assert!(user.sees(&text.parse::<Easing>().unwrap_err().to_string()));
    assert!(user.sees("Handle 1"));
    user.paste("CSS text", "cubic-bezier(0, 1e15, 1, -1e15)");
    assert!(user.rect("Easing graph").expand(1.0).contains(user.place("Handle 1")));
}

#[test]
fn the_fade_differs_by_colour_space_only_between_its_ends() {
    let mut user = User::paused_on(PageName::Easing);
    assert!(user.sees("sRGB #1446ff") && user.sees("Oklab #1446ff"));
    user.paste("CSS text", "linear(0.5, 0.5)");
    // Halfway from (20, 70, 255) to (255, 214, 10): in sRGB, and through its transfer function.
    assert!(user.sees("sRGB #8a8e85") || user.sees("sRGB #898e84"), "{:?}", user.texts());
    assert!(user.sees("Linear light #bca3bc"), "{:?}", user.texts());
}

#[test]
fn a_pasted_declaration_or_rule_gives_its_easing() {
    let mut user = User::paused_on(PageName::Easing);
    let curve = "cubic-bezier(0.1, 0.7, 1, 0.1)";
    for (text, right) in [
        (format!("transition-timing-function: {curve};"), curve),
        ("animation: bounce 1s steps(4) infinite;".into(), "steps(4)"),
        (format!("transition: opacity var(--time) {curve} !important, top 1s linear"), curve),
        ("transition: opacity 0.3s;".into(), "ease"),
        (format!("a:hover {{ color: red; /* ease-in: no */ --snap: {curve} }}"), curve),
        ("opacity 1s EASE-OUT".into(), "ease-out"),
        (format!("transition: top 1s; transition-timing-function: {curve}"), curve),
    ] {
        user.paste("CSS text", &text);
        assert_eq!(copied(&mut user), right, "{text}");
    }
    user.paste("CSS text", "color: red;");
    assert!(user.sees("no easing in it"));
}
