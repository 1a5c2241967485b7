//! What a [`Solver`](crate::Solver) reports.

use std::fmt;

use search::{Stats, Stop};

use crate::{Conflict, Grid, InstructionSet};

/// A verdict, and how it was reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What was found out.
    pub verdict: Verdict,
    /// The method that ran last.
    pub method: Method,
    /// The work that it all took.
    pub stats: Stats,
}

/// What is known about a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// This is the only solution.
    Unique(Grid),
    /// This is a solution, and there are others.
    Multiple(Grid),
    /// This is a solution; no other was looked for.
    Solved(Grid),
    /// The givens break no rule, but cannot be completed.
    Unsolvable,
    /// The givens break the rules in these ways.
    Invalid(Vec<Conflict>),
    /// A limit stopped the search.
    Stopped {
        /// Which limit.
        why: Stop,
        /// A solution, if the search was already looking for a second.
        solution: Option<Grid>,
    },
}

impl Verdict {
    /// A solution, if one was found.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(grid) | Self::Multiple(grid) | Self::Solved(grid) => Some(grid),
            Self::Stopped { solution, .. } => solution.as_ref(),
            Self::Unsolvable | Self::Invalid(_) => None,
        }
    }
}

/// A count of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The solutions found.
    pub found: u64,
    /// Whether there are no others.
    pub complete: bool,
    /// Why the search gave up, if it did.
    pub stopped: Option<Stop>,
    /// The method that ran last.
    pub method: Method,
    /// The work that it all took.
    pub stats: Stats,
}

/// A way of solving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Depth-first search with deduction in vector instructions, for classic puzzles.
    Vector(InstructionSet),
    /// Depth-first search with propagation, for all others.
    Propagation,
    /// A clause-learning SAT solver, which takes over when the others stall.
    ClauseLearning,
    /// Propagating search on 32 boards at once, in vector instructions, for hard puzzles with sums or clues.
    Lockstep(InstructionSet),
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Vector(_) => "vector",
            Self::Propagation => "propagation",
            Self::ClauseLearning => "clause-learning",
            Self::Lockstep(_) => "lockstep",
        })
    }
}
