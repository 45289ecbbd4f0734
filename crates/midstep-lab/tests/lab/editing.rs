//! The curve editor against a simple model of it, under random use.

use std::fs;

use egui::{Event, Key as Press, Modifiers, Pos2};
use fastrand::Rng;
use midstep::{Key, Span, Track};
use midstep_lab::PageName;

use crate::user::{User, click_events, key_events};

/// A key's time, its x and y, and its two weights.
type Numbers = [f64; 5];

/// A dragged number comes from a pixel in `f32`. The rounding of a field would be 50 times this.
const TOLERANCE: f64 = 1e-5;
const FIELDS: [&str; 5] = ["Time", "Value", "Value", "In weight", "Out weight"];
const START: [Numbers; 4] = [
    [0.0, 0.0, 1.220518, 0.312345, 0.323456],
    [1.25, 2.0, 0.734519, 0.334567, 0.345678],
    [2.5, 0.481234, 1.912345, 0.356789, 0.367891],
    [4.0, 1.456789, 0.123456, 0.378912, 0.389123],
];

#[derive(Default)]
struct Model {
    keys: Vec<Numbers>,
    undo: Vec<Vec<Numbers>>,
    redo: Vec<Vec<Numbers>>,
    selected: usize,
    component: usize,
    /// Which number of the selected key is being typed, and what.
    typed: Option<(usize, f64)>,
}

impl Model {
    fn edit(&mut self, change: impl FnOnce(&mut Numbers)) {
        self.undo.push(self.keys.clone());
        self.redo.clear();
        let mut key = self.keys.remove(self.selected);
        change(&mut key);
        self.selected = self.keys.partition_point(|other| other[0] < key[0]);
        self.keys.insert(self.selected, key);
    }

    fn leave_field(&mut self) {
        if let Some((number, value)) = self.typed.take() {
            self.edit(|key| key[number] = value);
        }
    }

    /// Presses on the key that is now at `index`, wherever a typed time then puts it.
    fn press_on(&mut self, index: usize) {
        let (was_selected, time) = (index == self.selected, self.keys[index][0]);
        self.leave_field();
        if !was_selected {
            self.selected = self.keys.iter().position(|key| key[0] == time).unwrap();
        }
    }

    fn travel(&mut self, back: bool) {
        self.leave_field();
        let Self { keys, undo, redo, .. } = self;
        let (from, to) = if back { (undo, redo) } else { (redo, undo) };
        to.extend(from.pop().map(|other| std::mem::replace(keys, other)));
    }

    /// Quarter seconds with no key on them, so that no key hides another.
    fn free_times(&self) -> Vec<f64> {
        let is_free = |time: &f64| self.keys.iter().all(|key| (key[0] - time).abs() > 0.1);
        (0..=16).map(|quarter| f64::from(quarter) / 4.0).filter(is_free).collect()
    }
}

struct Session {
    user: User,
    model: Model,
    random: Rng,
    folder: tempfile::TempDir,
    /// Where (0, 0) and (1.25, 2) are drawn.
    corners: [Pos2; 2],
    log: Vec<String>,
}

impl Session {
    fn new(seed: u64) -> Self {
        let key = |[time, x, y, before, after]: Numbers| {
            Key::new(time, [x, y], Span::Cubic).with_weights(before, after)
        };
        let (folder, mut user) = (tempfile::tempdir().unwrap(), User::on(PageName::Keyframes));
        let path = folder.path().join("start.json");
        fs::write(&path, Track::new(START.map(key)).unwrap().to_json()).unwrap();
        user.open(&path);
        user.click("Key 1");
        let corners = ["Key 1", "Key 2"].map(|name| user.place(name));
        let model = Model { keys: START.into(), ..Model::default() };
        Self { user, model, random: Rng::with_seed(seed), folder, corners, log: Vec::new() }
    }

    fn screen(&self, time: f64, value: f64) -> Pos2 {
        let [origin, other] = self.corners;
        origin + (other - origin) * egui::vec2(time as f32 / 1.25, value as f32 / 2.0)
    }

    /// Clicks into a field, and gives the events that type a number there.
    fn start_typing(&mut self) -> Vec<Event> {
        let number = [0, 1 + self.model.component, 3, 4][self.random.usize(..4)];
        if self.model.typed.is_some_and(|(typed, _)| typed != number) {
            self.model.leave_field();
        }
        self.user.click(FIELDS[number]);
        self.log.push(format!("click {}", FIELDS[number]));
        if self.random.u8(..4) == 0 {
            return Vec::new();
        }
        let value = match number {
            0 => self.random.choice(self.model.free_times()).unwrap(),
            _ => f64::from(self.random.u32(1..1_000_000)) / 1e6,
        };
        self.model.typed = Some((number, value));
        let text = value.to_string().replace('.', if self.random.bool() { "." } else { "," });
        self.log.push(format!("type {text}"));
        let letters = text.chars().map(|letter| Event::Text(letter.into()));
        key_events(Modifiers::COMMAND, Press::A).into_iter().chain(letters).collect()
    }

