//! The general way to describe a puzzle, and the one that the engines are written against.

use std::hash::Hash;

use crate::cost::Cost;

/// A puzzle whose shared data lives in `self`, so that stored states stay small.
///
/// ```
/// use search::{Problem, Search};
///
/// /// Pay an amount with the fewest coins.
/// struct Change {
///     coins: Vec<u32>,
/// }
///
/// impl Problem for Change {
///     type State = u32; // what is still owed
///     type Cost = u32;
///
///     fn expand(&self, owed: &u32, emit: &mut impl FnMut(u32, u32)) {
///         for rest in self.coins.iter().filter_map(|coin| owed.checked_sub(*coin)) {
///             emit(rest, 1);
///         }
///     }
///
///     fn is_goal(&self, owed: &u32) -> bool {
///         *owed == 0
///     }
/// }
///
/// let report = Search::over(Change { coins: vec![1, 3, 4] }, 6).run()?;
/// assert_eq!(report.solution().unwrap().states(), [6, 3, 0]);
/// # Ok::<(), search::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "if `{Self}` is a `Node`, its problem is `NodeProblem::default()`"
)]
pub trait Problem {
    /// One position of the puzzle.
    type State: Clone + Eq + Hash;
    /// What moves cost: an integer type, `f32`, `f64`, or a [`Cost`] of your own.
    type Cost: Cost;

    /// Calls `emit` with each state that is one move away, and the cost of that move. They are
    /// tried in this order.
    fn expand(&self, state: &Self::State, emit: &mut impl FnMut(Self::State, Self::Cost));

    /// Whether `state` solves the puzzle.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// A finite estimate of the cost from `state` to a goal. A* and IDA* find a cheapest path as
    /// long as it is never too high.
    fn heuristic(&self, state: &Self::State) -> Self::Cost {
        let _ = state;
        Self::Cost::NO_ESTIMATE
    }

    /// The heuristic value, or `None` for a dead end: a state from which no goal can be reached. An
    /// informed strategy never expands one. Write either this or [`heuristic`](Problem::heuristic).
    ///
    /// ```
    /// # use search::{Outcome, Problem, Search};
    /// struct Doubling;
    ///
    /// impl Problem for Doubling {
    ///     # type State = u32;
    ///     # type Cost = u32;
    ///     # fn expand(&self, n: &u32, emit: &mut impl FnMut(u32, u32)) { emit(n * 2, 1) }
    ///     # fn is_goal(&self, n: &u32) -> bool { *n == 100 }
    ///     // ...
    ///     fn estimate(&self, n: &u32) -> Option<u32> {
    ///         (*n <= 100).then_some(0)
    ///     }
    /// }
    ///
    /// assert_eq!(Search::over(Doubling, 1).run()?.outcome, Outcome::Exhausted);
    /// # Ok::<(), search::Error>(())
    /// ```
    #[inline]
    fn estimate(&self, state: &Self::State) -> Option<Self::Cost> {
        Some(self.heuristic(state))
    }

    /// The bytes that `state` owns on the heap, so that a memory limit can count them.
    fn heap_bytes(&self, state: &Self::State) -> usize {
        let _ = state;
        0
    }

    /// Whether no state is ever reached twice. If so, the search keeps no visited set.
    fn is_tree(&self) -> bool {
        false
    }

    /// Whether no path returns to a state, as when each move makes one of a series of choices. The
    /// [anytime](crate::Strategy::is_anytime) strategies then need far less memory.
    fn is_acyclic(&self) -> bool {
        self.is_tree()
    }

    /// Whether every move can be undone by one move. [`explore`](crate::Search::explore) then keeps
    /// only the newest layers. If that is wrong, so are its counts.
    fn is_reversible(&self) -> bool {
        false
    }

    /// Every goal, for a puzzle that can step backwards. Bidirectional search needs them.
    ///
    /// Unless every move can be undone by another, write
    /// [`expand_backward`](Problem::expand_backward) too.
    fn goal_states(&self) -> Option<Vec<Self::State>> {
        None
    }

    /// Calls `emit` with each state from which one move leads to `state`, and that move's cost.
    /// [`audit`](crate::audit) tests this against `expand`.
    fn expand_backward(&self, state: &Self::State, emit: &mut impl FnMut(Self::State, Self::Cost)) {
        self.expand(state, emit);
    }

    /// An estimate of the cost from `start` to `state`, for the backward half of bidirectional A*.
    /// That finds a cheapest path as long as this is never too high.
    fn backward_heuristic(&self, start: &Self::State, state: &Self::State) -> Self::Cost {
        let _ = (start, state);
        Self::Cost::NO_ESTIMATE
    }

    /// How many states there can be, for a puzzle that gives each a [`number`](Problem::number).
    /// The visited set is then an array instead of a hash table: much faster, and smaller once a
    /// good share of the states is reached.
    fn state_count(&self) -> Option<usize> {
        None
    }

