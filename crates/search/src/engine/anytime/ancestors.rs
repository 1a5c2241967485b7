//! The nodes that a beam search has selected, kept only while a path leads through them.

use crate::memory::allocated_bytes;
use crate::problem::Problem;
use crate::store::Id;

/// The parent of a start.
pub(super) const NO_PARENT: Id = Id::MAX;

pub(super) struct Ancestors<P: Problem> {
    /// Each state with the index of its parent, which comes before it.
    nodes: Vec<(P::State, Id)>,
    heap_bytes: usize,
    /// The number of nodes that the last collection kept.
    kept: usize,
}

impl<P: Problem> Ancestors<P> {
    pub(super) fn new() -> Self {
        Self { nodes: Vec::new(), heap_bytes: 0, kept: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The bytes that it takes with `extra` more nodes, and while it collects garbage.
    pub(super) fn bytes_with(&self, extra: usize) -> usize {
        (self.len() + extra) * (size_of::<(P::State, Id)>() + size_of::<Id>()) + self.heap_bytes
    }

    #[inline]
    pub(super) fn push(&mut self, problem: &P, state: P::State, parent: Id) {
        self.heap_bytes += allocated_bytes(problem, &state);
        self.nodes.push((state, parent));
    }

    /// The index and the state of the node that was pushed last.
    #[inline]
    pub(super) fn last(&self) -> Option<(Id, &P::State)> {
        self.nodes.last().map(|(state, _)| (self.len() as Id - 1, state))
    }

    /// The states from a start to the node that was pushed last.
    pub(super) fn last_path(&self) -> Vec<P::State> {
        let parent = |node: &&(P::State, Id)| self.nodes.get(node.1 as usize);
        let nodes = std::iter::successors(self.nodes.last(), parent);
        let mut states: Vec<_> = nodes.map(|(state, _)| state.clone()).collect();
        states.reverse();
        states
    }

    /// Whether it has grown enough since the last collection to be worth another.
    pub(super) fn has_garbage(&self) -> bool {
        self.len() > 2 * self.kept + 1024
    }

    /// Keeps only these `parents` and their ancestors, and gives each parent its new index.
    pub(super) fn collect_garbage<'a>(
        &mut self,
        problem: &P,
        parents: impl Iterator<Item = &'a mut Id>,
    ) {
        let mut parents: Vec<_> = parents.collect();
        let mut new_indices = vec![NO_PARENT; self.len()];
        // Mark each node that is kept, with any value but `NO_PARENT`.
        for parent in &parents {
            let mut id = **parent;
            while id != NO_PARENT && new_indices[id as usize] == NO_PARENT {
                new_indices[id as usize] = 0;
                id = self.nodes[id as usize].1;
            }
        }
        let new_index = |new_indices: &[Id], old: Id| {
            new_indices.get(old as usize).copied().unwrap_or(NO_PARENT)
        };
        // Move the marked nodes to the front. A parent comes first, so its new index is known.
        (self.kept, self.heap_bytes) = (0, 0);
        for old in 0..self.len() {
            if new_indices[old] != NO_PARENT {
                new_indices[old] = self.kept as Id;
                self.nodes[old].1 = new_index(&new_indices, self.nodes[old].1);
                self.heap_bytes += allocated_bytes(problem, &self.nodes[old].0);
                self.nodes.swap(self.kept, old);
                self.kept += 1;
            }
        }
        self.nodes.truncate(self.kept);
        for parent in &mut parents {
            **parent = new_index(&new_indices, **parent);
        }
    }
}
