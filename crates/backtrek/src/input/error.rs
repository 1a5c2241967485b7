//! Input that cannot be read, and where.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// The characters of a long line that are shown on each side of the fault.
const CONTEXT: usize = 45;

/// Why a puzzle cannot be read: the place, the cause and the likely fix. [`Document`](crate::Document)
/// and [`Text`](crate::Text) make them.
#[derive(Clone, Debug)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    file: Arc<str>,
    place: Option<Place>,
    message: String,
    help: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The line around the fault, safe to print, and the fault's bytes in that.
    pub(crate) excerpt: String,
    pub(crate) span: Range<usize>,
}

impl InputError {
    /// A fault in the input as a whole.
    pub(crate) fn in_file(file: &Arc<str>, message: impl ToString) -> Self {
        Self(Box::new(Details {
            file: file.clone(),
            place: None,
            message: message.to_string(),
            help: None,
        }))
    }

    /// A fault of `length` characters at a column, counted from 1, of the line `text`.
    pub(crate) fn at(
        file: &Arc<str>,
        (line, column): (usize, usize),
        text: &str,
        length: usize,
        message: impl ToString,
    ) -> Self {
        let skipped =
            column.saturating_sub(1 + 2 * CONTEXT - 5).min(column.saturating_sub(1 + CONTEXT));
        let mut characters = text.chars().skip(skipped);
        let mut take =
            |count: usize| printable(&characters.by_ref().take(count).collect::<String>());
        let before = format!(
            "{}{}",
            if skipped > 0 { "…" } else { "" },
            take(column.saturating_sub(1) - skipped)
        );
        let (fault, after) = (
            take(length.min(CONTEXT)),
            take((2 * CONTEXT).saturating_sub(column - skipped).max(12)),
        );
        let span = before.len()..before.len() + fault.len();
        let excerpt =
            format!("{before}{fault}{after}{}", if characters.next().is_some() { "…" } else { "" });
        let mut error = Self::in_file(file, message);
        error.0.place = Some(Place { line, column, excerpt, span });
        error
    }

    /// Adds the likely fix.
    #[must_use]
    pub fn help(mut self, help: impl ToString) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    pub(crate) fn maybe_help(self, help: Option<impl ToString>) -> Self {
        match help {
            Some(help) => self.help(help),
            None => self,
        }
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(crate) fn fix(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, place, message, .. } = &*self.0;
        let place = place
            .as_ref()
            .map(|place| format!(":{}:{}", place.line, place.column))
            .unwrap_or_default();
        let clipped: String = message.chars().take(400).collect();
        write!(f, "{}{place}: {}", printable(file), printable(&clipped))
    }
}

impl std::error::Error for InputError {}

/// The text with its control characters escaped, so that a file cannot drive the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A help line for a `wrong` name: the nearest of the `known` ones, or else all of them.
pub(crate) fn suggestion(wrong: &str, known: &[&str]) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(64).collect();
    let likeness = |name: &&&str| (strsim::jaro_winkler(&wrong, name) * 100.0) as u32;
    match known.iter().max_by_key(likeness).filter(|nearest| likeness(nearest) >= 75) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("expected one of: {}", known.join(", ")),
    }
}
