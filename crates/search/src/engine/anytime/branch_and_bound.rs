//! Depth-first branch and bound: depth-first search that goes on after a solution, and prunes each
//! node that cannot beat the best one so far.

use std::cmp::Reverse;

use super::incumbent::{Child, Costs, Incumbent, Pruning};
use crate::budget::Budget;
use crate::cost::Cost;
use crate::engine::algorithm::{Algorithm, Status};
use crate::engine::context::Context;
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Rank};
use crate::memory::{Reservation, allocated_bytes};
use crate::outcome::Stop;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{Id, ParetoSet};

pub(crate) struct BranchAndBound<P: Problem> {
    /// The nodes that wait. Of each node's children, the most promising is on top.
    stack: Vec<Node<P>>,
    /// The nodes from a start to the one selected last.
    path: Vec<Node<P>>,
    /// Whether the last node of the path is still to be expanded.
    pending: bool,
    has_begun: bool,
    next_id: Id,
    children: Vec<Child<P>>,
    /// The states that were selected, with their costs.
    visited: Option<ParetoSet<P, ()>>,
    incumbent: Incumbent<P>,
    /// How many nodes of the stack and the path fit in `memory`.
    capacity: usize,
    memory: Reservation,
}

struct Node<P: Problem> {
    state: P::State,
    costs: Costs<P::Cost>,
    depth: u32,
    id: Id,
}

impl<P: Problem> Algorithm<P> for BranchAndBound<P> {
    #[inline]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        if !self.has_begun {
            self.children.extend(Child::starts(cx));
            self.add_children(cx)?;
            self.has_begun = true;
        }
        if !self.pending {
            // Take the top node that could still lead to a better solution.
            if !self.select(cx)? {
                return self.incumbent.finish(cx);
            }
            // If it is a goal, it may be the best solution so far.
            let node = &self.path[self.path.len() - 1];
            if self.incumbent.is_beaten_by(node.costs.g) && cx.is_goal(&node.state) {
                let (id, f) = (node.id, node.costs.f);
                let status = self.incumbent.improve(cx, id, self.current_path());
                // A profit can still grow beyond a goal.
                self.pending = self.incumbent.is_beaten_by(f);
                return Ok(status);
            }
        }
        cx.check_limits()?;
        let state = &self.path[self.path.len() - 1].state;
        cx.problem.expand(state, &mut |child, cost| {
            self.children.push(Child::new(&cx.problem, child, cost))
        });
        self.add_children(cx)?;
        Ok(Status::Running)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let path = self.incumbent.path().expect("a goal was found");
        (path.end(), path.cost())
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.incumbent.path().expect("a goal was found").clone()
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        self.incumbent
            .path()
            .cloned()
            .or_else(|| (!self.path.is_empty()).then(|| self.current_path()))
    }

    fn has_incumbent(&self) -> bool {
        self.incumbent.path().is_some()
    }

    fn bound(&self) -> Option<P::Cost> {
        // A cancelled expansion may have left children out, so the last node always counts.
        let open = self.stack.iter().chain(self.path.last());
        self.incumbent.bound(open.map(|node| node.costs.f))
    }
}

impl<P: Problem> BranchAndBound<P> {
    pub(in crate::engine) fn new(keeps_visited: bool, budget: &Budget) -> Self {
        Self {
            stack: Vec::new(),
            path: Vec::new(),
            pending: false,
            has_begun: false,
            next_id: 0,
            children: Vec::new(),
            visited: keeps_visited.then(|| ParetoSet::new(budget.reservation())),
            incumbent: Incumbent::new(),
            capacity: 0,
            memory: budget.reservation(),
        }
    }

    fn current_path(&self) -> Path<P::State, P::Cost> {
        let states = self.path.iter().map(|node| node.state.clone()).collect();
        Path::new(states, self.path[self.path.len() - 1].costs.g)
    }

