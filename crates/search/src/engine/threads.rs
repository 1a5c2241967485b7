//! The parts of the engines that use threads, for one puzzle.

use super::anytime::{self, ExpandInParallel};
use super::depth_first::{self, SearchInParallel};
use super::layers::{self, ExpandLayer};
use super::sharded_bfs::{self, ExpandBatch};
use crate::problem::Problem;
use crate::workers::Parallel;

/// More threads than this would only cost memory.
const MAX_THREADS: usize = 256;

pub(crate) struct Threads<P: Problem> {
    pub(super) depth_first: Option<Parallel<SearchInParallel<P, false>>>,
    pub(super) ida_star: Option<Parallel<SearchInParallel<P, true>>>,
    pub(super) breadth_first: Option<Parallel<ExpandBatch<P>>>,
    pub(super) beam: Option<Parallel<ExpandInParallel<P>>>,
    pub(crate) layers: Option<Parallel<ExpandLayer<P>>>,
}

impl<P: Problem> Threads<P> {
    pub(crate) const ONE: Self =
        Self { depth_first: None, ida_star: None, breadth_first: None, beam: None, layers: None };

    pub(crate) fn new(threads: usize) -> Self
    where
        P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
    {
        if threads <= 1 {
            return Self::ONE;
        }
        let threads = threads.min(MAX_THREADS);
        Self {
            depth_first: Some(Parallel { threads, run: depth_first::search_in_parallel }),
            ida_star: Some(Parallel { threads, run: depth_first::search_in_parallel }),
            breadth_first: Some(Parallel { threads, run: sharded_bfs::expand_batch }),
            beam: Some(Parallel { threads, run: anytime::expand_in_parallel }),
            layers: Some(Parallel { threads, run: layers::expand_on_threads }),
        }
    }
}
