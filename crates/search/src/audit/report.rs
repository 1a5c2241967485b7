//! What an audit reports.

use crate::outcome::Stop;

/// What [`audit`](crate::audit) found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit<S, C> {
    /// Whether h never exceeds the true cost to a goal. The counterexample is the one nearest a goal.
    pub admissible: Verdict<Overestimate<S, C>>,
    /// Whether h is 0 at goals and never falls by more than a move costs. The counterexample is the
    /// one with the lowest h.
    pub consistent: Verdict<Inconsistency<S, C>>,
    /// Whether [`expand_backward`](crate::Problem::expand_backward) agrees with `expand`. `None` for
    /// a puzzle that lists no [`goal_states`](crate::Problem::goal_states), and so never steps back.
    pub backward: Option<Verdict<Mismatch<S, C>>>,
    /// The number of states reached.
    pub states: usize,
    /// Why the audit was cut short, if it was.
    pub stopped: Option<Stop>,
}

/// Whether a property holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<T> {
    /// It holds for every reachable state.
    Holds,
    /// It fails, as this counterexample shows.
    Fails(T),
    /// No counterexample turned up, but a limit cut the walk short, so nothing was proved.
    Unproved,
}

/// A state whose heuristic value is too high.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overestimate<S, C> {
    /// The state.
    pub state: S,
    /// Its heuristic value.
    pub h: C,
    /// Whether the heuristic calls it a [dead end](crate::Problem::estimate). `h` is then 0.
    pub is_dead_end: bool,
    /// The cost of a path from it to a goal: the cheapest, unless the walk was cut short.
    pub cost: C,
    /// The states from the start to it, by the fewest moves.
    pub path: Vec<S>,
}

/// A move across which the heuristic falls by more than the move costs. For a goal whose h is not
/// 0, `child` is that goal again, and `cost` and `child_h` are 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inconsistency<S, C> {
    /// Where the move begins.
    pub state: S,
    /// The heuristic value there.
    pub h: C,
    /// Whether the heuristic wrongly calls that state a [dead end](crate::Problem::estimate), which
    /// counts as an infinite value. `h` is then 0.
    pub is_dead_end: bool,
    /// Where the move ends.
    pub child: S,
    /// The heuristic value there.
    pub child_h: C,
    /// The cost of the move.
    pub cost: C,
    /// The states from the start to `state`, by the fewest moves.
    pub path: Vec<S>,
}

/// A move on which `expand` and `expand_backward` disagree: one of them lacks it, or they give it
/// different costs. Of several moves between the same two states, the cheapest counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mismatch<S, C> {
    /// Where the move begins.
    pub state: S,
    /// Where the move ends.
    pub child: S,
    /// Its cost in `expand` of `state`, unless it is missing there.
    pub cost: Option<C>,
    /// Its cost in `expand_backward` of `child`, unless it is missing there.
    pub backward_cost: Option<C>,
    /// The states from the start to `child`, by the fewest moves.
    pub path: Vec<S>,
}
