//! What the benchmarks share: the corpus, and readings of this process's time and memory.

pub mod corpus;
pub mod usage;
