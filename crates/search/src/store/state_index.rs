//! Numbers states in the order in which they are first seen.

use super::Store;
use super::id::Id;
use super::parents::NoParents;
use super::visited::{Duplicates, Key};
use crate::error::Error;
use crate::memory::Reservation;
use crate::problem::Problem;

pub(crate) struct StateIndex<P: Problem>(Store<P, NoParents>);

impl<P: Problem> StateIndex<P> {
    pub(crate) fn new(memory: Reservation) -> Self {
        Self(Store::new(Duplicates::Improve, memory))
    }

    #[inline]
    pub(crate) fn state(&self, id: Id) -> &P::State {
        self.0.state(id)
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Replaces `keys` with those of `states`, and prefetches what inserting them will read. There must
    /// be room for them.
    #[inline]
    pub(crate) fn prefetch_keys(&self, problem: &P, states: &[P::State], keys: &mut Vec<Key>) {
        keys.clear();
        keys.extend(states.iter().map(|state| self.0.prefetch_key(problem, state)));
        self.0.prefetch_matches(keys.iter().copied());
    }

    /// Makes room for `states` more, and for the data beside them, as [`Store::grow_with`] does.
    #[inline]
    pub(crate) fn reserve(
        &mut self,
        problem: &P,
        states: usize,
        other: &mut Reservation,
        other_bytes: usize,
    ) -> Result<(), Error> {
        if self.0.has_room_for(states) {
            return Ok(());
        }
        self.0.grow_with(problem, states, other, other_bytes).map_err(Error::Stopped)
    }

    /// The state's id, and whether it is new. There must be room for it.
    #[inline]
    pub(crate) fn insert(&mut self, problem: &P, state: P::State) -> Result<(Id, bool), Error> {
        self.insert_at(problem, self.0.prefetch_key(problem, &state), state)
    }

    /// As [`insert`](Self::insert), for a state whose key is known.
    #[inline(always)]
    pub(crate) fn insert_at(
        &mut self,
        problem: &P,
        key: Key,
        state: P::State,
    ) -> Result<(Id, bool), Error> {
        let mut known = None;
        self.0.mark_visited_if(&state, key, |id, _| {
            known = Some(id);
            false
        })?;
        if known.is_none() {
            self.0.push_state(problem, state);
        }
        Ok((known.unwrap_or(self.0.len() as Id - 1), known.is_none()))
    }
}
