//! The algorithms. Each takes one step at a time; [`Search`](crate::Search) does the rest.

mod ahead;
mod bidirectional;
mod deepening;
mod recall;
mod sieve;
mod textbook;
mod trail;

use bidirectional::Bidirectional;
use deepening::Deepening;
use textbook::Textbook;

use crate::frontier::{Beam, Priority, Queue, Stack};
use crate::store::Duplicates;
use crate::{Budget, Error, Event, Fate, Observer, Path, Problem, Stats, Stop, Strategy, Visit};

/// Why stepping cannot simply go on.
#[derive(Clone, Copy)]
pub(crate) enum Halt {
    Goal,
    Exhausted,
    Stopped(Stop),
    Failed(Error),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// What every algorithm works with.
pub(crate) struct Context<P: Problem, O> {
    pub(crate) problem: P,
    pub(crate) starts: Vec<P::State>,
    pub(crate) observer: O,
    pub(crate) budget: Budget,
    pub(crate) stats: Stats,
    /// Set for a walk over all reachable states, which halts at each.
    pub(crate) everything_is_a_goal: bool,
}

impl<P: Problem, O: Observer<P::State, P::Cost>> Context<P, O> {
    #[inline]
    fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state) || self.everything_is_a_goal
    }

    #[inline]
    fn check_limits(&mut self) -> Result<(), Stop> {
        self.budget.check(self.stats.expanded)
    }

    #[inline]
    fn note_sizes(&mut self, frontier: usize, stored: usize) {
        self.stats.max_frontier = self.stats.max_frontier.max(frontier);
        self.stats.stored = self.stats.stored.max(stored);
    }

    #[inline]
    fn tell(&mut self, event: Event<'_, P::State, P::Cost>) {
        if O::ACTIVE {
            self.observer.observe(event);
        }
    }

    #[inline]
    fn tell_selected(&mut self, id: usize, state: &P::State, g: P::Cost, backward: bool) {
        if O::ACTIVE {
            let node = Visit { state, g, h: self.problem.heuristic(state), backward };
            self.tell(Event::Select { id, node });
        }
    }

    #[inline]
    fn tell_generated(
        &mut self,
        parent: Option<usize>,
        state: &P::State,
        g: P::Cost,
        backward: bool,
        fate: Fate,
    ) {
        if O::ACTIVE {
            let node = Visit { state, g, h: self.problem.heuristic(state), backward };
            self.tell(Event::Generate { node, parent, fate });
        }
    }
}

/// A search algorithm between two steps.
trait Algorithm<P: Problem> {
    /// Selects one node and tests or expands it. After any halt but a failure it can go on.
    fn step<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt>;

    /// The goal at which it has just halted, and its cost.
    fn goal(&self) -> (&P::State, P::Cost);

    /// The path to that goal.
    fn goal_path(&self) -> Path<P::State, P::Cost>;

    /// The best it can show for a search that was stopped.
    fn partial_path(&self) -> Option<Path<P::State, P::Cost>>;

    /// Steps until it halts. Kept out of line, so that each algorithm's loop is compiled alone.
    #[inline(never)]
    fn run<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        one_step: bool,
    ) -> Result<(), Halt> {
        loop {
            self.step(cx)?;
            if one_step {
                return Ok(());
            }
        }
    }
}

/// The algorithm behind a strategy, chosen once for a search and not once for a node.
pub(crate) enum Engine<P: Problem> {
    Dfs(Textbook<P, Stack>),
    Bfs(Textbook<P, Queue>),
    Priority(Textbook<P, Priority>),
    Beam(Textbook<P, Beam>),
    Iddfs(Deepening<P, false>),
    IdaStar(Deepening<P, true>),
    Bidirectional(Box<Bidirectional<P>>),
}

macro_rules! with_algorithm {
    ($engine:expr, $algorithm:ident => $body:expr) => {
        match $engine {
            Engine::Dfs($algorithm) => $body,
            Engine::Bfs($algorithm) => $body,
            Engine::Priority($algorithm) => $body,
            Engine::Beam($algorithm) => $body,
            Engine::Iddfs($algorithm) => $body,
            Engine::IdaStar($algorithm) => $body,
            Engine::Bidirectional($algorithm) => $body,
        }
    };
}

impl<P: Problem> Engine<P> {
    /// `visited` is the caller's wish for a visited set, if there is one.
    pub(crate) fn new(
        problem: &P,
        strategy: Strategy,
        visited: Option<bool>,
    ) -> Result<Self, Error> {
        let (skip, improve) = match visited.unwrap_or(!problem.is_tree()) {
            true => (Duplicates::Skip, Duplicates::Improve),
            false => (Duplicates::Keep, Duplicates::Keep),
        };
        Ok(match strategy {
            Strategy::WeightedAStar { weight } if !(1.0..=f64::MAX).contains(&weight) => {
                return Err(Error::BadWeight);
            }
            Strategy::Beam { width: 0 } => return Err(Error::BadWidth),

            Strategy::Dfs => Self::Dfs(Textbook::new(Stack::default(), skip)),
            Strategy::Bfs => Self::Bfs(Textbook::new(Queue::default(), skip)),
            Strategy::BestFirst => Self::Priority(Textbook::new(Priority::new(strategy), skip)),
            Strategy::UniformCost | Strategy::AStar | Strategy::WeightedAStar { .. } => {
                Self::Priority(Textbook::new(Priority::new(strategy), improve))
            }
            Strategy::Beam { width } => Self::Beam(Textbook::new(Beam::new(width), skip)),
            Strategy::Iddfs => Self::Iddfs(Deepening::new(problem, visited)),
            Strategy::IdaStar => Self::IdaStar(Deepening::new(problem, visited)),
            Strategy::Bidirectional => Self::Bidirectional(Box::new(Bidirectional::new(problem)?)),
        })
    }

    pub(crate) fn run<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        one_step: bool,
    ) -> Result<(), Halt> {
        with_algorithm!(self, algorithm => algorithm.run(cx, one_step))
    }

    pub(crate) fn goal(&self) -> (&P::State, P::Cost) {
        with_algorithm!(self, algorithm => algorithm.goal())
    }

    pub(crate) fn goal_path(&self) -> Path<P::State, P::Cost> {
        with_algorithm!(self, algorithm => algorithm.goal_path())
    }

    pub(crate) fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        with_algorithm!(self, algorithm => algorithm.partial_path())
    }
}
