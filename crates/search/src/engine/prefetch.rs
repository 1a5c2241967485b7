//! Prefetching for breadth-first search: the queue's next nodes are expanded before their turn.
//!
//! Once the visited set outgrows the cache, each look-up is a cache miss. Prefetching for the
//! children of many nodes at once lets those misses overlap. Each node's children are still added
//! in that node's turn, so the order, the events and the statistics do not change.

use std::collections::VecDeque;
use std::ops::Range;

use crate::problem::Problem;
use crate::store::{BATCH, Id, Key, Parents, Store};

pub(super) struct PrefetchBatch<P: Problem> {
    /// The nodes that were expanded early, and whose turn is still to come.
    nodes: Range<Id>,
    /// The number of children of each, at its id modulo `BATCH`.
    child_counts: [usize; BATCH],
    /// The children of those nodes, in order.
    children: VecDeque<(P::State, P::Cost, Key)>,
}

impl<P: Problem> PrefetchBatch<P> {
    pub(super) fn new() -> Self {
        Self { nodes: 0..0, child_counts: [0; BATCH], children: VecDeque::new() }
    }

    /// Appends the children of the first node of `queue` to `siblings`. May expand later nodes too.
    #[inline]
    pub(super) fn expand(
        &mut self,
        problem: &P,
        store: &Store<P, impl Parents<P::Cost>>,
        queue: Range<Id>,
        siblings: &mut Vec<(P::State, P::Cost, Key)>,
    ) {
        let node = queue.start;
        if self.nodes.next() != Some(node) {
            self.refill(problem, store, queue);
        }
        for _ in 0..self.child_counts[node as usize % BATCH] {
            siblings.extend(self.children.pop_front());
        }
    }

    #[inline(never)]
    fn refill(&mut self, problem: &P, store: &Store<P, impl Parents<P::Cost>>, queue: Range<Id>) {
        self.children.clear();
        for node in queue.clone().take(BATCH) {
            let before = self.children.len();
            problem.expand(store.state(node), &mut |child, cost| {
                let key = store.prefetch_key(problem, &child);
                self.children.push_back((child, cost, key));
            });
            self.child_counts[node as usize % BATCH] = self.children.len() - before;
            self.nodes = queue.start + 1..node + 1;
            if self.children.len() >= BATCH {
                break;
            }
        }
        store.prefetch_matches(self.children.iter().map(|&(.., key)| key));
    }
}
