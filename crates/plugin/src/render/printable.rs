//! The results of requests that only one kind has, such as a sudoku's hint.

use serde_json::{Map, Value};

use super::facts::{Facts, Subject};
use super::json::JsonLine;
use super::printer::{Format, Printer};
use super::printout::{Printout, Severity};
use crate::error::Error;
use crate::read::Entry;

/// A result that prints itself.
#[doc(hidden)]
pub trait Printable {
    /// How the puzzle came out.
    fn severity(&self) -> Severity;

    /// Whole lines for a terminal, which may use `colour`.
    fn text(&self, colour: bool) -> String;

    /// Its `status` and what it found, under keys that need no escapes.
    fn json(&self) -> Map<String, Value>;

    /// The puzzle's [`unread`](crate::Puzzle::unread) parts, if it has no solution or several.
    fn unread(&self) -> &[String] {
        &[]
    }
}

impl Printer {
    /// A result of a kind's own for one of its puzzles: as JSON, or in any other format as text.
    #[doc(hidden)]
    pub fn print_own<P>(
        self,
        entry: &Entry<P>,
        result: &Result<impl Printable, Error>,
    ) -> Printout {
        let result = match result {
            Ok(result) if result.severity() == Severity::Cancelled => return Printout::cancelled(),
            Ok(result) => result,
            Err(error) => return self.print_error(entry, error),
        };
        let mut out = Printout { severity: result.severity(), puzzles: 1, ..Printout::default() };
        let subject = Subject::without_grid(entry);
        if self.format == Format::Json {
            let mut line = JsonLine::about(subject, &mut out.text);
            for (key, value) in result.json() {
                line.add(&key, value);
            }
            line.add_some("unread", (!result.unread().is_empty()).then_some(result.unread()));
            line.add_fields(subject, &Facts::default()).end();
        } else {
            if entry.index > 1 {
                out.add_text("\n");
            }
            if entry.index > 1 || entry.name.is_some() {
                out.add_text(&(entry.title() + "\n"));
            }
            out.add_text(&result.text(self.colour));
        }
        out.add_unread(entry, result.unread());
        out
    }
}
