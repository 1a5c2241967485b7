//! The nodes that have joined the frontier, each with a link to its parent.

use std::ops::Index;

use crate::cost::Cost;
use crate::memory::allocated_bytes;
use crate::path::{Path, PathOf};
use crate::problem::Problem;

pub(super) struct TreeNode<S, C> {
    pub(super) state: S,
    pub(super) parent: Option<usize>,
    pub(super) depth: u32,
    pub(super) g: C,
    /// 0 under a strategy that ignores the heuristic.
    pub(super) h: C,
}

pub(super) type NodeOf<P> = TreeNode<<P as Problem>::State, <P as Problem>::Cost>;

pub(super) struct SearchTree<P: Problem> {
    nodes: Vec<NodeOf<P>>,
    heap_bytes: usize,
    /// The rank of the lowest h so far, and the first node that had it.
    lowest_h: Option<(u64, usize)>,
    /// The path to that node, once the node has left the tree.
    saved_path: Option<PathOf<P>>,
}

impl<P: Problem> SearchTree<P> {
    pub(super) fn new() -> Self {
        Self { nodes: Vec::new(), heap_bytes: 0, lowest_h: None, saved_path: None }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.heap_bytes
    }

    pub(super) fn push(&mut self, problem: &P, node: NodeOf<P>) {
        if self.lowest_h.is_none_or(|(lowest, _)| node.h.rank() < lowest) {
            (self.lowest_h, self.saved_path) = (Some((node.h.rank(), self.len())), None);
        }
        self.heap_bytes += allocated_bytes(problem, &node.state);
        self.nodes.push(node);
    }

    /// Forgets all but the first `len` nodes.
    pub(super) fn truncate(&mut self, problem: &P, len: usize) {
        if self.saved_path.is_none() && self.lowest_h.is_some_and(|(_, id)| id >= len) {
            self.saved_path = self.path_to_lowest_h();
        }
        for node in self.nodes.drain(len..) {
            self.heap_bytes = self.heap_bytes.saturating_sub(allocated_bytes(problem, &node.state));
        }
    }

    /// A node, its parent, and so on back to a start.
    pub(super) fn ancestry(&self, id: Option<usize>) -> impl Iterator<Item = &NodeOf<P>> {
        std::iter::successors(id, |&id| self.nodes[id].parent).map(|id| &self.nodes[id])
    }

    pub(super) fn path(&self, id: usize) -> PathOf<P> {
        let mut states: Vec<_> = self.ancestry(Some(id)).map(|node| node.state.clone()).collect();
        states.reverse();
        Path::new(states, self.nodes[id].g)
    }

    pub(super) fn path_to_lowest_h(&self) -> Option<PathOf<P>> {
        self.saved_path.clone().or_else(|| Some(self.path(self.lowest_h?.1)))
    }
}

impl<P: Problem> Index<usize> for SearchTree<P> {
    type Output = NodeOf<P>;

    fn index(&self, id: usize) -> &NodeOf<P> {
        &self.nodes[id]
    }
}
