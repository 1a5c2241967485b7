//! A hash table of node ids, with open addressing.
//!
//! A large search spends most of its time on cache misses, and a look-up in hashbrown has three in
//! a row: a control byte, an id and a state. Here one word holds both the tag and the id, and the
//! words for many states can be prefetched together. The table can also take any size, so its last
//! growth can use whatever a memory limit has left.

use std::collections::TryReserveError;

use prefetch_index::prefetch_index;
use wide::u32x8;

use super::id::Id;

/// With this many look-ups prefetched together, the first has arrived when the last is asked for.
pub(crate) const BATCH: usize = 64;

const SLOTS: usize = 8;

#[derive(Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    id_mask: u32,
    capacity: usize,
}

/// Slots that are compared all at once, so that the length of a probe costs no mispredicted branch.
/// Each is 0, or has an id plus one in the bits of `id_mask` and a part of its hash in the others.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u32; SLOTS]);

impl Bucket {
    /// A bit for each slot that has `value` in the bits of `mask`.
    #[inline(always)]
    fn matches(&self, mask: u32, value: u32) -> u32 {
        (u32x8::from_array(self.0) & u32x8::splat(mask))
            .simd_eq(u32x8::splat(value & mask))
            .to_bitmask()
    }
}

/// Where a look-up ended: at the node with that state, or where that node would go.
pub(super) struct Probe {
    bucket: usize,
    slot: usize,
    pub(super) id: Option<Id>,
}

impl Table {
    /// The bytes of a table for this many ids. A third of it stays empty, to keep probes short.
    pub(super) fn bytes_for(capacity: usize) -> usize {
        (capacity.saturating_add(capacity / 2) / SLOTS + 1).saturating_mul(size_of::<Bucket>())
    }

    /// The table takes the ids below this.
    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// Empties the table and gives it a larger capacity or, if that fails, leaves it as it was.
    ///
    /// The caller fills it again from the states, so two tables are never in use at once.
    pub(super) fn reset(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        let (mut buckets, len) = (Vec::new(), Self::bytes_for(capacity) / size_of::<Bucket>());
        buckets.try_reserve_exact(len)?;
        self.buckets = buckets;
        self.buckets.resize(len, Bucket::default());
        self.id_mask = u32::MAX >> (capacity as u32).leading_zeros();
        self.capacity = capacity;
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// Adds ids, with their hashes, whose states are all different and not yet in the table.
    pub(super) fn fill(&mut self, entries: impl Iterator<Item = (Id, u64)>) {
        // Each entry waits here for a while after its bucket was prefetched.
        let mut waiting = [None; BATCH / 2];
        let padding = std::iter::repeat_n(None, BATCH / 2);
        for (index, entry) in entries.map(Some).chain(padding).enumerate() {
            if let Some((_, hash)) = entry {
                self.prefetch(hash);
            }
            if let Some((id, hash)) = std::mem::replace(&mut waiting[index % (BATCH / 2)], entry) {
                self.put(self.find(hash, |_| false), hash, id);
            }
        }
    }

    /// Starts to bring the bucket for this hash into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch_index(&self.buckets, self.home(hash));
    }

    /// The first id in this hash's bucket whose tag agrees, and otherwise 0, without a branch.
    #[inline(always)]
    pub(super) fn likely_id(&self, hash: u64) -> Id {
        let bucket = &self.buckets[self.home(hash)];
        let matches = bucket.matches(!self.id_mask, hash as u32);
        let word = bucket.0[matches.trailing_zeros() as usize % SLOTS];
        std::hint::select_unpredictable(matches != 0, word & self.id_mask, 0).saturating_sub(1)
    }

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, is_same: impl Fn(Id) -> bool) -> Probe {
        let mut bucket = self.home(hash);
        loop {
            let words = &self.buckets[bucket];
            let empty = words.matches(u32::MAX, 0);
            let mut matches = words.matches(!self.id_mask, hash as u32) & !empty;
            while matches != 0 {
                let slot = matches.trailing_zeros() as usize % SLOTS;
                let id = (words.0[slot] & self.id_mask) - 1;
                if is_same(id) {
                    return Probe { bucket, slot, id: Some(id) };
                }
                matches &= matches - 1;
            }
            if empty != 0 {
                return Probe { bucket, slot: empty.trailing_zeros() as usize, id: None };
            }
            bucket = if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 };
        }
    }

    /// Puts `id` where the look-up of `hash` has just ended.
    #[inline(always)]
    pub(super) fn put(&mut self, probe: Probe, hash: u64, id: Id) {
        debug_assert!((id as usize) < self.capacity);
        self.buckets[probe.bucket].0[probe.slot % SLOTS] = hash as u32 & !self.id_mask | (id + 1);
    }

    /// The hash's high bits choose the bucket, which leaves the low ones for the tag.
    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}
