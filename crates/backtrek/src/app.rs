//! The command, from its arguments to its exit status.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::process::ExitCode;

use plugin::{Puzzle, Registry, Severity};

use crate::abort::Abort;
use crate::output::report_failure;
use crate::{arguments, commands, interrupt};

/// The `backtrek` command, with any further kinds of puzzle.
#[must_use]
pub struct App {
    registry: Registry,
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}

impl App {
    /// The command with its built-in kinds.
    pub fn new() -> Self {
        Self { registry: kinds::registry() }
    }

    /// Adds a kind of puzzle, in place of any with the same name.
    pub fn with<P: Puzzle>(self) -> Self {
        Self { registry: self.registry.with::<P>() }
    }

    /// Runs the command with the program's arguments.
    pub fn run(self) -> ExitCode {
        self.run_with(std::env::args_os())
    }

    /// Runs the command with these arguments, the first of which is the program's name.
    pub fn run_with(
        self,
        arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> ExitCode {
        let invocation = match arguments::parse(arguments, &self.registry) {
            ControlFlow::Continue(invocation) => invocation,
            ControlFlow::Break(code) => return code,
        };
        let cancel = interrupt::watch();
        let severity = commands::run(invocation, &self.registry, &cancel).unwrap_or_else(report);
        ExitCode::from(match severity {
            Severity::Success => 0,
            Severity::Negative => 1,
            Severity::Error => 2,
            Severity::Stopped => 3,
            Severity::Cancelled => interrupt::EXIT_CODE,
        })
    }
}

fn report(abort: Abort) -> Severity {
    let reason = match abort {
        Abort::Interrupted => return Severity::Cancelled,
        // The reader closed the pipe, as `head` does.
        Abort::Output(error) if error.kind() == ErrorKind::BrokenPipe => return Severity::Success,
        Abort::Output(error) => format!("cannot write the results: {error}"),
        Abort::Refused(reason) => reason,
    };
    report_failure(&reason);
    Severity::Error
}
