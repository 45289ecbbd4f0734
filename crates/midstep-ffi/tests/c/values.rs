//! Prints what the Rust library gives, with no adapter in the way. `values.c` makes the same calls
//! through the installed header, and must get the same numbers exactly. With the argument `kinds`,
//! it prints those for `kinds.cpp`.

mod kinds;

use std::fmt::Write;
use std::time::Duration;

use midstep::*;

type Outcome = Result<(), Error>;

/// A line for each result: its name, then its numbers.
#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add<V: Vector>(&mut self, name: &str, values: V) {
        self.0.push_str(name);
        (0..V::LEN).for_each(|index| write!(self.0, " {:?}", values.component(index)).unwrap());
        self.0.push('\n');
    }
}

fn main() -> Outcome {
    let mut lines = Lines::default();
    if std::env::args().any(|argument| argument == "kinds") {
        kinds::all(&mut lines)?;
    } else {
        for part in [scalars, clock, pacer, bodies2, bodies3, easings, followers, paths, tracks] {
            part(&mut lines)?;
        }
    }
    print!("{}", lines.0);
    Ok(())
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn nanos(duration: Duration) -> f64 {
    duration.as_nanos() as f64
}

const TILTED: [f32; 4] = [1.0, 2.0, 3.0, 4.0];
const TURNED: [f32; 4] = [-2.0, 1.0, 0.5, 3.0];

fn scalars(lines: &mut Lines) -> Outcome {
    lines.add(
        "lerp",
        [lerp(1.0_f64, 8.0, 1.3), lerp_clamped(1.0, 8.0, 1.3), lerp_angle(3.0, -3.0, 0.3)],
    );
    lines.add(
        "ranges",
        [
            inverse_lerp(1.0_f64, 8.0, 3.0),
            remap(9.0, 1.0, 8.0, 2.0, 5.0),
            remap_clamped(9.0, 1.0, 8.0, 2.0, 5.0),
        ],
    );
    lines.add("steps", [clamp01(1.3_f64), smoothstep(0.3), smootherstep(0.3)]);
    lines.add("move_towards", move_towards(1.0_f64, 8.0, 3.0, ms(70))?);
    lines.add("half_life", HalfLife::from_frame_factor(0.1_f64, 60.0_f64)?.seconds());
    lines.add("slerp", lerp(Rotation::from(TILTED), Rotation::from(TURNED), 0.3_f64).to_xyzw());
    Ok(())
}

fn clock(lines: &mut Lines) -> Outcome {
    let mut clock = Clock::new(Rate::ratio(60_000, 1001)?);
    clock.set_max_frame(ms(100))?;
    for (index, elapsed) in [45, 130, 45, 45, 45, 45].into_iter().enumerate() {
        match index {
            1 => clock.set_time_scale(0.5)?,
            2 => clock.set_rate(Rate::hz(50)?),
            3 => clock.set_tick(1000),
            4 => clock.set_paused(true),
            5 => clock.single_step(),
            _ => {}
        }
        let frame = clock.advance(ms(elapsed), |tick| {
            lines.add("tick", [tick.number() as f64, tick.dt_f64(), nanos(tick.time())]);
        });
        lines.add(
            "frame",
            [frame.last_tick().number() as f64, frame.alpha_f64(), frame.ticks_run() as f64],
        );
        lines.add(
            "times",
            [frame.time(), frame.elapsed(), frame.unscaled_elapsed(), frame.dropped()].map(nanos),
        );
    }
    Ok(())
}

fn pacer(lines: &mut Lines) -> Outcome {
    for vsync in [None, Some(true), Some(false)] {
        let mut pacer = Pacer::new();
        pacer.set_refresh_rate(Some(Rate::hz(60)?));
        pacer.set_vsync(vsync);
        let measured = [16_500, 16_900, 16_600, 16_400, 16_800, 16_700];
        lines.add("pace", measured.map(|micros| nanos(pacer.pace(Duration::from_micros(micros)))));
    }
    Ok(())
}

/// In the order of C's `midstep_mode`.
const MODES: [Mode; 4] = [Mode::Interpolate, Mode::Extrapolate, Mode::Converge, Mode::None];

/// The same story in 2D and in 3D. `pose` and `velocity` make a different one of each number.
fn story<P: Pose>(
    pose: impl Fn(f32) -> P,
    velocity: impl Fn(f32) -> P::Delta,
    mut show: impl FnMut(&Bodies<P>, Frame, &[BodyId]) -> Outcome,
) -> Outcome {
    let rate = Rate::hz(50)?;
    let (mut bodies, mut ids) = (Bodies::new(), Vec::new());
    for mode in MODES {
        ids.push(bodies.insert(pose(0.0), mode)?);
    }
    for number in 1..=3_u8 {
        let (tick, n) = (Tick::new(number.into(), rate), f32::from(number));
        let values = [0.0, 1.0, 2.0, 3.0].map(|index| n * n + index);
        let velocities = values.map(&velocity);
        match number {
            1 => _ = bodies.record_all(tick, &values.map(&pose), None)?,
            2 => {
                bodies.carry_all(pose(1.0))?;
                bodies.record_all(tick, &values.map(&pose), Some(&velocities[..]))?;
            }
            _ => {
                _ = bodies.carry(ids[0], pose(2.0))?;
                _ = bodies.record(tick, ids[0], pose(3.0))?;
                _ = bodies.teleport(ids[1], pose(4.0))?;
                _ = bodies.record_moving(tick, ids[2], pose(5.0), velocity(6.0))?;
                bodies.set_mode(ids[3], Mode::Extrapolate)?;
                _ = bodies.teleport_moving(tick, ids[3], pose(7.0), velocity(8.0))?;
            }
        }
        show(&bodies, Frame::new(tick, 0.3_f64)?, &ids)?;
    }
    Ok(())
}

fn bodies2(lines: &mut Lines) -> Outcome {
    story(
        |n| Pose2 { position: [n, 2.0 - n], angle: n / 4.0, scale: [1.0 + n, 2.0] },
        |n| Velocity2 { linear: [n, -n], angular: n / 2.0, scale: [0.0, 1.0] },
        |bodies, frame, ids| {
            let mut matrices = [[[0.0_f32; 2]; 3]; 4];
            bodies.sample_all(frame, &mut matrices)?;
            for (&id, matrix) in ids.iter().zip(matrices) {
                let (pose, velocity) = (bodies.sample(frame, id)?, bodies.velocity(frame, id)?);
                lines.add("pose2", (pose.position, pose.angle, pose.scale));
                lines.add("velocity2", velocity);
                lines.add("matrix2", matrix);
            }
            Ok(())
        },
    )
}

fn bodies3(lines: &mut Lines) -> Outcome {
    story(
        |n| Pose3 {
            position: [n, 2.0 - n, 3.0],
            rotation: Rotation::from_xyzw([n, 1.0, 2.0, 8.0]),
            scale: [1.0 + n, 2.0, 3.0],
        },
        |n| Velocity3 { linear: [n, -n, 1.0], angular: [n, 2.0, 3.0], scale: [0.0, 1.0, 2.0] },
        |bodies, frame, ids| {
            let mut matrices = [[[0.0_f32; 4]; 4]; 4];
            bodies.sample_all(frame, &mut matrices)?;
            for (&id, matrix) in ids.iter().zip(matrices) {
                let (pose, velocity) = (bodies.sample(frame, id)?, bodies.velocity(frame, id)?);
                lines.add("pose3", (pose.position, pose.rotation.to_xyzw(), pose.scale));
                lines.add("velocity3", velocity);
                lines.add("matrix3", matrix);
            }
            Ok(())
        },
    )
}

fn easings(lines: &mut Lines) -> Outcome {
    for text in ["easeOutBack", "cubic-bezier(0.2, 0, 0, 1)", "steps(4)"] {
        let easing: Easing = text.parse()?;
        lines.add("ease", easing.ease(0.3_f64));
        lines.add("ease_all", [-0.5_f32, 0.3, 0.9].map(|t| easing.ease(t)));
    }
    Ok(())
}

fn head<V: Vector>(floats: [f32; 4]) -> V {
    V::from_components(|index| floats[index].into())
}

/// Calls `$test` for each of C's kinds, with the conversions from and to its floats.
macro_rules! for_each_kind {
    ($test:ident, $lines:expr) => {
        $test($lines, head::<f32>, |value| value)?;
        $test($lines, head::<[f32; 2]>, |value| value)?;
        $test($lines, head::<[f32; 3]>, |value| value)?;
        $test($lines, head::<[f32; 4]>, |value| value)?;
        $test($lines, |floats| Angle(floats[0]), |angle| angle.0)?;
        $test($lines, Rotation::from_xyzw, Rotation::to_xyzw)?;
    };
}

fn followers(lines: &mut Lines) -> Outcome {
    for_each_kind!(follow, lines);
    Ok(())
}

fn follow<T: Displace, V: Vector>(
    lines: &mut Lines,
    value: impl Fn([f32; 4]) -> T,
    floats: impl Fn(T) -> V,
) -> Outcome {
    let (far, delta) = ([5.0, 1.0, -1.0, 2.0], head::<T::Delta>(TURNED));
    macro_rules! run {
        ($name:literal, $it:ident) => {
            lines.add($name, floats($it.follow(value(far), ms(30))));
            lines.add($name, floats($it.follow_moving(value(TURNED), ms(30))));
            lines.add($name, floats($it.follow_with_velocity(value(far), delta, ms(30))));
            $it.carry(|value| value.displaced(&delta));
            lines.add($name, floats($it.value()));
        };
    }
    let mut smoother = Smoother::new(value(TILTED), HalfLife::new(0.1_f64)?);
    run!("smoother", smoother);
    smoother.snap(value(TILTED));
    smoother.set_half_life(HalfLife::new(0.2_f64)?);
    lines.add("smoother", floats(smoother.follow(value(far), ms(30))));

    let mut spring = Spring::new(value(TILTED), HalfLife::new(0.1_f64)?);
    run!("spring", spring);
    spring.snap(value(TILTED));
    spring.set_tuning(SpringTuning::new(2.0, 0.5)?);
    spring.set_speed_limit(6.0)?;
    spring.set_velocity(delta)?;
    lines.add("spring", floats(spring.follow(value(far), ms(30))));
    lines.add("spring_velocity", spring.velocity());
    Ok(())
}

fn show_path<const N: usize>(lines: &mut Lines, path: &Path<[f32; N]>) {
    lines.add("length", path.length());
    lines.add("point", path.point_at(4.5));
    lines.add("direction", path.direction_at(4.5));
    lines.add("nearest", path.nearest(head(TILTED)).distance());
}

fn paths(lines: &mut Lines) -> Outcome {
    let mut builder = Path::builder([0.0, 1.0]);
    builder.line_to([2.0, 1.0]).quadratic_to([3.0, 1.0], [3.0, 3.0]);
    builder.cubic_to([3.0, 5.0], [1.0, 6.0], [0.0, 4.0]).close();
    show_path(lines, &builder.move_to([7.0, 7.0]).line_to([8.0, 9.0]).accuracy(0.01_f64).build()?);

    let waypoints = [[0.0, 0.0, 0.0], [1.0, 0.0, 1.0], [5.0, 4.0, 2.0], [0.0, 3.0, 1.0]];
    for kind in [CatmullRomKind::Centripetal, CatmullRomKind::Uniform, CatmullRomKind::Chordal] {
        show_path(lines, &Path::from_spline(&CatmullRom::closed(&waypoints, kind)?)?);
        let flat = waypoints.map(|[x, y, _]| [x, y]);
        show_path(lines, &Path::from_spline(&CatmullRom::open(&flat, kind)?)?);
    }
    Ok(())
}

fn tracks(lines: &mut Lines) -> Outcome {
    for_each_kind!(play, lines);
    Ok(())
}

fn play<T: Displace, V: Vector>(
    lines: &mut Lines,
    value: impl Fn([f32; 4]) -> T,
    floats: impl Fn(T) -> V,
) -> Outcome {
    use Outside::{Clamp, Linear, Loop, LoopWithOffset, PingPong};

    let key = |time: f32, span| Key::new(time, value([time * time, 1.0, -time, 9.0]), span);
    let mut track = Track::new([
        key(0.0, Span::Linear),
        key(1.0, Span::Step),
        key(2.0, Span::Eased("ease-in".parse()?)),
        key(3.0, Span::Cubic)
            .with_tangents(Tangent::Auto, Tangent::Given(head(TURNED)))
            .with_weights(1.0 / 3.0, 0.5),
        key(4.0, Span::Cubic)
            .with_tangents(Tangent::Flat, Tangent::Monotone)
            .with_weights(0.25, 1.0 / 3.0),
        key(5.0, Span::Linear),
    ])?;
    for time in [0.25, 1.25, 2.25, 3.25, 4.25] {
        lines.add("track", floats(track.sample(time)));
    }
    for (before, after) in [(Clamp, Loop), (PingPong, LoopWithOffset), (Linear, Clamp)] {
        track.set_outside(before, after)?;
        lines.add("before", floats(track.sample(-0.75)));
        lines.add("after", floats(track.sample(5.75)));
    }
    Ok(())
}
