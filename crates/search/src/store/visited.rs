//! The visited set: which states the store already holds.

use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;
use prefetch_index::prefetch_index;

use super::bits::BitSet;
use super::id::Id;
use super::table::Table;
use crate::error::Error;
use crate::outcome::Stop;
use crate::problem::Problem;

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

/// The result of marking a state as visited.
pub(crate) enum Marked {
    /// The state is new, and its node gets this id.
    New(Id),
    /// The state was reached more cheaply than by node `old`, which node `id` replaces.
    Improved { id: Id, old: Id },
    /// The state is a duplicate, and gets no node.
    Seen,
}

impl Marked {
    /// The new node and the one that it replaces, unless the state gets no node.
    #[inline(always)]
    pub(crate) fn ids(&self) -> Option<(Id, Option<Id>)> {
        match *self {
            Self::New(id) => Some((id, None)),
            Self::Improved { id, old } => Some((id, Some(old))),
            Self::Seen => None,
        }
    }
}

/// Where a state belongs in one visited set: its hash, or its number. It is computed once for each
/// child, and is only valid once the store has grown for the first time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Key(u64);

impl Key {
    /// A table looks at a hash's highest bits, so its lowest choose among several tables.
    #[inline(always)]
    pub(super) fn shard(self, shards: usize) -> usize {
        (usize::from(self.0 as u16) * shards) >> 16
    }
}

/// An array over all states is not worth having beyond this size, even with no memory limit.
const MAX_DENSE_BYTES: usize = 1 << 30;

pub(super) struct VisitedSet {
    duplicates: Duplicates,
    index: Index,
    hasher: DefaultHashBuilder,
    /// Nodes whose state has since been reached more cheaply, and which are no longer in the index.
    replaced: BitSet,
    is_shard: bool,
}

enum Index {
    Off,
    /// Ids only: the states themselves are in the store.
    Hashed(Table),
    /// A bit for each numbered state, and how many states there are.
    Bits(BitSet, usize),
    /// For each numbered state, its node's id plus one, or 0.
    Ids(Vec<Id>),
}

/// Below this capacity a table stays in the cache, and prefetching is wasted work.
const CACHED_CAPACITY: usize = 1 << 16;

