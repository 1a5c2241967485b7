//! Numbers and names, made fit to print.

use std::fmt;

use serde::{Serialize, Serializer};

/// A cost. A whole one has no `.0`, and in JSON one that is not finite is `null`.
#[derive(Clone, Copy)]
pub(crate) struct Number(pub(crate) f64);

impl Number {
    /// Cut to seven digits unless it is whole, which hides the noise in sums such as 0.1 + 0.2.
    pub(crate) fn rounded(value: f64) -> Self {
        match value.fract() == 0.0 {
            true => Self(value),
            false => Self(format!("{value:.6e}").parse().unwrap_or(value)),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as u64;
        match whole as f64 == self.0 {
            true => serializer.serialize_u64(whole),
            false => serializer.serialize_f64(self.0),
        }
    }
}

/// `text` with an escape for each character that could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// "1 step", "2 steps".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
