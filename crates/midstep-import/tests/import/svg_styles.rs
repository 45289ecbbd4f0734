//! CSS that hides or moves a shape is applied, or named in a warning.

use midstep_import::{Drawing, read_svg};

use crate::assert_near;

fn read(body: &str) -> Drawing {
    read_svg(format!("<svg viewBox='0 0 200 100'>{body}</svg>").as_bytes(), None).unwrap()
}

/// Each shape's length is a power of two, so the whole length tells which are drawn.
const SHAPES: &str = "<path id='p' class='a b' d='M0 0h1'/><!-- --><line class='a' x2='2'/>\
    <g lang='en-GB'><path d='M0 0h4'/><line data-x='Guide' x2='8'/><path class='é:1' d='M0 0h16'/></g>\
    <polyline points='0 0 32 0'/>";

/// Rules, and the lengths of the shapes that they hide.
const HIDING: [(&str, u8); 27] = [
    ("line:not(.a){display:none}", 8),
    ("path:not(#p, g > :first-child){display:none}", 16),
    ("g > :last-child{display:none}", 16),
    (":root > path{display:none}", 1),
    (":root{visibility:hidden} line{visibility:visible}", 1 + 4 + 16 + 32),
    ("g :nth-child(2n + 1){display:none}", 4 + 16),
    ("g :nth-child(-n+2){display:none}", 4 + 8),
    ("g :nth-last-child(even){display:none}", 8),
    ("path:nth-of-type(2){display:none}", 16),
    ("path:only-of-type{display:none}", 1),
    ("path + line{display:none}", 2 + 8),
    ("#p ~ polyline:empty{display:none}", 32),
    (".a.b{display:none}", 1),
    (r".é\:1{display:none}", 16),
    ("[data-x='guide' i], [points$='2 0']{display:none}", 8 + 32),
    ("[lang|=en] line, [id^=p]{display:none}", 1 + 8),
    (":is(line, #p){display:none} line.a{display:inline}", 1 + 2 + 8),
    (":where(#p){display:none} path{display:inline}", 0),
    ("line{display:none!important} line.a{display:inline}", 2 + 8),
    (".b{display:none} .a{display:inline}", 0),
    ("path:hover, path::before{display:none}", 0),
    ("@media screen{line{display:none}} @media print{path{display:none}}", 2 + 8),
    ("@font-face{src:url(data:a;b)} @charset 'x'; #p{DISPLAY:None}", 1),
    ("#p{font:'};';-inkscape-x:@?;display:/**/none}", 1),
    ("<![CDATA[ <!-- #p{display:none} --> line.a{display:none} ]]>", 1 + 2),
    ("#p{display:none", 1),
    ("#p{fill:red} :has(x){fill:red} @supports (a:b){path{fill:red}}", 0),
];

#[test]
fn selectors_and_the_cascade_hide_what_a_browser_hides() {
    for (rules, hidden) in HIDING {
        let drawing = read(&format!("<defs><style>{rules}</style></defs>{SHAPES}"));
        assert_eq!(drawing.path().length(), f64::from(63 - hidden), "{rules}");
        assert_eq!(drawing.warnings(), [""; 0], "{rules}");
    }
}

/// Styles, and where they put the point (10, 0).
const MOVING: [(&str, [f64; 2]); 11] = [
    ("translate: 50px 3px; scale: 2", [70.0, 3.0]),
    ("scale: 2; rotate: 90deg; translate: 1px; transform: translate(5px)", [1.0, 30.0]),
    ("rotate: z 0.5turn", [-10.0, 0.0]),
    ("rotate: 100grad; transform-origin: 10px 10px", [20.0, 10.0]),
    ("scale: 50% 3; transform-origin: center", [55.0, -100.0]),
    ("translate: 10% 50%", [30.0, 50.0]),
    ("translate: 1in 0 5px", [106.0, 0.0]),
    ("transform: rotate(3.141592653589793rad) translateX(1pc)", [-26.0, 0.0]),
    ("transform: matrix(0, 1, 1, 0, 2, 3)", [2.0, 13.0]),
    ("transform: skewY(45deg) translate3d(1px, 1px, 0)", [11.0, 12.0]),
    ("scale: 3 !important; scale: 4; rotate: none", [30.0, 0.0]),
];