    /// A number below [`state_count`](Problem::state_count) that no other state has.
    fn number(&self, state: &Self::State) -> usize {
        let _ = state;
        // Out of every range, so that a count without a numbering is an error and not a wrong answer.
        usize::MAX
    }

    /// The state that has this [`number`](Problem::number). [`explore`](crate::Search::explore) then
    /// stores no states. It only asks for the numbers of states that it has reached.
    fn numbered_state(&self, number: usize) -> Option<Self::State> {
        let _ = number;
        None
    }

    /// What two states must have in common for one to [dominate](Problem::dominates) the other.
    /// `None` if no state dominates another.
    #[inline]
    fn dominance_key(&self, state: &Self::State) -> Option<impl Hash + Eq> {
        let _ = state;
        None::<()>
    }

    /// Whether `state` is at least as good as `other`, which has the same
    /// [key](Problem::dominance_key): for each way from `other` to a goal, there is one from `state`
    /// that costs no more and has no more moves.
    ///
    /// `other` is then skipped if `state` was reached at no higher cost. The anytime strategies do
    /// that, and so do A* and uniform-cost search when they are [run](crate::Search::run) for one
    /// solution.
    ///
    /// ```
    /// # use std::hash::Hash;
    /// # use search::{Problem, Search};
    /// /// The state is a town, and the fuel that is left.
    /// struct Drive;
    ///
    /// impl Problem for Drive {
    ///     # type State = (u32, u32);
    ///     # type Cost = u32;
    ///     # fn expand(&self, &(town, fuel): &(u32, u32), emit: &mut impl FnMut((u32, u32), u32)) {
    ///     #     (1..=fuel.min(3)).for_each(|burnt| emit((town + 1, fuel - burnt), 1));
    ///     # }
    ///     # fn is_goal(&self, state: &(u32, u32)) -> bool { state.0 == 9 }
    ///     // ...
    ///     fn dominance_key(&self, &(town, _): &(u32, u32)) -> Option<impl Hash + Eq> {
    ///         Some(town)
    ///     }
    ///
    ///     fn dominates(&self, &(_, fuel): &(u32, u32), &(_, other_fuel): &(u32, u32)) -> bool {
    ///         fuel >= other_fuel
    ///     }
    /// }
    ///
    /// assert_eq!(Search::over(Drive, (0, 50)).run()?.stats.expanded, 9); // one state for each town
    /// # Ok::<(), search::Error>(())
    /// ```
    #[inline]
    fn dominates(&self, state: &Self::State, other: &Self::State) -> bool {
        state == other
    }

    /// Whether one of these methods has failed. The search then ends with
    /// [`Error::ProblemFailed`](crate::Error::ProblemFailed). See [`Fallible`](crate::Fallible).
    #[inline]
    fn has_failed(&self) -> bool {
        false
    }
}

impl<P: Problem> Problem for &P {
    type State = P::State;
    type Cost = P::Cost;

    #[inline]
    fn expand(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        P::expand(self, state, emit);
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        P::is_goal(self, state)
    }

    #[inline]
    fn heuristic(&self, state: &P::State) -> P::Cost {
        P::heuristic(self, state)
    }

    #[inline]
    fn heap_bytes(&self, state: &P::State) -> usize {
        P::heap_bytes(self, state)
    }

    #[inline]
    fn is_tree(&self) -> bool {
        P::is_tree(self)
    }

    fn goal_states(&self) -> Option<Vec<P::State>> {
        P::goal_states(self)
    }

    #[inline]
    fn expand_backward(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        P::expand_backward(self, state, emit);
    }

    fn state_count(&self) -> Option<usize> {
        P::state_count(self)
    }

    #[inline]
    fn number(&self, state: &P::State) -> usize {
        P::number(self, state)
    }

    #[inline]
    fn estimate(&self, state: &P::State) -> Option<P::Cost> {
        P::estimate(self, state)
    }

    fn is_acyclic(&self) -> bool {
        P::is_acyclic(self)
    }

    fn is_reversible(&self) -> bool {
        P::is_reversible(self)
    }

    #[inline]
    fn numbered_state(&self, number: usize) -> Option<P::State> {
        P::numbered_state(self, number)
    }

    #[inline]
    fn backward_heuristic(&self, start: &P::State, state: &P::State) -> P::Cost {
        P::backward_heuristic(self, start, state)
    }

    #[inline]
    fn dominance_key(&self, state: &P::State) -> Option<impl Hash + Eq> {
        P::dominance_key(self, state)
    }

    #[inline]
    fn dominates(&self, state: &P::State, other: &P::State) -> bool {
        P::dominates(self, state, other)
    }

    #[inline]
    fn has_failed(&self) -> bool {
        P::has_failed(self)
    }
}
