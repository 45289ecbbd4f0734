//! Components other than `Transform`.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use midstep::{Interpolate, Mode};
use midstep_bevy::bevy_020::{MidstepPlugin, MidstepSystems, Smoothed, Writes};

use crate::game::Game;
use crate::logged::warnings;

#[derive(Component, Clone, Debug, PartialEq, TypePath)]
pub struct Fuel(pub f32);

impl Interpolate for Fuel {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        Self(self.0.interpolate(&to.0, t))
    }

    fn all_finite(&self) -> bool {
        self.0.is_finite()
    }
}

#[derive(Component)]
struct Filling;

/// What the start of each tick and the end of each frame saw, and whether it was marked as changed.
#[derive(Resource, Default)]
struct Seen([Vec<(f32, bool)>; 2]);

fn see<const N: usize>(mut seen: ResMut<Seen>, fuel: Single<Ref<Fuel>>) {
    seen.0[N].push((fuel.0, fuel.is_changed()));
}

fn filling(writes: Option<Writes>, mode: Mode) -> (Game, Entity) {
    let mut game = Game::with(MidstepPlugin::default().with_component::<Fuel>());
    game.0.init_resource::<Seen>().add_systems(FixedFirst, see::<0>);
    game.0.add_systems(FixedUpdate, |mut fuel: Single<&mut Fuel, With<Filling>>| fuel.0 += 4.0);
    game.0.add_systems(PostUpdate, see::<1>.after(MidstepSystems::Show));
    let tank = game.spawn((Fuel(0.0), Filling, Smoothed::<Fuel>::new(mode)));
    if let Some(writes) = writes {
        game.entity(tank).insert(writes);
    }
    (game, tank)
}

fn drawn<const N: usize>(game: &mut Game) -> [f32; N] {
    [(); N].map(|()| game.run(5).world().resource::<Seen>().0[1].last().unwrap().0)
}

const BOTH: [Option<Writes>; 2] = [None, Some(Writes::Teleport)];

#[test]
fn it_is_drawn_in_its_mode_while_ticks_see_the_true_value() {
    for writes in BOTH {
        for (mode, first) in [(Mode::Interpolate, 5.0), (Mode::Extrapolate, 9.0)] {
            let (mut game, _) = filling(writes, mode);
            assert_eq!(drawn(game.run(40)), [0.0, 1.0, 2.0, 3.0, 4.0].map(|x| first + x));
            let ticks = &game.world().resource::<Seen>().0[0];
            assert_eq!(Vec::from_iter(ticks.iter().map(|seen| seen.0)), [0.0, 4.0, 8.0]);
        }
    }
}

#[test]
fn the_blend_is_no_change_to_a_tick_and_rest_is_none_to_a_frame() {
    for (writes, &mode) in BOTH.into_iter().flat_map(|it| Mode::ALL.iter().map(move |m| (it, m))) {
        let (mut game, tank) = filling(writes, mode);
        game.run(45).entity(tank).remove::<Filling>();
        drawn::<16>(&mut game);
        let [ticks, frames] = &game.world().resource::<Seen>().0;
        assert_eq!(ticks[2..], [(8.0, true), (8.0, false), (8.0, false), (8.0, false)]);
        assert_eq!(frames[frames.len() - 4..], [(8.0, false); 4]);
    }
}

#[test]
fn a_write_between_ticks_moves_it_or_is_reported() {
    for (writes, right, lost) in
        [(BOTH[0], [100.0, 3.0, 4.0, 5.0], 1), (BOTH[1], [100.0, 100.0, 100.0, 101.0], 0)]
    {
        let (mut game, tank) = filling(writes, Mode::Interpolate);
        game.run(25).in_next_update(move |world| world.get_mut::<Fuel>(tank).unwrap().0 = 100.0);
        let logged = warnings(|| assert_eq!(drawn(&mut game), right));
        assert_eq!(logged.iter().filter(|warning| warning.contains("Fuel")).count(), lost);
    }
}

#[test]
fn both_values_can_be_read_and_it_can_be_teleported_or_given_back() {
    for writes in BOTH {
        let (mut game, tank) = filling(writes, Mode::Interpolate);
        let mut query = game.world().query::<(&mut Smoothed<Fuel>, &mut Fuel)>();
        let (mut smoothed, mut fuel) = query.get_mut(game.run(25).world(), tank).unwrap();
        assert_eq!((smoothed.true_value(&fuel).0, smoothed.drawn_value(&fuel).0), (4.0, 1.0));
        smoothed.teleport(&mut fuel, Fuel(50.0));
        assert_eq!(drawn(&mut game), [50.0, 50.0, 50.0, 51.0]);
        assert_eq!(game.entity(tank).remove::<Smoothed<Fuel>>().get(), Some(&Fuel(54.0)));
    }
}

#[test]
fn a_nan_stays_in_the_simulation_and_is_drawn_at_the_last_good_value() {
    for writes in BOTH {
        let (mut game, tank) = filling(writes, Mode::Interpolate);
        game.run(20).in_next_tick(move |world| world.get_mut::<Fuel>(tank).unwrap().0 = f32::NAN);
        assert_eq!(drawn(game.run(80)), [4.0; 4]);
        assert!(game.world().resource::<Seen>().0[0].last().unwrap().0.is_nan());
    }
}
