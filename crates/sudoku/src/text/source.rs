//! Pieces of the input that remember where they came from, and errors that point at them.

use std::ops::Range;
use std::sync::Arc;

/// Text that could not be read as a puzzle: where, why, and what may help.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {message}", self.line(), self.column())]
pub struct ReadError {
    at: Token,
    message: String,
    help: Option<String>,
    is_in_sudoku: bool,
}

impl ReadError {
    /// The line's number, as it was given to the reader.
    pub fn line(&self) -> usize {
        self.at.line_number()
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.at.characters_before() + 1
    }

    /// The whole line.
    pub fn line_text(&self) -> &str {
        &self.at.line.text
    }

    /// The bytes of the line that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.at.span.clone()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The likely fix.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Whether the text looks like a damaged sudoku, and not like a maze, a table or some other
    /// input.
    // Only the sudoku plug-in needs this, to recognise its files.
    #[doc(hidden)]
    pub fn is_in_sudoku(&self) -> bool {
        self.is_in_sudoku
    }

    pub(super) fn in_sudoku(self, is_in_sudoku: bool) -> Self {
        Self { is_in_sudoku: self.is_in_sudoku || is_in_sudoku, ..self }
    }

    pub(super) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

#[derive(Debug, PartialEq, Eq)]
struct SourceLine {
    number: usize,
    text: Box<str>,
}

/// A piece of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token {
    line: Arc<SourceLine>,
    span: Range<usize>,
}

impl Token {
    pub(super) fn whole_line(number: usize, text: &str) -> Self {
        Self { line: Arc::new(SourceLine { number, text: text.into() }), span: 0..text.len() }
    }

    pub(super) fn text(&self) -> &str {
        &self.line.text[self.span.clone()]
    }

    pub(super) fn line_number(&self) -> usize {
        self.line.number
    }

    /// The token for `piece`, which must be a slice of this token's text.
    pub(super) fn part(&self, piece: &str) -> Self {
        let start = piece.as_ptr().addr() - self.line.text.as_ptr().addr();
        Self { line: Arc::clone(&self.line), span: start..start + piece.len() }
    }

    /// The empty token just after this one.
    pub(super) fn end(&self) -> Self {
        self.part(&self.text()[self.span.len()..])
    }

    /// The number of characters before it on its line.
    pub(super) fn characters_before(&self) -> usize {
        self.line.text[..self.span.start].chars().count()
    }

    /// The text between this token and a later one of the same line.
    pub(super) fn up_to(&self, later: &Self) -> &str {
        self.line.text.get(self.span.end..later.span.start).unwrap_or_default()
    }

    /// Whether `next` follows this token with nothing between them.
    pub(super) fn touches(&self, next: &Self) -> bool {
        self.line_number() == next.line_number() && self.span.end == next.span.start
    }

    pub(super) fn characters(&self) -> impl Iterator<Item = Self> {
        self.text().split_inclusive(|_| true).map(|character| self.part(character))
    }

    /// The pieces between separators, empty ones left out.
    pub(super) fn words(&self, is_separator: fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text().split(is_separator).filter(|word| !word.is_empty()).map(|word| self.part(word))
    }

    /// The text in quotes, cut short if it is long.
    pub(super) fn quoted(&self) -> String {
        let start: String = self.text().chars().take(20).collect();
        format!("{:?}", if start.len() < self.span.len() { start + "…" } else { start })
    }

    pub(super) fn error(&self, message: impl ToString) -> ReadError {
        ReadError {
            at: self.clone(),
            message: message.to_string(),
            help: None,
            is_in_sudoku: false,
        }
    }
}
