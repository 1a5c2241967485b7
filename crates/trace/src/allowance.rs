//! The part of a search's memory limit that its trace may use.

use search::{Budget, Limits};

/// A trace may use the free memory divided by this. The rest is for the search, and later for
/// writing a table or a tree, which takes several times the size of the recording.
const DIVISOR: usize = 6;

#[derive(Debug)]
pub(crate) struct Allowance {
    budget: Budget,
    most_bytes: usize,
}

impl Allowance {
    pub(crate) fn new(limits: &Limits) -> Self {
        let budget = Budget::new(limits.clone());
        Self { most_bytes: budget.available_bytes() / DIVISOR, budget }
    }

    /// Sets the size of the trace to `bytes`, and returns whether it may grow further.
    pub(crate) fn hold(&mut self, bytes: usize) -> bool {
        self.budget.hold(bytes).is_ok() && bytes < self.most_bytes
    }
}

/// The memory that a heap block of this size takes, with what common allocators add to it.
pub(crate) fn allocated(bytes: usize) -> usize {
    if bytes == 0 { 0 } else { (bytes + 8).next_multiple_of(16).max(32) }
}
