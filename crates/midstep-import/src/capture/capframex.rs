//! CapFrameX's sessions: JSON with PresentMon's columns as parallel arrays, a set for each run.

use std::fmt;
use std::io::BufReader;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::stream::{self, Recording};
use super::timeline::{self, Present, Timing};
use super::{CaptureFormat, Frames, Remarks, frame_time_fault};
use crate::json::Json;
use crate::table::{MAX_ROWS, name_key, value_of};
use crate::text::Text;
use crate::{Error, ErrorKind};

const MAX_VALUES: usize = 50_000_000;
const MAX_RUNS: usize = 10_000;

#[derive(serde::Deserialize)]
struct Session {
    #[serde(rename = "Info", alias = "info", alias = "INFO")]
    info: Option<Info>,
    #[serde(rename = "Runs", alias = "runs", alias = "RUNS")]
    runs: Option<Capped<Run, MAX_RUNS>>,
}

#[derive(serde::Deserialize)]
struct Info {
    #[serde(
        rename = "ProcessName",
        alias = "processName",
        alias = "processname",
        alias = "PROCESSNAME"
    )]
    process: Option<String>,
}

#[derive(serde::Deserialize)]
struct Run {
    #[serde(
        rename = "CaptureData",
        alias = "captureData",
        alias = "capturedata",
        alias = "CAPTUREDATA"
    )]
    data: Option<Box<Arrays>>,
}

/// An array, of which at most one item more than `MAX` is kept.
struct Capped<T, const MAX: usize>(Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for Capped<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for Capped<T, MAX> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() <= MAX {
                self.0.push(item);
            }
        }
        self.0.shrink_to_fit();
        Ok(self)
    }
}

const ARRAYS: [&str; 6] = [
    "MsBetweenPresents",
    "TimeInSeconds",
    "MsInPresentAPI",
    "MsUntilDisplayed",
    "Dropped",
    "SyncInterval",
];

/// The arrays named in [`ARRAYS`], each empty if it is missing or null.
struct Arrays([Vec<Number>; 6]);

impl<'de> Deserialize<'de> for Arrays {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Default::default()))
    }
}

impl<'de> Visitor<'de> for Arrays {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of arrays")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            match ARRAYS.iter().position(|known| known.eq_ignore_ascii_case(&name_key(&name))) {
                Some(index) => {
                    let array = map.next_value::<Option<Capped<_, MAX_ROWS>>>()?;
                    self.0[index] = array.map_or_else(Vec::new, |array| array.0);
                }
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(self)
    }
}

/// A number, a boolean as 0 or 1, or NaN for null and for the string that .NET writes for NaN.
struct Number(f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(f64::NAN))
    }
}

impl Visitor<'_> for Number {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self, E> {
        Ok(Self(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self, E> {
        Ok(Self(number as f64))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self, E> {
        Ok(Self(flag.into()))
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(Self(f64::NAN))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        value_of(text).map(Self).ok_or_else(|| E::custom("expected a number"))
    }
}

pub(super) fn read(
    text: Text,
    process: Option<&str>,
    remarks: &mut Remarks,
) -> Result<Frames, Error> {
    let input = BufReader::new(Json::new(text, MAX_VALUES));
    let session: Session = serde_json::from_reader(input).map_err(Error::from_json)?;
    let Some(Capped(runs)) = session.runs else {
        let message = "unknown format: JSON, but without the \"Runs\" of a CapFrameX session";
        return Err(Error::new(ErrorKind::UnknownFormat, message));
    };
    if runs.len() > MAX_RUNS {
        return Err(Error::too_many("the session", MAX_RUNS, "runs"));
    }
    let frames = runs.iter().flat_map(|run| &run.data).map(|data| data.0[0].len());
    if frames.sum::<usize>() > MAX_ROWS {
        return Err(Error::too_many("the session", MAX_ROWS, "frames"));
    }
    let name = session.info.and_then(|info| info.process).unwrap_or_default();
    // Every run's stream has a copy of the name.
    let name: String = name.trim().chars().take(1000).collect();
    let several = runs.len() > 1;
    let recordings = runs.into_iter().enumerate().map(|(index, run)| {
        let presents = run.data.map_or(Ok(Vec::new()), |data| presents(&data));
        let place = |fault| Error::invalid(format_args!("Runs[{index}].CaptureData.{fault}"));
        let run = if several { format!("run {}", index + 1) } else { String::new() };
        let parts = [name.clone(), String::new(), run];
        Ok(Recording { parts, presents: presents.map_err(place)?, timing: Timing::Present })
    });
    let recordings = recordings.collect::<Result<_, Error>>()?;
    stream::choose(recordings, CaptureFormat::CapFrameXJson, process, remarks)
}

fn presents(Arrays(arrays): &Arrays) -> Result<Vec<Present>, String> {
    let count = arrays[0].len();
    for (name, array) in ARRAYS.iter().zip(arrays) {
        if ![0, count].contains(&array.len()) {
            return Err(format!(
                "{name} has {} values, but {} has {count}",
                array.len(),
                ARRAYS[0]
            ));
        }
    }
    let present = |index: usize| {
        let [frame_time_ms, stamp, in_present_ms, until_displayed, dropped, sync_interval] =
            arrays.each_ref().map(|array| array.get(index).map_or(f64::NAN, |number| number.0));
        if let Some(fault) = frame_time_fault(frame_time_ms) {
            return Err(format!("{}[{index}] is {frame_time_ms:?}: {fault}", ARRAYS[0]));
        }
        let displayed = dropped != 1.0 && until_displayed != 0.0;
        Ok(Present {
            frame_time_ms,
            stamp,
            start_stamp: f64::NAN,
            cpu_busy_ms: f64::NAN,
            in_present_ms,
            until_displayed_ms: if displayed { until_displayed } else { f64::NAN },
            sync_interval: timeline::sync_interval(sync_interval),
            generated: false,
        })
    };
    (0..count).map(present).collect()
}
