//! Units of time, and how column names give them.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::quoted;

/// The unit of a column of times. It prints and parses as `s`, `ms`, `us` or `ns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TimeUnit {
    /// `s`
    Seconds,
    /// `ms`
    Milliseconds,
    /// `us`
    Microseconds,
    /// `ns`
    Nanoseconds,
}

impl TimeUnit {
    pub(crate) const ALL: [Self; 4] =
        [Self::Seconds, Self::Milliseconds, Self::Microseconds, Self::Nanoseconds];

    /// The milliseconds in it.
    #[cfg(feature = "capture")]
    pub(crate) fn ms(self) -> f64 {
        [1e3, 1.0, 1e-3, 1e-6][self as usize]
    }

    /// The unit that a word in lower case stands for. The SI's names differ little by language.
    pub(crate) fn spelled(word: &str) -> Option<Self> {
        let short = match word {
            "s" | "sec" | "secs" | "sek" | "seg" | "с" | "сек" => Some(Self::Seconds),
            "ms" | "msec" | "millis" | "мс" => Some(Self::Milliseconds),
            "us" | "usec" | "micros" | "мкс" => Some(Self::Microseconds),
            "ns" | "nsec" | "nanos" | "нс" => Some(Self::Nanoseconds),
            _ => None,
        };
        short.or_else(|| {
            let seconds = ["second", "secund", "segund", "sekund", "секунд", "秒", "초"];
            let before = seconds.iter().find_map(|stem| word.split_once(stem))?.0;
            let prefixes = [
                (Self::Milliseconds, "milli millis mili milis милли мілі 毫 ミリ 밀리"),
                (Self::Microseconds, "micro micros mikro микро мікро 微 マイクロ 마이크로"),
                (Self::Nanoseconds, "nano nanos нано 纳 奈 ナノ 나노"),
            ];
            let found =
                prefixes.iter().find(|(_, all)| all.split(' ').any(|x| before.ends_with(x)));
            Some(found.map_or(Self::Seconds, |found| found.0))
        })
    }

    /// The unit that a column's name gives with its last word, as in `Bildzeit (ms)` and `dt_us`.
    #[cfg(feature = "capture")]
    pub(crate) fn named_in(name: &str) -> Option<Self> {
        let mut words = name.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
        let last = words.rfind(|word| !word.is_empty())?;
        // A capital starts a word too, as in DeltaMs.
        let tail =
            last.rfind(char::is_uppercase).filter(|&at| last[..at].ends_with(char::is_lowercase));
        let spelled = |word| Self::spelled(&super::name_key(word));
        let unit = spelled(last).or_else(|| spelled(&last[tail?..]));
        // "A run of 30 s" is a title.
        unit.filter(|&unit| unit != Self::Seconds || !name.contains(char::is_numeric))
    }

    fn symbol(self) -> &'static str {
        ["s", "ms", "us", "ns"][self as usize]
    }
}

impl fmt::Display for TimeUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

impl FromStr for TimeUnit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unit = Self::ALL.into_iter().find(|unit| unit.symbol() == text);
        unit.ok_or_else(|| Error::invalid(format_args!("{} is not s, ms, us or ns", quoted(text))))
    }
}