/// The hasher alone leaves patterns in the hashes of similar states, which linear probing turns
/// into long runs, so the bits are mixed once more.
#[inline(always)]
pub(super) fn mix(hash: u64) -> u64 {
    hash.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[inline(always)]
fn hash_of(hasher: &DefaultHashBuilder, state: &impl Hash) -> u64 {
    mix(hasher.hash_one(state))
}

impl VisitedSet {
    pub(super) fn new(duplicates: Duplicates) -> Self {
        let index = match duplicates {
            Duplicates::Keep => Index::Off,
            _ => Index::Hashed(Table::default()),
        };
        Self {
            duplicates,
            index,
            hasher: Default::default(),
            replaced: BitSet::default(),
            is_shard: false,
        }
    }

    /// An empty set that gives the same keys, and is never an array.
    pub(super) fn new_shard(&self) -> Self {
        Self { hasher: self.hasher.clone(), is_shard: true, ..Self::new(self.duplicates) }
    }

    pub(super) fn is_off(&self) -> bool {
        matches!(self.index, Index::Off)
    }

    pub(super) fn is_dense(&self) -> bool {
        matches!(self.index, Index::Bits(..) | Index::Ids(_))
    }

    /// The state's key, if the set is a hash table.
    #[inline(always)]
    pub(super) fn hash(&self, state: &impl Hash) -> Option<Key> {
        matches!(self.index, Index::Hashed(_)).then(|| Key(hash_of(&self.hasher, state)))
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) {
        if let Index::Hashed(table) = &self.index {
            table.prefetch(key.0);
        }
    }

    #[inline]
    pub(super) fn exceeds_cache(&self) -> bool {
        matches!(&self.index, Index::Hashed(table) if table.capacity() > CACHED_CAPACITY)
    }

    /// Gives a state's key, and starts to bring its place in the index into the cache.
    #[inline(always)]
    pub(super) fn prefetch_key<P: Problem>(&self, problem: &P, state: &P::State) -> Key {
        Key(match &self.index {
            Index::Off => 0,
            Index::Hashed(table) => {
                let hash = hash_of(&self.hasher, state);
                table.prefetch(hash);
                hash
            }
            Index::Bits(..) => problem.number(state) as u64,
            Index::Ids(ids) => {
                let number = problem.number(state);
                prefetch_index(ids, number);
                number as u64
            }
        })
    }

    /// The node that probably has this key, judged without reading any state.
    #[inline(always)]
    pub(super) fn likely_id(&self, key: Key) -> Option<Id> {
        let Index::Hashed(table) = &self.index else { return None };
        Some(table.likely_id(key.0))
    }

    /// Records that `state` will be the next of `states`, unless it is known and not `is_better`
    /// than the node that holds it.
    #[inline(always)]
    pub(super) fn mark<S: Eq>(
        &mut self,
        states: &[S],
        state: &S,
        Key(key): Key,
        is_better: impl FnOnce(Id) -> bool,
    ) -> Result<Marked, Error> {
        let id = states.len() as Id;
        let improves = |old| self.duplicates == Duplicates::Improve && is_better(old);
        let old = match &mut self.index {
            Index::Off => return Ok(Marked::New(id)),
            Index::Hashed(table) => {
                let probe = table.find(key, |old| states[old as usize] == *state);
                let old = probe.id;
                if old.is_some_and(|old| !improves(old)) {
                    return Ok(Marked::Seen);
                }
                table.put(probe, key, id);
                let Some(old) = old else { return Ok(Marked::New(id)) };
                old
            }
            Index::Bits(bits, count) => {
                return match key as usize {
                    number if number >= *count => Err(Error::NumberOutOfRange),
                    number if bits.insert(number) => Ok(Marked::New(id)),
                    _ => Ok(Marked::Seen),
                };
            }
            Index::Ids(ids) => {
                let slot = ids.get_mut(key as usize).ok_or(Error::NumberOutOfRange)?;
                let old = slot.checked_sub(1);
                if old.is_some_and(|old| !improves(old)) {
                    return Ok(Marked::Seen);
                }
                *slot = id + 1;
                return Ok(old.map_or(Marked::New(id), |old| Marked::Improved { id, old }));
            }
        };
        self.replaced.insert(old as usize);
        Ok(Marked::Improved { id, old })
    }

    #[inline]
    pub(super) fn find<P: Problem>(
        &self,
        problem: &P,
        states: &[P::State],
        state: &P::State,
    ) -> Option<Id> {
        match &self.index {
            Index::Hashed(table) if !states.is_empty() => {
                table.find(hash_of(&self.hasher, state), |id| states[id as usize] == *state).id
            }
            Index::Ids(ids) => ids.get(problem.number(state))?.checked_sub(1),
            _ => None,
        }
    }

    pub(super) fn contains<P: Problem>(
        &self,
        problem: &P,
        states: &[P::State],
        state: &P::State,
    ) -> bool {
        match &self.index {
            Index::Bits(bits, _) => bits.contains(problem.number(state)),
            _ => self.find(problem, states, state).is_some(),
        }
    }

    /// How many nodes fit before the index must grow, if it ever must.
    pub(super) fn capacity(&self) -> Option<usize> {
        match &self.index {
            Index::Hashed(table) => Some(table.capacity()),
            _ => None,
        }
    }

    /// The bytes in use once there is room for `nodes` nodes.
    pub(super) fn bytes_for(&self, nodes: usize) -> usize {
        self.replaced.bytes().saturating_add(match &self.index {
            Index::Off => 0,
            Index::Hashed(table) => Table::bytes_for(table.capacity().max(nodes)),
            Index::Bits(bits, _) => bits.bytes(),
            Index::Ids(ids) => size_of_val(&ids[..]),
        })
    }

    /// Makes room for `nodes` nodes in all.
    pub(super) fn reserve<S: Hash>(&mut self, states: &[S], nodes: usize) -> Result<(), Stop> {
        if let Index::Hashed(table) = &mut self.index
            && nodes > table.capacity()
        {
            table.reset(nodes).map_err(|_| Stop::MemoryLimit)?;
            self.fill(states);
        }
        Ok(())
    }

    /// Makes a hash table hold exactly these states.
    pub(super) fn refill<S: Hash>(&mut self, states: &[S]) {
        if let Index::Hashed(table) = &mut self.index {
            table.clear();
            self.fill(states);
        }
    }

    fn fill<S: Hash>(&mut self, states: &[S]) {
        if let Index::Hashed(table) = &mut self.index {
            let kept = states.iter().enumerate().filter(|&(id, _)| !self.replaced.contains(id));
            table.fill(kept.map(|(id, state)| (id as Id, hash_of(&self.hasher, state))));
        }
    }

    /// Replaces an unused hash table with an array over all states, if the puzzle numbers them and
    /// `fits` allows the array's bytes.
    pub(super) fn prefer_dense<P: Problem>(
        &mut self,
        problem: &P,
        fits: impl FnOnce(usize) -> bool,
    ) {
        let (Some(0), Some(count)) = (self.capacity(), problem.state_count()) else { return };
        let needs_ids = self.duplicates != Duplicates::Skip;
        let bytes = if needs_ids { count.saturating_mul(size_of::<Id>()) } else { count / 8 };
        if !self.is_shard && bytes <= MAX_DENSE_BYTES && fits(bytes) {
            self.index = if needs_ids {
                Index::Ids(vec![0; count])
            } else {
                Index::Bits(BitSet::with_len(count), count)
            };
        }
    }
}
