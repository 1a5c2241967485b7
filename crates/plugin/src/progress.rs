//! How far a long search has come.

use std::fmt;
use std::sync::Arc;

/// How far a long search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// An anytime search reports this every few thousand nodes.
    #[non_exhaustive]
    Optimising {
        /// The cost of the best solution so far.
        cost: Option<f64>,
        /// No solution is better than this.
        bound: Option<f64>,
        /// The nodes expanded so far.
        expanded: u64,
    },
    /// An exploration reports this after each layer.
    #[non_exhaustive]
    Exploring {
        /// The distance of that layer from the start.
        distance: usize,
        /// The states up to that distance.
        states: u64,
    },
}

/// Is told of a search's [`Progress`].
#[derive(Clone)]
pub struct ProgressSink(Arc<dyn Fn(Progress) + Send + Sync>);

impl ProgressSink {
    /// A sink that calls `report`, on the thread of the search.
    pub fn new(report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self(Arc::new(report))
    }

    pub(crate) fn report(&self, progress: Progress) {
        (self.0)(progress);
    }
}

impl fmt::Debug for ProgressSink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProgressSink").finish_non_exhaustive()
    }
}
