//! What can be wrong with a tour or its text.

/// Why a tour cannot be made or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct TourError {
    message: String,
    offset: Option<usize>,
}

impl TourError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), offset: None }
    }

    /// Points at `part`, which is a slice of `text`.
    pub(super) fn at(self, text: &str, part: &str) -> Self {
        Self { offset: Some(part.as_ptr().addr() - text.as_ptr().addr()), ..self }
    }

    /// The byte offset of the fault in the text, if it is in one place.
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }
}

/// The number in `word`, which is a slice of `text`.
pub(super) fn number(text: &str, word: &str) -> Result<f64, TourError> {
    match word.parse::<f64>() {
        Ok(number) if !number.is_nan() => Ok(number),
        _ => Err(TourError::new(format!("expected a number, but found {word:?}")).at(text, word)),
    }
}
