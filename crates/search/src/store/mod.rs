//! The explored tree: every node stored once, in the order in which it was added.

mod bits;
mod growth;
mod id;
mod parents;
mod pareto;
mod state_index;
mod states;
mod table;
mod visited;

pub(crate) use bits::BitSet;
pub(crate) use id::Id;
pub(crate) use parents::{AnyOrder, LevelOrder, Parents};
pub(crate) use pareto::{Member, ParetoSet};
use prefetch_index::prefetch_index;
pub(crate) use state_index::StateIndex;
pub(crate) use states::States;
pub(crate) use table::BATCH;
use visited::VisitedSet;
pub(crate) use visited::{Duplicates, Key, Marked};

use crate::cost::is_cheaper;
use crate::error::Error;
use crate::memory::{Reservation, allocated_bytes};
use crate::path::Path;
use crate::problem::Problem;

/// The nodes of a search, with the visited set over them.
/// The alignment keeps the shards of a parallel search on cache lines of their own.
#[repr(align(128))]
pub(crate) struct Store<P: Problem, L> {
    states: Vec<P::State>,
    parents: L,
    visited: VisitedSet,
    /// How many nodes fit in the reservation.
    capacity: usize,
    /// What the states own on the heap, and how much of that is reserved.
    heap_bytes: usize,
    heap_capacity: usize,
    memory: Reservation,
}

impl<P: Problem, L: Parents<P::Cost>> Store<P, L> {
    pub(crate) fn new(duplicates: Duplicates, memory: Reservation) -> Self {
        Self::with_visited(VisitedSet::new(duplicates), memory)
    }

    fn with_visited(visited: VisitedSet, memory: Reservation) -> Self {
        Self {
            states: Vec::new(),
            parents: L::default(),
            visited,
            capacity: 0,
            heap_bytes: 0,
            heap_capacity: 0,
            memory,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub(crate) fn state(&self, id: Id) -> &P::State {
        &self.states[id as usize]
    }

    /// The cost of the path to a node.
    #[inline]
    pub(crate) fn g(&self, id: Id) -> P::Cost {
        self.parents.g(id)
    }

    pub(crate) fn parent(&self, id: Id) -> Option<Id> {
        self.parents.parent(id)
    }

    /// A node, its parent, and so on back to a start.
    fn ancestry(&self, id: Option<Id>) -> impl Iterator<Item = Id> {
        std::iter::successors(id, |&id| self.parents.parent(id))
    }

    pub(crate) fn path(&self, id: Id) -> Path<P::State, P::Cost> {
        let mut states: Vec<_> = self.ancestry(Some(id)).map(|id| self.state(id).clone()).collect();
        states.reverse();
        Path::new(states, self.g(id))
    }

    /// The node that holds `state`. Only for a store made with `Locate` or `Improve`.
    #[inline]
    pub(crate) fn find(&self, problem: &P, state: &P::State) -> Option<Id> {
        self.visited.find(problem, &self.states, state)
    }

    /// Whether the visited set holds `state`.
    pub(crate) fn has_visited(&self, problem: &P, state: &P::State) -> bool {
        self.visited.contains(problem, &self.states, state)
    }

    /// Whether the visited set is an array over all states.
    pub(crate) fn is_dense(&self) -> bool {
        self.visited.is_dense()
    }

    /// Whether a look-up in the visited set is likely to miss the cache.
    #[inline]
    pub(crate) fn exceeds_cache(&self) -> bool {
        self.visited.exceeds_cache()
    }

    /// Gives a state's key, and prefetches its place in the visited set. Doing so for all children
    /// before any is marked lets their cache misses overlap.
    #[inline(always)]
    pub(crate) fn prefetch_key(&self, problem: &P, state: &P::State) -> Key {
        self.visited.prefetch_key(problem, state)
    }

    /// Prefetches the nodes that the states with these keys will be compared with. That is only worth
    /// its cost for a batch of about [`BATCH`] keys.
    #[inline]
    pub(crate) fn prefetch_matches(&self, keys: impl Iterator<Item = Key>) {
        if self.exceeds_cache() {
            for id in keys.filter_map(|key| self.visited.likely_id(key)) {
                self.prefetch_node(id);
            }
        }
    }

    /// Prefetches a node's state and cost.
    #[inline(always)]
    pub(crate) fn prefetch_node(&self, id: Id) {
        prefetch_index(&self.states, id as usize);
        self.parents.prefetch(id);
    }

    /// Marks `state` as visited at cost `g`. The store must have room for a node and, unless the
    /// result is [`Marked::Seen`], that node must be [`push`](Self::push)ed next.
    #[inline(always)]
    pub(crate) fn mark_visited(
        &mut self,
        state: &P::State,
        key: Key,
        g: P::Cost,
    ) -> Result<Marked, Error> {
        self.mark_visited_if(state, key, |_, old_g| is_cheaper(g, old_g))
    }

    /// As [`mark_visited`](Self::mark_visited). Under [`Duplicates::Improve`], `is_better` gets the
    /// node that already holds the state, if there is one, and its cost.
    #[inline(always)]
    pub(crate) fn mark_visited_if(
        &mut self,
        state: &P::State,
        key: Key,
        is_better: impl FnOnce(Id, P::Cost) -> bool,
    ) -> Result<Marked, Error> {
        let parents = &self.parents;
        self.visited.mark(&self.states, state, key, |old| is_better(old, parents.g(old)))
    }

    /// Stores the node that [`mark_visited`](Self::mark_visited) has just given an id.
    #[inline(always)]
    pub(crate) fn push(&mut self, problem: &P, state: P::State, parent: Option<Id>, g: P::Cost) {
        self.heap_bytes += allocated_bytes(problem, &state);
        self.states.push(state);
        self.parents.push(parent, g);
    }

    #[inline]
    pub(crate) fn has_room_for(&self, nodes: usize) -> bool {
        self.len() + nodes <= self.capacity && self.heap_bytes <= self.heap_capacity
    }
}
