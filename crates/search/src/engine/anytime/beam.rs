//! Complete anytime beam search (Zhang, 1998): beam searches of width 1, 2, 4 and so on, until one
//! discards no node that could beat the best solution.

use std::cmp::Reverse;

use super::ancestors::{Ancestors, NO_PARENT};
use super::incumbent::{Child, Costs, Incumbent, Pruning};
use super::parallel::{ExpandInParallel, RestOfLayer, SpeculativeChildren};
use crate::budget::Budget;
use crate::cost::Cost;
use crate::engine::algorithm::{Algorithm, Status};
use crate::engine::context::Context;
use crate::error::Error;
use crate::event::{Event, Fate, Observer, Rank};
use crate::frontier::Entry;
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{Id, Member, ParetoSet};
use crate::workers::Parallel;

/// A pass may go this many times as deep as it is wide, so that it ends in an infinite space too.
const DEPTH_FOR_WIDTH: usize = 256;

pub(crate) struct AnytimeBeam<P: Problem> {
    /// 0 before the first pass.
    width: usize,
    depth: usize,
    /// The rest of this depth, the best node last.
    layer: Vec<Node<P>>,
    next_layer: ParetoSet<P, Link<P::Cost>>,
    ancestors: Ancestors<P>,
    /// The states that this pass has selected, unless no state can recur at a later depth.
    visited: Option<ParetoSet<P, ()>>,
    /// The node selected last, and whether it is still to be expanded.
    current: Option<Selected<P::Cost>>,
    pending: bool,
    next_id: Id,
    children: Vec<Child<P>>,
    /// The best f among the nodes that this pass has discarded.
    best_discarded: Option<P::Cost>,
    /// The best node that was discarded from the next layer. A worse one need not be stored.
    cutoff: Option<Entry>,
    /// No solution is better than this.
    bound: Option<P::Cost>,
    incumbent: Incumbent<P>,
    parallel: Option<Parallel<ExpandInParallel<P>>>,
    speculative: SpeculativeChildren<P>,
    memory: Reservation,
}

type Node<P> = Member<P, Link<<P as Problem>::Cost>>;

/// A node's costs and its id.
type Selected<C> = (Costs<C>, Id);

struct Link<C> {
    f: C,
    /// The parent's index among the ancestors.
    parent: Id,
    id: Id,
}

#[inline]
fn order<P: Problem>(node: &Node<P>) -> Entry {
    Costs { g: node.g, f: node.data.f }.order(node.data.id)
}

impl<P: Problem> Algorithm<P> for AnytimeBeam<P> {
    #[inline]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        while !self.pending {
            if self.layer.is_empty() && !self.begin_layer(cx)? {
                return self.incumbent.finish(cx);
            }
            let Some((costs, id)) = self.select(cx)? else { continue };
            let (_, state) = self.ancestors.last().expect("a node was selected");
            if self.incumbent.is_beaten_by(costs.g) && cx.is_goal(state) {
                let status =
                    self.incumbent.improve(cx, id, Path::new(self.ancestors.last_path(), costs.g));
                // A profit can still grow beyond a goal.
                self.pending = self.incumbent.is_beaten_by(costs.f);
                return Ok(status);
            }
        }
        cx.check_limits()?;
        let generated = self.expand(cx);
        self.add_children(cx, generated)?;
        if self.next_layer.len() >= 2 * self.width.max(32) {
            self.narrow_next_layer(cx);
        }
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
        let current =
            || self.current.map(|(costs, _)| Path::new(self.ancestors.last_path(), costs.g));
        self.incumbent.path().cloned().or_else(current)
    }

    fn has_incumbent(&self) -> bool {
        self.incumbent.path().is_some()
    }

    fn bound(&self) -> Option<P::Cost> {
        self.incumbent.bound(self.bound.into_iter())
    }
}

impl<P: Problem> AnytimeBeam<P> {
    pub(in crate::engine) fn new(
        keeps_visited: bool,
        budget: &Budget,
        parallel: Option<Parallel<ExpandInParallel<P>>>,
    ) -> Self {
        Self {
            width: 0,
            depth: 0,
            layer: Vec::new(),
            next_layer: ParetoSet::new(budget.reservation()),
            ancestors: Ancestors::new(),
            visited: keeps_visited.then(|| ParetoSet::new(budget.reservation())),
            current: None,
            pending: false,
            next_id: 0,
            children: Vec::new(),
            best_discarded: None,
            cutoff: None,
            bound: None,
            incumbent: Incumbent::new(),
            parallel,
            speculative: SpeculativeChildren::new(budget.reservation()),
            memory: budget.reservation(),
        }
    }

