//! A pacer that was saved and loaded.

use fastrand::Rng;
use midstep::Pacer;
use serde_json::{Value, json};

use crate::frames::{any_hints, hinted, medley, run, vsync};

#[test]
fn a_loaded_pacer_carries_on_exactly() {
    for seed in 0..30 {
        let mut rng = Rng::with_seed(seed);
        let mut pacer = any_hints(&mut rng);
        for times in medley(&mut rng).chunks(97) {
            let saved = serde_json::to_string(&pacer).unwrap();
            let mut loaded: Pacer = serde_json::from_str(&saved).unwrap();
            assert_eq!(run(&mut loaded, times), run(&mut pacer, times));
        }
    }
}

fn tamper(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| tamper(field, rng)),
        Value::Array(items) => items.iter_mut().for_each(|item| tamper(item, rng)),
        Value::Number(_) if rng.u8(..8) > 0 => {}
        Value::Number(number) if number.is_f64() => {
            *value = json!([0.0, -1.0, 5e-324, f64::MAX, f64::MIN, 1e18][rng.usize(..6)]);
        }
        Value::Number(_) => *value = json!([0, 127, 255, -128, i64::MAX, i64::MIN][rng.usize(..6)]),
        _ => {}
    }
}

#[test]
fn a_tampered_pacer_still_keeps_to_real_time() {
    let (mut original, times) = (hinted(Some(60.0), Some(true)), vsync(60.0, 200, 0.5, 1));
    run(&mut original, &times);
    let mut loaded = 0;
    for seed in 0..1500 {
        let mut saved = serde_json::to_value(&original).unwrap();
        tamper(&mut saved, &mut Rng::with_seed(seed));
        let Ok(mut pacer) = serde_json::from_value::<Pacer>(saved) else { continue };
        loaded += 1;
        pacer.locked_period();
        let stray = run(&mut pacer, &times).iter().sum::<f64>() - times.iter().sum::<f64>();
        // It may have been loaded owing 50 ms, and end 50 ms ahead.
        assert!(stray.abs() <= 100.0, "seed {seed}: {stray} ms");
    }
    assert!(loaded > 300);
}
