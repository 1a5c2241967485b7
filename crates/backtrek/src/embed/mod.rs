//! The parts of the command that another front end needs in order to act as it does.

mod argument;
mod memory;

pub use argument::is_puzzle;
pub use memory::SharedMemory;