    /// Does something at random, after `typing`, which may come in the same slow frame.
    fn act(&mut self, typing: Vec<Event>) {
        let index = self.random.usize(..self.model.keys.len());
        let place = self.user.place(&format!("Key {}", index + 1));
        let (action, other) = (self.random.u8(..11), self.random.bool());
        self.log.push(format!("action {action}, {other}, on key {}", index + 1));
        let click = |name: &str| click_events(self.user.place(name));
        let events = match action {
            0 | 1 => {
                self.model.press_on(index);
                click_events(place)
            }
            2 | 3 => {
                self.user.send(typing, false);
                return self.drag(index, place);
            }
            4 => {
                self.model.leave_field();
                self.model.component = usize::from(other);
                click(["x", "y"][self.model.component])
            }
            5 | 6 => {
                self.model.travel(true);
                key_events(Modifiers::COMMAND, Press::Z)
            }
            7 => {
                self.model.travel(false);
                key_events(Modifiers::COMMAND, Press::Y)
            }
            8 => {
                self.model.leave_field();
                // Outside a field, Enter would press whichever button an earlier Tab had reached.
                let enters = other && !typing.is_empty();
                key_events(Modifiers::NONE, if enters { Press::Enter } else { Press::Tab })
            }
            9 if other => {
                self.model.typed = None;
                key_events(Modifiers::NONE, Press::Escape)
            }
            9 => Vec::new(),
            _ => return self.save(typing, other),
        };
        self.user.send([typing, events].concat(), self.random.bool());
    }

    fn drag(&mut self, index: usize, from: Pos2) {
        self.model.press_on(index);
        let Model { keys, selected, component, .. } = &self.model;
        let (now, component) = (keys[*selected][0], *component);
        let is_reached =
            |time: &f64| keys.iter().all(|key| key[0] == now || (key[0] < now) == (key[0] < *time));
        let times: Vec<f64> = self.model.free_times().into_iter().filter(is_reached).collect();
        let time = self.random.choice(times).unwrap_or(now);
        // Far enough up or down to be no click.
        let is_high = from.y < self.screen(0.0, 1.0).y;
        let value = self.random.f64() * 0.7 + if is_high { 0.0 } else { 1.3 };
        self.user.drag(from, self.screen(time, value));
        self.model.edit(|key| (key[0], key[1 + component]) = (time, value));
    }

    fn save(&mut self, typing: Vec<Event>, by_key: bool) {
        self.model.leave_field();
        let events = match by_key {
            true => key_events(Modifiers::COMMAND, Press::S),
            false => click_events(self.user.place("Save…")),
        };
        self.user.send([typing, events].concat(), self.random.bool());
        let path = self.folder.path().join("saved.json");
        self.user.give_path(&path);
        assert!(!self.user.lab().has_unsaved_edits(), "{:#?}", self.log);
        let track = Track::<[f64; 2]>::from_json(&fs::read_to_string(path).unwrap()).unwrap();
        let numbers =
            |key: &Key<[f64; 2]>| [&[key.time()][..], key.value(), &key.weights()].concat();
        let (saved, right): (Vec<_>, _) =
            (track.keys().iter().flat_map(numbers).collect(), self.model.keys.concat());
        let is_same = saved.iter().zip(&right).all(|(a, b)| (a - b).abs() < TOLERANCE);
        assert!(is_same && saved.len() == right.len(), "{saved:?}\n{right:?}\n{:#?}", self.log);
    }

    fn check_the_screen(&self) {
        for (index, key) in self.model.keys.iter().enumerate() {
            let drawn = self.user.place(&format!("Key {}", index + 1));
            let right = self.screen(key[0], key[1 + self.model.component]);
            assert!(drawn.distance(right) < 0.05, "key {}: {:#?}", index + 1, self.log);
        }
    }
}

#[test]
fn after_random_use_the_screen_and_the_saved_file_equal_the_model() {
    let seeds = if std::env::var_os("MIDSTEP_THOROUGH").is_some() { 40 } else { 3 };
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut session = Session::new(seed);
        for _ in 0..30 {
            let typing =
                if session.random.u8(..3) > 0 { session.start_typing() } else { Vec::new() };
            session.act(typing);
            session.check_the_screen();
        }
        session.save(Vec::new(), true);
    }
}
