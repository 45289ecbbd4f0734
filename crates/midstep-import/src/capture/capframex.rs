//! CapFrameX's sessions: JSON with PresentMon's columns as parallel arrays, a set for each run.

use std::fmt;
use std::io::BufReader;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::present::{self, Present, Timing};
use super::stream::{self, Recording};
use super::{CaptureFormat, Remarks, Rows, frame_time_fault, generated};
use crate::json::Json;
use crate::table::{self, MAX_ROWS, name_key, value_of};
use crate::text::Text;
use crate::{Error, ErrorKind, Overrides, Reading, TimeUnit};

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
    #[serde(
        rename = "AppVersion",
        alias = "appVersion",
        alias = "appversion",
        alias = "APPVERSION"
    )]
    version: Option<serde_json::Value>,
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
                table::push(&mut self.0, item).map_err(de::Error::custom)?;
            }
        }
        self.0.shrink_to_fit();
        Ok(self)
    }
}

const ARRAYS: [&str; 8] = [
    "MsBetweenPresents",
    "TimeInSeconds",
    "MsInPresentAPI",
    "MsUntilDisplayed",
    "Dropped",
    "SyncInterval",
    "CpuActive",
    "FrameType",
];

/// The arrays named in [`ARRAYS`], each empty if it is missing or null.
struct Arrays([Vec<Number>; 8]);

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
                Some(index) if ARRAYS[index] == "FrameType" => {
                    let array = map.next_value::<Option<Capped<FrameType, MAX_ROWS>>>()?;
                    let types = array.map_or_else(Vec::new, |array| array.0);
                    self.0[index] = types.into_iter().map(|x| x.0).collect();
                }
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

/// 1 for a generated frame, and 0 for any other.
struct FrameType(Number);

impl<'de> Deserialize<'de> for FrameType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = serde_json::Value::deserialize(deserializer)?;
        Ok(Self(Number(name.as_str().is_some_and(generated::is_type).into())))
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
        value_of(text.as_bytes()).map(Self).ok_or_else(|| E::custom("expected a number"))
    }
}

pub(super) fn read(
    text: Text,
    overrides: &Overrides,
    remarks: &mut Remarks,
) -> Result<Rows, Error> {
    let Overrides { columns, unit, lines, .. } = overrides;
    if !columns.is_empty() || unit.is_some() || lines.is_some() {
        return Err(Error::invalid(
            "--column, --unit and --lines are for tables, and this is JSON",
        ));
    }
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
    let (name, version) = session.info.map_or((None, None), |info| (info.process, info.version));
    let version = version.as_ref().and_then(|text| {
        text.as_str()?.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()
    });
    // Every run's stream has a copy of the name.
    let name: String = name.unwrap_or_default().trim().chars().take(1000).collect();
    let several = runs.len() > 1;
    let recordings = runs.into_iter().enumerate().map(|(index, run)| {
        let place = |fault| Error::invalid(format_args!("Runs[{index}].CaptureData.{fault}"));
        let mut presents =
            run.data.map_or(Ok(Vec::new()), |data| presents(&data)).map_err(place)?;
        let timing = interpret(&mut presents, version.as_deref());
        let run = if several { format!("run {}", index + 1) } else { String::new() };
        Ok(Recording { parts: [name.clone(), String::new(), run], presents, timing, lines: None })
    });
    let recordings = recordings.collect::<Result<_, Error>>()?;
    let (taken, streams) = stream::choose(recordings, overrides.process.as_deref(), remarks)?;
    let (format, unit) = (CaptureFormat::CapFrameXJson, Some(TimeUnit::Milliseconds));
    let reading = Reading { columns: vec![ARRAYS[0].to_owned()], unit, lines: None };
    Ok(Rows { presents: taken.presents, timing: taken.timing, format, streams, reading })
}

/// CapFrameX has kept the names of its arrays while what it puts in them has changed.
///
/// | From | `TimeInSeconds` | `MsBetweenPresents` | `MsUntilDisplayed` | `MsInPresentAPI` |
/// |---|---|---|---|---|
/// | The start | The Present call | As named | As named | As named |
/// | 1.7.4 | A sum of frame times | `FrameTime` | `DisplayLatency` | All 0 |
/// | 1.7.6 | The CPU's start | As named | As named | As named |
///
/// A later version that imports a table of PresentMon 2.1 to 2.3 writes it as 1.7.4 does.
fn interpret(rows: &mut [Present], version: Option<&[u32]>) -> Timing {
    let has_cpu_busy = rows.iter().any(|row| row.cpu_busy_ms > 0.0);
    let is_recent = version.map_or(has_cpu_busy, |version| version >= [1, 7, 4].as_slice());
    let has_latencies = is_recent && rows.iter().all(|row| row.in_present_ms == 0.0);
    for row in rows.iter_mut() {
        row.cpu_busy_ms = if is_recent && has_cpu_busy { row.cpu_busy_ms } else { f64::NAN };
        row.stamp += row.cpu_busy_ms.max(0.0) / 1e3;
    }
    // Cutting a recording or joining runs rewrites the stamps as sums that are a row behind.
    let agree = |lag: usize| {
        let off =
            |pair: &[Present]| 1e3 * (pair[1].stamp - pair[0].stamp) - pair[1 - lag].frame_time_ms;
        rows.windows(2).filter(|pair| off(pair).abs() <= 0.002).count()
    };
    let are_moments = !has_latencies && (agree(0) > agree(1) || agree(1) == 0 && !is_recent);
    if !are_moments || (is_recent && 2 * agree(0) < rows.len()) {
        rows.iter_mut().for_each(|row| row.stamp = f64::NAN);
    }
    if has_latencies { Timing::CpuStart } else { Timing::Present }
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
        let [
            frame_time_ms,
            stamp,
            in_present_ms,
            until_displayed,
            dropped,
            sync_interval,
            cpu_busy_ms,
            generated,
        ] = arrays.each_ref().map(|array| array.get(index).map_or(f64::NAN, |number| number.0));
        let generated = generated == 1.0;
        if let Some(fault) = frame_time_fault(frame_time_ms) {
            return Err(format!("{}[{index}] is {frame_time_ms:?}: {fault}", ARRAYS[0]));
        }
        let displayed = dropped != 1.0 && until_displayed != 0.0;
        Ok(Present {
            stamp,
            cpu_busy_ms,
            in_present_ms,
            until_displayed_ms: if displayed { until_displayed } else { f64::NAN },
            sync_interval: present::sync_interval(sync_interval),
            generated,
            ..Present::lasting(frame_time_ms)
        })
    };
    let mut rows = Vec::new();
    rows.try_reserve_exact(count)
        .map_err(|_| format!("{}: {}", ARRAYS[0], table::out_of_memory(count)))?;
    (0..count).try_for_each(|index| present(index).map(|row| rows.push(row)))?;
    Ok(rows)
}
