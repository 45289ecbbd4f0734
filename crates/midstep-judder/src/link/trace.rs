//! When each packet was sent, and when it came.

use crate::Error;

/// The longest trace, in ms: a week. Its times are then exact to well under a microsecond.
const LONGEST_MS: f64 = 7.0 * 86_400_000.0;

/// The packets of one sender, measured on a real link or made by a [`LinkKind`](crate::LinkKind).
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// Those that came, as when they came and when they were sent, in order.
    pub(super) arrivals: Vec<[f64; 2]>,
    lost: usize,
}

impl Trace {
    /// A trace of packets in any order. Each is the time when it was sent and the time when it
    /// came, in ms, with `None` for one that was lost. The two times may be on different clocks.
    ///
    /// # Errors
    /// If a time is not finite, fewer than two packets with different sending times arrived, or
    /// either kind of time spans over a week.
    pub fn new(packets: impl IntoIterator<Item = (f64, Option<f64>)>) -> Result<Self, Error> {
        let (mut arrivals, mut lost) = (Vec::new(), 0);
        for (number, (sent_ms, arrived_ms)) in (1_u64..).zip(packets) {
            if !(sent_ms.is_finite() && arrived_ms.is_none_or(f64::is_finite)) {
                return Err(Error::new(format!("packet {number} has a time that is not finite")));
            }
            arrivals.try_reserve(1).map_err(|_| Error::new("no memory for so many packets"))?;
            arrivals.extend(arrived_ms.map(|arrived_ms| [arrived_ms, sent_ms]));
            lost += usize::from(arrived_ms.is_none());
        }
        arrivals.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
        let trace = Self { arrivals, lost };
        let spans = [0, 1].map(|column| trace.range(column)).map(|[least, most]| most - least);
        if spans[1] <= 0.0 {
            return Err(Error::new("fewer than two packets with different sending times arrived"));
        }
        if spans.iter().any(|&span| span > LONGEST_MS) {
            return Err(Error::new("the times span more than a week: are they in ms?"));
        }
        Ok(trace)
    }

    /// How many packets were sent.
    pub fn sent(&self) -> usize {
        self.arrivals.len() + self.lost
    }

    /// How many of them were lost.
    pub fn lost(&self) -> usize {
        self.lost
    }

    /// The time from the first arrival to the last, in ms.
    pub fn duration_ms(&self) -> f64 {
        let [first, last] = self.range(0);
        last - first
    }

    /// The least time that a packet took, in ms, with any offset between the two clocks.
    pub fn least_delay_ms(&self) -> f64 {
        self.arrivals.iter().map(|[arrived, sent]| arrived - sent).fold(f64::INFINITY, f64::min)
    }

    /// The least and the greatest time in a column of `arrivals`.
    pub(super) fn range(&self, column: usize) -> [f64; 2] {
        let times = self.arrivals.iter().map(|times| times[column]);
        times.fold([f64::INFINITY, f64::NEG_INFINITY], |[a, b], time| [a.min(time), b.max(time)])
    }
}
