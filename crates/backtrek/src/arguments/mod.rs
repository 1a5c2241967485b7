//! From the command line to an [`Invocation`]. No clap type leaves this module.

mod commands;
mod flags;
mod formats;
mod kind_flags;
mod resolve;
mod sudoku;
mod values;

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use commands::Cli;
use plugin::Registry;

use crate::invocation::Invocation;

/// The invocation to run. If the arguments ask for help or are wrong, this prints the help or the error,
/// and breaks with the exit code.
pub(crate) fn parse(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    registry: &Registry,
) -> ControlFlow<ExitCode, Invocation> {
    match try_parse(arguments, registry) {
        Ok(invocation) => ControlFlow::Continue(invocation),
        Err(usage) => {
            // If even standard error fails, there is nobody left to tell.
            let _ = usage.print();
            ControlFlow::Break(ExitCode::from(usage.exit_code() as u8))
        }
    }
}

fn try_parse(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    registry: &Registry,
) -> Result<Invocation, clap::Error> {
    let mut root = kind_flags::add(Cli::command(), registry)?;
    let matches = root.try_get_matches_from_mut(arguments)?;
    let options = kind_flags::values(&matches, registry)?;
    Ok(resolve::invocation(Cli::from_arg_matches(&matches)?.command, options, &mut root))
}
