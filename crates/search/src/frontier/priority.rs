//! The frontier of best-first search, uniform-cost search, A* and weighted A*.

use std::marker::PhantomData;

use super::buckets::Buckets;
use super::entry::Entry;
use super::interface::Frontier;
use super::lowest_h::LowestH;
use super::radix_heap::RadixHeap;
use crate::cost::{Cost, add};
use crate::error::Error;
use crate::event::Rank;
use crate::store::{AnyOrder, BitSet, Id};
use crate::strategy::Strategy;

/// The lowest f first, where the strategy says what f is.
pub(crate) struct Priority<C> {
    strategy: Strategy,
    /// The nodes whose f is small, which leave before any in the heap. If one of them has an h that
    /// is not a small integer, they all move to the heap, and this is `None` from then on.
    buckets: Option<Buckets>,
    heap: RadixHeap,
    /// Nodes that have left or were removed. A removed node stays queued, and is passed over.
    gone: BitSet,
    len: usize,
    lowest_h: LowestH,
    cost: PhantomData<fn(C)>,
}

impl<C: Cost> Priority<C> {
    pub(crate) fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            buckets: Some(Buckets::default()),
            heap: RadixHeap::default(),
            gone: BitSet::default(),
            len: 0,
            lowest_h: LowestH::default(),
            cost: PhantomData,
        }
    }

    #[inline]
    fn f(&self, g: C, h: C) -> Result<u64, Error> {
        Ok(match self.strategy {
            Strategy::BestFirst => add(C::ZERO, h)?.rank(),
            Strategy::WeightedAStar { weight } => add(g.to_f64(), weight * h.to_f64())?.rank(),
            Strategy::BidirectionalAStar => {
                add(g, h)?.rank().max(g.checked_add(g).map_or(u64::MAX, Cost::rank))
            }
            _ => add(g, h)?.rank(),
        })
    }

    /// The node that would leave next.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<Entry> {
        loop {
            let in_buckets = self.buckets.as_mut().and_then(Buckets::peek);
            let next = in_buckets.or_else(|| self.heap.peek())?;
            if !self.gone.contains(next.id() as usize) {
                return Some(next);
            }
            if self.buckets.as_mut().and_then(Buckets::pop).is_none() {
                self.heap.pop();
            }
        }
    }

    #[cold]
    fn move_to_heap(&mut self) {
        if let Some(buckets) = self.buckets.take() {
            for entry in buckets.into_entries() {
                self.heap.push(entry);
            }
        }
    }
}

impl<C: Cost> Frontier<C> for Priority<C> {
    type Parents = AnyOrder<C>;

    const CAN_REMOVE: bool = true;

    #[inline(always)]
    fn push(&mut self, id: Id, g: C, h: impl FnOnce() -> Option<C>) -> Result<Option<Rank>, Error> {
        let is_informed = !matches!(self.strategy, Strategy::UniformCost);
        let Some(h) = (if is_informed { h() } else { Some(C::ZERO) }) else {
            self.gone.insert(id as usize);
            return Ok(None);
        };
        let f = self.f(g, h)?;
        if is_informed {
            self.lowest_h.offer(id, h);
        }
        let tie = h.to_f64() as f32;
        let entry = Entry::new(f, tie, id);
        match &mut self.buckets {
            Some(buckets) if f <= Buckets::MAX_F => {
                if !buckets.try_push(f, tie, id) {
                    self.move_to_heap();
                    self.heap.push(entry);
                }
            }
            _ => self.heap.push(entry),
        }
        self.len += 1;
        Ok(Some(Rank(0, entry.0)))
    }

    #[inline]
    fn pop(&mut self, _: impl FnMut(Id)) -> Option<Id> {
        loop {
            let id = match self.buckets.as_mut().and_then(Buckets::pop) {
                Some(id) => id,
                None => self.heap.pop()?.id(),
            };
            if self.gone.insert(id as usize) {
                self.len -= 1;
                return Some(id);
            }
        }
    }

    #[inline]
    fn remove(&mut self, id: Id) {
        self.len -= usize::from(self.gone.insert(id as usize));
    }

    #[inline]
    fn upcoming(&self) -> Option<Id> {
        self.buckets.as_ref()?.upcoming()
    }

    fn seeks_lowest_cost(&self) -> bool {
        self.strategy != Strategy::BestFirst
    }

    fn lowest_h(&self) -> Option<Id> {
        self.lowest_h.id()
    }

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    fn bytes(&self) -> usize {
        let buckets = self.buckets.as_ref().map_or(0, Buckets::bytes);
        // The first reservation is extrapolated from this, so even an empty frontier counts one node.
        (buckets + self.heap.bytes() + self.gone.bytes()).max(size_of::<Entry>())
    }
}
