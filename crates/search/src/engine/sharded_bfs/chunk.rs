//! One thread's share of a batch: consecutive nodes of the queue, and their children.

use std::ops::Range;

use super::queue::{Block, Location, Queue};
use crate::budget::Budget;
use crate::cost::{add, is_valid};
use crate::error::Error;
use crate::memory::allocated_bytes;
use crate::problem::Problem;
use crate::store::{BATCH, BitSet, Id, Key, States};

/// The alignment keeps two threads from writing to one cache line.
#[repr(align(128))]
pub(super) struct Chunk<P: Problem> {
    /// The nodes that it is to expand.
    pub(super) nodes: Range<Id>,
    /// One for each node that it has expanded.
    pub(super) counts: Vec<Counts>,
    /// Each child's parent and g. A child is known by its index here.
    children: Vec<(Id, P::Cost)>,
    /// The children whose g overflows, which is an error only if they are new.
    overflows: Vec<u32>,
    /// One for each shard.
    pub(super) partitions: Vec<Partition<P::State>>,
    pub(super) heap_bytes: usize,
    locations: Vec<Location>,
    /// The new nodes, and the indices of the goals among them.
    pub(super) block: Block<P::Cost>,
    pub(super) goals: Vec<u32>,
    /// The first node whose children have a faulty cost.
    pub(super) failure: Option<(Id, Error)>,
}

/// How many children a node has, and how many of those are new.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub(super) generated: u32,
    pub(super) new: u32,
}

/// The children of one chunk that belong to one shard and, once they are inserted, which were new.
#[repr(align(128))]
pub(super) struct Partition<S> {
    pub(super) states: Vec<(S, Key, u32)>,
    /// The children that were new, the id that the first of them got, and those that are goals.
    new: Vec<u32>,
    first_id: Id,
    goals: Vec<u32>,
}

impl<P: Problem> Chunk<P> {
    /// The bytes that a child takes until it is stored.
    pub(super) const BYTES_PER_CHILD: usize =
        size_of::<(P::State, Key, u32)>() + size_of::<(Id, P::Cost)>() + 4 * size_of::<u32>();

    pub(super) fn new(shards: usize) -> Self {
        let partition =
            |_| Partition { states: Vec::new(), new: Vec::new(), first_id: 0, goals: Vec::new() };
        Self {
            nodes: 0..0,
            counts: Vec::new(),
            children: Vec::new(),
            overflows: Vec::new(),
            partitions: (0..shards).map(partition).collect(),
            heap_bytes: 0,
            locations: Vec::new(),
            block: Block::new(0),
            goals: Vec::new(),
            failure: None,
        }
    }

    pub(super) fn children(&self) -> usize {
        self.children.len()
    }

    /// Expands its nodes as far as `budget` allows, and sorts their children by shard.
    pub(super) fn expand(
        &mut self,
        problem: &P,
        queue: &Queue<P::Cost>,
        shards: &[States<P>],
        mut budget: Budget,
    ) {
        self.counts.clear();
        self.children.clear();
        self.overflows.clear();
        for partition in &mut self.partitions {
            partition.states.clear();
        }
        (self.heap_bytes, self.failure) = (0, None);
        let (bits, has_visited_set) = (Location::bits(shards.len()), shards[0].has_visited_set());
        let state_at = |location: Location| {
            let (shard, id) = location.shard_and_id(bits);
            shards[shard].state(id)
        };
        let mut node = self.nodes.start;
        // This is faster than a `for` loop over the nested iterators.
        queue.nodes(self.nodes.clone()).try_for_each(|(location, parent, parent_g)| {
            if self.failure.is_some() || budget.check(self.counts.len() as u64).is_err() {
                return None;
            }
            let grandparent = if has_visited_set { parent.map(state_at) } else { None };
            let mut generated = 0;
            problem.expand(state_at(location), &mut |state, cost| {
                generated += 1;
                // A child that steps straight back is a duplicate, and need not be sent anywhere.
                if grandparent == Some(&state) && is_valid(cost) {
                    return;
                }
                let child = self.children.len() as u32;
                let g = add(parent_g, cost).unwrap_or_else(|error| {
                    if is_valid(cost) {
                        self.overflows.push(child)
                    } else {
                        self.failure = self.failure.or(Some((node, error)))
                    }
                    parent_g
                });
                self.children.push((node, g));
                self.heap_bytes += allocated_bytes(problem, &state);
                let (key, shard) = shards[0].route(&state, shards.len(), child);
                self.partitions[shard].states.push((state, key, child));
            });
            self.counts.push(Counts { generated, new: 0 });
            node += 1;
            Some(())
        });
    }

    /// Adds the children that the shards found to be new to `self.block`, in the order emitted.
    pub(super) fn collect(&mut self) {
        let (bits, mut is_new) =
            (Location::bits(self.partitions.len()), BitSet::with_len(self.children.len()));
        self.locations.resize(self.children.len().max(self.locations.len()), Location::default());
        let mut goals = BitSet::default();
        for (shard, partition) in self.partitions.iter().enumerate() {
            for (id, &child) in (partition.first_id..).zip(&partition.new) {
                self.locations[child as usize] = Location::new(shard, id, bits);
                is_new.insert(child as usize);
            }
            for &child in &partition.goals {
                goals.insert(child as usize);
            }
        }
        if let Some(&child) = self.overflows.iter().find(|&&child| is_new.contains(child as usize))
        {
            let node = self.children[child as usize].0;
            if self.failure.is_none_or(|(other, _)| node < other) {
                self.failure = Some((node, Error::CostOverflow));
            }
        }
        self.block.reserve(self.partitions.iter().map(|partition| partition.new.len()).sum());
        for child in is_new.iter_from(0) {
            if goals.contains(child) {
                self.goals.push(self.block.len() as u32);
            }
            let (parent, g) = self.children[child];
            self.block.push(self.locations[child], Some(parent), g);
            self.counts[(parent - self.nodes.start) as usize].new += 1;
        }
    }
}

impl<S: Clone + Eq + std::hash::Hash> Partition<S> {
    /// Stores the new states in `shard`, which must have room for all, and notes which those were.
    pub(super) fn insert_into<P: Problem<State = S>>(
        &mut self,
        problem: &P,
        shard: &mut States<P>,
    ) {
        self.new.clear();
        self.goals.clear();
        self.first_id = shard.len() as Id;
        let mut states = self.states.drain(..);
        while let Some((state, key, child)) = states.next() {
            // A bucket is prefetched well ahead, and then the state that it leads to. Doing so a
            // little at a time lets the cache misses overlap the other work.
            if let Some(&(_, key, _)) = states.as_slice().get(BATCH / 2) {
                shard.prefetch(key);
                shard.prefetch_matches(std::iter::once(states.as_slice()[BATCH / 4].1));
            }
            if shard.insert(problem, state, key) == Ok(true) {
                self.new.push(child);
                if problem.is_goal(shard.state(shard.len() as Id - 1)) {
                    self.goals.push(child);
                }
            }
        }
    }
}
