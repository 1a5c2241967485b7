//! The optional methods of a [`Problem`], given as closures.

use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use hashbrown::DefaultHashBuilder;

use crate::fallible::Fallible;
use crate::problem::Problem;

type OfState<'a, S, T> = Box<dyn Fn(&S) -> T + Send + Sync + 'a>;
type OfPair<'a, S, T> = Box<dyn Fn(&S, &S) -> T + Send + Sync + 'a>;
type Expand<'a, S, C> = Box<dyn Fn(&S, &mut dyn FnMut(S, C)) + Send + Sync + 'a>;

/// Any problem, with more of [`Problem`]'s optional methods given as closures. It suits a puzzle from
/// [`from_fn`](crate::from_fn), or a petgraph graph.
///
/// ```
/// use search::{Extended, Search, Strategy, from_fn};
///
/// let clock = from_fn(|&hour: &usize| [((hour + 5) % 12, 1)], |&hour| hour == 3);
/// let clock = Extended::new(clock)
///     .goal_states([3])
///     .expand_backward(|&hour| [((hour + 7) % 12, 1)])
///     .numbered(12, |&hour| hour);
/// let report = Search::over(clock, 0).strategy(Strategy::Bidirectional).run()?;
/// assert_eq!(report.solution().unwrap().states(), [0, 5, 10, 3]);
/// # Ok::<(), search::Error>(())
/// ```
#[must_use]
pub struct Extended<'a, P: Problem> {
    problem: P,
    estimate: Option<OfState<'a, P::State, Option<P::Cost>>>,
    heap_bytes: Option<OfState<'a, P::State, usize>>,
    is_tree: bool,
    is_acyclic: bool,
    is_reversible: bool,
    goal_states: Option<Vec<P::State>>,
    expand_backward: Option<Expand<'a, P::State, P::Cost>>,
    backward_heuristic: Option<OfPair<'a, P::State, P::Cost>>,
    numbering: Option<(usize, OfState<'a, P::State, usize>)>,
    numbered_state: Option<Box<dyn Fn(usize) -> P::State + Send + Sync + 'a>>,
    dominance: Option<Dominance<'a, P::State>>,
}

struct Dominance<'a, S> {
    key_hash: OfState<'a, S, u64>,
    /// It compares the keys too, since two may have the same hash.
    dominates: OfPair<'a, S, bool>,
}

#[derive(PartialEq, Eq, Hash)]
enum DominanceKey<K> {
    Own(K),
    Given(u64),
}

impl<'a, P: Problem> Extended<'a, P> {
    /// The problem as it is.
    pub fn new(problem: P) -> Self {
        Self {
            problem,
            estimate: None,
            heap_bytes: None,
            is_tree: false,
            is_acyclic: false,
            is_reversible: false,
            goal_states: None,
            expand_backward: None,
            backward_heuristic: None,
            numbering: None,
            numbered_state: None,
            dominance: None,
        }
    }

    /// Gives it [`Problem::estimate`]: a heuristic that is `None` for a dead end.
    pub fn estimate(
        self,
        estimate: impl Fn(&P::State) -> Option<P::Cost> + Send + Sync + 'a,
    ) -> Self {
        Self { estimate: Some(Box::new(estimate)), ..self }
    }

    /// Gives it [`Problem::heap_bytes`].
    pub fn heap_bytes(self, bytes: impl Fn(&P::State) -> usize + Send + Sync + 'a) -> Self {
        Self { heap_bytes: Some(Box::new(bytes)), ..self }
    }

    /// Says that it [is a tree](Problem::is_tree).
    pub fn tree(self) -> Self {
        Self { is_tree: true, ..self }
    }

    /// Says that it [is acyclic](Problem::is_acyclic).
    pub fn acyclic(self) -> Self {
        Self { is_acyclic: true, ..self }
    }

    /// Says that it [is reversible](Problem::is_reversible).
    pub fn reversible(self) -> Self {
        Self { is_reversible: true, ..self }
    }

    /// Gives it [`Problem::goal_states`].
    pub fn goal_states(self, goals: impl IntoIterator<Item = P::State>) -> Self {
        Self { goal_states: Some(goals.into_iter().collect()), ..self }
    }

