//! Why an f-puzzles document cannot be read.

use std::fmt;

/// A fault in an f-puzzles document, with the path to the value that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FpuzzlesError {
    path: Vec<String>,
    message: String,
    help: Option<&'static str>,
}

impl FpuzzlesError {
    /// The keys, and the places in lists from 0, that lead to the value.
    pub fn path(&self) -> &[String] {
        &self.path
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The likely fix.
    pub fn help(&self) -> Option<&str> {
        self.help
    }

    pub(super) fn new(message: impl ToString) -> Self {
        Self { path: Vec::new(), message: message.to_string(), help: None }
    }

    pub(super) fn sudokupad() -> Self {
        Self::new(
            "this is SudokuPad's own format, which only draws most rules and so cannot be solved reliably",
        )
        .with_help("use the setter's f-puzzles link, or write the rules in YAML")
    }

    pub(super) fn with_help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    /// The same fault, as seen from the object or the list that has its value at `step`.
    pub(super) fn within(mut self, step: impl ToString) -> Self {
        self.path.insert(0, step.to_string());
        self
    }
}

impl From<crate::Error> for FpuzzlesError {
    fn from(error: crate::Error) -> Self {
        Self::new(error)
    }
}

/// Such as `arrow[2].cells[0]: r10c1 is outside the 9×9 grid`.
impl fmt::Display for FpuzzlesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (depth, step) in self.path.iter().enumerate() {
            match step.parse::<usize>() {
                Ok(place) if depth > 0 => write!(f, "[{place}]")?,
                _ => write!(f, "{}{step:.40}", if depth > 0 { "." } else { "" })?,
            }
        }
        write!(f, "{}{}", if self.path.is_empty() { "" } else { ": " }, self.message)
    }
}

impl std::error::Error for FpuzzlesError {}