    /// Goes one depth further, or begins the next pass. The result is false if the search is over.
    fn begin_layer<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<bool, Error> {
        // A cancelled expansion may have left children out, and must not raise the bound.
        cx.check_complete()?;
        self.narrow_next_layer(cx);
        if self.width > 0 {
            // Any better solution lies beyond a node that waits or was discarded.
            let open = self.next_layer.iter().map(|node| node.data.f).chain(self.best_discarded);
            if let Some(bound) = self.incumbent.bound(open)
                && self.bound.is_none_or(|old| bound.rank() > old.rank())
            {
                self.bound = Some(bound);
            }
        }
        if self.next_layer.len() == 0 {
            let may_improve = self.best_discarded.is_some()
                && self.bound.is_some_and(|f| self.incumbent.is_beaten_by(f));
            if self.width > 0 && !may_improve {
                return Ok(false);
            }
            self.begin_pass(cx)?;
            return self.begin_layer(cx);
        }
        let nodes = self.next_layer.len();
        let layer_bytes = nodes.max(self.layer.capacity()) * size_of::<Node<P>>()
            + self.next_layer.heap_bytes()
            + nodes * size_of::<(Entry, usize)>();
        self.memory
            .resize(layer_bytes + self.ancestors.bytes_with(nodes))
            .map_err(Error::Stopped)?;
        self.layer.try_reserve_exact(nodes).map_err(|_| Error::Stopped(Stop::MemoryLimit))?;
        self.next_layer.move_to(&mut self.layer);
        self.layer.sort_by_cached_key(|node| Reverse(order(node)));
        (self.depth, self.cutoff) = (self.depth + 1, None);
        self.speculative.begin_layer(nodes);
        if self.ancestors.has_garbage() {
            let parents = self.layer.iter_mut().map(|node| &mut node.data.parent);
            self.ancestors.collect_garbage(&cx.problem, parents);
            self.current = None;
        }
        Ok(true)
    }

    #[cold]
    fn begin_pass<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<(), Error> {
        self.next_layer.reserve(&cx.problem, cx.starts.len()).map_err(Error::Stopped)?;
        self.width = self.width.saturating_mul(2).max(1);
        (self.depth, self.current, self.best_discarded, self.cutoff) = (0, None, None, None);
        self.ancestors = Ancestors::new();
        if let Some(visited) = &mut self.visited {
            visited.clear();
        }
        cx.notify(Event::Widen { width: self.width });
        self.children.extend(Child::starts(cx));
        self.add_children(cx, 0)
    }