    /// Moves the next node from the stack to the path, and says whether there was one.
    #[inline]
    fn select<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<bool, Error> {
        self.make_room(cx, 0).map_err(Error::Stopped)?;
        while let Some(node) = self.stack.pop() {
            let Costs { g, f } = node.costs;
            let is_new = |visited: &mut ParetoSet<P, ()>| {
                visited.insert(&cx.problem, (node.state.clone(), g, ()), |()| {}).is_ok()
            };
            if !self.incumbent.is_beaten_by(f) || !self.visited.as_mut().is_none_or(is_new) {
                cx.notify(Event::Drop { id: node.id as usize });
                continue;
            }
            cx.notify_selected(node.id as usize, &node.state, g);
            self.path.truncate(node.depth as usize);
            self.path.push(node);
            self.pending = true;
            return Ok(true);
        }
        self.path.clear();
        Ok(false)
    }

    /// Pushes `self.children`, which are those of the path's last node or else the starts.
    #[inline]
    fn add_children<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<(), Error> {
        self.make_room(cx, self.children.len())
            .inspect_err(|_| self.children.clear())
            .map_err(Error::Stopped)?;
        let parent = self.path.last().map(|node| node.id as usize);
        let parent_g = self.path.last().map_or(P::Cost::ZERO, |node| node.costs.g);
        if parent.is_some() {
            cx.count_expansion(self.children.len());
        }
        let (first, depth) = (self.stack.len(), self.path.len() as u32);
        for child in self.children.drain(..) {
            let (pruning, state) = (self.incumbent.prune(&child, parent_g)?, child.state);
            let costs = match pruning {
                Pruning::Kept(costs) => costs,
                Pruning::Pruned(g, fate) => {
                    cx.notify_generated(parent, &state, g, fate);
                    continue;
                }
            };
            let visited = self.visited.as_ref();
            if let Some(fate) = visited.and_then(|set| set.fate_of(&cx.problem, &state, costs.g)) {
                cx.notify_generated(parent, &state, costs.g, fate);
                continue;
            }
            let id = self.next_id;
            self.next_id = id.wrapping_add(1);
            let rank = Rank(!u64::from(depth), costs.order(id).0);
            let fate = Fate::Added { id: id as usize, rank, improves: None };
            cx.notify_generated(parent, &state, costs.g, fate);
            self.stack.push(Node { state, costs, depth, id });
        }
        self.stack[first..].sort_unstable_by_key(|node| Reverse(node.costs.order(node.id)));
        let stored =
            self.stack.len() + self.visited.as_ref().map_or(self.path.len(), ParetoSet::len);
        cx.stats.record_sizes(self.stack.len(), stored);
        self.pending = false;
        Ok(())
    }

    /// Makes room for this many more nodes, and for one more visited state.
    #[inline]
    fn make_room<O>(&mut self, cx: &Context<P, O>, nodes: usize) -> Result<(), Stop> {
        let result = self.reserve(&cx.problem, nodes);
        // Without cycles the visited set only saves work, so it can begin again.
        if result.is_err() && self.visited.is_some() && cx.problem.is_acyclic() {
            self.visited = Some(ParetoSet::new(cx.budget.reservation()));
            return self.reserve(&cx.problem, nodes);
        }
        result
    }

    #[inline]
    fn reserve(&mut self, problem: &P, nodes: usize) -> Result<(), Stop> {
        let len = self.stack.len() + self.path.len();
        if len + nodes > self.capacity {
            let capacity = len + nodes + len / 8 + 16;
            let states = self.stack.iter().chain(&self.path).map(|node| &node.state);
            let heap_bytes: usize = states.map(|state| allocated_bytes(problem, state)).sum();
            // The incumbent holds a copy of a path.
            let each = size_of::<Node<P>>() + size_of::<P::State>() + 2 * heap_bytes / len.max(1);
            self.memory.resize(capacity * each)?;
            self.capacity = capacity;
        }
        self.visited.as_mut().map_or(Ok(()), |visited| visited.reserve(problem, 1))
    }
}
