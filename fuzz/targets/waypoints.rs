//! Waypoints read the same once written as a plain table, and make a sound path. The same bytes are
//! also read as a network trace.

#![no_main]

use midstep::{CatmullRom, CatmullRomKind, Path};
use midstep_fuzz::{accepted, check_finite, check_message, check_path, overrides};
use midstep_import::{Overrides, read_arrivals_with, read_waypoints_with};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let overrides = overrides(bytes, 2);
    if let Some(trace) = accepted(read_arrivals_with(bytes, &overrides)) {
        trace
            .packets()
            .iter()
            .for_each(|packet| check_finite(&[packet.0, packet.1.unwrap_or(0.0)]));
    }
    let Some(waypoints) = accepted(read_waypoints_with(bytes, &overrides)) else { return };
    waypoints.warnings().iter().for_each(|warning| check_message(warning));
    let points = waypoints.points();
    check_finite(points.as_flattened());
    let plain: String = points.iter().map(|[x, y, z]| format!("{x:?},{y:?},{z:?}\n")).collect();
    // With its lines given, a last point that is the sum of the others stays a point.
    let mut all = Overrides::default();
    all.lines = Some(1..=u64::MAX);
    assert_eq!(read_waypoints_with(plain.as_bytes(), &all).unwrap().points(), points);

    let kinds = [CatmullRomKind::Uniform, CatmullRomKind::Centripetal, CatmullRomKind::Chordal];
    let spline = match bytes.len() % 6 {
        kind @ ..3 => CatmullRom::open(points, kinds[kind]),
        kind => CatmullRom::closed(points, kinds[kind - 3]),
    };
    if let Some(path) = accepted(spline.and_then(|spline| Path::from_spline(&spline))) {
        check_path(&path);
    }
});
