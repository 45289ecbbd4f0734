//! What holds a spring back, and how that is saved.

use super::speed::checked_speed;
use crate::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Limits {
    /// No limit is held as `None`, since JSON has no infinity.
    pub(super) speed: Option<f64>,
    pub(super) stops_at_target: bool,
}

impl Limits {
    pub(super) fn new(speed: f64, stops_at_target: bool) -> Result<Self, Error> {
        let speed = Some(checked_speed("speed limit", speed)?).filter(|speed| speed.is_finite());
        Ok(Self { speed, stops_at_target })
    }
}

/// Version 1 saved the speed limit alone, and a spring that may overshoot still does. For one that
/// may not, text has a table there. A binary format cannot add a field, and has a negative limit.
#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::Limits;

    #[derive(Serialize, Deserialize)]
    #[serde(untagged, expecting = "the speed limit must be a number, or a table with `overshoot`")]
    enum Text {
        Speed(f64),
        Both { speed: Option<f64>, overshoot: bool },
    }

    impl Serialize for Limits {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if !self.stops_at_target {
                self.speed.serialize(serializer)
            } else if serializer.is_human_readable() {
                serializer.serialize_some(&Text::Both { speed: self.speed, overshoot: false })
            } else {
                serializer.serialize_some(&-self.speed.unwrap_or(f64::INFINITY))
            }
        }
    }

    impl<'de> Deserialize<'de> for Limits {
        fn deserialize<D: Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
            let (speed, stops_at_target) = if saved.is_human_readable() {
                match Option::deserialize(saved)? {
                    None => (None, false),
                    Some(Text::Speed(speed)) => (Some(speed), false),
                    Some(Text::Both { speed, overshoot }) => (speed, !overshoot),
                }
            } else {
                let signed = Option::<f64>::deserialize(saved)?;
                (signed.map(f64::abs), signed.is_some_and(f64::is_sign_negative))
            };
            Self::new(speed.unwrap_or(f64::INFINITY), stops_at_target).map_err(de::Error::custom)
        }
    }
}
