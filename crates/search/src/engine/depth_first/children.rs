//! Writes a node's children straight to their slots on the stack, as they are emitted.
//!
//! This does as little as it can, since only a small closure is inlined into the puzzle's `expand`.

use super::path_stack::StackNode;
use crate::cost::{Cost, add, is_valid};
use crate::store::Id;

pub(super) struct ChildBuffer<'a, S, C> {
    pub(super) slots: &'a mut [StackNode<S, C>],
    /// The children for which there was no slot.
    pub(super) without_slot: &'a mut Vec<StackNode<S, C>>,
    pub(super) parent: Id,
    pub(super) parent_g: C,
    /// A child with this state is left out.
    pub(super) grandparent: Option<&'a S>,
    /// The id of the first child.
    pub(super) first: Id,
    /// The children that were written, and all that were emitted. The types differ on purpose: otherwise
    /// the compiler loads the two as one vector, and that load stalls on the two separate stores.
    pub(super) len: usize,
    pub(super) generated: u32,
    /// Whether some child's g could not be worked out.
    pub(super) has_faulty_cost: bool,
}

impl<S: Eq, C: Cost> ChildBuffer<'_, S, C> {
    /// Writes a child, with the cost of the move in place of its h. For most puzzles `is_tree` is a
    /// constant, which makes this smaller still.
    #[inline(always)]
    pub(super) fn add(&mut self, state: S, cost: C, is_tree: bool) {
        // Stepping straight back is the commonest cycle. Such a child is overwritten by the next, which
        // saves an unpredictable branch.
        let is_kept = is_tree || self.grandparent != Some(&state) || !is_valid(cost);
        let (g, sibling) = (self.g(cost), self.first + self.len as Id + 1);
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = StackNode { state, g, h: cost, parent: self.parent, sibling },
            None if is_kept => self.add_without_slot(state, cost),
            None => {}
        }
        self.len += usize::from(is_kept);
        self.generated += 1;
    }

    #[inline(always)]
    fn g(&mut self, cost: C) -> C {
        add(self.parent_g, cost).unwrap_or_else(|_| {
            self.has_faulty_cost = true;
            self.parent_g
        })
    }

    #[cold]
    #[inline(never)]
    fn add_without_slot(&mut self, state: S, cost: C) {
        let (g, sibling) = (self.g(cost), self.first + self.len as Id + 1);
        self.without_slot.push(StackNode { state, g, h: cost, parent: self.parent, sibling });
    }
}
