//! What graph search needs of a frontier.

use std::ops::Range;

use crate::cost::Cost;
use crate::error::Error;
use crate::event::Rank;
use crate::outcome::Stop;
use crate::store::{Id, Parents};

/// The nodes that wait to be expanded. They are pushed in the order of their ids: 0, 1, 2 and so on.
pub(crate) trait Frontier<C: Cost> {
    /// The most compact way to store parents, given the order in which nodes leave.
    type Parents: Parents<C>;

    /// Whether a node gets its goal test when it is generated, rather than when it is selected.
    const TESTS_ON_GENERATION: bool = false;

    /// Whether it has [`remove`](Self::remove).
    const CAN_REMOVE: bool = false;

    /// For a frontier that discards nodes, the stop to report when it is empty.
    const INCOMPLETE: Option<Stop> = None;

    /// Adds a node. `h` computes its heuristic value, for the frontiers that want it. Those leave out
    /// a dead end, which then has no rank.
    fn push(&mut self, id: Id, g: C, h: impl FnOnce() -> Option<C>) -> Result<Option<Rank>, Error>;

    /// Says that the nodes pushed since the last call are all the children of one node.
    fn end_siblings(&mut self, _siblings: Range<Id>) {}

    /// Takes the next node. `dropped` is called with any that the frontier discards.
    fn pop(&mut self, dropped: impl FnMut(Id)) -> Option<Id>;

    /// Takes out a node, if it still waits, because a cheaper path to its state was found.
    fn remove(&mut self, _id: Id) {}

    /// Whether the strategy promises a solution of the lowest cost, or close to it.
    fn seeks_lowest_cost(&self) -> bool {
        false
    }

    /// A node that will probably leave soon, so that it can be prefetched.
    fn upcoming(&self) -> Option<Id> {
        None
    }

    /// The id after the last that waits, if nodes leave in the order of their ids.
    fn queue_end(&self) -> Option<Id> {
        None
    }

    /// The node with the lowest heuristic value so far, if the frontier looks at them.
    fn lowest_h(&self) -> Option<Id> {
        None
    }

    fn len(&self) -> usize;

    fn bytes(&self) -> usize;
}
