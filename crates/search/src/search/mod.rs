//! A search as a value: set it up, then run it, step it or iterate over it.

mod conventions;
mod explore;
mod fallible;
mod improvements;
mod paths;
mod solutions;

use std::fmt;

use crate::budget::Budget;
use crate::conventions::Conventions;
use crate::cost::Cost;
use crate::engine::{Context, Engine, Goals, Status, Threads};
use crate::error::Error;
use crate::event::{Event, Observer};
use crate::limits::Limits;
use crate::node::Node;
use crate::node_problem::NodeProblem;
use crate::outcome::{Outcome, Report, Stats};
use crate::problem::Problem;
use crate::strategy::Strategy;

type OutcomeOf<P> = Outcome<<P as Problem>::State, <P as Problem>::Cost>;

/// A search of one puzzle. The strategy is A* unless another is chosen.
///
/// A search keeps its place. Run it again after a solution to get the next one, or after a stop to
/// resume:
///
/// ```
/// use search::{Limits, Search, from_fn};
///
/// let mut search = Search::over(from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 500), 0)
///     .limits(Limits::new().nodes(100));
/// assert!(search.run()?.solution().is_none());
///
/// search.set_limits(Limits::new());
/// assert_eq!(search.run()?.solution().unwrap().cost(), 500);
/// assert_eq!(search.stats().expanded, 500);
/// # Ok::<(), search::Error>(())
/// ```
///
/// The methods that take and return `self` set a search up. Called on one that has begun, they take
/// it back to its beginning.
#[must_use = "a search does nothing until it is run"]
pub struct Search<P: Problem, O = ()> {
    cx: Context<P, O>,
    strategy: Strategy,
    threads: Threads<P>,
    /// Made at the first step. An error replaces it, because a failed step cannot be resumed.
    engine: Option<Result<Engine<P>, Error>>,
    /// Whether the engine is at a goal that was not reported, because the search was cancelled.
    has_unreported_goal: bool,
}

impl<N: Node> Search<NodeProblem<N>> {
    /// A search from `start`.
    pub fn new(start: N) -> Self {
        Self::over(NodeProblem::default(), start)
    }
}

impl<P: Problem> Search<P> {
    /// A search of `problem` from `start`. The problem may be borrowed.
    pub fn over(problem: P, start: P::State) -> Self {
        let cx = Context {
            problem,
            starts: vec![start],
            observer: (),
            conventions: Conventions::default(),
            budget: Budget::new(Limits::new()),
            stats: Stats::default(),
            goals: Goals::Best,
            goals_to_count: 0,
        };
        Self {
            cx,
            strategy: if P::Cost::IS_PROFIT {
                Strategy::BranchAndBound
            } else {
                Strategy::default()
            },
            threads: Threads::ONE,
            engine: None,
            has_unreported_goal: false,
        }
    }

    /// Lets the search use this many threads. Its answers, paths and counts stay those of one thread.
    ///
    /// They help DFS without a visited set, iterative deepening, IDA*, BFS and anytime beam search,
    /// once the search has taken a few milliseconds. They may call `expand` on nodes that one thread
    /// would never reach. If the heuristic overestimates, IDA*'s path may depend on them.
    ///
    /// ```
    /// use search::{Search, Strategy, from_fn};
    ///
    /// let bits = |&n: &u32| [2 * n, 2 * n + 1].into_iter().filter(|&n| n < 1 << 20).map(|n| (n, 1));
    /// let search = Search::over(from_fn(bits, |n| n.count_ones() == 3), 1).strategy(Strategy::Dfs);
    /// assert_eq!(search.visited(false).threads(4).count(None)?.found, 1140);
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn threads(self, threads: usize) -> Self
    where
        P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
    {
        Self { threads: Threads::new(threads), ..self.reset() }
    }

    /// Tells `observer` each thing that the search does. The search then runs on one thread.
    pub fn observe<O: Observer<P::State, P::Cost>>(self, observer: O) -> Search<P, O> {
        Search { threads: Threads::ONE, ..self.map_observer(|()| observer) }
    }

