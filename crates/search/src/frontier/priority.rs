//! The frontier of best-first search, uniform-cost search, A* and weighted A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::buckets::Buckets;
use super::{Entry, Frontier, Nearest};
use crate::cost::add;
use crate::store::{AnyOrder, BitSet, Id};
use crate::{Cost, Error, Rank, Strategy};

/// The lowest f first, where the strategy says what f is.
pub(crate) struct Priority {
    strategy: Strategy,
    /// The nodes whose f is small, which leave before any in the heap. If one of them has an h that
    /// is not a small integer, the heap takes them all over for good.
    buckets: Option<Buckets>,
    heap: BinaryHeap<Reverse<Entry>>,
    /// Nodes that have left or were removed. A removed node stays queued, and is passed over.
    gone: BitSet,
    len: usize,
    nearest: Nearest,
}

impl Priority {
    pub(crate) fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            buckets: Some(Buckets::default()),
            heap: BinaryHeap::new(),
            gone: BitSet::default(),
            len: 0,
            nearest: Nearest::default(),
        }
    }

    #[inline]
    fn f<C: Cost>(&self, g: C, h: C) -> Result<u64, Error> {
        Ok(match self.strategy {
            Strategy::BestFirst => add(C::ZERO, h)?.rank(),
            Strategy::WeightedAStar { weight } => add(g.to_f64(), weight * h.to_f64())?.rank(),
            _ => add(g, h)?.rank(),
        })
    }

    #[cold]
    fn move_to_heap(&mut self) {
        let waiting = self.buckets.take().into_iter().flat_map(Buckets::into_entries);
        self.heap.extend(waiting.map(Reverse));
    }
}

impl<C: Cost> Frontier<C> for Priority {
    type Lineage = AnyOrder<C>;

    #[inline(always)]
    fn push(&mut self, id: Id, g: C, h: impl FnOnce() -> C) -> Result<Rank, Error> {
        let is_informed = !matches!(self.strategy, Strategy::UniformCost);
        let h = if is_informed { h() } else { C::ZERO };
        let f = self.f(g, h)?;
        if is_informed {
            self.nearest.offer(id, h);
        }
        let tie = h.to_f64() as f32;
        let entry = Entry::new(f, tie, id);
        let buckets = self.buckets.as_mut().filter(|_| f <= Buckets::MAX_F);
        match buckets.map(|buckets| buckets.try_push(f, tie, id)) {
            Some(true) => {}
            Some(false) => {
                self.move_to_heap();
                self.heap.push(Reverse(entry));
            }
            None => self.heap.push(Reverse(entry)),
        }
        self.len += 1;
        Ok(Rank(0, entry.0))
    }

    #[inline]
    fn pop(&mut self, _: impl FnMut(Id)) -> Option<Id> {
        loop {
            let id = match self.buckets.as_mut().and_then(Buckets::pop) {
                Some(id) => id,
                None => self.heap.pop()?.0.id(),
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

    fn most_promising(&self) -> Option<Id> {
        self.nearest.id()
    }

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    fn bytes(&self) -> usize {
        let buckets = self.buckets.as_ref().map_or(0, Buckets::bytes);
        buckets + self.heap.len() * size_of::<Entry>() + self.gone.bytes()
    }
}
