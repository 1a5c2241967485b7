//! From the inputs named on the command line to puzzles.

mod pipe;
mod sources;
mod stream;
mod sudokus;

use plugin::Entry;
pub(crate) use sources::{Sources, total_bytes};
pub(crate) use stream::Stream;
pub(crate) use sudokus::Sudokus;

/// Whether the entry stands for the rest of an input that could not be read.
pub(crate) fn ends_input<P>(entry: &Entry<P>) -> bool {
    entry.puzzle.as_ref().is_err_and(|error| error.ends_input())
}
