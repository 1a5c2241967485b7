//! The simple way to describe a puzzle: a state that knows its own moves.

use std::hash::Hash;

/// A state of a puzzle that knows its own moves.
///
/// Only [`expand`](Node::expand) and [`is_goal`](Node::is_goal) are required. A puzzle with shared
/// data, such as a map, or with its own cost type implements [`Problem`](crate::Problem) instead.
/// [`Extended`](crate::Extended) adds any other method of that trait, such as dominance, to a node.
pub trait Node: Clone + Eq + Hash {
    /// Calls `emit` with each state that is one move away. They are tried in this order.
    fn expand(&self, emit: &mut impl FnMut(Self));

    /// Whether this state solves the puzzle.
    fn is_goal(&self) -> bool;

    /// An estimate of the cost from here to a goal. A* and IDA* find a cheapest path as long as it
    /// is never too high.
    fn heuristic(&self) -> u32 {
        0
    }

    /// Whether no goal can be reached from here. A strategy that uses the heuristic skips such a state.
    fn is_dead_end(&self) -> bool {
        false
    }

    /// The cost of the move from this state to `child`. For decimals, write a [`Problem`](crate::Problem).
    fn step_cost(&self, child: &Self) -> u32 {
        let _ = child;
        1
    }

    /// The bytes that this state owns on the heap, so that a memory limit can count them.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// Whether no state is ever reached twice. If so, the search keeps no visited set.
    fn is_tree() -> bool {
        false
    }

    /// Every goal. Bidirectional search needs them.
    fn goal_states() -> Option<Vec<Self>> {
        None
    }

    /// Calls `emit` with each state from which one move leads here. It is only needed for
    /// bidirectional search, and only if some move cannot be undone.
    fn expand_backward(&self, emit: &mut impl FnMut(Self)) {
        self.expand(emit);
    }

    /// How many states there can be, if each has a [number](Node::state_number). The visited set is
    /// then a fast array.
    fn state_count() -> Option<usize> {
        None
    }

    /// A number below [`state_count`](Node::state_count) that no other state has.
    fn state_number(&self) -> usize {
        usize::MAX
    }
}
