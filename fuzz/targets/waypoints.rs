//! Waypoints read the same once written as a plain table, and make a sound path.

#![no_main]

use midstep::{CatmullRom, CatmullRomKind, Path};
use midstep_fuzz::{accepted, check_finite, check_message, check_path};
use midstep_import::read_waypoints;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(waypoints) = accepted(read_waypoints(bytes)) else { return };
    waypoints.warnings().iter().for_each(|warning| check_message(warning));
    let points = waypoints.points();
    check_finite(points.as_flattened());
    let plain: String = points.iter().map(|[x, y, z]| format!("{x:?},{y:?},{z:?}\n")).collect();
    assert_eq!(read_waypoints(plain.as_bytes()).unwrap().points(), points);

    let kinds = [CatmullRomKind::Uniform, CatmullRomKind::Centripetal, CatmullRomKind::Chordal];
    let spline = match bytes.len() % 6 {
        kind @ ..3 => CatmullRom::open(points, kinds[kind]),
        kind => CatmullRom::closed(points, kinds[kind - 3]),
    };
    if let Some(path) = accepted(spline.and_then(|spline| Path::from_spline(&spline))) {
        check_path(&path);
    }
});
