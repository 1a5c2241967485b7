//! What the user asked to be done with a puzzle. This is where a search of any kind is run.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use search::{Audit, Cost, Error, Limits, Outcome, Path, Problem, Search, Stats, Strategy};
use trace::{Recording, StreamError, View};

use crate::Show;
use crate::cli::Expand;
use crate::finding::{Effort, Finding, Solution, Solver};
use crate::output::audit::AuditReport;
use crate::status::Status;

/// Whatever the user asked for: solving, counting, comparing, tracing or auditing. A puzzle only
/// has to pass itself to [`search`](Task::search).
pub struct Task<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) job: Job<'a>,
    unsolvable: Option<Finding>,
}

/// Shows that a [`Task`] was done.
#[must_use]
pub struct Done(pub(crate) Finding);

/// How to search.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) strategy: Strategy,
    pub(crate) heuristic: Option<String>,
    pub(crate) expand: Expand,
    pub(crate) visited: Option<bool>,
    pub(crate) limits: Limits,
}

/// What to search for.
pub(crate) enum Job<'a> {
    /// The first solution, with a drawing if one is wanted.
    Solve {
        draw: bool,
    },
    /// Every solution, each given to the closure.
    SolveAll(&'a mut dyn FnMut(Solution) -> ControlFlow<()>),
    Count {
        limit: Option<u64>,
    },
    /// Only whether the strategy applies: the status is an error if it does not.
    Probe,
    Record {
        steps: usize,
        into: &'a mut Vec<Recording>,
    },
    Stream {
        steps: usize,
        out: &'a mut dyn Write,
        written: &'a mut io::Result<()>,
    },
    Audit(&'a mut Option<AuditReport>),
}

impl<'a> Task<'a> {
    pub(crate) fn new(plan: &'a Plan, job: Job<'a>) -> Self {
        Self { plan, job, unsolvable: None }
    }

    /// The value of `--heuristic`, if it was given. It is one of those that the [`Kind`](crate::Kind) lists.
    pub fn heuristic(&self) -> Option<&str> {
        self.plan.heuristic.as_deref()
    }

    /// Whether the heuristic will be called at all. If not, a costly one need not be prepared.
    pub fn uses_heuristic(&self) -> bool {
        match self.job {
            Job::Record { .. } | Job::Stream { .. } | Job::Audit(_) => true,
            _ => self.plan.strategy.is_informed() && self.unsolvable.is_none(),
        }
    }

    /// Says that the puzzle is known to have no solution, and why. It is then not searched for
    /// one, but can still be traced and audited.
    #[must_use]
    pub fn unsolvable(self, reason: &str) -> Self {
        self.hopeless(Finding::because(Status::Unsolvable, reason))
    }

    pub(crate) fn hopeless(self, finding: Finding) -> Self {
        Self { unsolvable: Some(finding), ..self }
    }

    /// Does the task for `problem` from `start`. For a [`Node`](search::Node), the problem is
    /// `NodeProblem::default()`.
    pub fn search<P: Problem>(
        self,
        problem: P,
        start: P::State,
        show: &impl Show<P::State>,
    ) -> Done {
        let draw = matches!(self.job, Job::Solve { draw: true });
        self.run(problem, start, show, &|path| Solution::Path {
            cost: path.cost().to_f64(),
            moves: show.moves(path.states()),
            summary: show.summary(path.states()),
            drawing: draw.then(|| show.draw(path.states())).flatten(),
        })
    }

    pub(crate) fn run<P: Problem>(
        self,
        problem: P,
        start: P::State,
        view: &dyn View<P::State>,
        present: &Presenter<'_, P>,
    ) -> Done {
        let Self { plan, job, unsolvable } = self;
        let started = Instant::now();
        // With the goals known, a search for all of them can stop at the last.
        let goals = problem
            .goal_states()
            .filter(|_| plan.visited != Some(false))
            .map(|goals| goals.len() as u64);
        let mut search = Search::over(&problem, start.clone())
            .strategy(plan.strategy)
            .limits(plan.limits.clone());
        if let Some(visited) = plan.visited {
            search = search.visited(visited);
        }
        let stopped = |why| Finding::stopped(why, Some(plan.strategy));
        let done = |stats| (Finding::new(Status::Solved), stats);
        let result = match (job, unsolvable) {
            (Job::Probe, _) => search.step().map(|_| done(Stats::default())),
            (Job::Solve { .. } | Job::SolveAll(_), Some(finding)) => {
                Ok((finding, Stats::default()))
            }
            (Job::Count { .. }, Some(finding)) => {
                Ok((Finding { count: Some((0, true)), ..finding }, Stats::default()))
            }
            (Job::Solve { .. }, None) => search.run().map(|report| {
                let finding = match report.outcome {
                    Outcome::Solved(path) => Finding::solved(present(&path), None),
                    Outcome::Exhausted => Finding::new(Status::Unsolvable),
                    Outcome::Stopped { why, .. } => stopped(why),
                };
                (finding, report.stats)
            }),
            (Job::SolveAll(each), None) => {
                solve_all(&mut search, goals, present, each).map(|(found, why)| {
                    (Finding::counted(found, why.is_none(), why.map(stopped)), search.stats())
                })
            }
            (Job::Count { limit }, None) => {
                search.count(limit.into_iter().chain(goals).min()).map(|count| {
                    let complete = count.complete || Some(count.found) == goals;
                    (
                        Finding::counted(count.found, complete, count.stopped.map(stopped)),
                        search.stats(),
                    )
                })
            }
            (Job::Record { steps, into }, _) => Recording::of(search, plan.strategy, view, steps)
                .map(|recording| {
                    let stats = recording.stats();
                    into.push(recording);
                    done(stats)
                }),
            (Job::Stream { steps, out, written }, _) => {
                match trace::stream_json(search, plan.strategy, view, steps, out) {
                    Err(StreamError::Search(error)) => Err(error),
                    Err(StreamError::Io(error)) => {
                        *written = Err(error);
                        Ok(done(Stats::default()))
                    }
                    streamed => Ok(done(streamed.unwrap_or_default())),
                }
            }
            (Job::Audit(into), _) => {
                search::audit(&problem, start, plan.limits.clone()).map(|audit: Audit<_, _>| {
                    *into = Some(AuditReport::new(&audit, view));
                    (
                        audit.stopped.map_or(Finding::new(Status::Solved), |why| {
                            Finding::stopped(why, None)
                        }),
                        Stats::default(),
                    )
                })
            }
        };
        let (finding, stats) = result
            .unwrap_or_else(|error| (Finding::because(Status::Error, error), Stats::default()));
        let effort = Effort {
            stats,
            time: started.elapsed(),
            solver: Some(Solver::Strategy(plan.strategy)),
        };
        Done(Finding { effort, ..finding })
    }
}

/// Turns a path into what is shown of it.
type Presenter<'a, P> = dyn Fn(&Path<<P as Problem>::State, <P as Problem>::Cost>) -> Solution + 'a;

/// Returns how many solutions were found, and why the search gave up if it did.
fn solve_all<P: Problem>(
    search: &mut Search<&P>,
    goals: Option<u64>,
    present: &Presenter<'_, P>,
    each: &mut dyn FnMut(Solution) -> ControlFlow<()>,
) -> Result<(u64, Option<search::Stop>), Error> {
    let mut found = 0;
    for path in search.solutions() {
        match path {
            Ok(path) => {
                found += 1;
                if each(present(&path)).is_break() || Some(found) == goals {
                    break;
                }
            }
            Err(Error::Stopped(why)) => return Ok((found, Some(why))),
            Err(error) => return Err(error),
        }
    }
    Ok((found, None))
}
