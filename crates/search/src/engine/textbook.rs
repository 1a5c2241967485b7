//! The textbook loop. DFS, BFS, best-first, uniform-cost, A* and beam search are all this one loop,
//! and differ only in their [`Frontier`].

use super::ahead::Ahead;
use super::{Algorithm, Context, Halt};
use crate::cost::add;
use crate::frontier::Frontier;
use crate::store::{Admission, BitSet, Duplicates, Id, Store};
use crate::{Cost, Event, Fate, Observer, Path, Problem};

pub(crate) struct Textbook<P: Problem, F: Frontier<P::Cost>> {
    store: Store<P, F::Lineage>,
    frontier: F,
    /// The children of the node being expanded, with the cost of the move to each.
    children: Vec<(P::State, P::Cost)>,
    ahead: Box<Ahead<P>>,
    /// The node selected last, or the goal found last.
    current: Option<Id>,
    /// A node whose expansion was put off by a halt.
    interrupted: Option<Id>,
    /// Nodes below this id have been tested on arrival.
    tested: Id,
    /// The nodes whose state has been found as a goal, where a state can be reopened.
    goals: Option<BitSet>,
}

impl<P: Problem, F: Frontier<P::Cost>> Algorithm<P> for Textbook<P, F> {
    #[inline(always)]
    fn step<O: Observer<P::State, P::Cost>>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt> {
        if self.store.len() == 0 {
            self.add_starts(cx)?;
        }
        if F::TESTS_ON_ARRIVAL {
            self.test_arrivals(cx)?;
        }
        let node = match self.interrupted {
            Some(node) => node,
            None => {
                // Take the next node from the frontier; if there is none, the search has failed.
                let node = self.select(cx)?;
                // If it is a goal, the search has succeeded.
                if !F::TESTS_ON_ARRIVAL {
                    self.test(cx, node)?;
                }
                node
            }
        };
        // Otherwise expand it, and add to the frontier those children that are worth a visit.
        cx.check_limits()?;
        self.expand(cx, node)
    }

    fn goal(&self) -> (&P::State, P::Cost) {
        let id = self.current.expect("a goal was just found");
        (self.store.state(id), self.store.g(id))
    }

    fn goal_path(&self) -> Path<P::State, P::Cost> {
        self.store.path(self.current.expect("a goal was just found"))
    }

    fn partial_path(&self) -> Option<Path<P::State, P::Cost>> {
        self.frontier.most_promising().or(self.current).map(|id| self.store.path(id))
    }
}

impl<P: Problem, F: Frontier<P::Cost>> Textbook<P, F> {
    pub(super) fn new(frontier: F, duplicates: Duplicates) -> Self {
        Self {
            store: Store::new(duplicates),
            frontier,
            children: Vec::new(),
            ahead: Box::new(Ahead::new()),
            current: None,
            interrupted: None,
            tested: 0,
            goals: (duplicates == Duplicates::Improve).then(BitSet::default),
        }
    }

