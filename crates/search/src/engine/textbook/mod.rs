//! Search under a course's [`Conventions`]. One plain loop runs every strategy that goes forward to one
//! solution, so that the fast engines need not know of them.

mod frontier;
mod repeated;
mod rounds;
mod tree;

use std::ops::Range;

use frontier::OrderedFrontier;
use repeated::RepeatedStates;
use rounds::Rounds;
use tree::{SearchTree, TreeNode};

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use crate::conventions::{Conventions, GoalTest};
use crate::cost::{Cost, add, is_valid};
use crate::error::Error;
use crate::event::{Event, Fate, Observer};
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::path::PathOf;
use crate::problem::Problem;
use crate::strategy::Strategy;

pub(crate) struct Textbook<P: Problem> {
    strategy: Strategy,
    conventions: Conventions,
    tree: SearchTree<P>,
    frontier: OrderedFrontier,
    repeated: RepeatedStates<P>,
    rounds: Rounds<P::Cost>,
    /// The node selected last, or the goal found last.
    current: Option<usize>,
    /// A node that was selected but not yet expanded, because it was a goal or a limit was reached.
    pending: Option<usize>,
    /// The nodes that wait for their goal test, if that is made on generation.
    untested: Range<usize>,
    /// What it means to run out of nodes, if not that there is no solution.
    failure: Option<Error>,
    memory: Reservation,
}

impl<P: Problem> Algorithm<P> for Textbook<P> {
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        let tests_selected = self.conventions.goal_test_for(self.strategy) == GoalTest::Selected;
        let id = loop {
            while !tests_selected && let Some(id) = self.untested.next() {
                if self.test(cx, id) {
                    return Ok(Status::Goal);
                }
            }
            if let Some(id) = self.pending {
                break id;
            }
            match self.select(cx) {
                Some(id) if tests_selected && self.test(cx, id) => return Ok(Status::Goal),
                Some(id) => break id,
                None if self.rounds.has_next() => self.begin_round(cx)?,
                None => return self.failure.map_or(Ok(Status::Exhausted), Err),
            }
        };
        let depth = self.tree[id].depth;
        if Some(depth) == self.conventions.depth_limit {
            self.failure = Some(Error::Stopped(Stop::DepthLimit));
        } else if self.rounds.may_expand(depth) {
            cx.check_limits()?;
            self.expand(cx, id)?;
        }
        self.pending = None;
        Ok(Status::Running)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let node = &self.tree[self.current.expect("a goal was just found")];
        (&node.state, node.g)
    }

    fn goal_path(&self) -> PathOf<P> {
        self.tree.path(self.current.expect("a goal was just found"))
    }

    fn partial_path(&self) -> Option<PathOf<P>> {
        if self.strategy.is_informed() {
            self.tree.path_to_lowest_h()
        } else {
            self.current.map(|id| self.tree.path(id))
        }
    }
}

impl<P: Problem> Textbook<P> {
    pub(super) fn new<O>(cx: &Context<P, O>, strategy: Strategy) -> Self {
        Self {
            strategy,
            conventions: cx.conventions,
            tree: SearchTree::new(),
            frontier: OrderedFrontier::new(strategy, cx.conventions.ties),
            repeated: RepeatedStates::new(cx.conventions, strategy, cx.problem.is_tree()),
            rounds: Rounds::new(strategy),
            current: None,
            pending: None,
            untested: 0..0,
            failure: None,
            memory: cx.budget.reservation(),
        }
    }

