//! The open file: its tracks, each with its history of edits.

use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::rc::Rc;
use std::{ptr, slice};

use midstep::{
    Angle, AnyTrack, Displace, Key, Outside, Pose2, Pose3, Rotation, Span, Tangent, Track,
    TrackValue,
};
use midstep_import::{Animations, ChannelTrack};

use super::curve::Curve;
use crate::files::{clip_name, printable};

/// A history holds at most so many edits, and about so many keys in all.
const MOST_EDITS: usize = 200;
const MOST_KEYS: usize = 2_000_000;
const MOST_TRACKS: usize = 500_000;

pub struct Document {
    pub name: String,
    pub tracks: Vec<Entry>,
    pub chosen: usize,
}

pub struct Entry {
    pub name: String,
    curve: Rc<dyn Curve>,
    saved: Rc<dyn Curve>,
    undo: VecDeque<Rc<dyn Curve>>,
    redo: Vec<Rc<dyn Curve>>,
}

impl Default for Document {
    /// A ball that bounces.
    fn default() -> Self {
        let top = |time: f64, height: f64| {
            Key::new(time, height, Span::Cubic).with_tangents(Tangent::Flat, Tangent::Flat)
        };
        let bounce = |time: f64, down: f64, up: f64| {
            Key::new(time, 0.0, Span::Cubic)
                .with_tangents(Tangent::Given(-down), Tangent::Given(up))
        };
        let keys = [top(0.0, 1.0), bounce(0.6, 3.3, 2.4), top(1.1, 0.6), bounce(1.6, 2.4, 0.0)];
        let track = Track::new(keys.into_iter().chain([top(3.0, 1.0)]))
            .and_then(|mut track| track.set_outside(Outside::Clamp, Outside::Loop).map(|()| track));
        Self::single("bounce.json", Rc::new(track.expect("the keys are finite and in order")))
    }
}

impl Document {
    fn single(name: &str, curve: Rc<dyn Curve>) -> Self {
        Self { name: name.to_owned(), tracks: vec![Entry::new(name, curve)], chosen: 0 }
    }

    pub fn from_track_file(name: &str, text: &str) -> Result<Self, Box<dyn Error>> {
        fn load<T: TrackValue + Displace + 'static>(
            text: &str,
        ) -> Result<Rc<dyn Curve>, midstep::Error> {
            Ok(Rc::new(Track::<T>::from_json(text)?))
        }
        let any = AnyTrack::from_json(text)?;
        let curve = match (any.kind(), any.sample(0.0).len()) {
            ("vector", 1) => load::<f64>(text),
            ("vector", 2) => load::<[f64; 2]>(text),
            ("vector", 3) => load::<[f64; 3]>(text),
            ("vector", 4) => load::<[f64; 4]>(text),
            ("angle", _) => load::<Angle<f64>>(text),
            ("rotation", _) => load::<Rotation>(text),
            ("pose2", _) => load::<Pose2<f64>>(text),
            ("pose3", _) => load::<Pose3<f64>>(text),
            (_, count) => {
                Err(format!("its vectors have {count} numbers, and the editor takes 1 to 4"))?
            }
        };
        Ok(Self::single(name, curve?))
    }

    pub fn from_gltf(name: &str, animations: &Animations) -> Result<Self, Box<dyn Error>> {
        // What the file shares is shared here too, or a small file could fill the memory.
        let (mut tracks, mut known) = (Vec::new(), HashMap::new());
        for (index, clip) in animations.clips().iter().enumerate() {
            let mut add = |target: String, curves: &[Rc<dyn Curve>]| {
                if tracks.len() + curves.len() > MOST_TRACKS {
                    return Err(format!(
                        "it has over {MOST_TRACKS} tracks, the most that the lab lists"
                    ));
                }
                let name = format!("{}: {target}", clip_name(clip, index));
                for (part, curve) in curves.iter().enumerate() {
                    let name = if curves.len() > 1 { &format!("{name} {part}") } else { &name };
                    tracks.push(Entry::new(name, Rc::clone(curve)));
                }
                Ok(())
            };
            for channel in clip.channels() {
                let shared = known.entry(ptr::from_ref(channel.track()).addr());
                let curves = shared.or_insert_with(|| match channel.track() {
                    ChannelTrack::Vector(track) => curves(slice::from_ref(track)),
                    ChannelTrack::Rotation(track) => curves(slice::from_ref(track)),
                    ChannelTrack::CubicRotation(track) => curves(slice::from_ref(track)),
                    ChannelTrack::Weights(weights) => curves(weights),
                    _ => Vec::new(),
                });
                add(format!("{} {}", printable(channel.target()), channel.property()), curves)?;
            }
            for channel in clip.pointer_channels() {
                let shared = known.entry(channel.tracks().as_ptr().addr());
                add(
                    printable(channel.pointer()),
                    shared.or_insert_with(|| curves(channel.tracks())),
                )?;
            }
        }
        if tracks.is_empty() {
            return Err("it has no animations".into());
        }
        Ok(Self { name: name.to_owned(), tracks, chosen: 0 })
    }

    pub fn entry(&mut self) -> &mut Entry {
        &mut self.tracks[self.chosen]
    }

    pub fn curve(&self) -> Rc<dyn Curve> {
        Rc::clone(&self.tracks[self.chosen].curve)
    }

    pub fn is_unsaved(&self) -> bool {
        self.tracks.iter().any(Entry::is_unsaved)
    }

    /// A name for the chosen track's file.
    pub fn file_name(&self) -> String {
        let name = self.tracks[self.chosen].name.trim_end_matches(".json");
        let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-") + ".json"
    }
}

fn curves<T: TrackValue + Displace + 'static>(tracks: &[Track<T>]) -> Vec<Rc<dyn Curve>> {
    tracks.iter().map(|track| Rc::new(track.clone()) as _).collect()
}

impl Entry {
    fn new(name: &str, curve: Rc<dyn Curve>) -> Self {
        let (name, saved) = (printable(name), Rc::clone(&curve));
        Self { name, curve, saved, undo: VecDeque::new(), redo: Vec::new() }
    }

    pub fn is_unsaved(&self) -> bool {
        !Rc::ptr_eq(&self.curve, &self.saved)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Rc::clone(&self.curve);
    }

    /// Takes an edited curve. One that `continues` the last edit is undone with it.
    pub fn change(&mut self, curve: Rc<dyn Curve>, continues: bool) {
        let old = std::mem::replace(&mut self.curve, curve);
        self.redo.clear();
        if !continues {
            let room = (MOST_KEYS / old.key_count()).clamp(1, MOST_EDITS);
            self.undo.push_back(old);
            self.undo.drain(..self.undo.len().saturating_sub(room));
        }
    }

    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    pub fn undo(&mut self) {
        if let Some(curve) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.curve, curve));
        }
    }

    pub fn redo(&mut self) {
        if let Some(curve) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.curve, curve));
        }
    }
}
