use fastrand::Rng;
use midstep::{CatmullRom, CatmullRomKind, Path, lerp};

use crate::shapes::*;

#[test]
fn the_textbook_uniform_segment_has_its_values() {
    let waypoints = [[0.0, 0.0], [2.0, 0.0], [4.0, 2.0], [6.0, 2.0]];
    let spline = CatmullRom::open(&waypoints, CatmullRomKind::Uniform).unwrap();
    assert_eq!([spline.point(1.0), spline.point(2.0)], [[2.0, 0.0], [4.0, 2.0]]);
    assert_near(spline.point(1.5), [3.0, 1.0], 1e-15);
    assert_near(spline.derivative(1.0), [2.0, 1.0], 1e-15);
}

/// The pyramid of blends by which Barry and Goldman define the spline.
fn pyramid(p: [[f64; 3]; 4], exponent: f64, part: f64) -> [f64; 3] {
    let mut knots = [0.0; 4];
    for i in 1..4 {
        knots[i] = knots[i - 1] + gap(p[i - 1], p[i]).powf(exponent);
    }
    let t = lerp(knots[1], knots[2], part);
    let blend = |a, b, i: usize, j: usize| lerp(a, b, (t - knots[i]) / (knots[j] - knots[i]));
    let [a, b, c] = [0, 1, 2].map(|i| blend(p[i], p[i + 1], i, i + 1));
    blend(blend(a, b, 0, 2), blend(b, c, 1, 3), 1, 2)
}

#[test]
fn every_kind_matches_the_pyramid_with_mirrored_or_wrapped_ends() {
    let mut rng = Rng::with_seed(3);
    for (kind, exponent) in KINDS.into_iter().zip([0.0, 0.5, 1.0]) {
        for count in 2..12 {
            let p: Vec<[f64; 3]> = random_walk(&mut rng, count);
            let mirrored =
                [&[lerp(p[1], p[0], 2.0)], &p[..], &[lerp(p[count - 2], p[count - 1], 2.0)]];
            let wrapped = [&p[count - 1..], &p[..], &p[..2]];
            let cases =
                [(CatmullRom::open(&p, kind), mirrored), (CatmullRom::closed(&p, kind), wrapped)];
            for (spline, padded) in cases {
                let (spline, padded) = (spline.unwrap(), padded.concat());
                assert_eq!(spline.segments().len(), padded.len() - 3);
                for (index, four) in padded.windows(4).enumerate() {
                    let part = rng.f64();
                    let expected = pyramid(four.try_into().unwrap(), exponent, part);
                    assert_near(spline.point(index as f64 + part), expected, 1e-11);
                }
            }
        }
    }
}

#[test]
fn a_spline_and_its_path_pass_exactly_through_every_waypoint() {
    let mut rng = Rng::with_seed(4);
    for kind in KINDS {
        let single: Vec<[f32; 2]> = random_walk(&mut rng, 40);
        let double: Vec<[f64; 3]> = random_walk(&mut rng, 40);
        let spline = CatmullRom::open(&single, kind).unwrap();
        assert!(single.iter().enumerate().all(|(i, &waypoint)| spline.point(i as f32) == waypoint));
        let path = Path::from_spline(&spline).unwrap();
        assert_eq!([path.point_at(0.0), path.point_at(path.length())], [single[0], single[39]]);
        for spline in [CatmullRom::open(&double, kind), CatmullRom::closed(&double, kind)] {
            let path = Path::from_spline(&spline.unwrap()).unwrap();
            let visited = path.pieces().map(|(_, distance)| path.point_at(distance));
            assert_eq!(visited.take(40).collect::<Vec<_>>(), double);
        }
    }
}

#[test]
fn repeated_waypoints_count_once() {
    let path = spline_path(&[[0.0, 0.0], [1.0, 0.0], [1.0, 0.0], [2.0, 0.0]]);
    assert_near(path.length(), 2.0, 1e-15);
    for step in 0..=100 {
        let distance = f64::from(step) / 50.0;
        assert_near(path.point_at(distance), [distance, 0.0], 1e-14);
        assert_eq!(path.direction_at(distance), [1.0, 0.0]);
    }
    let [a, b, c] = [[0.0, 0.0], [4.0, 0.0], [1.0, 3.0]];
    for kind in KINDS {
        assert_eq!(
            CatmullRom::closed(&[a, a, b, c, c, a, a], kind),
            CatmullRom::closed(&[a, b, c], kind)
        );
        assert_eq!(CatmullRom::open(&[a, b, c, a], kind).unwrap().waypoints().len(), 4);
    }
}

#[test]
fn waypoints_a_denormal_apart_are_harmless() {
    for kind in KINDS {
        let spline = CatmullRom::open(&[[-1.0, 0.0], [0.0, 0.0], [5e-324, 0.0], [1.0, 0.0]], kind);
        let length: f64 = Path::from_spline(&spline.unwrap()).unwrap().length();
        assert!((1.999_999..2.3).contains(&length), "{kind}: {length}");
    }
}

#[test]
fn a_loop_wraps_smoothly_and_an_open_spline_clamps() {
    let waypoints: Vec<[f64; 2]> = random_walk(&mut Rng::with_seed(5), 4);
    for kind in KINDS {
        let (open, closed) =
            (CatmullRom::open(&waypoints, kind), CatmullRom::closed(&waypoints, kind));
        let (open, closed) = (open.unwrap(), closed.unwrap());
        assert_eq!([open.point(-2.0), open.point(9.0)], [waypoints[0], waypoints[3]]);
        assert_eq!([closed.point(-2.5), closed.point(9.5)], [closed.point(1.5); 2]);
        let path = Path::from_spline(&closed).unwrap();
        assert!(path.is_closed());
        assert_near(path.direction_at(path.length()), path.direction_at(0.0), 1e-12);
    }
}

#[test]
fn kinds_print_and_parse() {
    for kind in KINDS {
        assert_eq!(kind.to_string().to_uppercase().parse(), Ok(kind));
    }
    let error = "natural".parse::<CatmullRomKind>().unwrap_err().to_string();
    assert_eq!(error, "kind: expected uniform, centripetal or chordal, not \"natural\"");
}
