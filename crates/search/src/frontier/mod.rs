//! Frontiers: the nodes that wait to be expanded. The order in which they leave is the strategy.

mod beam;
mod buckets;
mod entry;
mod interface;
mod lowest_h;
mod priority;
mod queue;
mod radix_heap;
mod stack;

pub(crate) use beam::Beam;
pub(crate) use entry::Entry;
pub(crate) use interface::Frontier;
pub(crate) use priority::Priority;
pub(crate) use queue::Queue;
pub(crate) use stack::Stack;