    /// Calls `observer` with each thing that the search does.
    ///
    /// ```
    /// use search::{Event, Search, from_fn};
    ///
    /// let mut selected = Vec::new();
    /// Search::over(from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 2), 0)
    ///     .on_event(|event| {
    ///         if let Event::Select { node, .. } = event {
    ///             selected.push(*node.state);
    ///         }
    ///     })
    ///     .run()?;
    /// assert_eq!(selected, [0, 1, 2]);
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn on_event<F: FnMut(Event<'_, P::State, P::Cost>)>(self, observer: F) -> Search<P, F> {
        self.observe(observer)
    }
}

impl<P: Problem, O: Observer<P::State, P::Cost>> Search<P, O> {
    /// Chooses the strategy.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self.reset() }
    }

    /// Adds more starts. The search begins from all of them at once.
    pub fn also_from(mut self, starts: impl IntoIterator<Item = P::State>) -> Self {
        self.cx.starts.extend(starts);
        self.reset()
    }

    /// Turns the visited set on or off. By default it is on, unless the puzzle is a tree.
    ///
    /// With it off, each path to a goal counts as a solution, and a cycle can trap the search until
    /// a limit stops it. Iterative deepening and IDA* always avoid the states on their current
    /// path; by default they remember others only while that saves much work. Bidirectional search
    /// cannot do without its visited sets.
    pub fn visited(mut self, visited: bool) -> Self {
        self.cx.conventions.visited = Some(visited.into());
        self.reset()
    }

    /// Sets the limits.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.set_limits(limits);
        self.reset()
    }

    /// Replaces the limits without losing the search's place, so that a stopped search can go on.
    ///
    /// The memory that the search holds moves to the new limits' pool, if they have one and it has
    /// room. Otherwise it stays counted in the old pool, until it is freed or can move.
    pub fn set_limits(&mut self, limits: Limits) {
        self.cx.budget.set_limits(limits);
    }

    /// The limits in force. A [`Budget`] made from a clone of them draws on the same memory, which
    /// is how an observer counts what it keeps against the search's limit:
    ///
    /// ```
    /// use search::{Budget, Limits, Search, Stop, from_fn};
    ///
    /// let endless = from_fn(|&n: &u64| [(n + 1, 1)], |_| false);
    /// let mut search = Search::over(endless, 0).limits(Limits::new().memory(100_000));
    /// let mut log = Budget::new(search.get_limits().clone());
    /// assert_eq!(log.hold(60_000), Ok(()));
    ///
    /// assert!(search.run()?.stats.memory <= 40_000);
    /// assert_eq!(log.hold(80_000), Err(Stop::MemoryLimit));
    /// # Ok::<(), search::Error>(())
    /// ```
    pub fn get_limits(&self) -> &Limits {
        self.cx.budget.limits()
    }

    /// Searches until the next solution, the end of the space, or a limit.
    ///
    /// # Errors
    /// A cost that overflows, is negative or is NaN, or a strategy that does not apply.
    pub fn run(&mut self) -> Result<Report<P::State, P::Cost>, Error> {
        loop {
            if let Some(outcome) = self.advance(false)? {
                let is_exhausted = matches!(outcome, Outcome::Exhausted);
                let bound = if is_exhausted { None } else { self.engine().bound() };
                let has_incumbent = self.engine().has_incumbent();
                return Ok(Report { outcome, stats: self.stats(), bound, has_incumbent });
            }
        }
    }

    /// As [`run`](Search::run), but stops after this many more nodes. The other limits go on as they
    /// were, and so does the clock.
    ///
    /// ```
    /// use search::{Search, from_fn};
    ///
    /// let mut search = Search::over(from_fn(|&n: &u32| [(n + 1, 1)], |&n| n == 250), 0);
    /// let mut frames = 1;
    /// while search.run_for(100)?.solution().is_none() {
    ///     frames += 1; // draw a frame of the game here
    /// }
    /// assert_eq!(frames, 3);
    /// # Ok::<(), search::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`run`](Search::run).
    pub fn run_for(&mut self, nodes: u64) -> Result<Report<P::State, P::Cost>, Error> {
        let expanded = self.cx.stats.expanded;
        let end = expanded.saturating_add(nodes.min(self.cx.budget.nodes_left(expanded)));
        let limit = self.cx.budget.replace_node_limit(Some(end));
        let report = self.run();
        self.cx.budget.replace_node_limit(limit);
        report
    }

    /// Selects one node and tests or expands it. Returns `None` if the search simply goes on.
    ///
    /// # Errors
    /// As for [`run`](Search::run).
    pub fn step(&mut self) -> Result<Option<OutcomeOf<P>>, Error> {
        self.advance(true)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        Stats { memory: self.cx.budget.peak_bytes(), ..self.cx.stats }
    }

    /// The puzzle being searched.
    pub fn problem(&self) -> &P {
        &self.cx.problem
    }

    /// The observer, with whatever it has gathered so far.
    pub fn observer(&self) -> &O {
        &self.cx.observer
    }

    /// Ends the search and gives the observer back.
    pub fn into_observer(self) -> O {
        self.cx.observer
    }

    fn map_observer<New>(self, map: impl FnOnce(O) -> New) -> Search<P, New> {
        let Self { cx, strategy, threads, .. } = self.reset();
        let Context { problem, starts, observer, conventions, budget, stats, goals, .. } = cx;
        let observer = map(observer);
        let cx = Context {
            problem,
            starts,
            observer,
            conventions,
            budget,
            stats,
            goals,
            goals_to_count: 0,
        };
        Search { cx, strategy, threads, engine: None, has_unreported_goal: false }
    }

    fn reset(mut self) -> Self {
        self.restart();
        self
    }

    fn restart(&mut self) {
        if self.engine.take().is_some() || self.cx.stats != Stats::default() {
            self.cx.stats = Stats::default();
            self.cx.budget = Budget::new(self.cx.budget.limits().clone());
        }
        (self.has_unreported_goal, self.cx.goals) = (false, Goals::Best);
    }

    /// Runs the engine as far as it goes, or for one step. Any error but a stop is kept, and
    /// returned by every later call.
    fn run_engine(&mut self, one_step: bool) -> Result<Status, Error> {
        let engine =
            self.engine.get_or_insert_with(|| Engine::new(&self.cx, self.strategy, &self.threads));
        let result = if std::mem::take(&mut self.has_unreported_goal) {
            Ok(Status::Goal)
        } else {
            engine.as_mut().map_err(|error| *error)?.run(&mut self.cx, one_step, &self.threads)
        };
        // After a failed or cancelled expansion, children may be missing, so no result can be trusted.
        let result = match (result, self.cx.check_complete()) {
            (_, Err(Error::ProblemFailed)) => Err(Error::ProblemFailed),
            (Ok(Status::Goal | Status::Exhausted) | Err(Error::Stopped(_)), Err(cancelled)) => {
                self.has_unreported_goal = result == Ok(Status::Goal);
                Err(cancelled)
            }
            _ => result,
        };
        if let Err(error) = result
            && !matches!(error, Error::Stopped(_))
        {
            *engine = Err(error);
        }
        result
    }

    /// The engine, after [`run_engine`](Self::run_engine) has returned a status or a stop.
    fn engine(&self) -> &Engine<P> {
        let Some(Ok(engine)) = &self.engine else { unreachable!("the engine has just run") };
        engine
    }

    fn advance(&mut self, one_step: bool) -> Result<Option<OutcomeOf<P>>, Error> {
        match self.run_engine(one_step) {
            Ok(Status::Running | Status::Improved) => Ok(None),
            Ok(Status::Goal) => Ok(Some(Outcome::Solved(self.engine().goal_path()))),
            Ok(Status::Exhausted) => Ok(Some(Outcome::Exhausted)),
            Err(Error::Stopped(why)) => {
                Ok(Some(Outcome::Stopped { why, best: self.engine().partial_path() }))
            }
            Err(error) => Err(error),
        }
    }
}

impl<P: Problem, O> fmt::Debug for Search<P, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut search = f.debug_struct("Search");
        search
            .field("strategy", &self.strategy)
            .field("stats", &self.cx.stats)
            .finish_non_exhaustive()
    }
}
