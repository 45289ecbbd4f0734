//! What the table readers guess, what they say of it, and the overrides of each guess.

use midstep_import::{
    Overrides, TimeUnit, read_arrivals, read_arrivals_with, read_capture, read_capture_with,
    read_waypoints, read_waypoints_with,
};

use crate::captures::{EARLY, table, times};
use crate::{assert_near, assert_refused};

fn overrides(change: impl FnOnce(&mut Overrides)) -> Overrides {
    let mut overrides = Overrides::default();
    change(&mut overrides);
    overrides
}

fn columns(list: &str) -> Overrides {
    overrides(|x| x.columns = list.split(',').map(String::from).collect())
}

/// Asserts that there is just one warning and it has `words`, or none if they are empty.
#[track_caller]
fn assert_warned(warnings: &[String], words: &str, text: &str) {
    let is_so = warnings.len() == usize::from(!words.is_empty())
        && warnings.iter().all(|x| x.contains(words));
    assert!(is_so, "{text:?}: {warnings:?} for {words:?}");
}

#[test]
fn what_a_list_says_twice_is_compared() {
    for (text, warning) in [
        ("fps,frametime\n60.6,0.0165\n125,0.008\n30.1,0.03325\n", ""),
        ("Bildzeit;FPS\n16500;60,6\n8000;125\n33250;30,1\n", ""),
        ("Bilder pro Sekunde;Dauer (ms)\n60,6;16,5\n125;8\n30,1;33,25\n", ""),
        ("Frame,Time (ms),Frametime\n1,0,16.5\n2,16.5,8\n3,24.5,33.25\n4,57.75,-57.75\n", ""),
        ("Bild;Zeit (ms);Differenz\n1;0;\n2;16,5;16,5\n3;24,5;8\n4;57,75;33,25\n", ""),
        ("Bild;Zeit (s)\n1;0\n2;0,0165\n3;0,0245\n4;0,05775\n", ""),
        ("Время кадра, мс\n16,5\n8\n33,25\n", ""),
        ("frame,frametime\n-,us\n1,16500\n2,8000\n3,33250\n", ""),
        ("frame_time_us\n16 500\n8 000\n33 250\n", ""),
        ("frame;frame_time_us\n1;16.500\n2;8.000\n3;33.250\n", ""),
        ("0.0165\n0.008\n0.03325\n", "took s"),
        ("dt\n16500000\n8000000\n33250000\n", "took ns"),
        ("time_s,frametime_ms\n1,16.5\n2,8\n3,33.25\n", "\"time_s\" does not agree"),
        ("fps,frametime_ms\n30,16.5\n30,8\n30,33.25\n", "\"fps\" does not agree"),
        ("dt,gpu_ms\n16.5,3\n8,2\n33.25,4\n", "--column"),
        ("Frame times (ms)\n1,16.5\n2,8\n3,33.25\n", ""),
        ("Frame,Time (ms),FPS\n1,0,\n2,16.5,60.6\n3,24.5,125\n4,57.75,30.1\n", ""),
        ("Build,1234,,frame,ms\nSeed,42,,1,16.5\nGPU,4090,,2,8\n,,,3,33.25\n", ""),
        ("Frame time,19.25\n\n1,16.5\n2,8\n3,33.25\n", "line 1: left out"),
        ("ms\n16.5\n8\nms\n33.25\n", "line 4: the header is repeated"),
        ("frame,ms\nMean,19.25\n1,16.5\n2,8\n3,33.25\n", "line 2: left out"),
        ("frame,ms\n1,16.5\n2,8\nSubtotal,24.5\n3,33.25\n", "line 4: left out"),
        ("frame,ms\n1,16.5\n2,8\n3,33.25\n\npercentile,ms\n99,33\n50,16.5\n", "lines 6 to 8"),
        ("frame,ms\n1,16.5\n#2,99\n3,8\n4,33.25\n", "line 3: left out as a comment"),
        ("frame,ms\n1,16.5\n2,8\n3,33.25\n4,\n5,\n", "lines 5 to 6: left out"),
    ] {
        let file =
            read_capture(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert!(times(&file).len() == 3, "{text:?}: {:?}", times(&file));
        assert_near(&times(&file), &[16.5, 8.0, 33.25], 1e-9);
        assert_warned(file.warnings(), warning, text);
    }
    let read = |text: &str| read_capture(text.as_bytes(), None);
    assert_refused(read("frametime_ms\n0.0165\n0.008\n"), &["line 1", "--unit"]);
    assert_refused(
        read("fps,frametime_us\n60,1660\n125,800\n".replace("0\n", "0000\n").as_str()),
        &["--unit"],
    );
    assert_refused(read("Application,FrameTime\na,0.0165\na,0.008\n"), &["--unit"]);
    assert_refused(read("frame,fps,gpu\n1,60,80\n2,59,70\n3,60,75\n"), &["--column"]);
    assert_refused(read("frame_ms\n16.5 ms\n8 ms\n"), &["line 2", "expected a number"]);
    let median =
        read("scene,ms\nmenu,16.5\nmenu,16.9\nmenu,16.6\nmenu,17.8\nMedian,16.75\n").unwrap();
    assert_warned(median.warnings(), "line 6: read as data, but could be a summary", "");
    assert_refused(read("CPU;GPU\n3,5;8\n2,5;7\n"), &["line 1", "--column"]);
}

#[test]
fn rounded_frame_times_take_their_digits_from_a_finer_column() {
    let ms = [16.4, 17.3, 15.8, 16.6, 33.3, 16.2];
    let by_rate: String =
        ms.iter().map(|ms| format!("{:.2},{:.6}\n", ms / 1e3, 1e3 / ms)).collect();
    let file = read_capture(format!("frametime,fps\n{by_rate}").as_bytes(), None).unwrap();
    assert_near(&times(&file), &ms, 1e-6);
    let by_clock: String = (0..6)
        .map(|at| format!("{:.6},{:.0}\n", 5.000_001 + ms[..=at].iter().sum::<f64>() / 1e3, ms[at]))
        .collect();
    let file = read_capture(format!("time,frametime\n{by_clock}").as_bytes(), None).unwrap();
    assert_near(&times(&file)[1..], &ms[1..], 1e-6);
    assert!(file.notes()[0].contains("rounded"));
}

#[test]
fn a_route_in_doubt_is_read_with_a_warning() {
    for (text, points, warning) in [
        ("x,y\n0,0\n3,4\n6,8\n9,12\n", 4, ""),
        ("name,x,y\nstart,0,0\ngate,9,0\ntower,9,9\nfinish,0,0\n", 4, ""),
        ("name,x,y\nstart,0,0\ngate,3,4\ntower,6,8\nend,9,12\n", 4, "line 5: read as data"),
        ("id,x,y\nstart,0,0\n1,3,4\n2,6,9\nend,7,1\n", 4, "2 of lines 2 to 5: read as data"),
        ("name,x,y\na,0,0\n#gate,3,4\nc,6,9\n", 3, "line 3: read as data, but starts with #"),
        ("name,x,y\na,0,0\n# gate,3,4\nc,6,9\n", 2, "line 3: left out as a comment"),
        ("#1,0,0\n#2,3,4\n#3,6,9\n", 3, ""),
        ("x;y\n0;0\n850;0\n1.250;0\n", 3, "took \"1.250\" for 1250"),
        ("x,y,z_index\n0,0,1\n3,4,1\n", 2, "\"z_index\", which could be z"),
        ("1,0,0\n2,3,4\n3,6,9\n", 3, "could number the rows"),
        ("x,y\n0,0\n3,4\n6,8\n\n9,12\n", 4, "line 6: read as data"),
        ("Easting (X),Northing (Y)\n0,0\n3,4\n", 2, ""),
        ("Х;У\n0;0\n3;4\n", 2, ""),
    ] {
        let found =
            read_waypoints(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(found.points().len(), points, "{text:?}");
        assert_warned(found.warnings(), warning, text);
    }
    assert_refused(
        read_waypoints(&b"x,y\n0,0\n850.5,0\n1,250.5,0\n"[..]),
        &["line 4", "thousands"],
    );
}

#[test]
fn thousands_that_begin_far_down_a_table_are_not_taken_for_decimals() {
    let rows: String = (0..2100)
        .map(|at| format!("{}{:03}\",0\n", if at < 2000 { "\"" } else { "\"1," }, at / 2 % 1000))
        .collect();
    let found = read_waypoints(format!("x,y\n{rows}").as_bytes()).unwrap();
    assert_eq!(found.points()[2099][0], 1049.0);
    assert_warned(found.warnings(), "line 2002: took \"1,000\" for 1000", "");
}

#[test]
fn each_guess_has_an_override() {
    let route = "Ost;Nord;Höhe\n1.250;0;5\n2.500;4;6\n3.750;4;11\n";
    assert_refused(read_waypoints(route.as_bytes()), &["line 1", "--columns"]);
    let read = |change: fn(&mut Overrides)| {
        let mut overrides = columns("3,ost");
        change(&mut overrides);
        read_waypoints_with(route.as_bytes(), &overrides).unwrap()
    };
    assert_warned(read(|_| {}).warnings(), "--decimal-mark", route);
    let found = read(|x| (x.decimal_mark, x.lines) = (Some(','), Some(3..=9)));
    assert_eq!(
        (found.points(), found.warnings()),
        (&[[6.0, 2500.0, 0.0], [11.0, 3750.0, 0.0]][..], &[][..])
    );
    assert_eq!(found.reading().to_string(), "columns \"Höhe\", \"Ost\", lines 3 to 4");

    let totals = "name,x,y\na,1,2\nb,3,4\nTotal,4,6\n".as_bytes();
    assert_eq!(
        read_waypoints_with(totals, &overrides(|x| x.lines = Some(1..=4))).unwrap().points().len(),
        3
    );
    let two_runs = "ms\n1\n2\n3\n\nRun 2\nframe,frametime\n1,16\n2,17\n".as_bytes();
    let second = read_capture_with(two_runs, &overrides(|x| x.lines = Some(8..=9))).unwrap();
    assert_eq!(times(&second), [16.0, 17.0]);
    let file = read_capture_with(
        &b"FPS\n60\n59\n"[..],
        &overrides(|x| x.unit = Some(TimeUnit::Microseconds)),
    )
    .unwrap();
    assert_near(&times(&file), &[0.06, 0.059], 1e-12);
    let calls = read_capture_with(table(EARLY).as_bytes(), &columns("MsInPresentAPI")).unwrap();
    assert_eq!((times(&calls), calls.process()), (vec![1.0; 6], Some("game.exe")));
}

#[test]
fn overrides_that_do_not_fit_are_refused() {
    let read = |overrides| read_waypoints_with(&b"a,b\n0,0\n3,4\n"[..], &overrides);
    assert_refused(read(columns("a,c")), &["\"c\" is not there", "a, b"]);
    assert_refused(read(columns("0,1")), &["\"0\" is not there"]);
    assert_refused(read(columns("1,3")), &["1 to 2"]);
    assert_refused(read(columns("a,1")), &["twice"]);
    assert_refused(read(columns("a")), &["2 or 3"]);
    assert_refused(read(overrides(|x| x.decimal_mark = Some(';'))), &["decimal mark"]);
    assert_refused(
        read_capture_with(crate::captures::SESSION.as_bytes(), &columns("1")),
        &["JSON"],
    );
    assert_refused(
        read_capture_with(&b"1\n2\n"[..], &overrides(|x| x.frame_generation = Some(0))),
        &["1 to 255"],
    );
}

#[test]
fn a_network_trace_is_a_table_like_any_other() {
    let packets = [(0.0, Some(15.5)), (50.0, None), (100.0, Some(112.0)), (150.0, None)];
    for text in [
        "sent_ms,arrived_ms\n0,15.5\n50,\n100,112\n150,",
        "Lauf 1\n\nArrived (ms);Sent (ms)\n15,5;0\n;50\n112;100\n;150\n",
        "n,sent_us,arrived_us\n1,0,15500\n2,50000,NA\n3,100000,112000\n4,150000,\nMean,75000,63750\n",
    ] {
        assert_eq!(read_arrivals(text.as_bytes()).unwrap().packets(), packets, "{text:?}");
    }
    let last_is_lost = "sent_ms,arrived_ms\n0,30\n50,80\n100,130\n150,180\n200,230\n250,\n";
    assert_eq!(read_arrivals(last_is_lost.as_bytes()).unwrap().warnings(), [""; 0]);
    let other = "tx,rx\n0,15.5\n50,\n100,112\n150,\n".as_bytes();
    assert_refused(read_arrivals(other), &["sent_ms", "--columns"]);
    assert_eq!(read_arrivals_with(other, &columns("tx,rx")).unwrap().packets(), packets);
    assert_refused(
        read_arrivals(&b"sent_ms,arrived_ms\n0,1\n2,late\n3,4\n"[..]),
        &["line 3", "late"],
    );
}
