use crate::shell::{Shell, assert_near, number};

/// Ten seconds at 20 Hz over a 30 ms link, with the packet at 5 s lost.
fn trace(row: impl Fn(u32, String) -> String) -> String {
    let arrival = |sent: u32| if sent == 5000 { String::new() } else { (sent + 30).to_string() };
    (0..=200).map(|tick| row(50 * tick, arrival(50 * tick))).collect()
}

fn clean() -> Shell {
    Shell::with("t.csv", "sent_ms,arrived_ms\n".to_owned() + &trace(|a, b| format!("{a},{b}\n")))
}

#[test]
fn a_fixed_delay_that_covers_the_loss_costs_just_that_delay() {
    let json = clean().run("playout t.csv --delay 150 --fps 100 --json").json();
    assert_eq!([&json["packets"], &json["lost"], &json["frames"]], [201, 1, 1001]);
    let row = ["delay_ms", "starved_percent", "warp_percent", "cost"];
    assert_near(&row.map(|key| number(&json["playout"][key])), &[150.0, 0.0, 0.0, 150.0], 0.01);
    assert_eq!(number(&json["least_delay_ms"]), 30.0);
}

#[test]
fn the_csv_has_each_frame_from_the_first_arrival_to_the_last() {
    let ran = clean().run("playout t.csv --csv");
    let mut lines = ran.text().lines();
    assert_eq!(lines.next(), Some("client_ms,drawn_ms"));
    let cells = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    let rows: Vec<Vec<f64>> = lines.map(cells).collect();
    assert_eq!(rows.len(), 600);
    for (index, row) in (0..).zip(&rows) {
        assert_near(&[row[0]], &[30.0 + f64::from(index) * 1001.0 / 60.0], 1e-9);
        assert!(row[1] <= row[0] - 30.0, "frame {index} knows of a packet before it came");
    }
    assert!(rows.is_sorted_by_key(|row| row[1]));
}

#[test]
fn a_spreadsheets_copy_in_another_order_gives_the_same() {
    let rows = trace(|sent, arrived| format!("{arrived};x;{sent},0\r\n"));
    let saved = Shell::with("t.csv", format!("\u{feff}Arrived (ms);note;Sent (ms)\r\n{rows}"));
    assert_eq!(saved.run("playout t.csv --csv").text(), clean().run("playout t.csv --csv").text());
}

#[test]
fn a_synthetic_link_is_shown_beside_100_ms_and_plotted() {
    let shell = Shell::new();
    let ran = shell.run("playout --link wifi --plot out.svg");
    assert!(
        ["adaptive", "fixed 100 ms", "2,400 packets"].iter().all(|word| ran.text().contains(word))
    );
    assert_eq!(ran.text(), shell.run("playout --link wifi").text());
    assert!(shell.markup("out.svg", "polyline").0.contains("newest packet"));
}

#[test]
fn what_cannot_be_played_is_refused() {
    let shell = clean();
    shell.write("seconds.csv", "sent_ms,arrived_ms\n0,0.03\n0.05,0.08\n0.1,0.13\n");
    shell.write("lost.csv", "sent_ms,arrived_ms\n0,\n50,\n100,\n");
    shell.write("long.csv", "sent_ms,arrived_ms\n0,1\n50,500000000\n");
    shell.run("playout seconds.csv").refused(&["seconds.csv", "in ms?"]);
    shell.run("playout lost.csv").refused(&["lost.csv"]);
    shell.run("playout long.csv").refused(&["too many frames"]);
    shell.run("playout t.csv --delay -1").refused(&["--delay"]);
    shell.run("playout t.csv --fps 0").refused(&["--fps"]);
    shell.run("playout t.csv --plot t.csv").refused(&["t.csv"]);
    shell.run("playout --link dialup").refused(&["wifi"]);
}
