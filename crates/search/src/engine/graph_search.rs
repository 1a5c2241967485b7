//! Graph search. DFS, BFS, best-first, uniform-cost, A* and beam search are all this one loop, and
//! differ only in their [`Frontier`]. For plain versions to learn from, see [`crate::reference`].

use super::algorithm::{Algorithm, Status};
use super::context::Context;
use super::prefetch::PrefetchBatch;
use crate::budget::Budget;
use crate::cost::{Cost, add, is_valid};
use crate::error::Error;
use crate::event::{Event, Fate, Observer};
use crate::frontier::Frontier;
use crate::memory::Reservation;
use crate::outcome::Stop;
use crate::path::Path;
use crate::problem::Problem;
use crate::store::{BitSet, Duplicates, Id, Key, ParetoSet, Store};

pub(crate) struct GraphSearch<P: Problem, F: Frontier<P::Cost>> {
    store: Store<P, F::Parents>,
    frontier: F,
    /// The children of the node being expanded, with the cost of the move to each.
    children: Vec<(P::State, P::Cost, Key)>,
    /// Made when a breadth-first search outgrows the cache.
    batch: Option<Box<PrefetchBatch<P>>>,
    /// The node selected last, or the goal found last.
    current: Option<Id>,
    /// A node that was selected but not yet expanded, because it was a goal or a limit was reached.
    pending: Option<Id>,
    /// Nodes below this id have had their goal test, if that is made on generation.
    tested: Id,
    /// The nodes whose state has been reported as a goal, so that reopening it does not report it
    /// again. `None` if states are never reopened.
    goals: Option<BitSet>,
    /// For a puzzle with dominance, this takes the place of the visited set.
    undominated: Option<Box<ParetoSet<P, Id>>>,
    /// What it means to run out of nodes, if not that there is no solution.
    failure: Option<Error>,
    frontier_memory: Reservation,
}

impl<P: Problem, F: Frontier<P::Cost>> Algorithm<P> for GraphSearch<P, F> {
    #[inline(always)]
    fn step<O: Observer<P::State, P::Cost>>(
        &mut self,
        cx: &mut Context<P, O>,
    ) -> Result<Status, Error> {
        if self.store.len() == 0 {
            self.add_starts(cx)?;
        }
        if F::TESTS_ON_GENERATION && self.test_generated(cx) {
            return Ok(Status::Goal);
        }
        let node = match self.pending {
            Some(node) => node,
            None => {
                // Take the next node from the frontier; if there is none, the search is over.
                let Some(node) = self.select(cx) else {
                    return self.failure.map_or(Ok(Status::Exhausted), Err);
                };
                // If it is a goal, the search has succeeded.
                if !F::TESTS_ON_GENERATION && self.test(cx, node) {
                    return Ok(Status::Goal);
                }
                node
            }
        };
        // Otherwise expand it, and add to the frontier the children that are not duplicates.
        cx.check_limits()?;
        self.expand(cx, node)?;
        Ok(Status::Running)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let id = self.current.expect("a goal was just found");
        (self.store.state(id), self.store.g(id))
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.store.path(self.current.expect("a goal was just found"))
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        self.frontier.lowest_h().or(self.current).map(|id| self.store.path(id))
    }
}

impl<P: Problem, F: Frontier<P::Cost>> GraphSearch<P, F> {
    pub(super) fn new(frontier: F, duplicates: Duplicates, budget: &Budget) -> Self {
        Self {
            store: Store::new(duplicates, budget.reservation()),
            frontier,
            children: Vec::new(),
            batch: None,
            current: None,
            pending: None,
            tested: 0,
            goals: (duplicates == Duplicates::Improve).then(BitSet::default),
            undominated: None,
            failure: F::INCOMPLETE.map(Error::Stopped),
            frontier_memory: budget.reservation(),
        }
    }

    pub(super) fn with_dominance(frontier: F, budget: &Budget) -> Self {
        let undominated = Some(Box::new(ParetoSet::new(budget.reservation())));
        Self { undominated, ..Self::new(frontier, Duplicates::Keep, budget) }
    }

    /// After a limit has stopped it: the nodes so far, and the one that is to be expanded next.
    pub(super) fn paused_at(&self) -> Option<(&Store<P, F::Parents>, Id)> {
        Some((&self.store, self.pending?))
    }

