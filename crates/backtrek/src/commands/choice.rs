//! `--puzzle N`, for the commands that show one puzzle of an input.

use plugin::Entry;

use crate::abort::Abort;
use crate::input;
use crate::output::report_note;

/// Picks one puzzle from the entries of the inputs, as they are read.
pub(super) struct Choice {
    /// The value of `--puzzle`. Without it, the first puzzle is taken.
    requested: Option<u64>,
    /// The index of the latest entry.
    last: u64,
}

impl Choice {
    pub(super) fn new(requested: Option<u64>) -> Self {
        Self { requested, last: 0 }
    }

    /// Whether to answer the next entry. An unreadable input is always answered, so that its error is
    /// reported.
    pub(super) fn takes<P>(&mut self, entry: &Entry<P>) -> bool {
        self.last = entry.index;
        if entry.index == self.wanted() || input::ends_input(entry) {
            return true;
        }
        if entry.index > self.wanted() {
            report_note("the input holds more puzzles; choose another with --puzzle N");
        }
        false
    }

    /// Whether to stop reading. Without `--puzzle`, a second entry is read, to see if there is one.
    pub(super) fn is_done(&self) -> bool {
        self.last >= self.requested.unwrap_or(2)
    }

    /// Fails if the inputs ended before the wanted puzzle.
    pub(super) fn finish(self) -> Result<(), Abort> {
        let (wanted, count) = (self.wanted(), self.last);
        if count < wanted {
            let reason = format!("there is no puzzle {wanted}: the input holds {count}");
            return Err(Abort::Refused(reason));
        }
        Ok(())
    }

    fn wanted(&self) -> u64 {
        self.requested.unwrap_or(1)
    }
}