    /// Gives it [`Problem::expand_backward`].
    pub fn expand_backward<Parents: IntoIterator<Item = (P::State, P::Cost)>>(
        self,
        parents: impl Fn(&P::State) -> Parents + Send + Sync + 'a,
    ) -> Self {
        let expand: Expand<'a, _, _> = Box::new(move |state, emit| {
            for (parent, cost) in parents(state) {
                emit(parent, cost);
            }
        });
        Self { expand_backward: Some(expand), ..self }
    }

    /// Gives it [`Problem::backward_heuristic`].
    pub fn backward_heuristic(
        self,
        heuristic: impl Fn(&P::State, &P::State) -> P::Cost + Send + Sync + 'a,
    ) -> Self {
        Self { backward_heuristic: Some(Box::new(heuristic)), ..self }
    }

    /// Gives it [`Problem::state_count`] and [`Problem::number`].
    pub fn numbered(
        self,
        count: usize,
        number: impl Fn(&P::State) -> usize + Send + Sync + 'a,
    ) -> Self {
        Self { numbering: Some((count, Box::new(number))), ..self }
    }

    /// Gives it [`Problem::numbered_state`].
    pub fn numbered_state(self, state: impl Fn(usize) -> P::State + Send + Sync + 'a) -> Self {
        Self { numbered_state: Some(Box::new(state)), ..self }
    }

    /// Gives it [`Problem::dominance_key`] and [`Problem::dominates`].
    pub fn dominance<K: Hash + Eq>(
        self,
        key: impl Fn(&P::State) -> K + Send + Sync + 'a,
        dominates: impl Fn(&P::State, &P::State) -> bool + Send + Sync + 'a,
    ) -> Self {
        let (key, hasher) = (Arc::new(key), DefaultHashBuilder::default());
        let same_key = Arc::clone(&key);
        let dominance = Dominance {
            key_hash: Box::new(move |state| hasher.hash_one(key(state))),
            dominates: Box::new(move |a, b| same_key(a) == same_key(b) && dominates(a, b)),
        };
        Self { dominance: Some(dominance), ..self }
    }
}

impl<P: Problem> Problem for Extended<'_, P> {
    type State = P::State;
    type Cost = P::Cost;

    #[inline]
    fn expand(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        self.problem.expand(state, emit);
    }

    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state)
    }

    fn heuristic(&self, state: &P::State) -> P::Cost {
        self.problem.heuristic(state)
    }

    #[inline]
    fn estimate(&self, state: &P::State) -> Option<P::Cost> {
        match &self.estimate {
            Some(given) => given(state),
            None => self.problem.estimate(state),
        }
    }

    #[inline]
    fn heap_bytes(&self, state: &P::State) -> usize {
        match &self.heap_bytes {
            Some(given) => given(state),
            None => self.problem.heap_bytes(state),
        }
    }

    fn is_tree(&self) -> bool {
        self.is_tree || self.problem.is_tree()
    }

    fn is_acyclic(&self) -> bool {
        self.is_acyclic || self.is_tree || self.problem.is_acyclic()
    }

    fn is_reversible(&self) -> bool {
        self.is_reversible || self.problem.is_reversible()
    }

    #[inline]
    fn numbered_state(&self, number: usize) -> Option<P::State> {
        match &self.numbered_state {
            Some(given) => Some(given(number)),
            // The inner problem cannot invert a numbering that is not its own.
            None if self.numbering.is_some() => None,
            None => self.problem.numbered_state(number),
        }
    }

    fn goal_states(&self) -> Option<Vec<P::State>> {
        self.goal_states.clone().or_else(|| self.problem.goal_states())
    }

    #[inline]
    fn expand_backward(&self, state: &P::State, emit: &mut impl FnMut(P::State, P::Cost)) {
        match &self.expand_backward {
            Some(given) => given(state, emit),
            None => self.problem.expand_backward(state, emit),
        }
    }

    fn backward_heuristic(&self, start: &P::State, state: &P::State) -> P::Cost {
        match &self.backward_heuristic {
            Some(given) => given(start, state),
            None => self.problem.backward_heuristic(start, state),
        }
    }

    fn state_count(&self) -> Option<usize> {
        match &self.numbering {
            Some((count, _)) => Some(*count),
            None => self.problem.state_count(),
        }
    }

    #[inline]
    fn number(&self, state: &P::State) -> usize {
        match &self.numbering {
            Some((_, given)) => given(state),
            None => self.problem.number(state),
        }
    }

    #[inline]
    fn dominance_key(&self, state: &P::State) -> Option<impl Hash + Eq> {
        match &self.dominance {
            Some(given) => Some(DominanceKey::Given((given.key_hash)(state))),
            None => self.problem.dominance_key(state).map(DominanceKey::Own),
        }
    }

    #[inline]
    fn dominates(&self, state: &P::State, other: &P::State) -> bool {
        match &self.dominance {
            Some(given) => (given.dominates)(state, other),
            None => self.problem.dominates(state, other),
        }
    }

    #[inline]
    fn has_failed(&self) -> bool {
        self.problem.has_failed()
    }
}

impl<P: Fallible> Fallible for Extended<'_, P> {
    type Error = P::Error;

    fn take_error(&self) -> Option<P::Error> {
        self.problem.take_error()
    }
}

impl<P: Problem> fmt::Debug for Extended<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Extended").finish_non_exhaustive()
    }
}
