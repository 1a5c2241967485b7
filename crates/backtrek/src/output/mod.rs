//! Where results, messages and progress go.

mod console;
mod destination;
mod guard;
mod search_line;
mod target;

use std::io::{self, Write};
use std::path::Path;

use console::Console;
pub(crate) use console::{report_failure, report_note};
use destination::Destination;
pub(crate) use guard::OutputGuard;
use plugin::{Message, Printout, ProgressSink, Severity};
pub(crate) use target::is_same_file;

use crate::abort::Abort;

/// Everything that a command writes.
pub(crate) struct Output {
    destination: Destination,
    console: Console,
    severity: Severity,
    /// The header of CSV results, once it is written.
    header: Option<Vec<u8>>,
    /// Whether some puzzle has had a result other than an error.
    has_result: bool,
    /// Whether some input was unreadable, so that a file should not be replaced by these results.
    pub(crate) is_incomplete: bool,
}

impl Output {
    /// Opens a file, or else standard output. `total` is the size of the work, if that is known.
    pub(crate) fn open(path: Option<&Path>, total: Option<u64>) -> Result<Self, Abort> {
        let destination = Destination::open(path)?;
        let console = Console::new(total, destination.is_terminal());
        Ok(Self {
            destination,
            console,
            severity: Severity::Success,
            header: None,
            has_result: false,
            is_incomplete: false,
        })
    }

    /// Gives the output file its name if the results are complete. `result` is how the command ended.
    pub(crate) fn close(self, result: Result<(), Abort>) -> Result<Severity, Abort> {
        self.console.close();
        match result {
            Ok(()) if self.is_incomplete => self.destination.abandon()?,
            Ok(()) if self.severity == Severity::Error && !self.has_result => {
                self.destination.commit_errors()?;
            }
            Ok(()) => self.destination.commit()?,
            Err(Abort::Interrupted) => {
                self.destination.keep_partial()?;
                return Ok(Severity::Cancelled);
            }
            Err(abort) => return Err(abort),
        }
        Ok(self.severity)
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.destination.is_terminal()
    }

    /// Fails if the output is a terminal. `what` names the HTML to be written, and `example` a file for it.
    pub(crate) fn refuse_terminal(&self, what: &str, example: &str) -> Result<(), Abort> {
        if self.is_terminal() {
            return Err(Abort::Refused(format!(
                "{what} cannot be shown on a terminal; add -o {example} and open that"
            )));
        }
        Ok(())
    }

    /// Whether the results may be in colour.
    pub(crate) fn has_colour(&self) -> bool {
        self.is_terminal()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Writes results, and fails if Ctrl-C cut them short.
    pub(crate) fn put(&mut self, mut printout: Printout) -> Result<(), Abort> {
        self.add_header(&mut printout)?;
        self.console.end_search();
        if self.is_terminal() || !printout.messages.is_empty() {
            self.console.without_bar(|| {
                self.destination.write_all(&printout.text).and_then(|()| self.destination.flush())
            })?;
        } else {
            self.destination.write_all(&printout.text)?;
        }
        for message in &printout.messages {
            self.console.report(message);
        }
        let errors =
            printout.messages.iter().filter(|message| !matches!(message, Message::Note(_)));
        self.has_result |= printout.puzzles > errors.count() as u64;
        self.console.count_puzzles(printout.puzzles);
        self.severity = self.severity.max(printout.severity);
        if printout.severity == Severity::Cancelled { Err(Abort::Interrupted) } else { Ok(()) }
    }

    /// Puts the header before the first CSV results, and checks that later ones have its columns.
    fn add_header(&mut self, printout: &mut Printout) -> Result<(), Abort> {
        match (printout.header.take(), &self.header) {
            (Some(header), None) => {
                printout.text.splice(..0, header.iter().copied());
                self.header = Some(header);
            }
            (Some(header), Some(first)) if header != *first => {
                let reason = "the inputs have different columns; give them one at a time, or use --format json";
                return Err(Abort::Refused(reason.into()));
            }
            _ => {}
        }
        Ok(())
    }

    /// The sink that shows how far a long search has come, if standard error is a terminal.
    pub(crate) fn search_progress(&self) -> Option<ProgressSink> {
        self.console.search_progress()
    }

    /// Shows that this much of the total is done.
    pub(crate) fn show_progress(&mut self, done: u64) {
        self.console.show_progress(done);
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
