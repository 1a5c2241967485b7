//! A priority queue that is fastest when the lowest f never falls, as under a consistent heuristic
//! (Ahuja, Mehlhorn, Orlin and Tarjan, 1990).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::entry::Entry;

/// Entries above `floor` wait unsorted, in a bucket for the highest bit in which their f differs
/// from it. A lower bucket therefore has only lower values of f.
#[derive(Default)]
pub(super) struct RadixHeap {
    floor: u64,
    /// The entries that had f = `floor` when it was last raised, the best one last.
    sorted: Vec<Entry>,
    /// The entries that were pushed since, and are not above `floor`.
    late: BinaryHeap<Reverse<Entry>>,
    buckets: Vec<Vec<Entry>>,
    /// A bit for each bucket that is not empty.
    occupied: u64,
}

/// An emptied bucket keeps no more memory than this many entries take.
const KEPT: usize = 1024;

impl RadixHeap {
    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        if entry.f() <= self.floor {
            self.late.push(Reverse(entry));
        } else {
            self.push_to_bucket(entry);
        }
    }

    #[inline]
    pub(super) fn peek(&mut self) -> Option<Entry> {
        if self.sorted.is_empty() && self.late.is_empty() {
            self.raise_floor();
        }
        let late = self.late.peek().map(|entry| entry.0);
        match (self.sorted.last().copied(), late) {
            (Some(sorted), Some(late)) => Some(sorted.min(late)),
            (sorted, late) => sorted.or(late),
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Entry> {
        let next = self.peek()?;
        if self.sorted.pop_if(|last| *last == next).is_none() {
            self.late.pop();
        }
        Some(next)
    }

    pub(super) fn bytes(&self) -> usize {
        let waiting: usize = self.buckets.iter().map(Vec::len).sum();
        (self.sorted.len() + self.late.len() + waiting) * size_of::<Entry>()
    }

    #[inline]
    fn push_to_bucket(&mut self, entry: Entry) {
        let bit = (entry.f() ^ self.floor).ilog2() as usize;
        if bit >= self.buckets.len() {
            self.buckets.resize_with(bit + 1, Vec::new);
        }
        self.buckets[bit].push(entry);
        self.occupied |= 1 << bit;
    }

    /// Raises `floor` to the lowest f, and shares out the bucket that holds it.
    fn raise_floor(&mut self) {
        let bit = self.occupied.trailing_zeros() as usize;
        let Some(bucket) = self.buckets.get_mut(bit) else { return };
        let mut entries = std::mem::take(bucket);
        self.occupied &= !(1 << bit);
        self.floor = entries.iter().map(|entry| entry.f()).fold(u64::MAX, u64::min);
        self.sorted.shrink_to(KEPT);
        while let Some(entry) = entries.pop() {
            if entry.f() == self.floor {
                self.sorted.push(entry);
            } else {
                self.push_to_bucket(entry);
            }
            // Shrinking on the way keeps a large bucket from being in memory twice.
            if entries.len().is_multiple_of(16 * KEPT) {
                entries.shrink_to(KEPT);
            }
        }
        self.buckets[bit] = entries;
        self.sorted.sort_unstable_by_key(|&entry| Reverse(entry));
    }
}
