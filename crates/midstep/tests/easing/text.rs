//! Names, round trips and error messages.

use midstep::{Easing, ErrorKind, StepPosition};

use crate::parse;

#[test]
fn names_parse_in_every_usual_spelling() {
    let spellings = "easeInOutQuad ease-in-out-quad quad_in_out QuadInOut EASE_IN_OUT_QUAD InOutQuad \
                     QuadraticInOut Quadratic.InOut Quad.easeInOut easeQuadInOut power1.inOut";
    for spelling in spellings.split_whitespace() {
        assert_eq!(parse(spelling), Easing::QUAD_IN_OUT);
    }
    assert_eq!(parse("easeInOut"), Easing::EASE_IN_OUT);
    assert_eq!(parse("SmootherStep"), Easing::SMOOTHERSTEP);
    assert_eq!(parse("easeOutBack(1.70158)"), Easing::BACK_OUT);
    assert_eq!(parse("elastic-in-out(1)"), Easing::ELASTIC_IN_OUT);
}

#[test]
fn every_named_easing_has_its_own_name() {
    let names: std::collections::BTreeSet<_> =
        Easing::NAMED.iter().map(Easing::to_string).collect();
    assert_eq!(names.len(), 37);
    assert!(names.iter().all(|name| !name.contains('(')));
    assert_eq!(format!("{:>6}|{:?}", Easing::EASE, Easing::EASE), "  ease|Easing(ease)");
}

#[test]
fn every_easing_parses_back_from_its_text() {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..1500 {
        let [a, b, c] = [0; 3].map(|_| random.f64() * 0.1_f64.powi(random.i32(0..12)));
        let mut easing = match round % 8 {
            0 => Easing::back_in(a).unwrap(),
            1 => Easing::elastic_in(1.0 + a, 0.001 + b).unwrap(),
            2 => Easing::cubic_bezier(a, -b, c, 1e15 * a).unwrap(),
            3 => Easing::steps(random.u32(2..), StepPosition::JumpNone).unwrap(),
            4 => Easing::piecewise(&[[-a, b], [b, c], [c, a]]).unwrap(),
            5 => parse(&format!("linear(0 {a}%, 1, 2, 3 {b}%, 4, 5, 6)")),
            6 => parse(["step-start", "steps(1, jump-start)", "step-end"][round % 3]),
            _ => Easing::NAMED[round / 8 % 37].clone(),
        };
        for _ in 0..if round % 50 == 0 { 100 } else { random.u8(..4) } {
            easing = if random.bool() { easing.reversed() } else { easing.mirrored() };
        }
        assert_eq!(parse(&easing.to_string()), easing);
    }
}

#[test]
fn the_longest_list_of_points_parses_back() {
    let points: Vec<_> = (0..10_000).map(|i| [f64::from(i) / 7e9, -1e-5 / 7.0]).collect();
    let easing = Easing::piecewise(&points).unwrap();
    assert!(parse(&easing.to_string()) == easing);
}

#[test]
fn f32_arguments_print_as_they_were_written() {
    let easing = Easing::cubic_bezier(0.1_f32, 0.7, 0.3, 1.1).unwrap();
    assert_eq!(easing.to_string(), "cubic-bezier(0.1, 0.7, 0.3, 1.1)");
    let easing = Easing::piecewise(&[[0.07_f32, 0.1], [0.29, 1.0]]).unwrap();
    assert_eq!(easing.to_string(), "linear(0.1 7%, 1 29%)");
}

#[test]
fn errors_give_the_cause_and_the_position() {
    let table = [
        ("", 0, "expected the name of an easing, but found the end"),
        ("easeInOutQaud", 0, "the nearest is `quad-in-out`"),
        (" bonce_out", 1, "the nearest is `bounce-out`"),
        ("quad-ni", 0, "the nearest is `quad-in`"),
        ("cubic-beizer(0, 0, 1, 1)", 0, "the nearest is `cubic-bezier()`"),
        ("steps (2)", 0, "needs its arguments"),
        ("quad-in(2)", 0, "takes no arguments"),
        ("ease, ease", 4, "a list"),
        ("ease ease", 5, "expected the end of the text"),
        ("cubic-bezier(0, 0, 1.5, 1)", 19, "x2: it must be from 0 to 1, but is 1.5"),
        ("cubic-bezier(0, 1e999, 1, 1)", 16, "y1: it must be from -1e15 to 1e15"),
        ("cubic-bezier(0, 0, 1)", 20, "a comma and then y2"),
        ("cubic-bezier(0, 0, 1., 1)", 20, "but found `.`"),
        ("cubic-bezier(0, 2px, 1, 1)", 16, "the unit `px`"),
        ("cubic-bezier(calc(1), 0, 1, 1)", 13, "`calc()` is not supported"),
        ("linear(0 calc(1%), 1)", 9, "`calc()` is not supported"),
        ("linear(0 0% 100%)", 16, "a second stop"),
        ("linear(0% 1 50%, 1)", 12, "but found a percentage"),
        ("linear(0, 1,)", 12, "a number for output"),
        ("steps(2.0)", 6, "a whole number"),
        ("steps(-1)", 6, "at least 1 step"),
        ("steps(1, jump-none)", 6, "at least 2 steps"),
        ("steps(99999999999)", 6, "the limit is"),
        ("steps(2, middle)", 9, "jump-both"),
        ("steps(2", 7, "expected `)`"),
        ("mirrored(elastic-in(0.5))", 20, "amplitude: it must be from 1"),
        ("\u{1b}[2J", 0, r"`\u{1b}`"),
    ];
    for (text, position, cause) in table {
        let error = text.parse::<Easing>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.position(), Some(position), "{text}: {error}");
    }
    assert_eq!("nope".parse::<Easing>().unwrap_err().kind(), ErrorKind::Syntax);
}

#[cfg(feature = "serde")]
#[test]
fn an_easing_is_saved_as_its_text() {
    let easing = Easing::back_in(2.5).unwrap().reversed();
    assert_eq!(serde_json::to_string(&easing).unwrap(), r#""back-out(2.5)""#);
    assert_eq!(serde_json::from_str::<Easing>(r#""back-out(2.5)""#).unwrap(), easing);
    let error = serde_json::from_str::<Easing>(r#""steps(0)""#).unwrap_err();
    assert!(error.to_string().contains("at least 1 step"));
}
