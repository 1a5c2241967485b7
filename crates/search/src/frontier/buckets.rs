//! A priority queue for small integers, in constant time and four bytes a node.

use super::entry::Entry;
use crate::store::Id;

/// A queue for each pair of f and h below 256.
#[derive(Default)]
pub(super) struct Buckets(BucketArray<BucketArray<Fifo>>);

/// A bucket for each key. All those below `lowest` are empty.
#[derive(Default)]
struct BucketArray<T> {
    slots: Vec<T>,
    lowest: usize,
}

impl<T: Default> BucketArray<T> {
    #[inline]
    fn slot(&mut self, key: u8) -> &mut T {
        let key = usize::from(key);
        if key >= self.slots.len() {
            self.slots.resize_with(key + 1, T::default);
        }
        self.lowest = self.lowest.min(key);
        &mut self.slots[key]
    }

    /// Calls `take` on the buckets from the lowest key up, until one gives an id.
    #[inline]
    fn take_lowest(&mut self, take: impl Fn(&mut T) -> Option<Id>) -> Option<Id> {
        loop {
            if let Some(id) = take(self.slots.get_mut(self.lowest)?) {
                return Some(id);
            }
            self.lowest += 1;
        }
    }
}

/// A first-in, first-out queue. Unlike a ring buffer, this never touches capacity that it does not need.
#[derive(Default)]
struct Fifo {
    ids: Vec<Id>,
    taken: usize,
}

impl Fifo {
    /// A drained queue keeps no more memory than this many ids take.
    const KEPT: usize = 64;

    #[inline]
    fn pop(&mut self) -> Option<Id> {
        let id = *self.ids.get(self.taken)?;
        self.taken += 1;
        if self.taken == self.ids.len() {
            self.taken = 0;
            self.ids.clear();
            self.ids.shrink_to(Self::KEPT);
        }
        Some(id)
    }
}

impl Buckets {
    pub(super) const MAX_F: u64 = u8::MAX as u64;

    /// Adds a node if its f and h are small integers, and says whether they are.
    #[inline(always)]
    pub(super) fn try_push(&mut self, f: u64, h: f32, id: Id) -> bool {
        let fits = f <= Self::MAX_F && f32::from(h as u8) == h;
        if fits {
            self.0.slot(f as u8).slot(h as u8).ids.push(id);
        }
        fits
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Id> {
        self.0.take_lowest(|by_h| by_h.take_lowest(Fifo::pop))
    }

    /// The node that is a few places back in the queue that was popped last.
    #[inline]
    pub(super) fn upcoming(&self) -> Option<Id> {
        let by_h = self.0.slots.get(self.0.lowest)?;
        let fifo = by_h.slots.get(by_h.lowest)?;
        fifo.ids.get(fifo.taken + 2).copied()
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<Entry> {
        let id = self
            .0
            .take_lowest(|by_h| by_h.take_lowest(|fifo| fifo.ids.get(fifo.taken).copied()))?;
        let f = self.0.lowest;
        Some(Entry::new(f as u64, self.0.slots[f].lowest as f32, id))
    }

    pub(super) fn into_entries(self) -> impl Iterator<Item = Entry> {
        self.0.slots.into_iter().zip(0..).flat_map(|(by_h, f)| {
            by_h.slots.into_iter().enumerate().flat_map(move |(h, fifo)| {
                fifo.ids.into_iter().skip(fifo.taken).map(move |id| Entry::new(f, h as f32, id))
            })
        })
    }

    pub(super) fn bytes(&self) -> usize {
        let queues = self.0.slots.iter().flat_map(|by_h| &by_h.slots);
        let used = queues.filter(|fifo| fifo.ids.capacity() > 0);
        used.map(|fifo| size_of_val(fifo) + size_of_val(&fifo.ids[..])).sum()
    }
}
