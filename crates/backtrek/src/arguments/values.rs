//! Parsing the values of flags.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use search::Strategy;

/// Accepts the names of these values, and lets clap list them and suggest the nearest.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(move |text| {
        all.iter().copied().find(|&value| name(value) == text).ok_or("unknown name")
    })
}

pub(super) fn count_or_all(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count),
        _ if text == "all" => Ok(usize::MAX),
        _ => Err("expected `all`, or a number, 1 or more"),
    }
}

pub(super) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    let value =
        |strategy: &Strategy| PossibleValue::new(strategy.name()).aliases(strategy.aliases());
    PossibleValuesParser::new(Strategy::ALL.iter().map(value))
        .try_map(|name| name.parse::<Strategy>())
}

pub(super) fn weight(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|weight| (1.0..=f64::MAX).contains(weight))
        .ok_or("expected a number, 1 or more")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 10 or 0.5")
}
