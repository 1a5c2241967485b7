//! How a search ends.

use std::fmt;

use crate::path::Path;

/// How a search ended, and the work it took.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<S, C> {
    /// Solved, exhausted or stopped.
    pub outcome: Outcome<S, C>,
    /// The work since the search began.
    pub stats: Stats,
    /// From an [anytime](crate::Strategy::is_anytime) strategy: no solution is better than this, if
    /// the heuristic is admissible. It is the solution's cost once that is proved optimal.
    pub bound: Option<C>,
    /// Whether the best path of a stopped search is a solution.
    pub(crate) has_incumbent: bool,
}

impl<S, C> Report<S, C> {
    /// The path to a goal, if one was found. `None` does not mean that there is none: only
    /// [`Outcome::Exhausted`] says that. If a limit stopped an anytime strategy, this is its best
    /// solution so far.
    pub fn solution(&self) -> Option<&Path<S, C>> {
        match &self.outcome {
            Outcome::Solved(path) => Some(path),
            Outcome::Stopped { best, .. } if self.has_incumbent => best.as_ref(),
            _ => None,
        }
    }

    /// The [`solution`](Report::solution), taken out of the report.
    ///
    /// ```
    /// use search::{Search, from_fn};
    ///
    /// let problem = from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 2);
    /// let path = Search::over(problem, 0).run()?.into_solution().unwrap();
    /// assert_eq!(path.into_states(), [0, 1, 2]);
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn into_solution(self) -> Option<Path<S, C>> {
        match self.outcome {
            Outcome::Solved(path) => Some(path),
            Outcome::Stopped { best, .. } if self.has_incumbent => best,
            _ => None,
        }
    }
}

/// A solution that is better than all before it. [`Search::improvements`](crate::Search::improvements)
/// gives these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Improvement<S, C> {
    /// The solution.
    pub path: Path<S, C>,
    /// No solution is better than this, if the heuristic is admissible.
    pub bound: C,
}

/// The three ways in which a search ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome<S, C> {
    /// This path leads to a goal.
    Solved(Path<S, C>),
    /// Every reachable state was examined: there is no solution, or no further one.
    Exhausted,
    /// The search gave up, and a solution may still exist.
    Stopped {
        /// Why it gave up.
        why: Stop,
        /// The path to the state with the lowest heuristic value so far or, under a strategy that
        /// uses no heuristic, to the latest state examined. `None` if it stopped before any. An anytime
        /// strategy gives its best solution, if it has one.
        best: Option<Path<S, C>>,
    },
}

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It expanded as many nodes as it may.
    NodeLimit,
    /// Its time ran out.
    TimeLimit,
    /// It needs more memory than it may use, or than the system gives.
    MemoryLimit,
    /// [`Cancel::cancel`](crate::Cancel::cancel) was called.
    Cancelled,
    /// A beam search ran out of nodes, which proves nothing about the nodes it dropped.
    BeamEmpty,
    /// It ran out of nodes, but had left some unexpanded at its [depth limit](crate::Conventions::depth_limit).
    DepthLimit,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NodeLimit => "the node limit was reached",
            Self::TimeLimit => "the time limit was reached",
            Self::MemoryLimit => "the memory limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::BeamEmpty => "the beam ran out of nodes",
            Self::DepthLimit => "the depth limit was reached",
        })
    }
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Calls of `expand`.
    pub expanded: u64,
    /// Children emitted, duplicates included, the start excluded.
    pub generated: u64,
    /// The most nodes that waited in the frontier at once.
    pub max_frontier: usize,
    /// The most nodes held in memory at once.
    pub stored: usize,
    /// The most bytes set aside at once, as the memory limit counts them.
    pub memory: usize,
}

impl Stats {
    #[inline(always)]
    pub(crate) fn record_sizes(&mut self, frontier: usize, stored: usize) {
        self.max_frontier = self.max_frontier.max(frontier);
        self.stored = self.stored.max(stored);
    }
}

/// The result of [`Search::count`](crate::Search::count).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The solutions found.
    pub found: u64,
    /// Whether there are no others.
    pub complete: bool,
    /// Why the search gave up, if it did.
    pub stopped: Option<Stop>,
}
