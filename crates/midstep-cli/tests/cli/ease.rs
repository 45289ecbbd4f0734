//! `midstep ease`.

use crate::shell::{Shell, assert_near, column};

#[test]
fn any_spelling_gives_the_canonical_name_and_the_textbook_values() {
    for spec in ["easeInOutQuad", "ease-in-out-quad", "quad_in_out"] {
        let json = Shell::new().run(&format!("ease {spec} --samples 6 --json")).json();
        assert_eq!(json["easing"], "quad-in-out");
        assert_near(&column(&json["samples"], "t"), &[0.0, 0.2, 0.4, 0.6, 0.8, 1.0], 1e-15);
        assert_near(&column(&json["samples"], "value"), &[0.0, 0.08, 0.32, 0.68, 0.92, 1.0], 1e-15);
    }
}

#[test]
fn css_is_sampled_where_asked_even_outside_its_range() {
    let shell = Shell::new();
    let json = shell.run("ease cubic-bezier(1,0,0,1) --at=0.499,0.49 --json").json();
    assert_near(&column(&json["samples"], "value"), &[0.4060059213, 0.3014186788], 1e-6);
    let json = shell.run("ease linear(0,2) --at -0.5,1.5 --json").json();
    assert_eq!(json["easing"], "linear(0 0%, 2 100%)");
    assert_eq!(column(&json["samples"], "value"), [-1.0, 3.0]);
}

#[test]
fn a_spring_gives_its_settling_time_and_exports_as_css() {
    let shell = Shell::new();
    let json = shell.run("ease spring(1,100,10,0) --css --json").json();
    // Its swing fades as exp(-5 t), which takes 1.38 s to reach 0.1%, give or take its phase.
    let (ms, css) = (json["settling_ms"].as_u64().unwrap(), json["css"].as_str().unwrap());
    assert!((1340..1460).contains(&ms), "{ms}");
    assert_eq!(shell.run("ease spring(1,100,10,0) --css").text(), format!("{ms}ms {css}\n"));
    assert!(shell.run("ease spring(1,100,10,0)").text().contains(&format!("settles in {ms} ms")));
    let read_back = shell.run_with(&["ease", css, "--json"], "").json();
    assert_near(&column(&read_back["samples"], "value"), &column(&json["samples"], "value"), 1e-3);
    assert_eq!(shell.run("ease ease-out --css").text(), "ease-out\n");
    shell.run("ease spring(1,100,0,0)").refused(&["damping", "byte 13"]);
}

#[test]
fn the_table_has_eleven_rows_by_default() {
    let ran = Shell::new().run("ease smoothstep");
    assert_eq!(ran.text().lines().filter(|line| line.contains('*')).count(), 11);
    assert!(ran.text().contains("0.200000  0.104000"));
}

#[test]
fn every_listed_name_can_be_used() {
    let shell = Shell::new();
    let listed = shell.run("ease --list");
    assert_eq!(shell.run("ease --list --json").json()["easings"].as_array().unwrap().len(), 37);
    assert_eq!(listed.text().lines().count(), 37);
    for name in listed.text().lines() {
        assert_eq!(shell.run(&format!("ease {name} --json")).json()["easing"], name);
    }
}

#[test]
fn the_plot_is_titled_and_marks_the_samples() {
    let shell = Shell::new();
    shell.run("ease easeOutBounce --at 0.2,0.4,0.9 --plot out.svg").text();
    let (text, dots) = shell.markup("out.svg", "circle");
    assert!(text.contains("bounce-out") && dots == 3);
}

#[test]
fn a_mistake_is_refused_with_its_cause_and_place() {
    let shell = Shell::new();
    shell.run("ease easeOutBonce").refused(&["bounce-out"]);
    shell.run("ease cubic-bezier(0,0,1.5,1)").refused(&["1.5", "byte 17"]);
    shell.run("ease steps(4").refused(&["byte 7"]);
    shell.run("ease steps(calc(2))").refused(&["calc"]);
    shell.run("ease linear --at 0.5,x").refused(&["--at", "'x'"]);
    shell.run("ease linear --samples 5000001").refused(&["--samples", "5000000"]);
    shell.run("ease").refused(&["SPEC"]);
}
