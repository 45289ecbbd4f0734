//! Sliders for a `spring()` easing.

use egui::Ui;
use midstep::Easing;

use crate::input::number;
use crate::look::{card, mark};

pub const USUAL: &str = "spring(1 100 10 0)";

/// The four numbers of a spring, from the text that it prints.
fn numbers(easing: &Easing) -> Option<[f64; 4]> {
    let text = easing.to_string();
    let inside = text.strip_prefix("spring(")?.strip_suffix(')')?;
    inside.split(' ').map(number::parse).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// If `easing` is a spring, shows its sliders, and gives the spring that they were just moved to.
pub fn show(ui: &mut Ui, easing: &Easing) -> Option<Result<Easing, midstep::Error>> {
    let (old, time) = numbers(easing).zip(easing.settling_time())?;
    let mut new = old;
    let ranges = [0.1..=10.0, 10.0..=1000.0, 1.0..=100.0, -20.0..=20.0];
    card::fitted(ui, "The spring", |ui| {
        for ((value, range), name) in
            new.iter_mut().zip(ranges).zip(["Mass", "Stiffness", "Damping", "Velocity"])
        {
            let is_positive = *range.start() > 0.0;
            let slider = number::slider(value, range).logarithmic(is_positive).max_decimals(2);
            // A spring that was typed may lie beyond the sliders' ends.
            ui.add(slider.clamping(egui::SliderClamping::Edits).text(name));
        }
        let ms = time.as_millis();
        mark::hint(ui, format!("It settles in {ms} ms, so give it that duration."));
    });
    let [mass, stiffness, damping, velocity] = new;
    (new != old).then(|| Easing::spring(mass, stiffness, damping, velocity))
}
