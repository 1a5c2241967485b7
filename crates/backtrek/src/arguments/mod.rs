//! From the command line to an [`Invocation`]. No clap type leaves this module.

mod commands;
mod flags;
mod formats;
mod kind_flags;
mod resolve;
mod sudoku;
mod values;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches};
use commands::Cli;
use plugin::Registry;

use crate::invocation::Invocation;

/// The invocation or, if there is nothing to run, the exit code. Help or a usage error has then
/// been printed.
pub(crate) fn parse(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    registry: &Registry,
) -> Result<Invocation, u8> {
    let invocation = kind_flags::add(Cli::command(), registry).and_then(|mut command| {
        let matches = command.try_get_matches_from_mut(arguments)?;
        let options = kind_flags::values(&matches, registry)?;
        Ok(resolve::invocation(Cli::from_arg_matches(&matches)?.command, options, &mut command))
    });
    invocation.map_err(|usage| {
        // If even standard error fails, there is nobody left to tell.
        let _ = usage.print();
        usage.exit_code() as u8
    })
}
