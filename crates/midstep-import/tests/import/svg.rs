//! Path data and documents, against closed forms.

use std::f64::consts::{PI, TAU};

use midstep_import::{Drawing, Error, ErrorKind, read_path_data, read_svg};

use crate::{assert_near, assert_refused};

fn read(body: &str) -> Result<Drawing, Error> {
    let namespaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    read_svg(
        format!("<svg {namespaces} width=\"4cm\" viewBox=\"0 0 200 100\">\n{body}</svg>")
            .as_bytes(),
        None,
    )
}

#[test]
fn relative_short_and_smooth_commands_equal_their_long_forms() {
    for (short, long) in [
        ("m1 1 2 0h1v2H0V5l1-1z l2 2", "M1 1L3 1L4 1L4 3L0 3L0 5L1 4ZL3 3"),
        ("m1 1c0 1 1 2 2 2s2 0 2-2S9 9 8 0", "M1 1C1 2 2 3 3 3C4 3 5 3 5 1C5-1 9 9 8 0"),
        ("m1 1q1 2 2 0t2 0T8 1", "M1 1Q2 3 3 1Q4-1 5 1Q6 3 8 1"),
        ("M0 0Q1 1 2 0S3 1 4 0T6 2", "M0 0Q1 1 2 0C2 0 3 1 4 0Q4 0 6 2"),
        ("M0 0C0 1 1 1 1 0zS2 2 3 0", "M0 0C0 1 1 1 1 0ZC0 0 2 2 3 0"),
        ("M1 1h1zm1 1h.5.5 1e0", "M1 1L2 1ZM2 2L2.5 2L3 2L4 2"),
        ("M1 1a2 2 0 012 2", "M1,1 A2,2 0 0,1 3,3"),
        ("M0 0A0 5 0 0 0 3 4A5 5 0 1 1 3 4", "M0 0L3 4"),
        ("M0 0A-2-2 360 0 0 2 2", "M0 0A2 2 0 0 0 2 2"),
    ] {
        let pieces = |data| read_path_data(data).unwrap().pieces().collect::<Vec<_>>();
        assert_eq!(pieces(short), pieces(long), "{short}");
    }
}

#[test]
fn a_move_adds_no_length() {
    assert_eq!(read_path_data("M5 5M0 0h3M100 100v4M7 7").unwrap().length(), 7.0);
}

#[test]
fn arcs_follow_the_ellipse_that_their_ends_came_from() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..100 {
        let [rx, ry] = [(); 2].map(|()| 0.5 + 9.5 * random.f64());
        let (tilt, from, sweep) =
            (TAU * random.f64(), TAU * random.f64(), 12.4 * (random.f64() - 0.5));
        let at = |fraction: f64| {
            let (x, y) =
                (rx * (from + sweep * fraction).cos(), ry * (from + sweep * fraction).sin());
            [3.0 + x * tilt.cos() - y * tilt.sin(), x * tilt.sin() + y * tilt.cos() - 7.0]
        };
        let ([x0, y0], [x1, y1]) = (at(0.0), at(1.0));
        let [large, positive] = [sweep.abs() > PI, sweep > 0.0].map(u8::from);
        let data =
            format!("M{x0} {y0}A{rx} {ry} {} {large} {positive} {x1} {y1}", tilt.to_degrees());
        let path = read_path_data(&data).unwrap();
        let speed = |step: i32| {
            let angle = from + sweep * (f64::from(step) + 0.5) / 20_000.0;
            (rx * angle.sin()).hypot(ry * angle.cos())
        };
        let length = (0..20_000).map(speed).sum::<f64>() * sweep.abs() / 20_000.0;
        // The path's own accuracy, and the cubics' 1e-7.
        assert_near(&[path.length() / length], &[1.0], 1.1e-6);
        assert_near(&path.point_at(path.length()), &at(1.0), 1e-10);
        assert_near(&path.nearest(at(0.3)).point(), &at(0.3), 1e-5);
    }
}

