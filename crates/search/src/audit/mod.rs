//! Testing a heuristic against the true costs, and the backward moves against the forward ones,
//! over all reachable states.

mod backward;
mod distances;
mod graph;
mod report;

use graph::StateGraph;
pub use report::{Audit, Inconsistency, Mismatch, Overestimate, Verdict};

use crate::budget::Budget;
use crate::cost::Cost;
use crate::error::Error;
use crate::limits::Limits;
use crate::outcome::Stop;
use crate::problem::Problem;

/// Tests whether a problem's heuristic is admissible and consistent on the states reachable from
/// `start` and, if it lists its goals, whether `expand_backward` agrees with `expand`. A
/// [`Node`](crate::Node) is audited through [`NodeProblem`](crate::NodeProblem).
///
/// If a limit cuts the walk short, the states reached so far are still examined. That may take up to
/// a tenth more than the time limit.
///
/// ```
/// use search::{Limits, Verdict, audit, from_fn};
///
/// let count_down = from_fn(|&n: &u32| n.checked_sub(1).map(|next| (next, 1)), |&n| n == 0);
/// let found = audit(count_down.with_heuristic(|&n| 2 * n), 10, Limits::new())?;
/// let Verdict::Fails(fault) = found.admissible else { panic!() };
/// assert_eq!((fault.state, fault.h, fault.cost), (1, 2, 1));
/// # Ok::<(), search::Error>(())
/// ```
///
/// # Errors
/// A cost that overflows, is negative or is NaN.
pub fn audit<P: Problem>(
    problem: P,
    start: P::State,
    limits: Limits,
) -> Result<Audit<P::State, P::Cost>, Error> {
    if P::Cost::IS_PROFIT {
        return Err(Error::CannotMaximise);
    }
    let mut grace = GracePeriod::begin(&limits);
    let mut budget = Budget::new(limits);
    let steps_backward = problem.goal_states().is_some();
    let mut graph = StateGraph::new(problem, &budget);
    let (_, mut stopped) = split_stop(graph.explore(start, &mut budget))?;
    let inconsistency = graph.smallest_inconsistency();
    let mut consistent = verdict(inconsistency, stopped);

    // A consistent heuristic is admissible, so only its dead ends need a search from the goals.
    let is_in_doubt = matches!(consistent, Verdict::Fails(_))
        || graph.vertices.iter().any(|vertex| vertex.is_dead_end);
    let mut overestimate = None;
    if is_in_doubt || steps_backward {
        let check = &mut || grace.check();
        let searched = distances::search(&mut graph, &budget, check, &mut overestimate);
        stopped = stopped.or(split_stop(searched)?.1);
    }
    if overestimate.is_some()
        && !matches!(consistent, Verdict::Fails(_))
        && let Some(fault) = graph.false_dead_end()
    {
        consistent = Verdict::Fails(fault);
    }
    let admissible = match consistent {
        Verdict::Holds if !is_in_doubt => Verdict::Holds,
        _ => verdict(overestimate, stopped),
    };

    let mut backward = None;
    if steps_backward {
        let (mismatch, stop) = split_stop(backward::first_mismatch(&graph, &mut || grace.check()))?;
        stopped = stopped.or(stop);
        backward = Some(verdict(mismatch.flatten(), stopped));
    }
    if graph.problem.has_failed() {
        return Err(Error::ProblemFailed);
    }
    Ok(Audit { admissible, consistent, backward, states: graph.len(), stopped })
}

/// The limits on what follows the walk: cancellation, and a little more than the time limit.
struct GracePeriod {
    budget: Budget,
    steps: u64,
}

impl GracePeriod {
    fn begin(limits: &Limits) -> Self {
        let time = limits.time.map(|time| time.saturating_add(time / 10));
        let mut budget =
            Budget::new(Limits { time, cancel: limits.cancel.clone(), ..Limits::new() });
        // This starts the clock.
        let _ = budget.check(0);
        Self { budget, steps: 0 }
    }

    fn check(&mut self) -> Result<(), Error> {
        self.steps += 1;
        self.budget.check(self.steps).map_err(Error::Stopped)
    }
}

/// The result, or else the limit that prevented it. Only other errors remain errors.
fn split_stop<T>(result: Result<T, Error>) -> Result<(Option<T>, Option<Stop>), Error> {
    match result {
        Ok(value) => Ok((Some(value), None)),
        Err(Error::Stopped(why)) => Ok((None, Some(why))),
        Err(error) => Err(error),
    }
}

fn verdict<T>(counterexample: Option<T>, stopped: Option<Stop>) -> Verdict<T> {
    match (counterexample, stopped) {
        (Some(counterexample), _) => Verdict::Fails(counterexample),
        (None, Some(_)) => Verdict::Unproved,
        (None, None) => Verdict::Holds,
    }
}
