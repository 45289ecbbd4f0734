//! A track of any type, seen and edited as plain numbers.

use std::rc::Rc;

use midstep::{Displace, Error, Key, Outside, Span, Tangent, Track, TrackValue, Vector};

/// One key, with its value and slopes as lists of numbers.
#[derive(Clone, PartialEq)]
pub struct PlainKey {
    pub time: f64,
    pub value: Vec<f64>,
    pub span: Span,
    /// The incoming side and the outgoing one, as in `slopes` and `weights`.
    pub tangents: [Tangent<()>; 2],
    /// What each tangent comes to. It is used where that is `Given`.
    pub slopes: [Vec<f64>; 2],
    pub weights: [f64; 2],
}

pub enum Edit {
    /// Adds a key on the curve at this time.
    Insert(f64),
    Replace(usize, PlainKey),
    Remove(usize),
    Outside([Outside; 2]),
}

/// A new curve, and the index in it of the key that was edited.
pub type Edited = (Rc<dyn Curve>, Option<usize>);

pub trait Curve {
    /// The `kind` of its track file.
    fn kind(&self) -> &'static str;
    fn components(&self) -> usize;
    fn key_count(&self) -> usize;
    /// How many keys come before `time`.
    fn keys_before(&self, time: f64) -> usize;
    fn key(&self, index: usize) -> Option<PlainKey>;
    /// The times of the first and the last key.
    fn range(&self) -> [f64; 2];
    fn outside(&self) -> [Outside; 2];
    fn sample(&self, time: f64) -> Vec<f64>;
    fn edited(&self, edit: Edit) -> Result<Edited, Error>;
    fn to_json(&self) -> String;

    /// Whether a slope is that of the plotted numbers. A rotation's is an angular velocity.
    fn has_handles(&self) -> bool {
        !matches!(self.kind(), "rotation" | "pose3")
    }

    /// The type that a game would load it as.
    fn type_name(&self) -> String {
        match (self.kind(), self.components()) {
            ("angle", _) => "Angle".into(),
            ("rotation", _) => "Rotation".into(),
            ("pose2", _) => "Pose2".into(),
            ("pose3", _) => "Pose3".into(),
            (_, 1) => "f32".into(),
            (_, count) => format!("[f32; {count}]"),
        }
    }

    fn component_names(&self) -> &'static [&'static str] {
        match (self.kind(), self.components()) {
            ("angle", _) => &["radians"],
            ("pose2", _) => &["x", "y", "angle", "sx", "sy"],
            ("pose3", _) => &["x", "y", "z", "qx", "qy", "qz", "qw", "sx", "sy", "sz"],
            (_, 1) => &["value"],
            (_, count) => &["x", "y", "z", "w"][..count],
        }
    }
}

fn retyped<A, B>(tangent: Tangent<A>, given: impl FnOnce() -> B) -> Tangent<B> {
    match tangent {
        Tangent::Given(_) => Tangent::Given(given()),
        Tangent::Monotone => Tangent::Monotone,
        Tangent::Flat => Tangent::Flat,
        _ => Tangent::Auto,
    }
}

impl<T: TrackValue + Displace + 'static> Curve for Track<T> {
    fn kind(&self) -> &'static str {
        T::KIND
    }

    fn components(&self) -> usize {
        T::NUMBERS
    }

    fn key_count(&self) -> usize {
        self.keys().len()
    }

    fn keys_before(&self, time: f64) -> usize {
        self.keys().partition_point(|key| key.time() < time)
    }

    fn key(&self, index: usize) -> Option<PlainKey> {
        let key = self.keys().get(index)?;
        let numbers = |slope: T::Delta| (0..T::Delta::LEN).map(|i| slope.component(i)).collect();
        Some(PlainKey {
            time: key.time(),
            value: key.value().to_numbers(),
            span: key.span().clone(),
            tangents: key.tangents().map(|tangent| retyped(tangent, || ())),
            slopes: self.slopes(index)?.map(numbers),
            weights: key.weights(),
        })
    }

    fn range(&self) -> [f64; 2] {
        [0, self.key_count() - 1].map(|index| self.keys()[index].time())
    }

    fn outside(&self) -> [Outside; 2] {
        Track::outside(self)
    }

    fn sample(&self, time: f64) -> Vec<f64> {
        Track::sample(self, time).to_numbers()
    }

    fn edited(&self, edit: Edit) -> Result<Edited, Error> {
        let mut track = self.clone();
        let index = match edit {
            Edit::Insert(time) => {
                let span = self.keys()[self.keys_before(time).saturating_sub(1)].span().clone();
                Some(track.insert(Key::new(time, Track::sample(self, time), span))?)
            }
            Edit::Replace(index, key) => {
                let [incoming, outgoing] = [0, 1].map(|side| {
                    retyped(key.tangents[side], || Vector::from_components(|i| key.slopes[side][i]))
                });
                let typed = Key::new(key.time, T::from_numbers(&key.value), key.span)
                    .with_tangents(incoming, outgoing)
                    .with_weights(key.weights[0], key.weights[1]);
                Some(track.replace(index, typed)?)
            }
            Edit::Remove(index) => track.remove(index).map(|_| None)?,
            Edit::Outside([before, after]) => track.set_outside(before, after).map(|()| None)?,
        };
        Ok((Rc::new(track), index))
    }

    fn to_json(&self) -> String {
        Track::to_json(self)
    }
}