#[test]
fn radii_that_are_too_small_grow_and_huge_ones_keep_their_digits() {
    let length = |data| read_path_data(data).unwrap().length();
    assert_near(
        &[length("M0 0A1 1 0 0 1 6 8"), length("M0 0A1e-200 1e-200 0 1 0 6 8")],
        &[5.0 * PI; 2],
        1e-5,
    );
    assert_near(
        &[length("M0 0A1e15 1e15 0 0 1 3 4"), length("M0 0A1e-9 1e-9 0 0 1 2e-9 0") * 1e9],
        &[5.0, PI],
        1e-6,
    );
}

#[test]
fn a_mistake_in_path_data_names_its_position() {
    assert_refused(read_path_data("M0 0 L1 1 X2 2"), &["character 11", "\"X2 2\""]);
    assert_refused(read_path_data("M0 0 L1"), &["character 8", "the end"]);
    assert_refused(read_path_data("M0 0 L1 NaN"), &["character 9", "finite"]);
    assert_refused(read_path_data("L1 1"), &["character 1", "a move"]);
    assert_refused(read_path_data("M0 0A1 1 0 2 0 1 1"), &["character 12", "flag"]);
    assert_refused(read_path_data("M0 0 L1e300 0"), &["command 2", "1e300"]);
    for data in ["", "M1 1"] {
        assert_refused(read_path_data(data), &["too few points"]);
    }
}

