//! Where results, messages and progress go, and the formats that they take.

pub(crate) mod audit;
pub(crate) mod comparison;
mod console;
mod destination;
pub(crate) mod json;
pub(crate) mod record;
pub(crate) mod table;

use std::ffi::OsString;
use std::io::{self, Write};

use console::Console;
pub(crate) use console::{Message, report_failure, report_note};
use destination::Destination;

use crate::cli;
use crate::interrupt::INTERRUPT;
use crate::status::{Abort, Exit};

/// The results of some puzzles, ready to be written.
#[derive(Default)]
pub(crate) struct Chunk {
    /// Whole lines.
    pub(crate) text: Vec<u8>,
    pub(crate) messages: Vec<Message>,
    pub(crate) exit: Exit,
    pub(crate) puzzles: u64,
    /// How much of the whole work this is, for the progress bar.
    pub(crate) progress: u64,
}

/// Everything that a command writes.
pub(crate) struct Output {
    destination: Destination,
    console: Console,
    exit: Exit,
    /// Whether some input was unreadable, so that a file should not be replaced by these results.
    pub(crate) is_incomplete: bool,
}

impl Output {
    /// Runs a command with its output, and then puts the results in place if they are whole.
    /// `total` is the size of the work, in the unit of [`Chunk::progress`].
    pub(crate) fn during(
        flags: &cli::Destination,
        inputs: &[OsString],
        total: Option<u64>,
        command: impl FnOnce(&mut Self) -> Result<(), Abort>,
    ) -> Result<Exit, Abort> {
        let destination = Destination::open(flags.output.as_deref(), inputs)?;
        let console = Console::new(total, destination.is_terminal());
        let mut output = Self { destination, console, exit: Exit::Success, is_incomplete: false };
        let result = command(&mut output);
        let Self { destination, console, exit, is_incomplete } = output;
        console.close();
        match result {
            Ok(()) | Err(Abort::Enough) if !INTERRUPT.is_cancelled() => {
                if is_incomplete { destination.abandon() } else { destination.commit() }?;
                Ok(exit)
            }
            Ok(()) | Err(Abort::Enough | Abort::Interrupted) => {
                destination.keep_partial().map(|()| Exit::Interrupted).map_err(Abort::from)
            }
            Err(abort) => Err(abort),
        }
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.destination.is_terminal()
    }

    /// Whether the results may be in colour.
    pub(crate) fn has_colour(&self) -> bool {
        self.is_terminal()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Writes a chunk, and fails if Ctrl-C cut it short.
    pub(crate) fn put(&mut self, chunk: Chunk) -> Result<(), Abort> {
        if self.is_terminal() || !chunk.messages.is_empty() {
            self.console.make_way(|| {
                self.destination.write_all(&chunk.text).and_then(|()| self.destination.flush())
            })?;
        } else {
            self.destination.write_all(&chunk.text)?;
        }
        chunk.messages.iter().for_each(|message| self.console.report(message));
        self.console.advance(chunk.puzzles, chunk.progress);
        self.exit = self.exit.max(chunk.exit);
        if chunk.exit == Exit::Interrupted { Err(Abort::Interrupted) } else { Ok(()) }
    }

    pub(crate) fn put_text(&mut self, text: impl Into<Vec<u8>>) -> Result<(), Abort> {
        self.put(Chunk { text: text.into(), ..Chunk::default() })
    }

    /// For results that are written as they are made, with no progress bar in their way.
    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        self.console.hide_progress();
        &mut self.destination
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.destination.flush()
    }
}
