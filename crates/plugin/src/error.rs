//! Why a request has no response.

use search::Strategy;

use crate::input::InputError;

/// Why a request could not be carried out. A puzzle without a solution is no error, and neither is
/// a search that a limit stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle could not be read.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The request does not fit the puzzle or its kind, for this reason.
    #[error("{0}")]
    Refused(String),
    /// The strategy does not apply, or the puzzle has a faulty cost.
    #[error("{error}")]
    #[non_exhaustive]
    Search {
        /// The strategy that was tried.
        strategy: Strategy,
        /// What went wrong.
        error: search::Error,
    },
    /// A trace could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// Generating was cancelled.
    #[error("the run was cancelled")]
    Cancelled,
}
