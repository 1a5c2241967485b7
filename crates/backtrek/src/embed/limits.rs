//! The node and time limits that a user gives for each puzzle.

use std::time::Duration;

use plugin::Settings;
use search::Limits;

/// A batch solver spends less than this on any one puzzle.
const BATCH_TIME: Duration = Duration::from_millis(100);

/// The values of `--max-nodes` and `--timeout`.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleLimits {
    /// The most nodes to expand.
    pub max_nodes: Option<u64>,
    /// The longest time to search.
    pub timeout: Option<Duration>,
}

impl PuzzleLimits {
    /// Sets a timeout of ten seconds if there is no limit. This is for requests that might never
    /// finish, such as a comparison of all strategies or the explanation of a large sudoku.
    #[must_use]
    pub fn or_default_timeout(mut self) -> Self {
        if self.max_nodes.is_none() {
            self.timeout.get_or_insert(Settings::DEFAULT_TIMEOUT);
        }
        self
    }

    /// Whether puzzles may be solved in batches, where no limit is checked for a single puzzle.
    pub fn allow_batches(self) -> bool {
        self.max_nodes.is_none() && self.timeout.is_none_or(|time| time >= BATCH_TIME)
    }

    /// Adds these limits to a search's.
    pub fn add_to(self, mut limits: Limits) -> Limits {
        if let Some(nodes) = self.max_nodes {
            limits = limits.nodes(nodes);
        }
        if let Some(time) = self.timeout {
            limits = limits.time(time);
        }
        limits
    }
}
