//! The command, from its arguments to its exit status.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::FromArgMatches;

use crate::cli::{self, Cli};
use crate::interrupt::INTERRUPT;
use crate::output::report_failure;
use crate::plugin::Plugin;
use crate::status::{Abort, Exit};
use crate::{Puzzle, commands, kinds};

/// The `backtrek` command, with any further kinds of puzzle.
#[must_use]
pub struct App {
    plugins: Vec<Plugin>,
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}

impl App {
    /// The command with its built-in kinds.
    pub fn new() -> Self {
        Self { plugins: Vec::new() }
            .with::<kinds::Sudoku>()
            .with::<kinds::Graph>()
            .with::<kinds::Maze>()
            .with::<kinds::Tiles>()
            .with::<kinds::Queens>()
            .with::<kinds::Sokoban>()
    }

    /// Adds a kind of puzzle, in place of any with the same name.
    pub fn with<P: Puzzle>(mut self) -> Self {
        let plugin = Plugin::of::<P>();
        self.plugins.retain(|known| known.kind.name != plugin.kind.name);
        self.plugins.push(plugin);
        self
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
        let matches = cli::command(&self.plugins).try_get_matches_from(arguments);
        let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
            Ok(cli) => cli,
            Err(usage) => {
                let _ = usage.print();
                return ExitCode::from(usage.exit_code() as u8);
            }
        };
        LazyLock::force(&INTERRUPT);
        let exit = match commands::run(cli.command, &self.plugins) {
            Ok(exit) => exit,
            Err(Abort::Enough) => Exit::Success,
            Err(Abort::Interrupted) => Exit::Interrupted,
            // Whoever was reading has seen enough.
            Err(Abort::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Exit::Success,
            Err(Abort::Output(error)) => {
                report_failure(&format!("cannot write the results: {error}"))
            }
            Err(Abort::Refused(reason)) => report_failure(&reason),
        };
        ExitCode::from(exit.code())
    }
}
