//! `midstep demo`.

use serde_json::Value;

use crate::shell::{Shell, assert_near, column, number};

#[track_caller]
pub fn check(json: &Value, bodies: usize) {
    let drop = &json["drop"];
    assert_eq!([0, 1, 2].map(|cube| &drop[cube]["mode"]), ["none", "interpolate", "extrapolate"]);
    // A 5 m fall takes 1.0096 s, so it ends in tick 51: 10.2 s at 0.1 speed.
    assert_near(&column(drop, "physics_contact_s"), &[10.2; 3], 1e-6);
    let (drawn, deepest) = (column(drop, "drawn_contact_s"), column(drop, "deepest_m"));
    assert!(drawn[2] < drawn[0] && drawn[0] < drawn[1], "{drawn:?}");
    assert!(deepest[2] > 0.02 && deepest[0].max(deepest[1]) < 0.0005, "{deepest:?}");

    let crowd = &json["crowd"];
    assert_eq!((&crowd["bodies"], &json["simd"]), (&bodies.into(), &midstep::simd_level().into()));
    assert!(
        ["frames", "ns_per_body", "scalar_ns_per_body"].iter().all(|key| number(&crowd[key]) > 0.0)
    );
    assert!((1e-9..1e-6).contains(&number(&crowd["max_rotation_error_rad"])));
}

#[test]
fn the_built_in_frames_show_each_mode_and_an_exact_crowd() {
    let shell = Shell::new();
    check(&shell.run("demo --bodies 77 --json").json(), 77);
    let ran = shell.run("demo --bodies 1");
    assert!(
        ["extrapolate", "10.200 s", "early", "1 tumbling body "]
            .iter()
            .all(|word| ran.text().contains(word))
    );
}

#[test]
fn a_short_capture_is_looped_and_sets_the_frames() {
    let json = Shell::new()
        .run_with(&["demo", "--capture", "-", "--bodies", "9", "--json"], "70\n70\n")
        .json();
    check(&json, 9);
    // Frame 146 is the first to end after 10.2 s.
    assert_near(&column(&json["drop"], "drawn_contact_s")[..1], &[146.0 * 0.07], 1e-6);
}

#[test]
fn a_crowd_of_no_sensible_size_and_frames_of_no_length_are_refused() {
    let shell = Shell::with("zeros.txt", "0\n0\n0\n");
    for count in ["0", "-5", "5000001", "99999999999999999999", "many"] {
        shell.run(&format!("demo --bodies {count}")).refused(&["--bodies"]);
    }
    shell.run("demo --capture zeros.txt").refused(&["zeros.txt", "0.05 ms"]);
}
