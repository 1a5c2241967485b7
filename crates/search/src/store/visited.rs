//! The visited set: which states the store already holds.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Admission, BitSet, Id};
use crate::{Error, Problem, Stop};

/// What to do with a state that is reached again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Duplicates {
    /// Keep it: there is no visited set.
    Keep,
    /// Skip it.
    Skip,
    /// Skip it, and be able to say which node holds it.
    Locate,
    /// Skip it, unless the new path is cheaper.
    Improve,
}

/// An array over all states is not worth having beyond this size, even with no memory limit.
const MAX_DENSE_BYTES: usize = 1 << 30;

pub(super) struct Visited {
    duplicates: Duplicates,
    index: Index,
    hasher: DefaultHashBuilder,
    /// Nodes whose state has since been reached more cheaply, and which the index has let go.
    replaced: BitSet,
}

enum Index {
    Off,
    /// Ids only: the states themselves are in the store.
    Hashed(HashTable<Id>),
    /// A bit for each numbered state, and how many states there are.
    Marks(BitSet, usize),
    /// For each numbered state, its node's id plus one, or 0.
    Slots(Vec<Id>),
}

impl Visited {
    pub(super) fn new(duplicates: Duplicates) -> Self {
        let index = match duplicates {
            Duplicates::Keep => Index::Off,
            _ => Index::Hashed(HashTable::new()),
        };
        Self { duplicates, index, hasher: Default::default(), replaced: BitSet::default() }
    }

    #[inline]
    pub(super) fn is_off(&self) -> bool {
        matches!(self.index, Index::Off)
    }

    /// Records that `state` will be the next of `states`, unless it is known and not `is_better`
    /// than the node that holds it.
    #[inline(always)]
    pub(super) fn enter<P: Problem>(
        &mut self,
        problem: &P,
        states: &[P::State],
        state: &P::State,
        is_better: impl FnOnce(Id) -> bool,
    ) -> Result<Admission, Error> {
        let id = states.len() as Id;
        let improves = |old| self.duplicates == Duplicates::Improve && is_better(old);
        let old = match &mut self.index {
            Index::Off => return Ok(Admission::New(id)),
            Index::Hashed(table) => {
                let hash = self.hasher.hash_one(state);
                let is_same = |&old: &Id| states[old as usize] == *state;
                match table.entry(hash, is_same, |&id| self.hasher.hash_one(&states[id as usize])) {
                    Entry::Vacant(slot) => {
                        slot.insert(id);
                        return Ok(Admission::New(id));
                    }
                    Entry::Occupied(mut slot) => match improves(*slot.get()) {
                        true => std::mem::replace(slot.get_mut(), id),
                        false => return Ok(Admission::Seen),
                    },
                }
            }
            Index::Marks(marks, count) => {
                return match problem.number(state) {
                    number if number >= *count => Err(Error::NumberOutOfRange),
                    number if marks.insert(number) => Ok(Admission::New(id)),
                    _ => Ok(Admission::Seen),
                };
            }
            Index::Slots(slots) => {
                let slot = slots.get_mut(problem.number(state)).ok_or(Error::NumberOutOfRange)?;
                let old = slot.checked_sub(1);
                if old.is_some_and(|old| !improves(old)) {
                    return Ok(Admission::Seen);
                }
                *slot = id + 1;
                return Ok(old.map_or(Admission::New(id), |old| Admission::Improved { id, old }));
            }
        };
        self.replaced.insert(old as usize);
        Ok(Admission::Improved { id, old })
    }

    #[inline]
    pub(super) fn find<P: Problem>(
        &self,
        problem: &P,
        states: &[P::State],
        state: &P::State,
    ) -> Option<Id> {
        match &self.index {
            Index::Hashed(table) => table
                .find(self.hasher.hash_one(state), |&id| states[id as usize] == *state)
                .copied(),
            Index::Slots(slots) => slots.get(problem.number(state))?.checked_sub(1),
            Index::Off | Index::Marks(..) => None,
        }
    }

    /// How many nodes fit before the index must grow, if it ever must.
    pub(super) fn capacity(&self) -> Option<usize> {
        match &self.index {
            Index::Hashed(table) => Some(table.capacity()),
            _ => None,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.replaced.bytes()
            + match &self.index {
                Index::Off => 0,
                Index::Hashed(table) => table.allocation_size(),
                Index::Marks(marks, _) => marks.bytes(),
                Index::Slots(slots) => size_of_val(&slots[..]),
            }
    }

    /// Makes room for `nodes` nodes in all, if `permit` allows the bytes that this takes.
    pub(super) fn reserve<P: Problem>(
        &mut self,
        problem: &P,
        states: &[P::State],
        nodes: usize,
        mut permit: impl FnMut(usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if self.capacity().is_none_or(|capacity| nodes <= capacity) {
            return permit(self.bytes());
        }
        if states.is_empty()
            && let Some(dense) = self.dense_index(problem, &mut permit)
        {
            self.index = dense;
            return Ok(());
        }
        // A bucket is an id and a control byte, and hashbrown fills seven in eight.
        let buckets = (nodes * 8 / 7).next_power_of_two();
        permit(self.replaced.bytes() + buckets * (size_of::<Id>() + 1))?;
        let mut table = HashTable::new();
        let hash = |&id: &Id| self.hasher.hash_one(&states[id as usize]);
        table.try_reserve(nodes, hash).map_err(|_| Stop::MemoryLimit)?;
        // The old table is freed before the new one is filled, from the states themselves: they
        // are then read in order, and the two tables never take up memory together.
        self.index = Index::Off;
        for id in (0..states.len() as Id).filter(|&id| !self.replaced.contains(id as usize)) {
            table.insert_unique(hash(&id), id, hash);
        }
        self.index = Index::Hashed(table);
        Ok(())
    }

    /// An array over all states, if the puzzle numbers them and the array is affordable.
    fn dense_index<P: Problem>(
        &self,
        problem: &P,
        mut permit: impl FnMut(usize) -> Result<(), Stop>,
    ) -> Option<Index> {
        let count = problem.state_count()?;
        let mut affordable = |bytes| bytes <= MAX_DENSE_BYTES && permit(bytes).is_ok();
        match self.duplicates {
            Duplicates::Skip => {
                affordable(count / 8).then(|| Index::Marks(BitSet::with_len(count), count))
            }
            _ => affordable(count.checked_mul(size_of::<Id>())?)
                .then(|| Index::Slots(vec![0; count])),
        }
    }
}
