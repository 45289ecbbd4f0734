//! CapFrameX's sessions: JSON with PresentMon's columns as parallel arrays, a set for each run.

use std::fmt;
use std::io::{BufReader, Read};

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::stream::{self, Recording};
use super::timeline::{self, Present, Timing};
use super::{CaptureFormat, Frames, Remarks, frame_time_fault};
use crate::table::{name_key, value_of};
use crate::text::Text;
use crate::{Error, ErrorKind};

const MAX_MEGABYTES: u64 = 512;
const MAX_RUNS: usize = 10_000;

#[derive(serde::Deserialize)]
struct Session {
    #[serde(rename = "Info", alias = "info", alias = "INFO")]
    info: Option<Info>,
    #[serde(rename = "Runs", alias = "runs", alias = "RUNS")]
    runs: Option<Vec<Run>>,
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
                Some(index) => self.0[index] = map.next_value::<Option<_>>()?.unwrap_or_default(),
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
        use serde_json::Value;
        let number = match Value::deserialize(deserializer)? {
            Value::Number(number) => number.as_f64(),
            Value::Bool(flag) => Some(f64::from(flag)),
            Value::Null => Some(f64::NAN),
            Value::String(text) => value_of(&text),
            _ => None,
        };
        number.map(Self).ok_or_else(|| de::Error::custom("expected a number"))
    }
}

pub(super) fn read(
    text: Text,
    process: Option<&str>,
    remarks: &mut Remarks,
) -> Result<Frames, Error> {
    let mut input = BufReader::new(text.take(MAX_MEGABYTES << 20));
    let session = serde_json::from_reader::<_, Session>(&mut input);
    let runs = |session: &Session| session.runs.as_ref().map_or(0, Vec::len);
    if input.get_ref().limit() == 0
        || session.as_ref().is_ok_and(|session| runs(session) > MAX_RUNS)
    {
        let message =
            format_args!("the session is past the limit of {MAX_MEGABYTES} MB or {MAX_RUNS} runs");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let session = session.map_err(Error::from_json)?;
    let Some(runs) = session.runs else {
        let message = "unknown format: JSON, but without the \"Runs\" of a CapFrameX session";
        return Err(Error::new(ErrorKind::UnknownFormat, message));
    };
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
