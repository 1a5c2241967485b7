//! The flags for searching, as settings.

use std::str::FromStr;
use std::time::Duration;

use plugin::Settings;
use search::{Limits, Strategy};

use crate::fault::Fault;
use crate::work::Work;

/// A phone may refuse much more, and wasm never gives memory back.
const MEMORY_LIMIT: usize = 256 << 20;
/// The time for one search, as in the command's `trace`.
pub(crate) const SEARCH_SECONDS: f64 = Settings::DEFAULT_TIMEOUT.as_secs_f64();
/// `page/index.html` has the same limit on its field.
const LONGEST_TIMEOUT: f64 = 60.0;

/// Each search may take `default_seconds`, unless the flags give a timeout.
pub(crate) fn of(work: &Work, default_seconds: f64) -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    let conventions = &mut settings.conventions;
    for flag in ["children", "ties", "goal-test", "visited"] {
        if let Some(value) = work.flag(flag) {
            plugin::set_convention(conventions, flag, value)
                .map_err(|reason| Fault::bad_flag(flag, value, &reason))?;
        }
    }
    conventions.depth_limit = number(work, "depth-limit", 0, u32::MAX)?;
    settings.weight = number(work, "weight", 1.0, 1e9)?;
    settings.width = number(work, "width", 1, 1_000_000_000)?;
    settings.heuristic = work.flag("heuristic").map(String::from);
    settings.node = work.flag("expand").map(String::from);
    settings.options = work.options()?;
    let seconds = number(work, "timeout", 0.0, LONGEST_TIMEOUT)?.unwrap_or(default_seconds);
    settings.limits = Limits::new().time(Duration::from_secs_f64(seconds)).memory(MEMORY_LIMIT);
    Ok(settings)
}

/// The chosen strategies. The page has room for two, so any more are left out.
pub(crate) fn strategies(work: &Work) -> Result<Vec<Strategy>, Fault> {
    let Some(names) = work.flag("strategies") else { return Ok(Vec::new()) };
    names.split(',').take(2).map(|name| name.parse().map_err(Fault::new)).collect()
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    work: &Work,
    flag: &str,
    least: T,
    most: T,
) -> Result<Option<T>, Fault> {
    let Some(text) = work.flag(flag) else { return Ok(None) };
    match text.parse() {
        Ok(number) if number >= least && number <= most => Ok(Some(number)),
        _ => Err(Fault::bad_flag(flag, text, &format!("expected a number from {least} to {most}"))),
    }
}
