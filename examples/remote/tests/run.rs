//! Runs the examples in real time. What is checked holds however the threads are scheduled.

use std::process::Command;

/// What a program printed, and the rows of numbers in it.
fn run(program: &str) -> (String, Vec<Vec<f64>>) {
    let output = Command::new(program).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let numbers = |line: &str| line.split_whitespace().map(|cell| cell.parse().ok()).collect();
    let rows: Vec<Vec<f64>> = text.lines().filter_map(numbers).collect();
    assert!(rows.len() >= 2 && rows.is_sorted_by_key(|row| row[0]), "{text}");
    (text, rows)
}

#[test]
fn the_client_draws_the_bots_where_they_were_and_ends_where_the_server_says() {
    let (text, rows) = run(env!("CARGO_BIN_EXE_udp"));
    assert!(text.contains("The player ended at 15.000, 1.000."), "{text}");
    // A packet that comes after its moment is faded in, so a few rows may be off the bots' paths.
    let on_path =
        |row: &&Vec<f64>| (row[4] - row[0] / 60.0).abs().max((row[5] - row[0] / 30.0).abs()) < 1e-3;
    assert!(2 * rows.iter().filter(on_path).count() > rows.len(), "{text}");
    assert!(rows.is_sorted_by_key(|row| row[3]), "{text}");
}

#[test]
fn the_balls_are_drawn_falling_and_never_through_the_floor() {
    let (text, rows) = run(env!("CARGO_BIN_EXE_thread"));
    for row in rows {
        let time = row[0] / 50.0;
        // The highest falls for 1.15 s. Rapier's four substeps put it g t dt / 8 lower than the formula.
        let fallen = 0.5 * 9.81 * time * (time + 0.02 / 4.0);
        assert!(time > 1.1 || (row[6] - (7.0 - fallen)).abs() < 0.005, "{text}");
        assert!(row.len() == 7 && row[2..].iter().all(|&height| height > 0.2), "{text}");
    }
}
