//! The flags for searching, as settings.

use std::str::FromStr;
use std::time::Duration;

use plugin::Settings;
use search::{Children, GoalTest, Limits, Strategy, Ties, Visited};

use crate::fault::Fault;
use crate::work::Work;

/// A phone may refuse much more, and wasm never gives memory back.
const MEMORY_LIMIT: usize = 256 << 20;
const LONGEST_TIMEOUT: f64 = 60.0;

/// Each search may take `usual_seconds`, unless the flags give a timeout.
pub(crate) fn of(work: &Work, usual_seconds: f64) -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    let conventions = &mut settings.conventions;
    conventions.children =
        one_of(work, "children", Children::ALL, Children::name)?.unwrap_or_default();
    conventions.ties = one_of(work, "ties", Ties::ALL, Ties::name)?.unwrap_or_default();
    conventions.goal_test = one_of(work, "goal-test", GoalTest::ALL, GoalTest::name)?;
    conventions.visited = one_of(work, "visited", Visited::ALL, Visited::name)?;
    conventions.depth_limit = number(work, "depth-limit", 0, u32::MAX)?;
    settings.weight = number(work, "weight", 1.0, 1e9)?;
    settings.width = number(work, "width", 1, 1_000_000_000)?;
    settings.heuristic = work.flag("heuristic").map(String::from);
    settings.node = work.flag("expand").map(String::from);
    settings.options = work.options()?;
    let seconds = number(work, "timeout", 0.0, LONGEST_TIMEOUT)?.unwrap_or(usual_seconds);
    settings.limits = Limits::new().time(Duration::from_secs_f64(seconds)).memory(MEMORY_LIMIT);
    Ok(settings)
}

/// None, one or two.
pub(crate) fn strategies(work: &Work) -> Result<Vec<Strategy>, Fault> {
    let names = work.flag("strategies").into_iter().flat_map(|names| names.split(','));
    names.take(2).map(|name| name.parse().map_err(Fault::new)).collect()
}

fn one_of<T: Copy>(
    work: &Work,
    flag: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, Fault> {
    let Some(text) = work.flag(flag) else { return Ok(None) };
    let names = Vec::from_iter(all.iter().copied().map(name));
    match names.iter().position(|name| *name == text) {
        Some(place) => Ok(Some(all[place])),
        None => Err(refused(flag, text, &display::suggestion(text, &names))),
    }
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
        _ => Err(refused(flag, text, &format!("expected a number from {least} to {most}"))),
    }
}

fn refused(flag: &str, text: &str, reason: &str) -> Fault {
    Fault::new(format!("--{flag} cannot be {text:?}: {reason}"))
}
