//! The classic 9×9 solver, in vector instructions.
//!
//! One set of deductions, in [`deduce`], is used in two ways. [`lanes`] runs a separate search in each
//! lane of a vector, for batches. [`node`] holds one board in nine vectors, a box in each lane, as
//! a [`search::Node`]. Both make the same deductions and guesses on every instruction set, and so
//! find the same solutions in the same order.

mod board;
mod deduce;
mod instruction_set;
mod lanes;
mod node;
mod round;

pub(crate) use board::Board;
pub use instruction_set::InstructionSet;
pub(crate) use lanes::{Lanes, Workload, lanes_in};
pub(crate) use node::VectorNode;
