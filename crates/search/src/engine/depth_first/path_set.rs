//! The states on the current path, for finding cycles.

use std::hash::{BuildHasher, Hash};

use hashbrown::DefaultHashBuilder;

use super::path_stack::{PathStack, StackNode};
use crate::problem::Problem;
use crate::store::Id;

/// With this many chains for each node, nearly every look-up meets an empty one.
const CHAINS_PER_NODE: usize = 4;

/// A chained hash table. States leave it last in, first out, so a chain only ever changes at its head,
/// and no general hash set is needed.
#[derive(Default)]
pub(super) struct PathSet {
    hasher: DefaultHashBuilder,
    /// For each chain, its deepest entry plus one, or 0.
    heads: Vec<u32>,
    /// One for each depth.
    entries: Vec<PathEntry>,
}

struct PathEntry {
    node: Id,
    hash: u32,
    /// The next entry in its chain plus one, or 0.
    next: u32,
}

impl PathSet {
    /// The most bytes that a node of the path takes here.
    pub(super) const BYTES_PER_NODE: usize =
        size_of::<PathEntry>() + 2 * CHAINS_PER_NODE * size_of::<u32>();

    #[inline]
    pub(super) fn contains<S: Eq + Hash, C>(&self, nodes: &[StackNode<S, C>], state: &S) -> bool {
        self.find(nodes, state, self.hasher.hash_one(state) as u32)
    }

    /// Makes `node` the end of the path, at this depth, unless its state is on the path above it.
    #[inline(never)]
    pub(super) fn enter<S: Eq + Hash, C>(
        &mut self,
        nodes: &[StackNode<S, C>],
        node: Id,
        depth: u32,
    ) -> bool {
        while self.entries.len() > depth as usize
            && let Some(left) = self.entries.pop()
        {
            *self.head(left.hash) = left.next;
        }
        if self.heads.len() <= self.entries.len() * CHAINS_PER_NODE {
            self.add_chains();
        }
        let state = &nodes[node as usize].state;
        let hash = self.hasher.hash_one(state) as u32;
        let is_new = !self.find(nodes, state, hash);
        if is_new {
            self.push(node, hash);
        }
        is_new
    }

    /// Takes in the stack's whole path. If that has a cycle, the stack skips the node that closes it,
    /// and the result is false.
    #[cold]
    pub(super) fn rebuild<P: Problem>(&mut self, stack: &mut PathStack<P>) -> bool {
        for (depth, node) in (0..).zip(stack.path_ids()) {
            if !self.enter(&stack.nodes, node, depth) {
                stack.skip_below(depth);
                return false;
            }
        }
        true
    }

    #[inline]
    fn find<S: Eq, C>(&self, nodes: &[StackNode<S, C>], state: &S, hash: u32) -> bool {
        let mut next = self.heads[hash as usize & (self.heads.len() - 1)];
        while let Some(entry) = self.entries.get((next as usize).wrapping_sub(1)) {
            if nodes[entry.node as usize].state == *state {
                return true;
            }
            next = entry.next;
        }
        false
    }

    #[inline]
    fn head(&mut self, hash: u32) -> &mut u32 {
        let chain = hash as usize & (self.heads.len() - 1);
        &mut self.heads[chain]
    }

    #[inline]
    fn push(&mut self, node: Id, hash: u32) {
        let place = self.entries.len() as u32 + 1;
        let next = std::mem::replace(self.head(hash), place);
        self.entries.push(PathEntry { node, hash, next });
    }

    #[cold]
    fn add_chains(&mut self) {
        self.heads = vec![0; (2 * self.heads.len()).max(256)];
        for entry in std::mem::take(&mut self.entries) {
            self.push(entry.node, entry.hash);
        }
    }
}