    #[cold]
    fn add_starts<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        self.children.extend(cx.starts.iter().map(|start| (start.clone(), P::Cost::ZERO)));
        self.add_children(cx, None)
    }

    #[inline(always)]
    fn select<O>(&mut self, cx: &mut Context<P, O>) -> Result<Id, Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        let next = self.frontier.pop(|id| cx.tell(Event::Drop { id: id as usize }));
        let node = next.ok_or(F::INCOMPLETE.map_or(Halt::Exhausted, Halt::Stopped))?;
        if let Some(finished) = self.frontier.finished_from() {
            self.store.release_from(&cx.problem, finished);
        }
        (self.current, self.interrupted) = (Some(node), Some(node));
        if O::ACTIVE {
            cx.tell_selected(node as usize, self.store.state(node), self.store.g(node), false);
        }
        Ok(node)
    }

    /// Halts if the node is a goal that has not been found before.
    #[inline(always)]
    fn test<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        if !cx.is_goal(self.store.state(node))
            || self.goals.as_mut().is_some_and(|goals| !goals.insert(node as usize))
        {
            return Ok(());
        }
        self.current = Some(node);
        cx.tell(Event::Goal { id: node as usize, meets: None });
        Err(Halt::Goal)
    }

    #[inline(always)]
    fn test_arrivals<O>(&mut self, cx: &mut Context<P, O>) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        while (self.tested as usize) < self.store.len() {
            self.tested += 1;
            self.test(cx, self.tested - 1)?;
        }
        Ok(())
    }

    /// Adds a node's children. The three ways of doing so differ only in speed.
    #[inline(always)]
    fn expand<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        let Self { store, frontier, children, ahead, .. } = self;
        if F::IS_STACK && store.can_expand_in_place() {
            return self.expand_in_place(cx, node);
        }
        if let Some(end) = frontier.queue_end().filter(|_| store.is_beyond_cache()) {
            let allowed = cx.budget.limits().nodes.map_or(u64::MAX, |all| all - cx.stats.expanded);
            let end = node + u64::from(end - node).min(allowed) as Id;
            ahead.expand(&cx.problem, store, node..end, children);
        } else {
            cx.problem.expand(store.state(node), &mut |child, cost| children.push((child, cost)));
            store.expect(children);
        }
        self.add_children(cx, Some(node))
    }

    /// With no visited set every child is kept, so each can go straight to its place in the store.
    #[inline(always)]
    fn expand_in_place<O>(&mut self, cx: &mut Context<P, O>, node: Id) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        let children = self.store.expand_in_place(&cx.problem, node)?;
        cx.stats.expanded += 1;
        cx.stats.generated += children.len() as u64;
        cx.tell(Event::Expand);
        // A stack takes a family as a whole, so only an observer needs them one by one.
        for id in children.clone().filter(|_| O::ACTIVE) {
            let (child, g) = (self.store.state(id), self.store.g(id));
            let rank = self.frontier.push(id, g, || cx.problem.heuristic(child))?;
            let fate = Fate::Added { id: id as usize, rank, improves: None };
            cx.tell_generated(Some(node as usize), child, g, false, fate);
        }
        self.end_expansion(cx, children.start);
        Ok(())
    }

    /// Moves `self.children` into the store and the frontier: all of them or, if memory is short,
    /// none, so that the expansion can be made again.
    #[inline(always)]
    fn add_children<O>(&mut self, cx: &mut Context<P, O>, parent: Option<Id>) -> Result<(), Halt>
    where
        O: Observer<P::State, P::Cost>,
    {
        let Self { store, frontier, children, goals, .. } = self;
        if !store.has_room_for(children.len()) {
            store
                .grow(&cx.problem, children.len(), &mut cx.budget, frontier.bytes(), 0)
                .inspect_err(|_| children.clear())?;
        }
        if parent.is_some() {
            cx.stats.expanded += 1;
            cx.stats.generated += children.len() as u64;
            cx.tell(Event::Expand);
        }
        let parent_g = parent.map_or(P::Cost::ZERO, |parent| store.g(parent));
        let first = store.len() as Id;
        for (child, cost) in children.drain(..) {
            let g = add(parent_g, cost)?;
            let (id, improves) = match store.admit(&cx.problem, &child, g)? {
                Admission::New(id) => (id, None),
                Admission::Improved { id, old } => {
                    frontier.remove(old);
                    if let Some(goals) = goals.as_mut().filter(|goals| goals.contains(old as usize))
                    {
                        goals.insert(id as usize);
                    }
                    (id, Some(old as usize))
                }
                Admission::Seen => {
                    cx.tell_generated(parent.map(|id| id as usize), &child, g, false, Fate::Seen);
                    continue;
                }
            };
            let rank = frontier.push(id, g, || cx.problem.heuristic(&child))?;
            let fate = Fate::Added { id: id as usize, rank, improves };
            cx.tell_generated(parent.map(|id| id as usize), &child, g, false, fate);
            store.push(&cx.problem, child, parent, g);
        }
        self.end_expansion(cx, first);
        Ok(())
    }

    #[inline(always)]
    fn end_expansion<O>(&mut self, cx: &mut Context<P, O>, first_child: Id)
    where
        O: Observer<P::State, P::Cost>,
    {
        self.frontier.end_siblings(first_child..self.store.len() as Id);
        cx.note_sizes(self.frontier.len(), self.store.len());
        self.interrupted = None;
    }
}
