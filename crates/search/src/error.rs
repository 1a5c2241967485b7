//! Why a search can give no answer.

use std::fmt;

use crate::outcome::Stop;

/// A fault in the puzzle or in how the search was set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A path's cost, or that cost plus the heuristic, is too large for the cost type.
    ///
    /// A move back to a visited state never causes this. The strategies that look for the lowest
    /// cost pass over any move that makes a path too costly, and fail only if they run out of nodes.
    CostOverflow,
    /// A move's cost or a heuristic value is negative.
    NegativeCost,
    /// A move's cost or a heuristic value is NaN.
    NanCost,
    /// Weighted A*'s weight is below 1 or not finite.
    BadWeight,
    /// A beam's width is 0.
    BadWidth,
    /// Bidirectional search was asked of a puzzle that lists no
    /// [`goal_states`](crate::Problem::goal_states).
    CannotStepBackward,
    /// A bidirectional or an anytime strategy was asked for a second solution.
    OneSolutionOnly,
    /// [`expand_backward`](crate::Problem::expand_backward) undid a move that `expand` does not make.
    IrreversibleMove,
    /// A state's [`number`](crate::Problem::number) is not below the puzzle's `state_count`.
    NumberOutOfRange,
    /// [`numbered_state`](crate::Problem::numbered_state) did not give back the state with a number.
    WrongNumberedState,
    /// The problem [has failed](crate::Problem::has_failed). [`try_run`](crate::Search::try_run) gives
    /// its own error instead.
    ProblemFailed,
    /// The cost is a [`Profit`](crate::Profit), and this strategy or question is about the lowest cost.
    CannotMaximise,
    /// [`improvements`](crate::Search::improvements) was asked of a strategy that is not anytime.
    NotAnytime,
    /// The strategy cannot follow the conventions; see [`Conventions::suit`](crate::Conventions::suit).
    UnsuitableConventions,
    /// A convention goes by name, and the search has no [`labels`](crate::Search::labels).
    NoLabels,
    /// The paths to be counted can go round a cycle, so there are infinitely many.
    Cycle,
    /// There are 2¹²⁸ paths or more.
    CountOverflow,
    /// An iterator over solutions or states was cut short, so it may have missed some. Elsewhere
    /// this is no error but [`Outcome::Stopped`](crate::Outcome::Stopped).
    Stopped(Stop),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CostOverflow => "the costs along a path add up to more than their type can hold",
            Self::NegativeCost => "a step cost or a heuristic value is negative",
            Self::NanCost => "a step cost or a heuristic value is not a number",
            Self::BadWeight => "the weight of weighted A* must be a finite number, 1 or more",
            Self::BadWidth => "the width of a beam must be 1 or more",
            Self::CannotStepBackward => {
                "bidirectional search does not apply: this puzzle cannot step backwards from its goals"
            }
            Self::OneSolutionOnly => {
                "this strategy does not apply: it finds one solution and cannot list them all"
            }
            Self::IrreversibleMove => "`expand_backward` undid a move that `expand` does not make",
            Self::NumberOutOfRange => "a state's `number` is not below the puzzle's `state_count`",
            Self::WrongNumberedState => "`numbered_state` does not give back the state that has a `number`",
            Self::ProblemFailed => "the puzzle failed while it was searched",
            Self::CannotMaximise => "only branch-and-bound and anytime-beam look for the highest profit",
            Self::NotAnytime => "only branch-and-bound and anytime-beam improve on a solution",
            Self::UnsuitableConventions => {
                "this strategy cannot follow these conventions: the bidirectional strategies take only an \
                 order of children, and branch-and-bound and anytime-beam take none"
            }
            Self::NoLabels => "these conventions go by the names of states, so the search needs `labels`",
            Self::Cycle => "there are infinitely many such paths, because they can go round a cycle",
            Self::CountOverflow => "there are too many paths to count: 2^128 or more",
            Self::Stopped(stop) => return stop.fmt(f),
        })
    }
}

impl std::error::Error for Error {}
