//! Reflection and serde, used as scenes and inspectors use them.

use bevy_ecs::prelude::*;
use bevy_ecs::reflect::ReflectComponent;
use bevy_reflect::DynamicTypePath;
use bevy_reflect::enums::{DynamicEnum, DynamicVariant};
use bevy_reflect::prelude::*;
use bevy_reflect::serde::{ReflectDeserializer, ReflectSerializer};
use midstep::Mode;
use midstep_bevy::bevy_020::{Smooth, Smoothed, Writes};
use serde::de::DeserializeSeed;

use crate::components::Fuel;
use crate::game::{Game, step};

#[test]
fn every_mode_is_kept_and_saved() {
    for mode in Mode::ALL.iter().copied().map(Some).chain([None]) {
        let smooth = Smooth::default().with_rotation(mode);
        let saved = serde_json::to_string(&smooth).unwrap();
        assert_eq!(serde_json::from_str::<Smooth>(&saved).unwrap().rotation(), mode);
    }
    assert!(serde_json::from_str::<Smooth>(r#"{"rotaton":"Free"}"#).is_err());
}

#[test]
fn components_that_are_loaded_through_the_registry_work() {
    let mut game = Game::new();
    game.0.register_type::<Smoothed<Fuel>>();
    let ship = game.spawn(step(4.0));
    let registry = game.world().resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let smooth = Smooth::new(Mode::Extrapolate).with_scale(None);
    let fuel = Smoothed::<Fuel>::new(Mode::Hermite);
    let parts = r#"{"translation":"Extrapolate","rotation":"Extrapolate","scale":"Free"}"#;
    let components: [(&dyn PartialReflect, String); 3] = [
        (&fuel, format!(r#"{{"{}":{{"mode":"Hermite"}}}}"#, fuel.reflect_type_path())),
        (&smooth, format!(r#"{{"midstep_bevy::Smooth":{parts}}}"#)),
        (&Writes::Teleport, r#"{"midstep_bevy::Writes":"Teleport"}"#.into()),
    ];
    for (component, saved) in components {
        assert_eq!(
            serde_json::to_string(&ReflectSerializer::new(component, &registry)).unwrap(),
            saved
        );
        let json = &mut serde_json::Deserializer::from_str(&saved);
        let loaded = ReflectDeserializer::new(&registry).deserialize(json).unwrap();
        let kind = loaded.get_represented_type_info().unwrap().type_id();
        let reflect = registry.get_type_data::<ReflectComponent>(kind).unwrap();
        reflect.insert(&mut game.entity(ship), &*loaded, &registry);
    }
    assert_eq!((game.run(25).in_world(ship).x, game.x(ship)), (5.0, 4.0));
    assert!(game.entity(ship).contains::<Smoothed<Fuel>>());
}

#[test]
fn a_mode_that_an_inspector_edits_in_place_shows_in_the_next_frame() {
    let mut game = Game::new();
    let ship = game.spawn((Smooth::default(), step(4.0)));
    let mut smooth = game.run(25).world().get_mut::<Smooth>(ship).unwrap();
    for part in ["translation", "rotation", "scale"] {
        let field = smooth.reflect_path_mut(part).unwrap();
        field.apply(&DynamicEnum::new("Extrapolate", DynamicVariant::Unit));
    }
    assert_eq!(game.run(5).x(ship), 6.0);
}
