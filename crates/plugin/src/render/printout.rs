//! Results as text, with the messages that go beside them.

use crate::error::Error;
use crate::input::InputError;
use crate::read::Entry;

/// The results of some puzzles, ready to be written.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Printout {
    /// The line that names the columns of CSV results. It is to be written once, before the first.
    pub header: Option<Vec<u8>>,
    /// The results: whole lines of UTF-8.
    pub text: Vec<u8>,
    /// What the user should be told apart from the results.
    pub messages: Vec<Message>,
    /// How the worst of the puzzles came out.
    pub severity: Severity,
    /// The number of puzzles that it finishes.
    pub puzzles: u64,
}

/// Something to tell the user, as the command does on standard error.
#[derive(Debug)]
pub enum Message {
    /// A puzzle cannot be read.
    Input(InputError),
    /// A request cannot be carried out.
    Error(String),
    /// A result needs a remark.
    Note(String),
}

/// How a puzzle came out, from the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It is solved, counted or valid.
    #[default]
    Success,
    /// It is unsolvable or invalid.
    Negative,
    /// A limit stopped the search.
    Stopped,
    /// It cannot be read, or the request does not fit it.
    Error,
    /// The run was cancelled, and this puzzle has no result.
    Cancelled,
}

impl Printout {
    /// Text that is not the result of any one puzzle.
    pub fn of_text(text: impl Into<Vec<u8>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// No text, but the message for an error with the puzzle that has this title.
    #[doc(hidden)]
    pub fn of_error(title: &str, error: &Error) -> Self {
        let mut printout = Self::default();
        printout.add_error(title, error);
        printout
    }

    /// No text, but a note.
    #[doc(hidden)]
    pub fn of_note(note: String) -> Self {
        Self { messages: vec![Message::Note(note)], ..Self::default() }
    }

    /// What is left of a run that was cancelled.
    #[doc(hidden)]
    pub fn cancelled() -> Self {
        Self { severity: Severity::Cancelled, ..Self::default() }
    }

    /// Makes the severity at least this bad.
    #[doc(hidden)]
    pub fn raise(&mut self, severity: Severity) {
        self.severity = self.severity.max(severity);
    }

    pub(super) fn add_error(&mut self, title: &str, error: &Error) {
        let message = match error {
            Error::Cancelled => return self.raise(Severity::Cancelled),
            Error::Input(error) => Message::Input(error.clone()),
            _ => Message::Error(format!("{title}: {error}")),
        };
        self.messages.push(message);
        self.raise(Severity::Error);
    }

    /// Adds a note on the [`unread`](crate::Puzzle::unread) parts of a puzzle, if there are any.
    #[doc(hidden)]
    pub fn add_unread<P>(&mut self, entry: &Entry<P>, unread: &[String]) {
        if !unread.is_empty() {
            let (title, parts) = (entry.title(), display::escape::terminal(&unread.join("; ")));
            self.add_note(format!(
                "{title} may have rules in these parts, which were not read: {parts}"
            ));
        }
    }

    pub(super) fn add_note(&mut self, note: String) {
        self.messages.push(Message::Note(note));
    }

    pub(super) fn add_text(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }
}