    #[cold]
    fn add_starts<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        self.make_room(&cx.problem, cx.starts.len()).map_err(Error::Stopped)?;
        for start in &cx.starts {
            let key = self.store.prefetch_key(&cx.problem, start);
            self.children.push((start.clone(), P::Cost::ZERO, key));
        }
        self.add_children(cx, None)
    }

    #[inline(always)]
    fn select<O>(&mut self, cx: &mut Context<P, O>) -> Option<Id>
    where
        O: Observer<P::State, P::Cost>,
    {
        let node = self.frontier.pop(|id| cx.notify(Event::Drop { id: id as usize }))?;
        if let Some(later) = self.frontier.upcoming() {
            self.store.prefetch_node(later);
        }
        (self.current, self.pending) = (Some(node), Some(node));
        if O::ACTIVE {
            cx.notify_selected(node as usize, self.store.state(node), self.store.g(node));
        }
        Some(node)
    }

    /// Whether the node is a goal that has not been found before. If so, it becomes `current`.
    #[inline(always)]
    fn test<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> bool
    where
        O: Observer<P::State, P::Cost>,
    {
        if !cx.is_goal(self.store.state(node))
            || self.goals.as_mut().is_some_and(|goals| !goals.insert(node as usize))
        {
            return false;
        }
        self.current = Some(node);
        cx.notify(Event::Goal { id: node as usize, meets: None });
        true
    }

    /// Tests the nodes that are still untested, up to the first goal. Returns whether it found one.
    #[inline(always)]
    fn test_generated<O>(&mut self, cx: &mut Context<P, O>) -> bool
    where
        O: Observer<P::State, P::Cost>,
    {
        while (self.tested as usize) < self.store.len() {
            self.tested += 1;
            if self.test(cx, self.tested - 1) {
                return true;
            }
        }
        false
    }

    /// Adds a node's children. The two ways of doing so differ only in speed.
    #[inline(always)]
    fn expand<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        let Self { store, frontier, children, batch, .. } = self;
        if let Some(end) = frontier.queue_end()
            && store.exceeds_cache()
        {
            let allowed = cx.budget.nodes_left(cx.stats.expanded);
            let end = node + u64::from(end - node).min(allowed) as Id;
            let batch = batch.get_or_insert_with(|| Box::new(PrefetchBatch::new()));
            batch.expand(&cx.problem, store, node..end, children);
        } else {
            cx.problem.expand(store.state(node), &mut |child, cost| {
                let key = store.prefetch_key(&cx.problem, &child);
                children.push((child, cost, key));
            });
        }
        self.add_children(cx, Some(node))
    }

    /// Moves `self.children` into the store and the frontier: all of them or, if memory is short,
    /// none, so that the expansion can be made again.
    #[inline(always)]
    fn add_children<O>(&mut self, cx: &mut Context<P, O>, parent: Option<Id>) -> Result<(), Error>
    where
        O: Observer<P::State, P::Cost>,
    {
        self.make_room(&cx.problem, self.children.len())
            .inspect_err(|_| self.children.clear())
            .map_err(Error::Stopped)?;
        let Self { store, frontier, children, goals, failure, undominated, .. } = self;
        if parent.is_some() {
            cx.count_expansion(children.len());
        }
        let (parent_id, first) = (parent.map(|id| id as usize), store.len() as Id);
        let parent_g = parent.map_or(P::Cost::ZERO, |parent| store.g(parent));
        for (child, cost, key) in children.drain(..) {
            let g = match add(parent_g, cost) {
                Ok(g) => g,
                Err(error) if !is_valid(cost) => return Err(error),
                Err(overflow) => {
                    let fate = if store.has_visited(&cx.problem, &child) {
                        Fate::Seen
                    } else if frontier.seeks_lowest_cost() {
                        // Any solution that is found costs less than one through this child.
                        *failure = Some(overflow);
                        Fate::BeyondBound
                    } else {
                        return Err(overflow);
                    };
                    cx.notify_generated(parent_id, &child, parent_g, fate);
                    continue;
                }
            };
            if F::CAN_REMOVE
                && let Some(set) = undominated
                && let Err(fate) =
                    Self::add_undominated(cx, set, frontier, (child.clone(), g, store.len() as Id))
            {
                cx.notify_generated(parent_id, &child, g, fate);
                continue;
            }
            let Some((id, old)) = store.mark_visited(&child, key, g)?.ids() else {
                cx.notify_generated(parent_id, &child, g, Fate::Seen);
                continue;
            };
            if let Some(old) = old {
                frontier.remove(old);
                if let Some(goals) = goals
                    && goals.contains(old as usize)
                {
                    goals.insert(id as usize);
                }
            }
            let fate = match frontier.push(id, g, || cx.problem.estimate(&child))? {
                Some(rank) => {
                    Fate::Added { id: id as usize, rank, improves: old.map(|old| old as usize) }
                }
                None => Fate::DeadEnd,
            };
            cx.notify_generated(parent_id, &child, g, fate);
            store.push(&cx.problem, child, parent, g);
        }
        frontier.end_siblings(first..store.len() as Id);
        cx.stats.record_sizes(frontier.len(), store.len());
        self.pending = None;
        Ok(())
    }

    #[inline(always)]
    fn make_room(&mut self, problem: &P, nodes: usize) -> Result<(), Stop> {
        let Self { store, frontier, undominated, frontier_memory, .. } = self;
        if F::CAN_REMOVE
            && let Some(set) = undominated
        {
            set.reserve(problem, nodes)?;
        }
        if store.has_room_for(nodes) {
            return Ok(());
        }
        store.grow_with(problem, nodes, frontier_memory, frontier.bytes())
    }

    /// Adds a node to `set` unless it is dominated, and takes those that it dominates off the frontier.
    fn add_undominated<O: Observer<P::State, P::Cost>>(
        cx: &mut Context<P, O>,
        set: &mut ParetoSet<P, Id>,
        frontier: &mut F,
        node: (P::State, P::Cost, Id),
    ) -> Result<(), Fate> {
        let Context { problem, observer, .. } = cx;
        set.insert(problem, node, |&old| {
            let waiting = frontier.len();
            frontier.remove(old);
            if O::ACTIVE && frontier.len() < waiting {
                observer.observe(Event::Drop { id: old as usize });
            }
        })
    }
}
