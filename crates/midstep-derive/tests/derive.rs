//! The derived traits, used as a game would.

use midstep::{
    Angle, Displace, Frame, Interpolate, Pose2, Rate, Recorded, Tick, Tracked, lerp, lerp_angle,
};

#[derive(Clone, Debug, PartialEq)]
enum Animation {
    Idle,
    Run,
}

#[derive(Clone, Debug, PartialEq, Interpolate, Displace)]
struct Player {
    pose: Pose2,
    health: f64,
    #[interpolate(hold)]
    animation: Animation,
}

fn players() -> (Player, Player) {
    let flipped = Pose2 { scale: [-1.0, 1.0], ..Pose2::new([4.0, 0.0], 0.0) };
    (
        Player { pose: Pose2::default(), health: 1e15, animation: Animation::Idle },
        Player { pose: flipped, health: 1e15 + 1.0, animation: Animation::Run },
    )
}

#[test]
fn each_field_blends_in_its_own_precision_and_a_held_one_waits() {
    let (a, b) = players();
    let half_way = lerp(a.clone(), b.clone(), 0.5);
    assert_eq!((half_way.pose.position, half_way.pose.scale), ([2.0, 0.0], [0.0, 1.0]));
    assert_eq!((half_way.health, half_way.animation), (1e15 + 0.5, Animation::Idle));
    assert_eq!(lerp(a, b.clone(), 1.0), b);
}

#[test]
fn a_nested_pose_flips_at_once_when_drawn() {
    let (a, b) = players();
    assert_eq!(a.interpolate_drawn(&b, 0.5).pose.scale, [-1.0, 1.0]);
}

#[test]
fn a_nan_is_found_in_a_field_with_its_own_function() {
    #[derive(Clone, Interpolate)]
    struct Turret(#[interpolate(with = lerp_angle)] f32, #[interpolate(hold)] String);

    let tick = Tick::new(1, Rate::hz(50).unwrap());
    let mut turret = Tracked::new(Turret(3.0, "left".into()));
    assert_eq!(turret.record(tick, Turret(f32::NAN, "left".into())), Recorded::NotFinite);
    assert_eq!(turret.record(tick, Turret(-3.0, "left".into())), Recorded::Kept);
    let drawn = turret.sample(Frame::new(tick, 0.5).unwrap());
    assert!((drawn.0 - std::f32::consts::PI).abs() < 1e-6 && drawn.1 == "left");
}

#[test]
fn generic_and_empty_structs_derive() {
    #[derive(Clone, Debug, PartialEq, Interpolate, Displace)]
    struct Tagged<T, Tag>(T, #[interpolate(hold)] Tag);
    #[derive(Clone, Debug, PartialEq, Interpolate, Displace)]
    struct Nothing;

    assert_eq!(lerp(Tagged(0.0, 'a'), Tagged(8.0, 'b'), 0.25), Tagged(2.0, 'a'));
    assert_eq!(Tagged(1.0, 'a').displaced(&(2.0,)), Tagged(3.0, 'a'));
    assert!(!Tagged(f32::NAN, 'a').all_finite());
    assert_eq!(lerp(Nothing, Nothing, 0.5), Nothing);
}

#[test]
fn a_wheel_past_the_eighth_field_still_spins_the_right_way() {
    #[derive(Clone, Default, Interpolate, Displace)]
    struct Car(f32, f32, f32, f32, f32, f32, f32, f32, f32, Angle);

    let tick = Tick::new(1, Rate::hz(1).unwrap());
    let mut car = Tracked::new(Car::default());
    let velocity = (Default::default(), (2.0, 5.0));
    car.record_moving(tick, Car::default().displaced(&velocity), velocity);
    let drawn = car.sample(Frame::new(tick, 0.5).unwrap());
    assert_eq!((drawn.0, drawn.8, drawn.9), (0.0, 1.0, Angle(2.5)));
}
