//! The core's errors and notes as Python's exceptions and warnings.

use plugin::Error;
use pyo3::exceptions::{PyKeyboardInterrupt, PyOverflowError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(backtrek._errors, InputError);
import_exception!(backtrek._errors, LimitError);
import_exception!(backtrek._errors, RowError);

pub(crate) fn of_request(error: Error) -> PyErr {
    match error {
        Error::Input(error) => InputError::new_err(with_fix(&error.to_string(), &error)),
        Error::Search { error, .. } => of_search(error),
        Error::Io(error) => error.into(),
        Error::Cancelled => cancelled(),
        _ => PyValueError::new_err(with_keywords(&error.to_string())),
    }
}

pub(crate) fn of_search(error: search::Error) -> PyErr {
    match error {
        search::Error::Stopped(why) => LimitError::new_err(why.to_string()),
        search::Error::CostOverflow | search::Error::CountOverflow => {
            PyOverflowError::new_err(error.to_string())
        }
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// The error of cancelled work. Only a signal cancels, and the user sees its handler's exception instead.
pub(crate) fn cancelled() -> PyErr {
    PyKeyboardInterrupt::new_err(())
}

/// The `message` of an error, and then its likely fix.
pub(crate) fn with_fix(message: &str, error: &plugin::InputError) -> String {
    match error.fix() {
        Some(fix) => with_keywords(&format!("{message}; {fix}")),
        None => with_keywords(message),
    }
}

/// A value for a message, cut short if it is long.
pub(crate) fn short_repr(value: &Bound<'_, PyAny>) -> String {
    let mut text = format!("{value:?}");
    if let Some((end, _)) = text.char_indices().nth(60) {
        text.replace_range(end.., "…");
    }
    text
}

pub(crate) fn warn(py: Python<'_>, notes: impl IntoIterator<Item = String>) -> PyResult<()> {
    for note in notes {
        py.import("backtrek._errors")?.call_method1("warn", (with_keywords(&note),))?;
    }
    Ok(())
}

/// A message of the command with its flags, such as `--max-nodes`, written as keywords.
fn with_keywords(message: &str) -> String {
    let word = |word: &str| match word.split_once("--") {
        Some((before @ ("" | "("), flag)) if flag.starts_with(|c: char| c.is_ascii_lowercase()) => {
            let end = flag.find(|c: char| !c.is_ascii_lowercase() && c != '-');
            let (name, rest) = flag.split_at(end.unwrap_or(flag.len()));
            format!("{before}`{}`{rest}", keyword(name))
        }
        _ => word.to_owned(),
    };
    Vec::from_iter(message.split(' ').map(word)).join(" ")
}

/// The keyword that stands for a flag.
pub(crate) fn keyword(flag: &str) -> String {
    if flag == "from" { "from_".into() } else { flag.replace('-', "_") }
}
