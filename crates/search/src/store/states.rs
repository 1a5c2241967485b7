//! A store of states alone: a shard of a parallel search, or the layers of an exploration.

use super::Store;
use super::id::Id;
use super::parents::{NoParents, Parents};
use super::visited::{Key, Marked};
use crate::cost::Cost;
use crate::error::Error;
use crate::memory::{Reservation, allocated_bytes};
use crate::problem::Problem;

pub(crate) type States<P> = Store<P, NoParents>;

impl<P: Problem, L: Parents<P::Cost>> Store<P, L> {
    /// An empty store with the same keys as this one, which must not be dense.
    pub(crate) fn new_shard(&self, memory: Reservation) -> States<P> {
        Store::with_visited(self.visited.new_shard(), memory)
    }
}

impl<P: Problem> States<P> {
    pub(crate) fn has_visited_set(&self) -> bool {
        !self.visited.is_off()
    }

    /// A state's key, and which of this many shards it belongs to. Without a visited set any will do,
    /// and `turn` chooses one.
    #[inline(always)]
    pub(crate) fn route(&self, state: &P::State, shards: usize, turn: u32) -> (Key, usize) {
        match self.visited.hash(state) {
            Some(key) => (key, key.shard(shards)),
            None => (Key::default(), turn as usize % shards),
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        self.visited.prefetch(key);
    }

    /// Stores a state, and says whether it was new. There must be room for it.
    #[inline(always)]
    pub(crate) fn insert(&mut self, problem: &P, state: P::State, key: Key) -> Result<bool, Error> {
        let is_new = matches!(self.mark_visited_if(&state, key, |_, _| false)?, Marked::New(_));
        if is_new {
            self.push_state(problem, state);
        }
        Ok(is_new)
    }

    #[inline(always)]
    pub(super) fn push_state(&mut self, problem: &P, state: P::State) {
        self.push(problem, state, None, P::Cost::ZERO);
    }

    /// Forgets the first `count` states, so that the ids of the others fall by that much. An array
    /// over all states still remembers them.
    pub(crate) fn forget_first(&mut self, problem: &P, count: Id) {
        let forgotten = self.states.drain(..count as usize);
        self.heap_bytes -= forgotten.map(|state| allocated_bytes(problem, &state)).sum::<usize>();
        self.visited.refill(&self.states);
    }
}
