//! The explored tree: every node stored once, in the order in which it was added.

mod bits;
mod lineage;
mod visited;

use std::mem::size_of;

pub(crate) use bits::BitSet;
pub(crate) use lineage::{AnyOrder, LevelOrder, Lineage};
pub(crate) use visited::Duplicates;
use visited::Visited;

use crate::{Budget, Error, Path, Problem, Stop};

/// A node's place in a [`Store`].
pub(crate) type Id = u32;

/// What the allocator adds to a heap block, roughly.
const ALLOCATION_OVERHEAD: usize = 16;

/// The heap memory that `state` costs.
#[inline]
pub(crate) fn heap_cost<P: Problem>(problem: &P, state: &P::State) -> usize {
    match problem.heap_bytes(state) {
        0 => 0,
        bytes => bytes + ALLOCATION_OVERHEAD,
    }
}

/// The capacity that follows `len`: small steps, so that the memory limit can be used to the full.
pub(crate) fn next_capacity(len: usize, extra: usize) -> usize {
    len + extra.max(len / 8).max(len.min(256)).max(16)
}

/// What [`Store::admit`] did with a node.
pub(crate) enum Admission {
    New(Id),
    Improved { id: Id, old: Id },
    Seen,
}

/// The nodes of a search, with the visited set over them.
pub(crate) struct Store<P: Problem, L> {
    states: Vec<P::State>,
    lineage: L,
    visited: Visited,
    /// How many nodes fit in the memory that the budget has granted.
    room: usize,
    heap_bytes: usize,
}

impl<P: Problem, L: Lineage<P::Cost>> Store<P, L> {
    pub(crate) fn new(duplicates: Duplicates) -> Self {
        let visited = Visited::new(duplicates);
        Self { states: Vec::new(), lineage: L::default(), visited, room: 0, heap_bytes: 0 }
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
        self.lineage.g(id)
    }

    pub(crate) fn path(&self, id: Id) -> Path<P::State, P::Cost> {
        let ancestry = std::iter::successors(Some(id), |&id| self.lineage.parent(id));
        let mut states: Vec<_> = ancestry.map(|id| self.state(id).clone()).collect();
        states.reverse();
        Path::new(states, self.g(id))
    }

    /// The node that holds `state`. Only for a store made with [`Duplicates::Locate`].
    #[inline]
    pub(crate) fn find(&self, problem: &P, state: &P::State) -> Option<Id> {
        self.visited.find(problem, &self.states, state)
    }

    /// Decides whether a node is stored: not if its state is known and its path no better. Room must
    /// have been made, and an accepted node must be [`push`](Self::push)ed next.
    #[inline(always)]
    pub(crate) fn admit(
        &mut self,
        problem: &P,
        state: &P::State,
        g: P::Cost,
    ) -> Result<Admission, Error> {
        let lineage = &self.lineage;
        self.visited
            .enter(problem, &self.states, state, |old| crate::cost::is_cheaper(g, lineage.g(old)))
    }

    /// Stores the node that [`admit`](Self::admit) has just accepted.
    #[inline(always)]
    pub(crate) fn push(&mut self, problem: &P, state: P::State, parent: Option<Id>, g: P::Cost) {
        self.heap_bytes += heap_cost(problem, &state);
        self.states.push(state);
        self.lineage.push(parent, g);
    }

    /// Forgets the nodes from `len` on, if no visited set needs them.
    #[inline]
    pub(crate) fn release_from(&mut self, problem: &P, len: Id) {
        if self.visited.is_off() {
            let released = &self.states[len as usize..];
            self.heap_bytes -=
                released.iter().map(|state| heap_cost(problem, state)).sum::<usize>();
            self.states.truncate(len as usize);
            self.lineage.truncate(len);
        }
    }

    #[inline]
    pub(crate) fn has_room_for(&self, nodes: usize) -> bool {
        self.len() + nodes <= self.room
    }

    /// The bytes in use, room not yet filled included.
    pub(crate) fn bytes(&self) -> usize {
        self.node_bytes(self.room, 0) + self.visited.bytes()
    }

    /// The bytes that `nodes` nodes take, if they are like the present ones. `beside` is what the
    /// caller keeps about the present ones, which grows with them.
    fn node_bytes(&self, nodes: usize, beside: usize) -> usize {
        let growing = (self.heap_bytes + self.lineage.bytes() + beside) as f64;
        let growth = nodes as f64 / self.len().max(1) as f64;
        nodes * size_of::<P::State>() + (growing * growth) as usize
    }

    /// Makes room for at least `nodes` more, asking the budget before anything is allocated.
    /// `beside` bytes grow in step with the nodes, and `apart` bytes do not.
    #[cold]
    pub(crate) fn grow(
        &mut self,
        problem: &P,
        nodes: usize,
        budget: &mut Budget,
        beside: usize,
        apart: usize,
    ) -> Result<(), Stop> {
        let needed = self.len() + nodes;
        let mut room = next_capacity(self.len(), nodes).min(Id::MAX as usize);
        // Fill the hash table before doubling it.
        if let Some(capacity) = self.visited.capacity().filter(|&capacity| capacity >= needed) {
            room = room.min(capacity);
        }
        if room < needed {
            return Err(Stop::MemoryLimit);
        }
        let others = self.node_bytes(room, beside) + apart;
        self.visited.reserve(problem, &self.states, room, |bytes| {
            budget.hold(others.saturating_add(bytes))
        })?;
        let extra = room - self.len();
        self.states.try_reserve_exact(extra).map_err(|_| Stop::MemoryLimit)?;
        self.lineage.try_reserve(extra).map_err(|_| Stop::MemoryLimit)?;
        self.room = room;
        Ok(())
    }
}
