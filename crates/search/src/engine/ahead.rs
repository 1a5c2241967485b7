//! Expanding a queue's next nodes before their turn.
//!
//! Once the visited set outgrows the cache, each look-up waits for memory. With the children of
//! many nodes in hand, those waits overlap. The children still join the search one family at a
//! time, so its order, events and statistics are just as they would have been.

use std::collections::VecDeque;
use std::ops::Range;

use crate::Problem;
use crate::store::{Id, Lineage, Store};

/// A batch ends at this many nodes or children, which is about as many waits as can overlap.
const BATCH: usize = 64;

pub(super) struct Ahead<P: Problem> {
    /// The nodes that have been expanded, the size of each one's family, and those families.
    nodes: Range<Id>,
    sizes: [usize; BATCH],
    children: VecDeque<(P::State, P::Cost)>,
}

impl<P: Problem> Ahead<P> {
    pub(super) fn new() -> Self {
        Self { nodes: 0..0, sizes: [0; BATCH], children: VecDeque::new() }
    }

    /// Gives the children of the first node of `queue`, and may expand the others.
    #[inline]
    pub(super) fn expand(
        &mut self,
        problem: &P,
        store: &Store<P, impl Lineage<P::Cost>>,
        queue: Range<Id>,
        family: &mut Vec<(P::State, P::Cost)>,
    ) {
        let node = queue.start;
        if self.nodes.next() != Some(node) {
            self.refill(problem, store, queue);
        }
        for _ in 0..self.sizes[node as usize % BATCH] {
            family.extend(self.children.pop_front());
        }
    }

    #[inline(never)]
    fn refill(&mut self, problem: &P, store: &Store<P, impl Lineage<P::Cost>>, queue: Range<Id>) {
        self.children.clear();
        for node in queue.clone().take(BATCH) {
            let before = self.children.len();
            problem.expand(store.state(node), &mut |child, cost| {
                self.children.push_back((child, cost))
            });
            self.sizes[node as usize % BATCH] = self.children.len() - before;
            self.nodes = queue.start + 1..node + 1;
            if self.children.len() >= BATCH {
                break;
            }
        }
        store.expect_many(self.children.make_contiguous());
    }
}