pub const DOCUMENTS: [(&str, f64, [f64; 2]); 29] = [
    (r#"<switch><linearGradient/><script/><path d="M0 0h1"/></switch>"#, 1.0, [0.0, 0.0]),
    (
        r#"<svg width="0"><path d="M9 9h9"/></svg><svg viewBox="0 0 0 1"><path d="M9 9h9"/></svg><path d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r##"<symbol id="s" display="none"><path d="M0 0h1"/></symbol><use href="#s"/>"##,
        1.0,
        [0.0, 0.0],
    ),
    (r##"<defs><path id="é" d="M0 0h1"/></defs><use href="#%C3%A9"/>"##, 1.0, [0.0, 0.0]),
    (
        r#"<path style="/* guide */ display: none /* ! */" d="M9 9h9"/><path style="/* a: b; display: none; */" d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<style media="print">path{display:none}</style><style type="text/x">path{display:none}</style><path d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<style media="print, Screen"> <!-- guides --> .a{display:none}</style><path class="a" d="M9 9h9"/><path d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<g visibility="hidden"><path style="visibility:initial;transform:NONE" d="M0 0h1"/></g>"#,
        1.0,
        [0.0, 0.0],
    ),
    (r#"<rect x="1" y="2" width="3" height="4"/>"#, 14.0, [1.0, 2.0]),
    (r#"<rect width="10" height="6" ry="2"/>"#, 16.0 + 4.0 * PI, [2.0, 0.0]),
    (r#"<rect width="4" height="4" rx="9"/>"#, 4.0 * PI, [2.0, 0.0]),
    (r#"<circle cx="1" r="2"/><circle r="0"/><rect width="5"/><path/>"#, 4.0 * PI, [3.0, 0.0]),
    (r#"<ellipse rx="2" ry="1"/>"#, 9.688_448_220_547_675, [2.0, 0.0]),
    (r#"<circle r="1" transform="scale(2 1)"/>"#, 9.688_448_220_547_675, [2.0, 0.0]),
    (r#"<line x1="1in" x2="100%" y1="50%" y2="37.5pt"/>"#, 104.0, [96.0, 50.0]),
    (r#"<polyline points="0,0 3,0 3,4"/><polygon points="0 0 3 0 3 4"/>"#, 19.0, [0.0, 0.0]),
    (
        r#"<g transform="translate(5) rotate(90)"><a><path transform="scale(2)" d="m1 0h1"/></a></g>"#,
        2.0,
        [5.0, 2.0],
    ),
    (
        r#"<path transform="rotate(180 1 1) skewX(45)" d="M0 0v1"/>"#,
        std::f64::consts::SQRT_2,
        [2.0, 2.0],
    ),
    (
        r#"<path transform="scale(9)" style="transform: translateY(3px) rotate(90deg)" d="M1 0h1"/>"#,
        1.0,
        [0.0, 4.0],
    ),
    (r#"<path transform="scale(2)" transform-origin="center" d="M100 49h1"/>"#, 2.0, [100.0, 48.0]),
    (
        r##"<defs><path id="a" d="M0 0h1"/></defs><use href="#a" x="2" transform="scale(3)"/><use xlink:href="#a"/>"##,
        4.0,
        [6.0, 0.0],
    ),
    (
        r##"<symbol id="s" viewBox="1 1 2 2"><path d="M1 1h2"/></symbol><use href="#s" width="30" height="10"/>"##,
        10.0,
        [10.0, 0.0],
    ),
    (
        r#"<svg x="1" width="4" height="6" viewBox="0 0 1 1" preserveAspectRatio="none"><path d="M0 0h1v1"/></svg>"#,
        10.0,
        [1.0, 0.0],
    ),
    (
        r#"<svg width="4" height="6" viewBox="0 0 1 1" preserveAspectRatio="xMaxYMin slice"><path d="M0 0h1"/></svg>"#,
        6.0,
        [-2.0, 0.0],
    ),
    (
        r#"<g style="-x:'a';display:none"><path display="inline" d="M9 9h9"/></g><clipPath><circle r="9"/></clipPath><path d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<g visibility="hidden"><path d="M9 9h9"/><path visibility="visible" d="M0 0h1"/></g>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<style>/*}*/ #b{display:inline} .a,x{fill:red;display:none} @media print{x{} path{display:none}}</style><path class="c a" d="M9 9h9"/><path class="a" id="b" d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<switch><foreignObject requiredExtensions="x"/><path d="M0 0h1"/><path d="M9 9h9"/></switch>"#,
        1.0,
        [0.0, 0.0],
    ),
    (
        r#"<x:path xmlns:x="editor" d="M9 9h9"/><path transform="scale(1 0)" d="M9 9h9"/><path d="M0 0h1"/>"#,
        1.0,
        [0.0, 0.0],
    ),
];

#[test]
fn shapes_have_their_length_and_start_under_every_transform() {
    for (body, length, start) in DOCUMENTS {
        println!("{body}");
        let drawing = read(body).unwrap();
        assert_near(&[drawing.path().length()], &[length], 1.1e-6 * length);
        assert_near(&drawing.path().point_at(0.0), &start, 1e-12);
        assert_eq!(drawing.warnings(), [""; 0]);
    }
}

#[test]
fn round_shapes_are_loops_that_run_clockwise_on_screen() {
    for (body, direction) in [
        (r#"<circle cx="0.1" r="0.7"/>"#, [0.0, 1.0]),
        (r#"<rect x="0.1" width="3" height="2" rx="0.3"/>"#, [1.0, 0.0]),
    ] {
        let path = read(body).unwrap().into_path();
        assert!(path.is_closed());
        assert_near(&path.direction_at(0.0), &direction, 1e-9);
        assert_near(&path.direction_at(path.length()), &direction, 1e-9);
    }
}

#[test]
fn an_id_picks_one_element_in_its_place_even_if_hidden() {
    let file = r#"<svg><circle r="9"/><g transform="scale(2)" display="none"><path id="route" d="M1 0h3"/></g></svg>"#;
    let drawing = read_svg(file.as_bytes(), Some("route")).unwrap();
    assert_eq!(
        (drawing.shapes(), drawing.path().length(), drawing.path().point_at(0.0)),
        (1, 6.0, [2.0, 0.0])
    );
    assert_refused(read_svg(file.as_bytes(), Some("road")), &["\"road\""]);
}

#[test]
fn an_editors_doctype_entities_and_utf16_are_read() {
    let file = "\u{feff}<?xml version=\"1.0\" encoding=\"utf-16\"?><!DOCTYPE svg PUBLIC \"-//W3C//DTD SVG 1.1//EN\" \"svg11.dtd\" \
                [<!ENTITY ns \"http://www.w3.org/2000/svg\">]><svg xmlns=\"&ns;\"><path d=\"M0 0h2\"/></svg>";
    let bytes: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_svg(&bytes[..], None).unwrap().path().length(), 2.0);
}

#[test]
fn what_is_left_out_is_named_once() {
    let drawing = read(r#"<text>a</text><text>b</text><use href="other.svg#a"/><path style="transform:rotateX(1turn)" d="M0 0h1"/>"#).unwrap();
    let [text, link, transform] = drawing.warnings() else { panic!("{:?}", drawing.warnings()) };
    assert!(text.contains("<text>") && link.contains("other.svg#a") && transform.contains("1turn"));
}

#[test]
fn a_bad_document_names_the_line_and_the_element() {
    assert_refused(
        read(r#"<path id="p" d="M0 0 L1 x"/>"#),
        &["line 2", "<path id=\"p\">", "character 9"],
    );
    assert_refused(read(r#"<rect width="-1" height="1"/>"#), &["line 2", "width", "0 or more"]);
    assert_refused(read(r#"<circle r="NaN"/>"#), &["line 2", "r is \"NaN\""]);
    assert_refused(read(r#"<polygon points="0 0 1"/>"#), &["line 2", "pairs"]);
    assert_refused(read(r#"<g transform="spin(3)"/>"#), &["line 2", "spin(3)"]);
    assert_refused(read(r##"<g id="a"><use href="#a"/></g>"##), &["line 2", "contains the <use>"]);
    assert_refused(read("<g>"), &["line 2", "bad XML"]);
    assert_refused(read("<text>a</text>"), &["no visible path", "<text>"]);
    assert_refused(read_svg("<svg>\n<path d=\"M0".as_bytes(), None), &["line 2", "cut short"]);
    assert_refused(read_svg("<html/>".as_bytes(), None), &["expected <svg>"]);
}

#[test]
fn a_small_file_cannot_ask_for_endless_work() {
    let padding = "x".repeat(1000);
    let level = |n: usize| {
        format!(
            "<g id=\"g{}\" class=\"{padding}\"><use href=\"#g{n}\"/><use href=\"#g{n}\"/></g>",
            n + 1
        )
    };
    let doubling = format!(
        "<defs><g id=\"g0\"/>{}</defs><use href=\"#g60\"/>",
        (0..60).map(level).collect::<String>()
    );
    let deep = "<g>".repeat(10_000) + &"</g>".repeat(10_000);
    for body in [doubling, deep] {
        assert_eq!(read(&body).unwrap_err().kind(), ErrorKind::TooLarge);
    }
    let entities = format!(
        "<!DOCTYPE svg [<!ENTITY a \"{}\">]><svg id=\"{}\"/>",
        "x".repeat(100_000),
        "&a;".repeat(10_000)
    );
    assert_eq!(read_svg(entities.as_bytes(), None).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn the_roots_transform_is_in_pixels_and_about_its_middle() {
    for (attributes, start) in [
        (r#"viewBox="0 0 10 20" transform="scale(1 -1)""#, [1.0, 18.0]),
        (r#"viewBox="5 0 10 20" width="100" transform="rotate(180)""#, [19.0, 18.0]),
        (r#"viewBox="0 0 10 20" width="100" height="200" transform="translate(30)""#, [4.0, 2.0]),
        (r#"width="8" height="8" transform="scale(2)" transform-origin="0 0""#, [2.0, 4.0]),
    ] {
        let file = format!(r#"<svg {attributes}><path d="M1 2h1"/></svg>"#);
        assert_near(&read_svg(file.as_bytes(), None).unwrap().path().point_at(0.0), &start, 1e-12);
    }
}

#[test]
fn a_condition_rules_an_element_out_with_no_switch_round_it() {
    let drawing = read(r#"<path requiredExtensions="x" d="M9 9h9"/><path d="M0 0h1"/>"#).unwrap();
    assert_eq!(drawing.path().length(), 1.0);
    assert!(drawing.warnings()[0].contains("requiredExtensions"));
}
