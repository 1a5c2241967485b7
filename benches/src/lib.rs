//! What the benchmarks share: the corpus, whole programs to time, and readings of this process's time and memory.

pub mod arguments;
pub mod classic;
pub mod corpus;
pub mod programs;
pub mod side_by_side;
pub mod table;
pub mod usage;
