//! What can be wrong with a graph's text.

use search::Cancel;

use super::error::is_cost;

/// Why a text makes no graph.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    offset: usize,
    message: String,
}

impl SyntaxError {
    /// The byte offset of the fault in the text.
    pub fn offset(&self) -> usize {
        self.offset
    }

    pub(super) fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    pub(super) fn if_cancelled(offset: usize, cancel: &Cancel) -> Result<(), Self> {
        if cancel.is_cancelled() { Err(Self::new(offset, "reading was cancelled")) } else { Ok(()) }
    }
}

/// Reads a cost or an estimate that stands at `offset`.
pub(super) fn parse_cost(offset: usize, text: &str) -> Result<f64, SyntaxError> {
    let number = text.trim().parse().ok().filter(|&number| is_cost(number));
    number.ok_or_else(|| {
        SyntaxError::new(offset, format!("the cost {text:?} is not a finite number, 0 or more"))
    })
}
