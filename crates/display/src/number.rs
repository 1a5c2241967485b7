//! Costs, counts, sizes and times.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

/// A cost, as text or as JSON. A whole one has no `.0`. Any other is rounded to twelve significant
/// digits, to hide the rounding error of a sum, but never to fewer than three decimals.
///
/// ```
/// use display::Number;
///
/// assert_eq!(Number(0.1 + 0.2).to_string(), "0.3");
/// assert_eq!(Number(1234567.5).to_string(), "1234567.5");
/// assert_eq!(Number(1234567890123.5).to_string(), "1234567890123.5");
/// assert_eq!(serde_json::to_string(&[Number(418.0), Number(f64::NAN)]).unwrap(), "[418,null]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number(pub f64);

impl Number {
    fn rounded(self) -> f64 {
        let value = self.0;
        if value.fract() == 0.0 {
            return value;
        }
        let text = if value.abs() < 1e9 { format!("{value:.11e}") } else { format!("{value:.3}") };
        text.parse().unwrap_or(value)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = self.rounded();
        if value.fract() == 0.0 && value.abs() < 1e18 {
            serializer.serialize_i64(value as i64)
        } else {
            serializer.serialize_f64(value)
        }
    }
}

/// A count with its digits in groups of three.
///
/// ```
/// assert_eq!([0, 999, 181_440].map(display::grouped), ["0", "999", "181,440"]);
/// ```
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// A count and its noun, whose plural must end in a plain `s`: `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A size in B, KiB or MiB.
pub fn bytes(bytes: usize) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..0x10_0000 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / 1024.0 / 1024.0),
    }
}

/// A time in ms or s.
pub fn seconds(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1.0 => format!("{:.2} ms", seconds * 1000.0),
        seconds => format!("{seconds:.2} s"),
    }
}
