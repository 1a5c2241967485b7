//! The nodes of a sharded breadth-first search, in the order in which one thread would add them.

use std::ops::Range;

use crate::cost::Cost;
use crate::store::{Id, LevelOrder, Parents};

/// Where a node's state is: its id in its shard, above the bits of the shard's number.
#[derive(Clone, Copy, Default)]
pub(super) struct Location(u32);

impl Location {
    /// The number of bits that the numbers of this many shards take.
    pub(super) fn bits(shards: usize) -> u32 {
        shards.next_power_of_two().ilog2()
    }

    #[inline]
    pub(super) fn new(shard: usize, id: Id, bits: u32) -> Self {
        Self(id << bits | shard as u32)
    }

    #[inline]
    pub(super) fn shard_and_id(self, bits: u32) -> (usize, Id) {
        ((self.0 & ((1 << bits) - 1)) as usize, self.0 >> bits)
    }
}

/// Consecutive nodes. Threads build one each, so that none has to join them.
pub(super) struct Block<C> {
    /// The id of its first node, once it is in the queue.
    first: Id,
    /// The parents are counted from this id.
    first_parent: Id,
    locations: Vec<Location>,
    parents: LevelOrder<C>,
}

impl<C: Cost> Block<C> {
    pub(super) fn new(first_parent: Id) -> Self {
        Self { first: 0, first_parent, locations: Vec::new(), parents: LevelOrder::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.locations.len()
    }

    pub(super) fn reserve(&mut self, extra: usize) {
        self.locations.reserve_exact(extra);
    }

    #[inline]
    pub(super) fn push(&mut self, location: Location, parent: Option<Id>, g: C) {
        self.locations.push(location);
        self.parents.push(parent.map(|id| id - self.first_parent), g);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.locations[..]) + self.parents.bytes()
    }
}

pub(super) struct Queue<C> {
    blocks: Vec<Block<C>>,
    bytes: usize,
}

/// A block with fewer nodes than this is extended, so that narrow layers do not take one each.
const SMALL_BLOCK: usize = 1024;

impl<C: Cost> Queue<C> {
    pub(super) fn new() -> Self {
        Self { blocks: Vec::new(), bytes: 0 }
    }

    pub(super) fn len(&self) -> Id {
        self.blocks.last().map_or(0, |block| block.first + block.len() as Id)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn push(&mut self, block: Block<C>) {
        if block.len() > 0 {
            self.bytes += block.bytes();
            self.blocks.push(Block { first: self.len(), ..block });
        }
    }

    /// Takes the last block out if it is small, to be extended and pushed again.
    pub(super) fn pop_small(&mut self) -> Option<Block<C>> {
        let block = self.blocks.pop_if(|block| block.len() < SMALL_BLOCK)?;
        self.bytes -= block.bytes();
        Some(block)
    }

    /// Each of these nodes' location, its parent's, and its g.
    pub(super) fn nodes(
        &self,
        ids: Range<Id>,
    ) -> impl Iterator<Item = (Location, Option<Location>, C)> {
        let blocks = self.blocks[self.block_of(ids.start)..].iter();
        blocks.take_while(move |block| block.first < ids.end).flat_map(move |block| {
            let own = ids.start.saturating_sub(block.first)
                ..(ids.end - block.first).min(block.len() as Id);
            // Parents come in order too, so their block only ever moves on.
            let mut parents_block = &self.blocks[self.block_of(block.first_parent)..];
            own.clone().zip(block.parents.parents_from(own.start)).map(move |(id, parent)| {
                let parent = parent.map(|parent| {
                    let parent = block.first_parent + parent;
                    while parent - parents_block[0].first >= parents_block[0].len() as Id {
                        parents_block = &parents_block[1..];
                    }
                    parents_block[0].locations[(parent - parents_block[0].first) as usize]
                });
                (block.locations[id as usize], parent, block.parents.g(id))
            })
        })
    }

    /// A node's location, parent and g.
    pub(super) fn node(&self, id: Id) -> (Location, Option<Id>, C) {
        let block = &self.blocks[self.block_of(id)];
        let own = id - block.first;
        let parent = block.parents.parent(own).map(|parent| block.first_parent + parent);
        (block.locations[own as usize], parent, block.parents.g(own))
    }

    fn block_of(&self, id: Id) -> usize {
        self.blocks.partition_point(|block| block.first <= id) - 1
    }
}
