//! An error at a byte offset, before it is given a file name, a line and a column.

use classics::graph::SyntaxError;
use plugin::InputError;
use search::Cancel;

pub(super) type Result<T> = std::result::Result<T, ReadError>;

#[derive(Debug)]
pub(super) struct ReadError {
    /// `None` if the error is about the flags or the whole input.
    offset: Option<usize>,
    message: String,
    help: Option<String>,
}

impl ReadError {
    pub(super) fn new(offset: impl Into<Option<usize>>, message: impl ToString) -> Self {
        Self { offset: offset.into(), message: message.to_string(), help: None }
    }

    pub(super) fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Converts an offset in a part of the input to one in the whole input.
    pub(super) fn map_offset(self, convert: impl FnOnce(usize) -> usize) -> Self {
        Self { offset: self.offset.map(convert), ..self }
    }

    /// Converts it to an [`InputError`]. `error_at` makes one from an offset and a message.
    pub(super) fn locate(self, error_at: impl FnOnce(usize, String) -> InputError) -> InputError {
        let error = match self.offset {
            Some(offset) => error_at(offset, self.message),
            None => InputError::new(self.message),
        };
        match self.help {
            Some(help) => error.help(help),
            None => error,
        }
    }
}

pub(super) fn check_cancel(cancel: &Cancel) -> Result<()> {
    if cancel.is_cancelled() { Err(ReadError::new(None, "reading was cancelled")) } else { Ok(()) }
}

impl From<SyntaxError> for ReadError {
    fn from(error: SyntaxError) -> Self {
        Self::new(error.offset(), error)
    }
}
