//! The `backtrek` command.

use std::ffi::OsString;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs the command, and gives its exit status. The first argument is the program's name.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let code = py.detach(|| backtrek::App::new().run_with(arguments));
    // An `ExitCode` does not give its number back.
    (0..u8::MAX).find(|&status| ExitCode::from(status) == code).unwrap_or(u8::MAX)
}
