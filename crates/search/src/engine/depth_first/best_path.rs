//! The path to the lowest heuristic value so far, which a stopped IDA* offers as its best.

use super::path_stack::{NodeOf, ancestry};
use crate::path::Path;
use crate::problem::Problem;
use crate::store::Id;

pub(super) struct BestPath<P: Problem> {
    states: Vec<P::State>,
    /// The g and h at its end.
    costs: Option<(P::Cost, P::Cost)>,
    /// The length of the prefix that it has in common with the current path.
    shared: u32,
}

impl<P: Problem> BestPath<P> {
    pub(super) fn new() -> Self {
        Self { states: Vec::new(), costs: None, shared: 0 }
    }

    /// An empty copy for another thread. It takes only a path that is better than this one's.
    pub(super) fn empty_copy(&self) -> Self {
        Self { costs: self.costs, ..Self::new() }
    }

    /// Takes the path to the node that was just selected, if its h is the lowest so far.
    #[inline(always)]
    pub(super) fn offer(&mut self, nodes: &[NodeOf<P>], node: Id, depth: u32) {
        self.shared = self.shared.min(depth);
        if self.is_beaten_by(nodes[node as usize].h) {
            self.keep(nodes, node, depth);
        }
    }

    /// Takes the path of a later part of the search, if that is better.
    pub(super) fn merge(&mut self, later: Self) {
        if later.costs.is_some_and(|(_, h)| self.is_beaten_by(h)) {
            *self = later;
        }
        self.shared = 0;
    }

    pub(super) fn path(&self) -> Option<Path<P::State, P::Cost>> {
        self.costs.map(|(g, _)| Path::new(self.states.clone(), g))
    }

    #[inline(always)]
    fn is_beaten_by(&self, h: P::Cost) -> bool {
        self.costs.is_none_or(|(_, lowest)| h < lowest)
    }

    #[cold]
    fn keep(&mut self, nodes: &[NodeOf<P>], node: Id, depth: u32) {
        let end = &nodes[node as usize];
        self.costs = Some((end.g, end.h));
        // Copying only what has changed keeps a long, steadily improving descent linear.
        let changed = ancestry(nodes, node).take((depth + 1 - self.shared) as usize);
        self.states.truncate(self.shared as usize);
        self.states.extend(changed.map(|id| nodes[id as usize].state.clone()));
        self.states[self.shared as usize..].reverse();
        self.shared = depth + 1;
    }
}
