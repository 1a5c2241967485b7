//! What the kinds from the `classics` crate have in common.

use std::str::FromStr;

use classics::ParseError;
use plugin::{InputError, Task, Text};

/// A parser's error, with its line and column in the input.
pub(crate) fn located(text: &Text, error: &ParseError) -> InputError {
    text.error(error.line(), error.column(), error.fault()).help(error.fault().fix())
}

/// The heuristic that the task names, if it names one.
pub(crate) fn heuristic<H: FromStr>(task: &Task) -> Option<H> {
    task.heuristic()?.parse().ok()
}