#[test]
fn the_transform_properties_apply_in_the_order_that_css_gives_them() {
    for (style, start) in MOVING {
        let inline = format!("<path style='{style}' d='M10 0h1'/>");
        for body in [inline, format!("<style>g{{{style}}}</style><g><path d='M10 0h1'/></g>")] {
            let drawing = read(&body);
            assert_eq!(drawing.warnings(), [""; 0], "{body}");
            assert_near(&drawing.path().point_at(0.0), &start, 1e-12);
        }
    }
}

#[test]
fn a_symbols_reference_point_goes_to_the_place_of_its_use() {
    for (reference, start) in
        [("", [50.0, 20.0]), ("refX='1' refY='2'", [47.0, 14.0]), ("refX='center'", [44.0, 20.0])]
    {
        let symbol =
            format!("<symbol id='s' viewBox='0 0 4 4' {reference}><path d='M0 0h1'/></symbol>");
        let drawing =
            read(&format!("{symbol}<use href='#s' x='50' y='20' width='12' height='12'/>"));
        assert_eq!(drawing.path().point_at(0.0), start);
    }
}

#[test]
fn styling_that_is_not_applied_is_named() {
    for (rules, word) in [
        ("g:has(path){display:none}", ":has"),
        ("@media (min-width: 9px){path{display:none}}", "min-width"),
        ("@supports (a:b){path{scale:2}}", "@supports"),
        ("@import 'more.css';", "more.css"),
        ("@keyframes spin{to{rotate:1turn}}", "spin"),
        ("g{ path{display:none} }", "path"),
        ("path{display:var(--shown)}", "--shown"),
        ("path{translate:calc(1px + 2px)}", "calc"),
        ("path{rotate:x 45deg}", "x 45deg"),
        ("path{transform:rotateY(9deg)}", "rotateY"),
        ("path{scale:2;transform-box:fill-box}", "fill-box"),
        ("path{d:path('M0 0h9')}", "CSS d"),
        ("path{offset-path:path('M0 0h9')}", "offset-path"),
        ("path{opacity:0}", "opacity"),
        ("g{clip-path:url(#c)}", "clip-path"),
        ("g{mask:url(#m)}", "mask"),
    ] {
        let drawing = read(&format!("<style>{rules}</style><g><path d='M0 0h1'/></g>"));
        assert!(
            matches!(drawing.warnings(), [one] if one.contains(word)),
            "{rules}: {:?}",
            drawing.warnings()
        );
    }
}

#[test]
fn a_value_that_is_never_closed_or_is_too_deep_ends_in_a_warning() {
    let deep = format!("url(a/*) {} */", "f(".repeat(1500));
    for value in ["a[b", "calc(1,", "f([", "[ /* a", "[a\\", "url(a/*) [ url(*/)", &deep] {
        let drawing = read(&format!("<path style='display:{value}' d='M0 0h1'/>"));
        assert_eq!(drawing.warnings().len(), 1, "{value}");
    }
}

#[test]
fn ten_thousand_class_rules_and_as_many_paths_open() {
    let rule =
        |n| format!(".c{n}{{fill:red;display:{}}}", if n % 4 == 0 { "none" } else { "inline" });
    let rules: String = (0..10_000).map(rule).collect();
    let paths: String = (0..10_000).map(|n| format!("<path class='c{n}' d='M0 {n}h1'/>")).collect();
    assert_eq!(read(&format!("<style>{rules}</style>{paths}")).path().length(), 7500.0);
}
