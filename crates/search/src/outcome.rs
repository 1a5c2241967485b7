//! How a search ends.

use std::fmt;

/// How a search ended, and the work it took.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<S, C> {
    /// Solved, exhausted or stopped.
    pub outcome: Outcome<S, C>,
    /// The work since the search began.
    pub stats: Stats,
}

impl<S, C> Report<S, C> {
    /// The path to a goal, if one was found. `None` does not mean that there is none: only
    /// [`Outcome::Exhausted`] says that.
    pub fn solution(&self) -> Option<&Path<S, C>> {
        match &self.outcome {
            Outcome::Solved(path) => Some(path),
            _ => None,
        }
    }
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
        /// uses no heuristic, to the latest state examined. `None` if it stopped before any.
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
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NodeLimit => "the node limit was reached",
            Self::TimeLimit => "the time limit was reached",
            Self::MemoryLimit => "the memory limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::BeamEmpty => "the beam ran out of nodes",
        })
    }
}

/// The states from a start to an end, both included, and the cost of the moves between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Path<S, C> {
    states: Vec<S>,
    cost: C,
}

impl<S, C: Copy> Path<S, C> {
    pub(crate) fn new(states: Vec<S>, cost: C) -> Self {
        debug_assert!(!states.is_empty());
        Self { states, cost }
    }

    /// The states in order. There is at least one.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The states in order, without a copy.
    pub fn into_states(self) -> Vec<S> {
        self.states
    }

    /// The last state: for a solution, the goal.
    pub fn end(&self) -> &S {
        &self.states[self.steps()]
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.states.len() - 1
    }

    /// The sum of the moves' costs.
    pub fn cost(&self) -> C {
        self.cost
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
