//! Carries out a request with the general strategies. This is where a puzzle's types are erased:
//! once for a search, and not once for a node.

mod action;
mod explore;
mod optimise;
mod paths;
mod run;
mod trace;

pub(crate) use action::{Action, Output};
use run::{Run, WithThreads};
use search::{Problem, Strategy};
use web_time::Instant;

use crate::error::Error;
use crate::options::Options;
use crate::response::{Answer, Count, Verdict};
use crate::settings::Settings;
use crate::show::Show;

/// Whatever the user asked for: solving, counting, comparing, tracing, grading, auditing or
/// exploring. A puzzle only has to pass itself to [`search`](Task::search).
pub struct Task<'a> {
    action: Action<'a>,
    settings: &'a Settings,
    strategy: Strategy,
    /// Set if the puzzle is known to have no solution.
    verdict: Option<Verdict>,
    is_admissible: bool,
    heuristic_name: Option<&'static str>,
}

/// Shows that a [`Task`] was done.
#[must_use]
pub struct Done(pub(crate) Result<Output, Error>);

impl<'a> Task<'a> {
    pub(crate) fn new(
        action: Action<'a>,
        settings: &'a Settings,
        strategy: Strategy,
        verdict: Option<Verdict>,
    ) -> Self {
        Self { action, settings, strategy, verdict, is_admissible: true, heuristic_name: None }
    }

    /// The value of `--heuristic`, if it was given. It is one of those that the [`Kind`](crate::Kind) lists.
    pub fn heuristic(&self) -> Option<&str> {
        self.settings.heuristic.as_deref()
    }

    /// The value of `--expand`, if it was given. It is one of the kind's nodes, if it lists any.
    pub fn node(&self) -> Option<&str> {
        self.settings.node.as_deref()
    }

    /// The values of the kind's own options.
    pub fn options(&self) -> &Options {
        &self.settings.options
    }

    /// Whether the heuristic will be called at all. If not, a costly one need not be prepared.
    pub fn uses_heuristic(&self) -> bool {
        match self.action {
            Action::Record { .. } | Action::Stream { .. } | Action::Audit => true,
            Action::Grade { .. } => self.strategy.is_informed(),
            Action::Explore | Action::Draw => false,
            _ => self.strategy.is_informed() && self.verdict.is_none(),
        }
    }

    /// Whether every reachable state will be visited, so that [numbering](Problem::number) them pays.
    pub fn is_exploring(&self) -> bool {
        matches!(self.action, Action::Explore)
    }

    /// Whether the kind is free to use another admissible heuristic than its default, to be faster. It is
    /// if the user wants only a result, names no method, and does not limit the nodes.
    pub fn may_choose_heuristic(&self) -> bool {
        matches!(self.action, Action::Solve | Action::SolveAll(_) | Action::Count { .. })
            && self.settings.is_default_method()
            && !self.settings.has_node_limit()
    }

    /// Whether the result will claim to be optimal, which holds only if the heuristic is admissible. A kind whose
    /// heuristic may overestimate should then test it, and say so with
    /// [`inadmissible`](Task::inadmissible).
    pub fn relies_on_heuristic(&self) -> bool {
        self.uses_heuristic() && (self.strategy.is_anytime() || self.settings.paths.is_some())
    }

    /// Says that the heuristic may overestimate. No bound is then claimed, and the questions about
    /// paths do without it.
    #[must_use]
    pub fn inadmissible(self) -> Self {
        Self { is_admissible: false, ..self }
    }

    /// Says which heuristic the search has, so that a comparison can name it.
    #[must_use]
    pub fn name_heuristic(self, name: &'static str) -> Self {
        Self { heuristic_name: Some(name), ..self }
    }

    /// The limits, for any work that a kind does before it searches.
    pub fn limits(&self) -> &search::Limits {
        &self.settings.limits
    }

    /// Says that the puzzle is known to have no solution, and why. It is then not searched for
    /// one, but can still be traced and audited.
    #[must_use]
    pub fn unsolvable(self, reason: &str) -> Self {
        let verdict = self.verdict.or(Some(Verdict::Unsolvable(Some(reason.to_owned()))));
        Self { verdict, ..self }
    }

    /// Does the task for `problem` from `start`. For a [`Node`](search::Node), the problem is
    /// `NodeProblem::default()`. It runs on one thread; see [`search_shared`](Task::search_shared).
    pub fn search<P: Problem>(
        self,
        problem: P,
        start: P::State,
        show: &impl Show<P::State>,
    ) -> Done {
        self.run(problem, start, show, |search, _| search)
    }

    /// As [`search`](Task::search), for a puzzle that threads can share. Then `--threads` speeds up
    /// the strategies that [can use them](search::Search::threads).
    pub fn search_shared<P>(self, problem: P, start: P::State, show: &impl Show<P::State>) -> Done
    where
        P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
    {
        // A browser has no threads, and their code would only make the download larger.
        if cfg!(target_family = "wasm") {
            return self.search(problem, start, show);
        }
        self.run(problem, start, show, |search, threads| search.threads(threads))
    }

    fn run<P: Problem>(
        self,
        problem: P,
        start: P::State,
        show: &dyn Show<P::State>,
        with_threads: WithThreads<P>,
    ) -> Done {
        let Self { action, settings, strategy, verdict, is_admissible, heuristic_name } = self;
        let label = &|state: &_, parent: Option<&_>| show.label(state, parent);
        let run = Run {
            problem: &problem,
            start,
            show,
            label,
            settings,
            strategy,
            is_admissible,
            with_threads,
        };
        let started = Instant::now();
        let mut response = run.respond(action, verdict);
        match &mut response {
            Ok(Output::Answer(Answer { work, .. }) | Output::Count(Count { work, .. })) => {
                (work.time, work.method) = (started.elapsed(), Some(strategy.to_string()));
                if strategy.is_informed() {
                    work.heuristic =
                        heuristic_name.or(settings.heuristic.as_deref()).map(String::from);
                }
            }
            Ok(Output::Exploration(exploration)) => exploration.work.time = started.elapsed(),
            _ => {}
        }
        Done(response)
    }
}
