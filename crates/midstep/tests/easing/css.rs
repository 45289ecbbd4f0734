//! The rules of CSS Easing, one at a time.

use midstep::{Ease, Easing, StepPosition};

use crate::{assert_eases, parse};

#[track_caller]
fn assert_values<const N: usize>(text: &str, inputs: [f64; N], outputs: [f64; N]) {
    for (t, expected) in inputs.into_iter().zip(outputs) {
        assert_eases(&parse(text), t, expected, 1e-6);
    }
}

#[test]
fn a_bezier_carries_on_along_its_tangent_unless_that_is_vertical() {
    assert_values("cubic-bezier(0.5, 1, 0.75, 0.25)", [-1.0, 2.0], [-2.0, 4.0]);
    assert_values("cubic-bezier(0, 0, 0.5, 0.25)", [-1.0], [-0.5]);
    assert_values("cubic-bezier(0.5, 0, 1, 1)", [2.0], [3.0]);
    assert_values("cubic-bezier(0, 3, 0.5, 3)", [-1.0], [0.0]);
    assert_values("cubic-bezier(0.5, 3, 1, 3)", [2.0], [1.0]);
    assert_values("linear", [-1.0, 2.0], [-1.0, 2.0]);
}

#[test]
fn steps_jump_where_their_position_says_and_keep_stepping() {
    let inputs = [-0.3, 0.0, 0.24, 0.25, 0.99, 1.0, 1.3];
    assert_values("steps(4)", inputs, [-0.5, 0.0, 0.0, 0.25, 0.75, 1.0, 1.25]);
    assert_values("steps(4, start)", inputs, [-0.25, 0.25, 0.25, 0.5, 1.0, 1.0, 1.5]);
    assert_values("steps(4, jump-both)", inputs, [-0.2, 0.2, 0.2, 0.4, 0.8, 1.0, 1.2]);
    assert_values("steps(4, jump-none)", inputs, [-2., 0., 0., 1., 3., 3., 5.].map(|n| n / 3.0));
    assert_eq!(Easing::steps(4, StepPosition::JumpBoth), Ok(parse("steps(4, jump-both)")));
}

#[test]
fn a_jump_at_the_start_has_not_happened_while_waiting() {
    let easing = parse("steps(4, jump-start)");
    assert_eq!((easing.before_start(), easing.ease(0.0)), (0.0, 0.25));
    assert_eq!(parse("linear(0.5, 1)").before_start(), 0.5);
}

#[test]
fn an_f32_that_stands_for_the_place_of_a_jump_has_reached_it() {
    assert_values("steps(10)", [0.7, 0.9], [0.7, 0.9]);
    assert_values("linear(0 0% 70%, 1 70% 100%)", [0.69, 0.7], [0.0, 1.0]);
}

#[test]
fn linear_joins_its_points_and_carries_on_along_the_end_lines() {
    assert_values("linear(0, 1 25%, 0.25)", [-0.5, 0.125, 0.5, 2.0], [-2.0, 0.5, 0.75, -0.75]);
    assert_values("linear(0, 0.2 50%, 0.8 50%, 1)", [0.25, 0.5], [0.1, 0.8]);
    assert_values("linear(0, 0.5 100%, 1 100%)", [0.5, 1.0, 2.0], [0.25, 1.0, 1.0]);
}

#[test]
fn text_prints_in_its_computed_form() {
    let table = [
        ("step-start", "steps(1, start)"),
        ("step-end", "steps(1)"),
        ("steps(+3,jump-end)", "steps(3)"),
        ("steps(3,jump-start)", "steps(3, jump-start)"),
        ("\tCUBIC-Bezier(/* x1 */.25,1E-1 ,+0.250,1)\n", "cubic-bezier(0.25, 0.1, 0.25, 1)"),
        ("cubic-bezier(-0, 1e-9, 1, -0.0)", "cubic-bezier(0, 1e-9, 1, 0)"),
        (r"\45 ase\-i\6e", "ease-in"),
        ("linear(0,.5,.7,1)", "linear(0 0%, 0.5 33.333333%, 0.7 66.666667%, 1 100%)"),
        ("linear(10%20%0, 1 5%, 2)", "linear(0 10%, 0 20%, 1 20%, 2 100%)"),
        ("linear(0, 1 150%, 2, 3)", "linear(0 0%, 1 150%, 2 150%, 3 150%)"),
    ];
    for (text, computed) in table {
        assert_eq!(parse(text).to_string(), computed);
    }
}
