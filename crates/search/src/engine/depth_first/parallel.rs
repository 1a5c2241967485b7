//! Depth-first search on several threads.
//!
//! Each task searches some of the waiting nodes on its own copy of the stack. When its time is up,
//! the nodes that it has left become new tasks. The tasks' counts are added in depth-first order, up
//! to the first task that meets a goal, a limit or a fault. The engine repeats that one alone, so
//! every result and count is that of one thread.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::best_path::BestPath;
use super::filter::Filter;
use super::path_set::PathSet;
use super::path_stack::PathStack;
use super::round::{CutOff, Tally};
use super::walk::{End, Walk};
use crate::budget::Budget;
use crate::error::Error;
use crate::limits::Cancel;
use crate::outcome::{Stats, Stop};
use crate::problem::Problem;
use crate::workers::run_in_order;

/// A task runs for this long, or for this many times as long as it takes to copy the stack.
const TIME_SLICE: Duration = Duration::from_millis(1);
const COPIES_PER_SLICE: u32 = 500;
/// A task leaves this many tasks of one node each, and then ever larger ones.
const SINGLE_NODES: usize = 32;

/// A walk that is to be shared among threads.
pub(crate) struct SharedWalk<'a, P: Problem, const INFORMED: bool> {
    pub(super) walk: Walk<'a, P, INFORMED>,
    pub(super) stack: &'a mut PathStack<P>,
    pub(super) tally: &'a mut Tally<P::Cost>,
    pub(super) budget: &'a Budget,
    pub(super) threads: usize,
}

/// The nodes of a stack that wait above `floor`.
struct Task<P: Problem> {
    stack: Arc<PathStack<P>>,
    /// If it is set, those that wait above this belong to earlier tasks, as does the pending node.
    top: Option<usize>,
    floor: usize,
}

/// What a task has done, unless the engine must repeat it.
type TaskResult<P> = Option<(Tally<<P as Problem>::Cost>, BestPath<P>)>;

/// Moves the stack on as far as it can without meeting anything that would end the walk.
pub(crate) fn search_in_parallel<P, const INFORMED: bool>(shared: SharedWalk<'_, P, INFORMED>)
where
    P: Problem<State: Send + Sync, Cost: Send + Sync> + Sync,
{
    let SharedWalk { walk, stack, tally, budget, threads } = shared;
    let started = Instant::now();
    let Ok(first) = stack.try_clone() else { return };
    let slice = TIME_SLICE.max(started.elapsed() * COPIES_PER_SLICE);
    let Walk {
        filter: Filter { problem, round, path_set, .. },
        best,
        most_kept,
        goals_to_count,
        ..
    } = walk;
    let (checks_path, template, is_over) = (path_set.is_some(), best.empty_copy(), Cancel::new());

    let attempt = |task: &Task<P>| {
        let mut stack = task.stack.try_clone().ok()?;
        task.skip_earlier(&mut stack);
        let mut path_set = checks_path.then(PathSet::default);
        if let Some(set) = &mut path_set {
            set.rebuild(&mut stack);
        }
        let (mut tally, mut best) =
            (Tally::new(Stats::default(), CutOff::NOTHING), template.empty_copy());
        let (path_set, floor) = (path_set.as_mut(), task.floor);
        let filter = Filter::<P, INFORMED> { problem, round, path_set, transpositions: None };
        let walk = Walk { filter, best: &mut best, floor, most_kept, goals_to_count };
        let mut own_budget = budget.time_slice(slice, &is_over);
        let rest = match walk.run(&mut stack, &mut tally, &mut own_budget, &mut ()) {
            End::Paused => Vec::new(),
            End::Failed(Error::Stopped(Stop::TimeLimit)) if !budget.time_left().is_zero() => {
                split(stack, floor)
            }
            _ => return None,
        };
        Some(((tally, best), rest))
    };
    let work = |task: Task<P>| match attempt(&task) {
        Some((result, rest)) => ((task, Some(result)), rest),
        None => ((task, None), Vec::new()),
    };

    let mut repeated = None;
    let add_up = |(task, result): (Task<P>, TaskResult<P>)| {
        match result {
            Some((later, later_best))
                if later.stats.expanded <= budget.nodes_left(tally.stats.expanded)
                    && tally.kept + later.kept < most_kept
                    && tally.goals + later.goals <= goals_to_count =>
            {
                tally.add(&later);
                best.merge(later_best);
            }
            _ => {
                repeated = Some(task);
                is_over.cancel();
            }
        }
        repeated.is_none()
    };
    run_in_order(threads, split(first, 0), work, add_up);

    match repeated {
        Some(task) => {
            stack.copy_from(&task.stack);
            task.skip_earlier(stack);
        }
        None => stack.skip_until(0),
    }
}

impl<P: Problem> Task<P> {
    fn skip_earlier(&self, stack: &mut PathStack<P>) {
        if let Some(top) = self.top {
            stack.skip_until(top);
        }
    }
}

/// Tasks for the pending node and those that wait above `floor`, in depth-first order.
fn split<P: Problem>(stack: PathStack<P>, floor: usize) -> Vec<Task<P>> {
    let (mut top, stack) = (stack.cursor.waiting, Arc::new(stack));
    let (mut tasks, mut size) =
        (vec![Task { stack: Arc::clone(&stack), top: None, floor: top }], 1);
    while top > floor {
        let bottom = top.saturating_sub(size).max(floor);
        tasks.push(Task { stack: Arc::clone(&stack), top: Some(top), floor: bottom });
        top = bottom;
        if tasks.len() > SINGLE_NODES {
            size *= 2;
        }
    }
    tasks
}
