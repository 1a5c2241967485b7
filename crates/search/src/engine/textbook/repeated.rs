//! The repeated states that a [`Visited`] convention skips.

use hashbrown::{HashMap, HashSet};

use super::tree::{NodeOf, SearchTree};
use crate::conventions::{Conventions, Visited};
use crate::cost::is_cheaper;
use crate::memory::allocated_bytes;
use crate::problem::Problem;
use crate::strategy::Strategy;

/// A hash table is between half full and full, and while it doubles the old one is there too.
const SLOTS_PER_ENTRY: usize = 3;

/// The best path to a state so far.
struct Reached<C> {
    id: usize,
    g: C,
    depth: u32,
    round: u32,
}

pub(super) struct RepeatedStates<P: Problem> {
    strategy: Strategy,
    visited: Visited,
    round: u32,
    /// Only filled under [`Visited::On`].
    reached: HashMap<P::State, Reached<P::Cost>>,
    /// Only filled under [`Visited::Expanded`].
    expanded: HashSet<P::State>,
    /// The goals that were reported, unless each path counts as a solution of its own.
    goals: Option<HashSet<P::State>>,
    /// The most that a state of these sets owns on the heap.
    state_heap_bytes: usize,
}

impl<P: Problem> RepeatedStates<P> {
    pub(super) fn new(conventions: Conventions, strategy: Strategy, is_tree: bool) -> Self {
        let counts_paths = match conventions.visited {
            Some(chosen) => matches!(chosen, Visited::Off | Visited::Path),
            None => is_tree,
        };
        Self {
            strategy,
            visited: conventions.visited_for(strategy, is_tree),
            round: 0,
            reached: HashMap::new(),
            expanded: HashSet::new(),
            goals: (!counts_paths).then(HashSet::new),
            state_heap_bytes: 0,
        }
    }

    pub(super) fn begin_round(&mut self) {
        self.round += 1;
        self.expanded.clear();
    }

    /// Whether a child of `parent` with this state is skipped, however much its path costs.
    pub(super) fn has_seen(
        &self,
        tree: &SearchTree<P>,
        state: &P::State,
        parent: Option<usize>,
    ) -> bool {
        self.reached.contains_key(state)
            || self.is_expanded(state)
            || self.is_on_path(tree, state, parent)
    }

    /// Whether a child is skipped when it is generated.
    pub(super) fn skips(&self, tree: &SearchTree<P>, child: &NodeOf<P>) -> bool {
        if self.is_on_path(tree, &child.state, child.parent) {
            return true;
        }
        let Some(old) = self.reached.get(&child.state) else { return false };
        // A path that an earlier round took is in this one too, so it must be taken once more.
        let is_first_in_round = old.round < self.round;
        let is_kept = match self.strategy {
            Strategy::Iddfs => {
                child.depth < old.depth || (child.depth == old.depth && is_first_in_round)
            }
            Strategy::IdaStar => {
                is_cheaper(child.g, old.g) || (!is_cheaper(old.g, child.g) && is_first_in_round)
            }
            strategy => strategy.seeks_lowest_cost() && is_cheaper(child.g, old.g),
        };
        !is_kept
    }

    /// Notes that a node joins the frontier. The result is the node that it replaces, if there is one.
    pub(super) fn mark_reached(
        &mut self,
        problem: &P,
        node: &NodeOf<P>,
        id: usize,
    ) -> Option<usize> {
        if self.visited != Visited::On {
            return None;
        }
        let reached = Reached { id, g: node.g, depth: node.depth, round: self.round };
        let state = self.copy_to_keep(problem, &node.state);
        let old = self.reached.insert(state, reached)?;
        // A depth-first search has given the old node's id to another.
        if self.strategy.is_depth_first() { None } else { Some(old.id) }
    }

    pub(super) fn mark_expanded(&mut self, problem: &P, state: &P::State) {
        if self.visited == Visited::Expanded {
            let state = self.copy_to_keep(problem, state);
            self.expanded.insert(state);
        }
    }

    /// Whether a node with this state is dropped when it comes up.
    pub(super) fn is_expanded(&self, state: &P::State) -> bool {
        self.expanded.contains(state)
    }

    /// Whether this goal is new, or `None` if each path counts as a solution of its own.
    pub(super) fn add_goal(&mut self, problem: &P, state: &P::State) -> Option<bool> {
        let state = self.copy_to_keep(problem, state);
        Some(self.goals.as_mut()?.insert(state))
    }

    pub(super) fn len(&self) -> usize {
        self.reached.len() + self.expanded.len()
    }

    pub(super) fn bytes(&self) -> usize {
        let states = self.len() + self.goals.as_ref().map_or(0, HashSet::len);
        states * (SLOTS_PER_ENTRY * (size_of::<P::State>() + 1) + self.state_heap_bytes)
            + self.reached.len() * SLOTS_PER_ENTRY * size_of::<Reached<P::Cost>>()
    }

    fn is_on_path(&self, tree: &SearchTree<P>, state: &P::State, parent: Option<usize>) -> bool {
        self.visited == Visited::Path && tree.ancestry(parent).any(|node| node.state == *state)
    }

    /// Copies `state`, and notes its size for the memory limit.
    fn copy_to_keep(&mut self, problem: &P, state: &P::State) -> P::State {
        self.state_heap_bytes = self.state_heap_bytes.max(allocated_bytes(problem, state));
        state.clone()
    }
}
