//! The puzzle, the observer, the budget and the statistics of one search.

use crate::budget::Budget;
use crate::conventions::{Children, Conventions};
use crate::cost::Cost;
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Visit};
use crate::labels::label_key;
use crate::outcome::{Stats, Stop};
use crate::problem::Problem;

/// The parts of a search that do not depend on its algorithm.
pub(crate) struct Context<P: Problem, O> {
    pub(crate) problem: P,
    pub(crate) starts: Vec<P::State>,
    pub(crate) observer: O,
    pub(crate) conventions: Conventions,
    pub(crate) budget: Budget,
    pub(crate) stats: Stats,
    pub(crate) goals: Goals,
    /// How many goals an engine may skip without reporting them. It subtracts those that it does skip.
    pub(crate) goals_to_count: u64,
}

/// The goals that a search is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goals {
    /// The best one, so that dominated states can be skipped.
    Best,
    All,
    /// For a walk over all reachable states, each of which is reported as a goal is.
    EveryState,
}

/// A node of a forward search, as an observer is told of it.
#[inline]
pub(super) fn forward_visit<'a, P: Problem>(
    problem: &P,
    state: &'a P::State,
    g: P::Cost,
) -> Visit<'a, P::State, P::Cost> {
    Visit { state, g, h: problem.estimate(state).unwrap_or(P::Cost::ZERO), backward: false }
}

impl<P: Problem, O> Context<P, O> {
    #[inline]
    pub(super) fn is_goal(&self, state: &P::State) -> bool {
        self.problem.is_goal(state) || self.goals == Goals::EveryState
    }

    /// Asks to expand another node.
    #[inline]
    pub(crate) fn check_limits(&mut self) -> Result<(), Error> {
        if self.problem.has_failed() {
            return Err(Error::ProblemFailed);
        }
        self.budget.check(self.stats.expanded).map_err(Error::Stopped)
    }

    /// Checks that no expansion can have left children out, because it failed or was cancelled. If
    /// one has, an empty frontier proves nothing, and a goal may not be the best.
    #[inline]
    pub(crate) fn check_complete(&self) -> Result<(), Error> {
        if self.problem.has_failed() {
            Err(Error::ProblemFailed)
        } else if self.budget.is_cancelled() && self.stats.expanded > 0 {
            Err(Error::Stopped(Stop::Cancelled))
        } else {
            Ok(())
        }
    }
}

impl<P: Problem, O: Observer<P::State, P::Cost>> Context<P, O> {
    /// Puts the children of `parent` in the order in which they are to be tried.
    pub(super) fn order_children(&self, children: &mut [(P::State, P::Cost)], parent: &P::State) {
        match self.conventions.children {
            Children::Emitted => {}
            Children::Reversed => children.reverse(),
            Children::Alphabetical => {
                let keys = children.iter().map(|(child, _)| self.label_key(child, Some(parent)));
                let order = sorted_order(keys.collect());
                let sorted: Vec<_> =
                    order.into_iter().map(|index| children[index].clone()).collect();
                children.clone_from_slice(&sorted);
            }
        }
    }

    pub(super) fn label_key(&self, state: &P::State, parent: Option<&P::State>) -> String {
        label_key(&self.observer.state_label(state, parent).unwrap_or_default())
    }

    #[inline]
    pub(super) fn count_expansion(&mut self, children: usize) {
        self.stats.expanded += 1;
        self.stats.generated += children as u64;
        self.notify(Event::Expand);
    }

    #[inline]
    pub(super) fn notify(&mut self, event: Event<'_, P::State, P::Cost>) {
        if O::ACTIVE {
            self.observer.observe(event);
        }
    }

    #[inline]
    pub(super) fn notify_selected(&mut self, id: usize, state: &P::State, g: P::Cost) {
        if self.wants_nodes() {
            self.notify(Event::Select { id, node: forward_visit(&self.problem, state, g) });
        }
    }

    #[inline]
    pub(super) fn notify_generated(
        &mut self,
        parent: Option<usize>,
        state: &P::State,
        g: P::Cost,
        fate: Fate,
    ) {
        if self.wants_nodes() {
            let node = forward_visit(&self.problem, state, g);
            self.notify(Event::Generate { node, parent, fate });
        }
    }

    #[inline]
    pub(super) fn wants_nodes(&self) -> bool {
        O::ACTIVE && self.observer.wants_nodes()
    }
}

/// The indices of `keys`, lowest key first. It is not generic, so sorting is compiled only once.
fn sorted_order(keys: Vec<String>) -> Vec<usize> {
    let mut order = Vec::from_iter(0..keys.len());
    order.sort_by_key(|&index| &keys[index]);
    order
}
