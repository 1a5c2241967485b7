//! Each node's parent and path cost.

use std::collections::TryReserveError;

use prefetch_index::prefetch_index;

use super::bits::BitSet;
use super::id::Id;
use crate::cost::Cost;

/// The parents and path costs of nodes 0, 1, 2 and so on.
pub(crate) trait Parents<C>: Default {
    fn push(&mut self, parent: Option<Id>, g: C);
    fn parent(&self, id: Id) -> Option<Id>;
    fn g(&self, id: Id) -> C;
    fn bytes(&self) -> usize;

    fn prefetch(&self, _id: Id) {}

    fn try_reserve(&mut self, _extra: usize) -> Result<(), TryReserveError> {
        Ok(())
    }
}

/// Parents are stored plus one, so that a start's is 0.
#[inline]
fn encode(parent: Option<Id>) -> Id {
    parent.map_or(0, |id| id + 1)
}

/// For a store that only has to know which states it holds.
#[derive(Default)]
pub(crate) struct NoParents;

impl<C: Cost> Parents<C> for NoParents {
    fn push(&mut self, _: Option<Id>, _: C) {}

    fn parent(&self, _: Id) -> Option<Id> {
        None
    }

    fn g(&self, _: Id) -> C {
        C::ZERO
    }

    fn bytes(&self) -> usize {
        0
    }
}

/// A plain list, for nodes that are expanded in any order.
pub(crate) struct AnyOrder<C>(Vec<(Id, C)>);

impl<C> Default for AnyOrder<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Cost> Parents<C> for AnyOrder<C> {
    #[inline]
    fn push(&mut self, parent: Option<Id>, g: C) {
        self.0.push((encode(parent), g));
    }

    fn parent(&self, id: Id) -> Option<Id> {
        self.0[id as usize].0.checked_sub(1)
    }

    #[inline]
    fn g(&self, id: Id) -> C {
        self.0[id as usize].1
    }

    fn bytes(&self) -> usize {
        // The first reservation is extrapolated from this, so even an empty list counts one node.
        self.0.len().max(1) * size_of::<(Id, C)>()
    }

    #[inline(always)]
    fn prefetch(&self, id: Id) {
        prefetch_index(&self.0, id as usize);
    }

    fn try_reserve(&mut self, extra: usize) -> Result<(), TryReserveError> {
        self.0.try_reserve_exact(extra)
    }
}

/// About three bits a node, for nodes that are expanded in the order they were added.
///
/// Parent ids then never decrease, so `id + parent` strictly increases. A bit set of those sums
/// is therefore enough: a node's parent is the `id`th smallest sum, less `id`.
///
/// With moves of equal cost, g is the same for a whole level, so only its changes are kept.
pub(crate) struct LevelOrder<C> {
    len: Id,
    sums: BitSet,
    /// The sum of every `SAMPLE_SPACING`th node, to start counting from.
    samples: Vec<usize>,
    /// Where g changes, and to what.
    runs: Vec<(Id, C)>,
}

const SAMPLE_SPACING: Id = 64;

impl<C> Default for LevelOrder<C> {
    fn default() -> Self {
        Self { len: 0, sums: BitSet::default(), samples: Vec::new(), runs: Vec::new() }
    }
}

impl<C> LevelOrder<C> {
    /// The parents of node `first` and those after it, faster than one by one.
    #[inline]
    pub(crate) fn parents_from(&self, first: Id) -> impl Iterator<Item = Option<Id>> {
        let sample = self.samples[(first / SAMPLE_SPACING) as usize];
        let sums = self.sums.iter_from(sample).skip((first % SAMPLE_SPACING) as usize);
        sums.zip(first as usize..).map(|(sum, id)| ((sum - id) as Id).checked_sub(1))
    }
}

impl<C: Cost> Parents<C> for LevelOrder<C> {
    #[inline]
    fn push(&mut self, parent: Option<Id>, g: C) {
        let sum = self.len as usize + encode(parent) as usize;
        self.sums.insert(sum);
        if self.len.is_multiple_of(SAMPLE_SPACING) {
            self.samples.push(sum);
        }
        if self.runs.last().is_none_or(|&(_, last)| last != g) {
            self.runs.push((self.len, g));
        }
        self.len += 1;
    }

    fn parent(&self, id: Id) -> Option<Id> {
        let sample = self.samples[(id / SAMPLE_SPACING) as usize];
        let sum = self.sums.nth_from(sample, id % SAMPLE_SPACING)?;
        ((sum - id as usize) as Id).checked_sub(1)
    }

    #[inline]
    fn g(&self, id: Id) -> C {
        match self.runs[..] {
            // The node being expanded is usually in the level before the newest.
            [.., (first, g), (end, _)] if (first..end).contains(&id) => g,
            _ => self.runs[self.runs.partition_point(|&(first, _)| first <= id) - 1].1,
        }
    }

    fn bytes(&self) -> usize {
        self.sums.bytes() + size_of_val(&self.samples[..]) + size_of_val(&self.runs[..])
    }
}
