use glam_033::{Quat, Vec3};
use midstep::{Frame, Mode, Rate, Tick, lerp};
use midstep_judder::{Pacing, Replay};
use midstep_rapier::DrawnBodies;
use rapier3d_036::prelude::{PhysicsWorld, RigidBodyBuilder, Vector};

use crate::{Outcome, near};

#[test]
fn glam_and_rapier() -> Outcome {
    let (position, turn) =
        lerp((Vec3::ZERO, Quat::IDENTITY), (Vec3::X, Quat::from_rotation_z(1.0)), 0.5);
    near([position.x, turn.z], [0.5, 0.25_f32.sin()]);

    let (mut world, rate) = (PhysicsWorld::new(), Rate::hz(50)?);
    let body = world.bodies.insert(RigidBodyBuilder::kinematic_velocity_based().linvel(Vector::X));
    let mut drawn = DrawnBodies::new(Mode::Interpolate);
    drawn.record(Tick::new(0, rate), &world.bodies);
    world.integration_parameters.dt = 0.02;
    world.step();
    drawn.record(Tick::new(1, rate), &world.bodies);
    let mut matrices = vec![[[0.0_f32; 4]; 4]; drawn.slots()];
    drawn.sample_all(Frame::new(Tick::new(1, rate), 0.5)?, &mut matrices)?;
    near(matrices[drawn.index(body)?][3][0], 0.01);
    Ok(())
}

#[test]
fn readers_and_replay() -> Outcome {
    let file = midstep_import::read_capture("7\n".repeat(500).as_bytes(), None)?;
    let replay = Replay::new(file.capture(), Rate::hz(50)?)?;
    near(replay.run(Mode::Interpolate, Pacing::Raw).score.judder_ms, 0.0);
    assert!(replay.run(Mode::None, Pacing::Paced).score.judder_ms > 5.0);

    let table = midstep_import::read_waypoints("x,y\n0,0\n3,4\n".as_bytes())?;
    assert_eq!(table.points().len(), 2);
    near(midstep_import::read_path_data("M0 0 l3 4")?.length(), 5.0);
    let square = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="2" height="2"/></svg>"#;
    near(midstep_import::read_svg(square.as_bytes(), None)?.path().length(), 8.0);
    let empty = midstep_import::read_gltf(r#"{"asset":{"version":"2.0"}}"#.as_bytes(), None)?;
    assert!(empty.clips().is_empty());
    Ok(())
}