    /// Discards what does not fit in the beam.
    fn narrow_next_layer<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>) {
        let is_too_deep =
            !cx.problem.is_acyclic() && self.depth > self.width.saturating_mul(DEPTH_FOR_WIDTH);
        let count = if is_too_deep { 0 } else { self.width };
        let Context { problem, observer, .. } = cx;
        self.next_layer.keep_first(problem, count, order, |node| {
            keep_best(&mut self.best_discarded, node.data.f);
            self.cutoff = Some(self.cutoff.map_or(order(node), |cutoff| cutoff.min(order(node))));
            if O::ACTIVE {
                observer.observe(Event::Drop { id: node.data.id as usize });
            }
        });
    }

    /// Takes the best node of the layer, unless that can no longer lead to a better solution.
    #[inline]
    fn select<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Option<Selected<P::Cost>>, Error> {
        if let Some(visited) = &mut self.visited {
            visited.reserve(&cx.problem, 1).map_err(Error::Stopped)?;
        }
        let Some(Member { state, g, data: Link { f, parent, id }, .. }) = self.layer.pop() else {
            return Ok(None);
        };
        let is_new = |visited: &mut ParetoSet<P, ()>| {
            visited.insert(&cx.problem, (state.clone(), g, ()), |()| {}).is_ok()
        };
        if !self.incumbent.is_beaten_by(f) || !self.visited.as_mut().is_none_or(is_new) {
            cx.notify(Event::Drop { id: id as usize });
            return Ok(None);
        }
        cx.notify_selected(id as usize, &state, g);
        self.ancestors.push(&cx.problem, state, parent);
        (self.current, self.pending) = (Some((Costs { g, f }, id)), true);
        Ok(self.current)
    }

    /// Puts the current node's children in `self.children`, and gives their number. Some that are of no
    /// use may be left out.
    #[inline]
    fn expand<O>(&mut self, cx: &mut Context<P, O>) -> usize {
        let (Some((_, state)), Some((_, id))) = (self.ancestors.last(), self.current) else {
            unreachable!("a node was selected")
        };
        if let Some(generated) = self.speculative.take(id, &mut self.children) {
            return generated;
        }
        let problem = &cx.problem;
        problem
            .expand(state, &mut |child, cost| self.children.push(Child::new(problem, child, cost)));
        if let Some(Parallel { threads, run }) = self.parallel
            && self.speculative.is_promising
        {
            let open =
                self.layer.iter().rev().filter(|node| self.incumbent.is_beaten_by(node.data.f));
            let allowed =
                cx.budget.nodes_left(cx.stats.expanded + 1).try_into().unwrap_or(usize::MAX);
            let nodes = &mut open.map(|node| (node.data.id, &node.state, node.g)).take(allowed);
            let to_beat = self.incumbent.path().map(Path::cost);
            run(
                &mut self.speculative,
                RestOfLayer { problem, nodes, to_beat, budget: &cx.budget, threads },
            );
            cx.budget.check_clock_next();
        }
        self.children.len()
    }

    /// Offers `self.children` to the next layer. They are the current node's, or else the starts.
    #[inline]
    fn add_children<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        generated: usize,
    ) -> Result<(), Error> {
        let mut children = std::mem::take(&mut self.children);
        self.next_layer.reserve(&cx.problem, children.len()).map_err(Error::Stopped)?;
        let parent_g = self.current.map_or(P::Cost::ZERO, |(costs, _)| costs.g);
        if self.current.is_some() {
            cx.count_expansion(generated);
        }
        for child in children.drain(..) {
            match self.incumbent.prune(&child, parent_g)? {
                Pruning::Kept(costs) => self.add_child(cx, child.state, costs),
                Pruning::Pruned(g, fate) => {
                    cx.notify_generated(self.parent_id(), &child.state, g, fate)
                }
            }
        }
        (self.children, self.pending) = (children, false);
        let waiting = self.layer.len() + self.next_layer.len();
        cx.stats.record_sizes(
            waiting,
            waiting + self.visited.as_ref().map_or(self.ancestors.len(), ParetoSet::len),
        );
        Ok(())
    }

    #[inline]
    fn add_child<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
        state: P::State,
        costs: Costs<P::Cost>,
    ) {
        let (Costs { g, f }, id) = (costs, self.next_id);
        if let Some(fate) =
            self.visited.as_ref().and_then(|set| set.fate_of(&cx.problem, &state, g))
        {
            return cx.notify_generated(self.parent_id(), &state, g, fate);
        }
        self.next_id = id.wrapping_add(1);
        let (copy, mut dropped) = (O::ACTIVE.then(|| state.clone()), Vec::new());
        let mut note_dropped = |id: Id| {
            if O::ACTIVE {
                dropped.push(id as usize);
            }
        };
        let inserted = if self.cutoff.is_some_and(|cutoff| cutoff < costs.order(id)) {
            keep_best(&mut self.best_discarded, f);
            note_dropped(id);
            Ok(())
        } else {
            let parent = match (self.current, self.ancestors.last()) {
                (Some(_), Some((index, _))) => index,
                _ => NO_PARENT,
            };
            self.next_layer
                .insert(&cx.problem, (state, g, Link { f, parent, id }), |old| note_dropped(old.id))
        };
        if let Some(state) = &copy {
            let rank = Rank(self.depth as u64, costs.order(id).0);
            let fate =
                inserted.err().unwrap_or(Fate::Added { id: id as usize, rank, improves: None });
            cx.notify_generated(self.parent_id(), state, g, fate);
            for id in dropped {
                cx.notify(Event::Drop { id });
            }
        }
    }

    fn parent_id(&self) -> Option<usize> {
        self.current.map(|(_, id)| id as usize)
    }
}

#[inline]
fn keep_best<C: Cost>(best: &mut Option<C>, cost: C) {
    if best.is_none_or(|best| cost.rank() < best.rank()) {
        *best = Some(cost);
    }
}
