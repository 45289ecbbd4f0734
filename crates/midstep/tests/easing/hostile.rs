//! No number and no text makes an easing panic, hang or give NaN.

use midstep::{Easing, StepPosition};

const AWKWARD: [f64; 14] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    -1e15,
    1e15,
    1e3,
    1e-3,
    5e-324,
    1e-42,
    0.0,
    -0.0,
    0.5,
    1.0,
];

fn exercise(easing: Easing) {
    assert_eq!(easing.to_string().parse(), Ok(easing.clone()));
    for easing in [easing.clone().reversed(), easing.clone().mirrored().mirrored(), easing] {
        for t in AWKWARD {
            let (double, single) = (easing.ease(t), easing.ease(t as f32));
            assert!(double.is_finite() && single.is_finite(), "{easing} at {t}");
        }
    }
}

#[test]
fn awkward_arguments_are_refused_or_give_a_working_easing() {
    let mut random = fastrand::Rng::with_seed(3);
    Easing::NAMED.iter().cloned().for_each(exercise);
    for _ in 0..1500 {
        let [a, b, c, d] = [0; 4].map(|_| AWKWARD[random.usize(..AWKWARD.len())]);
        let made = [
            Easing::back_in(a as f32),
            Easing::elastic_in(a, b),
            Easing::cubic_bezier(a, b, c, d),
            Easing::piecewise(&[[a, b], [c, d]]),
        ];
        assert!(!a.is_nan() || made.iter().all(Result::is_err));
        made.into_iter().flatten().for_each(exercise);
    }
    for position in [StepPosition::JumpNone, StepPosition::JumpBoth] {
        assert!(Easing::steps(0, position).is_err());
        exercise(Easing::steps(u32::MAX, position).unwrap());
    }
}

#[test]
fn damaged_text_is_refused_at_a_place_inside_it_or_gives_a_working_easing() {
    let mut random = fastrand::Rng::with_seed(4);
    let seeds = ["linear(0, 1e1 5% 9%, 1)", "reversed(steps(3, end))", "cubic-bezier(0,-1,.5,1)"];
    let pieces = ["", "\\", "é", "/*", "(", ")", "%", "e", "-", ".", "9", ",", " ", "\0", "\\d800"];
    for round in 0..1500 {
        let mut text = String::from(seeds[round % 3]);
        let at = random.usize(..text.len());
        text.replace_range(at..at + random.usize(..2), pieces[random.usize(..pieces.len())]);
        match text.parse() {
            Ok(easing) => exercise(easing),
            Err(error) => assert!(text.is_char_boundary(error.position().unwrap()), "{text}"),
        }
    }
}

#[test]
fn text_past_the_limits_is_refused_briefly() {
    let table = [
        ("reversed(".repeat(100_000), "more than 64 deep"),
        (format!("linear({}1)", "0,".repeat(20_000)), "the limit is 10000"),
        (" ".repeat(1 << 21), "longer than 1 MiB"),
        ("x".repeat(100_000), "is not an easing"),
    ];
    for (text, cause) in table {
        let message = text.parse::<Easing>().unwrap_err().to_string();
        assert!(message.contains(cause) && message.len() < 200, "{message}");
    }
    assert!(Easing::piecewise(&vec![[0.0; 2]; 10_001]).is_err());
    assert!(Easing::piecewise(&[[0.0; 2]]).is_err());
}
