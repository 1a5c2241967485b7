//! Solving by the fastest exact method for each puzzle.
//!
//! [`single`] solves one puzzle and [`batch`] many. [`enumeration`] does the work for one: it runs a
//! depth-first search, and changes to [`lockstep`] or to the clause learning of [`clauses`] if that stalls.

mod activity;
mod answer;
mod backtrack;
mod batch;
mod canonical;
mod clauses;
mod encoding;
mod enumeration;
mod lockstep;
mod parallel_count;
mod sat;
mod single;
mod sink;
mod stage_budget;
mod stall;
#[cfg(test)]
mod tests;
mod true_candidates;

pub use answer::{Answer, Method, Tally, Verdict};
pub use batch::{Batch, LineVerdict};
pub(crate) use canonical::canonical_grid;
pub(crate) use enumeration::Enumeration;
pub use single::Solver;
pub use true_candidates::TrueCandidates;