    /// Starts again from the starts. Only iterative deepening and IDA* do that more than once.
    fn begin_round<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        self.make_room(cx.starts.len())?;
        let estimates = cx.starts.iter().filter_map(|start| self.estimate(&cx.problem, start));
        let lowest_h = estimates.min_by_key(|h| h.rank()).unwrap_or(P::Cost::ZERO);
        if let Some(bound) = self.rounds.begin(lowest_h) {
            cx.notify(Event::Deepen { bound });
        }
        self.tree.truncate(&cx.problem, 0);
        self.repeated.begin_round();
        self.current = None;
        let is_beam = matches!(self.strategy, Strategy::Beam { .. });
        self.failure = is_beam.then_some(Error::Stopped(Stop::BeamEmpty));
        let starts = cx.starts.iter().map(|start| (start.clone(), P::Cost::ZERO)).collect();
        self.add_children(cx, None, starts)
    }

    /// Takes the next node that is not dropped.
    fn select<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>) -> Option<usize> {
        let id = loop {
            let id = self.frontier.pop(|id| cx.notify(Event::Drop { id }))?;
            if !self.repeated.is_expanded(&self.tree[id].state) {
                break id;
            }
            cx.notify(Event::Drop { id });
        };
        if self.strategy.is_depth_first() {
            // Whatever was generated after this node and its siblings has been backed out of.
            let is_sibling = |other: &usize| self.tree[*other].parent == self.tree[id].parent;
            let last = (id..self.tree.len()).rfind(is_sibling).unwrap_or(id);
            self.tree.truncate(&cx.problem, last + 1);
        }
        (self.current, self.pending) = (Some(id), Some(id));
        cx.notify_selected(id, &self.tree[id].state, self.tree[id].g);
        Some(id)
    }

    /// Whether the node is a solution that has not been reported. If so, it becomes `current`.
    fn test<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>, id: usize) -> bool {
        let state = &self.tree[id].state;
        if !cx.is_goal(state) {
            return false;
        }
        let is_new = match self.repeated.add_goal(&cx.problem, state) {
            Some(is_new) => is_new,
            None => self.tree.ancestry(Some(id)).any(|node| self.rounds.is_new(node)),
        };
        if is_new {
            self.current = Some(id);
            cx.notify(Event::Goal { id, meets: None });
        }
        is_new
    }

    fn expand<O>(&mut self, cx: &mut Context<P, O>, id: usize) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        let mut children = Vec::new();
        cx.problem.expand(&self.tree[id].state, &mut |child, cost| children.push((child, cost)));
        self.make_room(children.len())?;
        cx.order_children(&mut children, &self.tree[id].state);
        self.repeated.mark_expanded(&cx.problem, &self.tree[id].state);
        cx.count_expansion(children.len());
        self.add_children(cx, Some(id), children)
    }

    fn add_children<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        parent: Option<usize>,
        children: Vec<(P::State, P::Cost)>,
    ) -> Result<(), Error> {
        let first = self.tree.len();
        let (parent_g, depth) =
            parent.map_or((P::Cost::ZERO, 0), |id| (self.tree[id].g, self.tree[id].depth + 1));
        self.frontier.begin_siblings();
        for (state, cost) in children {
            let (g, fate) = match add(parent_g, cost) {
                Ok(g) => {
                    let h = P::Cost::ZERO;
                    (g, self.offer(cx, TreeNode { state: state.clone(), parent, depth, g, h })?)
                }
                Err(error) if !is_valid(cost) => return Err(error),
                Err(_) if self.repeated.has_seen(&self.tree, &state, parent) => {
                    (parent_g, Fate::Seen)
                }
                // Any solution that is found costs less than one through this child.
                Err(overflow) if self.strategy.seeks_lowest_cost() => {
                    self.failure = Some(overflow);
                    (parent_g, Fate::BeyondBound)
                }
                Err(overflow) => return Err(overflow),
            };
            cx.notify_generated(parent, &state, g, fate);
        }
        self.untested = first..self.tree.len();
        cx.stats.record_sizes(self.frontier.len(), self.tree.len().max(self.repeated.len()));
        Ok(())
    }

    /// Gives a child its h, and adds it to the tree and the frontier unless it is skipped.
    fn offer<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &Context<P, O>,
        mut child: TreeNode<P::State, P::Cost>,
    ) -> Result<Fate, Error> {
        if self.repeated.skips(&self.tree, &child) {
            return Ok(Fate::Seen);
        }
        let Some(h) = self.estimate(&cx.problem, &child.state) else { return Ok(Fate::DeadEnd) };
        child.h = h;
        if !self.rounds.admits(&child)? {
            return Ok(Fate::BeyondBound);
        }
        let id = self.tree.len();
        let improves = self.repeated.mark_reached(&cx.problem, &child, id);
        if let Some(old) = improves {
            self.frontier.remove(old);
        }
        let parent = child.parent.map(|parent| &self.tree[parent].state);
        let rank = self.frontier.push(id, &child, || cx.label_key(&child.state, parent))?;
        self.tree.push(&cx.problem, child);
        Ok(Fate::Added { id, rank, improves })
    }

    fn estimate(&self, problem: &P, state: &P::State) -> Option<P::Cost> {
        if self.strategy.is_informed() { problem.estimate(state) } else { Some(P::Cost::ZERO) }
    }

    /// Reserves what is held now, and room for this many more nodes of the average size.
    fn make_room(&mut self, nodes: usize) -> Result<(), Error> {
        let held = self.tree.bytes() + self.frontier.bytes() + self.repeated.bytes();
        let needed = held + nodes * (held / self.tree.len().max(self.repeated.len()).max(1));
        if self.tree.len() + nodes > u32::MAX as usize {
            return Err(Error::Stopped(Stop::MemoryLimit));
        }
        if needed > self.memory.bytes() {
            self.memory.resize(needed + needed / 16).map_err(Error::Stopped)?;
        }
        Ok(())
    }
}
