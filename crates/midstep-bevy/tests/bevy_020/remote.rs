//! Entities that are drawn from packets.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_time::{Time, Virtual};
use bevy_transform::prelude::*;
use midstep::{Arrival, Rate};
use midstep_bevy::bevy_020::{MidstepPlugin, RemoteClock, RemoteEntities, RemoteId};
use midstep_bevy::bevy_020::{Replica, Smooth};

use crate::components::Fuel;
use crate::game::{Game, assert_near, at};
use crate::logged::warnings;

type Ships = RemoteEntities<u32>;

/// A client of a 20 Hz server, with 10 ms frames. Packets are up to 20 ms late, and each seventh is lost.
struct Client {
    game: Game,
    frame: u64,
}

impl Client {
    fn new(plugin: MidstepPlugin) -> Self {
        let mut game = Game::with(plugin);
        game.0.insert_resource(RemoteClock::new(Rate::hz(20).unwrap()));
        Self { game, frame: 0 }
    }

    /// Runs a frame, and returns the server's tick that it drew.
    fn run(&mut self, read: impl FnOnce(&mut World, Arrival, u64)) -> f32 {
        let (tick, world) = (self.frame / 5, self.game.world());
        if self.frame % 5 == tick % 3 && tick % 7 != 6 {
            let arrival = world.resource_mut::<RemoteClock>().receive(tick);
            read(world, arrival, tick);
        }
        self.frame += 1;
        let (tick, fraction) = self.game.run(10).world().resource::<RemoteClock>().drawn().unwrap();
        tick as f32 + fraction as f32
    }
}

#[test]
fn a_replica_is_drawn_at_the_clocks_time_even_in_a_paused_game_that_smooths_everything() {
    for (smooths_all, paused) in [(false, false), (true, false), (true, true)] {
        let plugin = MidstepPlugin::default().with_component::<Fuel>();
        let all = |plugin: MidstepPlugin| plugin.smooth_all::<Transform>(Smooth::default());
        let mut client = Client::new(if smooths_all { all(plugin) } else { plugin });
        if paused {
            client.game.world().resource_mut::<Time<Virtual>>().pause();
        }
        let replicas = (Replica::<Transform>::default(), Replica::<Fuel>::default());
        let ship = client.game.spawn((at(-1.0), Fuel(-1.0), replicas));
        let (mut drawn, mut moved) = (0.0, 0.0);
        let logged = warnings(|| {
            for _ in 0..300 {
                drawn = client.run(|world, arrival, tick| {
                    world.get_mut::<Replica>(ship).unwrap().record(arrival, at(2.0 * tick as f32));
                    world
                        .get_mut::<Replica<Fuel>>(ship)
                        .unwrap()
                        .record(arrival, Fuel(tick as f32));
                });
                moved += client.game.world().resource::<RemoteClock>().delta().as_secs_f64();
                assert_near(client.game.in_world(ship).x, 2.0 * drawn);
                assert_near(client.game.entity(ship).get::<Fuel>().unwrap().0, drawn);
            }
        });
        assert!((55.0..60.0).contains(&drawn) && logged.is_empty(), "{drawn}: {logged:?}");
        assert_near(20.0 * moved as f32, drawn);
    }
}

fn ids(game: &mut Game) -> Vec<u32> {
    let world = game.world();
    let mut ids = Vec::from_iter(world.query::<&RemoteId<u32>>().iter(world).map(|id| *id.get()));
    ids.sort_unstable();
    ids
}

/// Ship 1 never moves, and ship 2 exists from tick 10 until tick 30.
fn list_ships(world: &mut World, arrival: Arrival, tick: u64) {
    let mut ships = world.resource_mut::<Ships>();
    ships.record(arrival, 1, at(5.0));
    if (10..30).contains(&tick) {
        ships.record(arrival, 2, at(tick as f32));
    }
    ships.despawn_absent(arrival);
}

#[test]
fn an_id_has_an_entity_for_just_as_long_as_the_picture_shows_it() {
    #[derive(Resource, Default)]
    struct Changes(usize);
    let mut client = Client::new(MidstepPlugin::default().with_remote_ids::<u32>());
    client.game.0.init_resource::<Changes>().add_systems(
        Update,
        |mut changes: ResMut<Changes>, ships: Query<&RemoteId<u32>, Changed<Transform>>| {
            changes.0 += ships.iter().filter(|id| *id.get() == 1).count();
        },
    );
    for _ in 0..200 {
        let drawn = client.run(list_ships);
        let expected: &[u32] = if (10.0..30.0).contains(&drawn) { &[1, 2] } else { &[1] };
        assert_eq!(ids(&mut client.game), expected, "at tick {drawn}");
        if let Some(ship) = client.game.world().resource::<Ships>().entity(&2) {
            assert_near(client.game.in_world(ship).x, drawn.min(29.0));
        }
    }
    assert_eq!(client.game.world().resource::<Changes>().0, 1);
}

#[test]
fn the_entities_go_when_the_connection_does() {
    let disconnects: [fn(&mut World); 3] = [
        |world| world.insert_resource(Ships::default()),
        |world| _ = world.remove_resource::<Ships>(),
        |world| _ = world.remove_resource::<RemoteClock>(),
    ];
    for disconnect in disconnects {
        let mut client = Client::new(MidstepPlugin::default().with_remote_ids::<u32>());
        (0..100).for_each(|_| _ = client.run(list_ships));
        let first = client.game.world().resource::<Ships>().entity(&1).unwrap();
        client.game.world().despawn(first);
        assert_eq!(ids(client.game.run(10)), [2]);
        disconnect(client.game.world());
        assert!(ids(client.game.run(10)).is_empty());
    }
}
