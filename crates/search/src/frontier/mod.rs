//! Frontiers: the nodes that wait to be expanded. The order in which they leave is the strategy.

mod beam;
mod buckets;
mod priority;
mod queue;
mod stack;

use std::ops::Range;

pub(crate) use beam::Beam;
pub(crate) use priority::Priority;
pub(crate) use queue::Queue;
pub(crate) use stack::Stack;

use crate::store::{Id, Lineage};
use crate::{Cost, Error, Rank, Stop};

/// The nodes that wait to be expanded. They are pushed in the order of their ids: 0, 1, 2 and so on.
pub(crate) trait Frontier<C: Cost> {
    /// The cheapest way to remember parents, given the order in which nodes leave.
    type Lineage: Lineage<C>;

    /// Whether a node is tested for being a goal as it joins, rather than as it leaves.
    const TESTS_ON_ARRIVAL: bool = false;

    /// Whether it needs only [`end_siblings`](Self::end_siblings) to learn of new nodes.
    const IS_STACK: bool = false;

    /// Why running empty proves nothing, if that is so.
    const INCOMPLETE: Option<Stop> = None;

    /// Adds a node. `h` computes its heuristic value, for the frontiers that want it.
    fn push(&mut self, id: Id, g: C, h: impl FnOnce() -> C) -> Result<Rank, Error>;

    /// Says that the nodes pushed since the last call are all the children of one node.
    fn end_siblings(&mut self, _siblings: Range<Id>) {}

    /// Takes the next node. `dropped` is told of any that are given up on the way.
    fn pop(&mut self, dropped: impl FnMut(Id)) -> Option<Id>;

    /// Takes out a node, if it still waits, because a cheaper path to its state was found.
    fn remove(&mut self, _id: Id) {}

    /// The id from which on every node is finished with, if the frontier can tell.
    fn finished_from(&self) -> Option<Id> {
        None
    }

    /// The id after the last that waits, if nodes leave in the order of their ids.
    fn queue_end(&self) -> Option<Id> {
        None
    }

    /// The node with the lowest heuristic value so far, if the frontier looks at them.
    fn most_promising(&self) -> Option<Id> {
        None
    }

    fn len(&self) -> usize;

    fn bytes(&self) -> usize;
}

/// A node with its priority, packed so that one comparison orders by f, then h, then age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    /// `h` only breaks ties, so single precision will do.
    #[inline]
    fn new(f: u64, h: f32, id: Id) -> Self {
        Self(u128::from(f) << 64 | u128::from(h.abs().to_bits()) << 32 | u128::from(id))
    }

    #[inline]
    fn id(self) -> Id {
        self.0 as Id
    }
}

/// Remembers the node with the lowest heuristic value, the earliest of equals.
#[derive(Default)]
struct Nearest(Option<(u64, Id)>);

impl Nearest {
    #[inline]
    fn offer(&mut self, id: Id, h: impl Cost) {
        if self.0.is_none_or(|(lowest, _)| h.rank() < lowest) {
            self.0 = Some((h.rank(), id));
        }
    }

    fn id(&self) -> Option<Id> {
        self.0.map(|(_, id)| id)
    }
}
