//! Splines, paths and keyframe tracks.

use midstep::{
    Angle, Bezier, CatmullRom, CatmullRomKind, Easing, Float, Key, OrientedPath, Outside, Path,
    Pose3, Span, Tangent, Track,
};

use super::probe::{Probe, Sample};

const KINDS: [CatmullRomKind; 3] =
    [CatmullRomKind::Uniform, CatmullRomKind::Centripetal, CatmullRomKind::Chordal];

pub fn splines(probe: &mut Probe) {
    probe.repeat(300, 0.1, |probe| {
        let (points @ [a, b, c, d], t) = (probe.vector::<[([f32; 2], f64); 4]>(), probe.fraction());
        for curve in [Bezier::new(points), Bezier::hermite(a, b, c, d)].into_iter().flatten() {
            probe.note((curve.point(t), curve.derivative(t), curve.split(t).1.points()));
        }
        let kind = probe.pick(&KINDS);
        let splines = [CatmullRom::open(&points, kind), CatmullRom::closed(&points, kind)];
        for spline in splines.into_iter().flatten() {
            probe.note((spline.point(4.0 * t), spline.derivative(4.0 * t)));
        }
    });
}

pub fn paths<F: Float>(probe: &mut Probe) {
    probe.repeat(18, 0.05, |probe| {
        let points @ [a, b, c, d, e] = probe.vector::<[[F; 3]; 5]>();
        let mut builder = Path::builder(a);
        builder.accuracy(probe.pick(&[1e-3, 1e-6, 1e-9]));
        builder.line_to(b).quadratic_to(c, d).cubic_to(e, a, c).arc(b, d, probe.between(-2.0, 2.0));
        match CatmullRom::open(&points, probe.pick(&KINDS)) {
            Ok(spline) if probe.below(2) == 0 => builder.spline(&spline),
            _ => builder.close(),
        };
        let Ok(path) = builder.build() else { return };
        let length = path.length().to_f64();
        probe.note((length, path.bounds(), path.flatten(1e-3 * length).unwrap()));
        let Ok(oriented) = OrientedPath::new(path.clone(), d, e) else { return };
        for _ in 0..20 {
            let (at, nearest) = (length * probe.fraction(), path.nearest(probe.vector()));
            probe.note((path.point_at(at), path.direction_at(at), oriented.rotation_at(at)));
            probe.note((nearest.point(), nearest.distance(), nearest.gap()));
        }
    });
}

fn track<T: Sample>(probe: &mut Probe) {
    let mut time = 0.0;
    let keys = [(); 5].map(|()| {
        time += probe.pick(&[0.0, 1.0, 1.0, 1.0]) * probe.unit();
        let eased = Span::Eased(probe.pick(Easing::NAMED));
        let span = probe.pick(&[Span::Step, Span::Linear, eased, Span::Cubic, Span::Cubic]);
        let given = Tangent::Given(probe.vector());
        let tangents = [Tangent::Auto, Tangent::Monotone, Tangent::Flat, given];
        let weights = [1.0 / 3.0, 1.0 / 3.0, probe.unit()];
        Key::new(time, T::new(probe), span)
            .with_tangents(probe.pick(&tangents), probe.pick(&tangents))
            .with_weights(probe.pick(&weights), probe.pick(&weights))
    });
    let Ok(mut track) = Track::new(keys) else { return };
    let rules = [
        Outside::Clamp,
        Outside::Loop,
        Outside::PingPong,
        Outside::LoopWithOffset,
        Outside::Linear,
    ];
    track.set_outside(probe.pick(&rules), probe.pick(&rules)).unwrap();
    for index in 0..25 {
        let value = track.sample(probe.between(-0.5 * time, 1.5 * time));
        probe.note((value, track.slopes(index)));
    }
}

pub fn tracks(probe: &mut Probe) {
    probe.repeat(60, 0.1, |probe| {
        track::<[f32; 2]>(probe);
        track::<([f64; 2], Angle)>(probe);
        track::<Pose3>(probe);
    });
}
