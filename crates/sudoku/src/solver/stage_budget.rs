//! One budget for all the stages that follow the first depth-first search.

use std::time::Duration;

use search::{Budget, Limits, Stats, Stop};

pub(super) struct StageBudget {
    /// Checks the time, the memory and cancellation, at every step.
    clock: Budget,
    steps: u64,
    /// Checks the node limit.
    nodes: Budget,
    pub(super) stats: Stats,
}

impl StageBudget {
    /// The time limit counts from now.
    pub(super) fn start(limits: &Limits) -> Self {
        let mut clock = Budget::new(limits.clone().nodes(u64::MAX));
        let _ = clock.check(0);
        let nodes = Budget::new(limits.clone().time(Duration::MAX));
        Self { clock, steps: 0, nodes, stats: Stats::default() }
    }

    /// Counts one unit of work that uses `bytes` of memory, and checks every limit but that on
    /// nodes.
    #[inline]
    pub(super) fn step(&mut self, bytes: usize) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(1024) {
            self.clock.hold(bytes)?;
            self.stats.memory = self.stats.memory.max(bytes);
        }
        self.clock.check(self.steps)
    }

    /// Checks that another node may be expanded.
    #[inline]
    pub(super) fn check_nodes(&mut self) -> Result<(), Stop> {
        self.nodes.check(self.stats.expanded)
    }
}
