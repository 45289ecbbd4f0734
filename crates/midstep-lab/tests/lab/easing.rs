use egui::{OutputCommand, vec2};
use egui_kittest::kittest::Queryable;
use midstep::Easing;
use midstep_lab::PageName;

use crate::user::User;

fn copied(user: &mut User) -> String {
    user.0.get_by_label("Copy CSS").click_accesskit();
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

/// The points of a CSS `linear()` whose inner stops all have a percentage.
fn linear_points(css: &str) -> Vec<[f64; 2]> {
    let inside = css.strip_prefix("linear(").and_then(|rest| rest.strip_suffix(')')).expect(css);
    let point = |(index, stop): (usize, &str)| {
        let (y, x) = stop.split_once(' ').unwrap_or((stop, if index == 0 { "0%" } else { "100%" }));
        [x.strip_suffix('%').unwrap().parse::<f64>().unwrap() / 100.0, y.parse().unwrap()]
    };
    inside.split(", ").enumerate().map(point).collect()
}

#[test]
fn copy_gives_css_for_the_curve_shown_even_after_bad_text() {
    let mut user = User::paused_on(PageName::Easing);
    user.click("quad-in");
    user.paste("CSS text", "cubic-bezier(");
    let points = linear_points(&copied(&mut user));
    // Outputs are rounded to four decimals.
    assert!(points.len() > 8 && points.iter().all(|[x, y]| (x * x - y).abs() < 1e-4), "{points:?}");
}

#[test]
fn a_tuned_spring_is_copied_as_lines_through_its_closed_form() {
    let mut user = User::paused_on(PageName::Easing);
    user.click("Tune a spring");
    user.set("Stiffness", 169.0);
    assert_eq!(user.field("CSS text"), "spring(1 169 10 0)");
    let texts = user.texts();
    let ms = texts.iter().find_map(|text| text.strip_prefix("It settles in ")?.split(' ').next());
    let seconds = ms.unwrap().parse::<f64>().unwrap() / 1e3;
    let points = linear_points(&copied(&mut user));
    assert!(points.len() > 20);
    for [x, y] in points {
        // It decays at 10 / 2 and swings at sqrt(169 - 25). The last 0.1% is given up to end on 1.
        let t = x * seconds;
        let right = 1.0 - (-5.0 * t).exp() * ((12.0 * t).cos() + 5.0 / 12.0 * (12.0 * t).sin());
        assert!((y - right).abs() < 0.0011, "{y} for {right} at {x}");
    }
}

#[test]
fn a_typed_spring_moves_the_sliders_and_stays_in_the_graph() {
    let mut user = User::on(PageName::Easing);
    user.paste("CSS text", "transition: top 1s spring(2 5000 20 150);");
    let numbers = ["Mass", "Stiffness", "Damping", "Velocity"].map(|name| user.number(name));
    assert_eq!(numbers, [2.0, 5000.0, 20.0, 150.0]);
    let graph = user.rect("Easing graph").expand(4.0);
    assert!(user.watch("Eased ball", 110).into_iter().all(|place| graph.contains(place)));
}
