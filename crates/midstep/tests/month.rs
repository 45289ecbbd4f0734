//! Thirty days of uneven frames, with a body spawned and one removed every second. It takes about a
//! minute when optimised: `cargo test -p midstep --release --test month -- --nocapture`.

use std::time::Duration;

use allocation_counter::measure;
use fastrand::Rng;
use midstep::{Bodies, BodyId, Clock, HalfLife, Mode, Pacer, Pose2, Rate, Smoother, Tween};

const SECOND: u64 = 1_000_000_000;
const DAY: u64 = 86_400 * SECOND;
const STEP: u64 = SECOND / 50;
/// Metres a second, so that the bodies end 26,000 km out.
const SPEED: f64 = 10.0;
const HALF_LIFE: f64 = 0.1;

fn pose_at(tick: u64) -> Pose2<f64> {
    Pose2::new([tick as f64 * SPEED / 50.0, 0.0], 0.0)
}

struct Game {
    rng: Rng,
    pacer: Pacer,
    clock: Clock,
    bodies: Bodies<Pose2<f64>>,
    /// Each body, and the tick of its birth.
    living: [(BodyId, u64); 4],
    camera: Smoother<f64>,
    pulse: Tween<f64>,
    measured: u64,
    paced: u64,
    simulated: u64,
    frames: u64,
    ticks: u64,
    pulses: u64,
    worst_body: f64,
    worst_camera: f64,
}

impl Game {
    fn new() -> Self {
        let mut bodies = Bodies::new();
        Self {
            rng: Rng::with_seed(30),
            pacer: Pacer::new(),
            clock: Clock::new(Rate::hz(50).unwrap()),
            living: [(); 4].map(|()| (bodies.insert(pose_at(0), Mode::Interpolate).unwrap(), 0)),
            bodies,
            camera: Smoother::new(0.0, HalfLife::new(HALF_LIFE).unwrap()),
            pulse: Tween::from_seconds(0.0, 1.0, 1.0).unwrap().looping(),
            measured: 0,
            paced: 0,
            simulated: 0,
            frames: 0,
            ticks: 0,
            pulses: 0,
            worst_body: 0.0,
            worst_camera: 0.0,
        }
    }

    /// The rate changes each hour. Every frame is up to 1 ms off, and a few are stalls.
    fn frame_time(&mut self) -> u64 {
        let fps = [30, 60, 24, 144, 30, 45][(self.measured / (3600 * SECOND) % 6) as usize];
        let stall = if self.rng.u32(..5_000) == 0 { self.rng.u64(..SECOND) } else { 0 };
        SECOND / fps + stall + self.rng.u64(..2_000_000) - 1_000_000
    }

    fn frame(&mut self) {
        let measured = self.frame_time();
        let paced = self.pacer.pace(Duration::from_nanos(measured));
        let frame = self.clock.advance(paced, |tick| {
            self.ticks += 1;
            let pose = pose_at(self.ticks);
            if self.ticks.is_multiple_of(50) {
                let (id, birth) = &mut self.living[self.rng.usize(1..4)];
                self.bodies.remove(*id).unwrap();
                (*id, *birth) = (self.bodies.insert(pose, Mode::Interpolate).unwrap(), self.ticks);
            }
            assert!(self.bodies.record_all(tick, &[pose; 4], None).unwrap().is_empty());
        });
        self.frames += 1;
        self.measured += measured;
        self.paced += paced.as_nanos() as u64;
        self.simulated += paced.min(Duration::from_millis(250)).as_nanos() as u64;
        self.pulses += self.pulse.advance(frame.elapsed()).completions();
        assert!(self.measured.abs_diff(self.paced) <= SECOND / 20);
        assert_eq!((self.ticks, self.pulses), (self.simulated / STEP, self.simulated / SECOND));

        let mut drawn = [pose_at(0); 4];
        self.bodies.sample_all(frame, &mut drawn).unwrap();
        for (id, birth) in self.living {
            let nanos = self.simulated.saturating_sub(STEP).max(birth * STEP);
            let error = drawn[id.index()].position[0] - nanos as f64 * SPEED / 1e9;
            self.worst_body = self.worst_body.max(error.abs());
        }
        let leader = drawn[0].position[0];
        let lag = leader - self.camera.follow_moving(leader, frame.elapsed());
        if self.simulated > 10 * SECOND {
            let error = lag - SPEED * HALF_LIFE / std::f64::consts::LN_2;
            self.worst_camera = self.worst_camera.max(error.abs());
        }
    }

    fn play_until(&mut self, end: u64) {
        while self.measured < end {
            self.frame();
        }
    }
}

#[test]
fn a_month_brings_no_drift_no_roughness_and_no_growth() {
    let mut game = Game::new();
    game.play_until(60 * SECOND);
    let memory = measure(|| game.play_until(30 * DAY));
    let Game { frames, ticks, worst_body, worst_camera, .. } = game;
    println!(
        "{frames} frames, {ticks} ticks; worst body {worst_body:e} m, camera {worst_camera:e} m"
    );
    assert_eq!((memory.count_total, game.bodies.slots()), (0, 4));
    // Far out, an f64 moves in steps of 4 nm; an f32 fraction of a tick's 0.2 m is good to 12 nm.
    assert!(worst_body < 3e-8 && worst_camera < 6e-8);
}
