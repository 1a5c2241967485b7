//! What is asked of each puzzle of an input, and what comes back.

use search::Stop;

use crate::rating::Rating;
use crate::response::{Answer, Check, Count, Work};

/// A question that is put to each puzzle in turn, and has one [`Response`] for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Find a solution.
    Solve,
    /// Count the solutions.
    Count {
        /// The number at which to stop counting.
        limit: Option<u64>,
    },
    /// Check the givens against the rules or, if the puzzle came with an answer, check that.
    Check,
    /// Find how hard it is for a person.
    Rate,
}

/// The response to a [`Request`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Response {
    /// To solving.
    Answer(Answer),
    /// To counting.
    Count(Count),
    /// To checking.
    Check(Check),
    /// To rating.
    Rating(Rating),
}

impl Response {
    /// Why the search gave up, if it did.
    pub fn stop(&self) -> Option<Stop> {
        match self {
            Self::Answer(Answer { verdict, .. }) | Self::Count(Count { verdict, .. }) => {
                verdict.stop()
            }
            Self::Rating(Rating::Unsolved(verdict)) => verdict.stop(),
            Self::Check(_) | Self::Rating(_) => None,
        }
    }

    /// What the search took, if there was one.
    pub fn work(&self) -> Option<&Work> {
        match self {
            Self::Answer(Answer { work, .. }) | Self::Count(Count { work, .. }) => Some(work),
            Self::Check(_) | Self::Rating(_) => None,
        }
    }
}
