//! The parts of the command that the Python package shares, so that the two act alike.

mod argument;
mod limits;
mod memory;
mod threads;
mod variables;

pub use argument::is_puzzle;
pub use limits::PuzzleLimits;
pub use memory::SharedMemory;
pub use threads::{largest_batch, thread_count};
pub use variables::{flag_names, with_variables};
