//! The rising bound of iterative deepening and IDA*. Any other strategy has one round, without a bound.

use super::tree::TreeNode;
use crate::cost::{Cost, add, is_cheaper, lower_to};
use crate::error::Error;
use crate::strategy::Strategy;

pub(super) struct Rounds<C> {
    strategy: Strategy,
    /// The rounds that have begun.
    count: u32,
    /// IDA*'s bound on g + h in this round, and in the one before.
    bound: C,
    last_bound: C,
    /// The lowest g + h that this round has cut off. Iterative deepening only notes that there is one.
    cut_off: Option<C>,
}

impl<C: Cost> Rounds<C> {
    pub(super) fn new(strategy: Strategy) -> Self {
        Self { strategy, count: 0, bound: C::ZERO, last_bound: C::ZERO, cut_off: None }
    }

    pub(super) fn has_next(&self) -> bool {
        self.count == 0 || self.cut_off.is_some()
    }

    /// Begins the next round, and gives its bound if it has one. `lowest_h` is that of the starts.
    pub(super) fn begin(&mut self, lowest_h: C) -> Option<f64> {
        (self.last_bound, self.bound) = (self.bound, self.cut_off.take().unwrap_or(lowest_h));
        self.count += 1;
        match self.strategy {
            Strategy::Iddfs => Some(f64::from(self.count - 1)),
            Strategy::IdaStar => Some(self.bound.to_f64()),
            _ => None,
        }
    }

    /// Whether a node at this depth may be expanded. If not, another round is needed.
    pub(super) fn may_expand(&mut self, depth: u32) -> bool {
        let is_at_bound = self.strategy == Strategy::Iddfs && depth == self.count - 1;
        if is_at_bound {
            self.cut_off = Some(C::ZERO);
        }
        !is_at_bound
    }

    /// Whether a node may join the frontier. If not, another round is needed.
    pub(super) fn admits<S>(&mut self, node: &TreeNode<S, C>) -> Result<bool, Error> {
        if self.strategy != Strategy::IdaStar {
            return Ok(true);
        }
        let f = add(node.g, node.h)?;
        let is_beyond = is_cheaper(self.bound, f);
        if is_beyond {
            lower_to(&mut self.cut_off, f);
        }
        Ok(!is_beyond)
    }

    /// Whether no earlier round has reached this node.
    pub(super) fn is_new<S>(&self, node: &TreeNode<S, C>) -> bool {
        match self.strategy {
            _ if self.count == 1 => true,
            Strategy::Iddfs => node.depth == self.count - 1,
            _ => add(node.g, node.h).is_ok_and(|f| is_cheaper(self.last_bound, f)),
        }
    }
}
