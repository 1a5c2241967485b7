//! The strategies that keep the best solution so far, and go on until they have proved it optimal.

mod ancestors;
mod beam;
mod branch_and_bound;
mod early;
mod incumbent;

pub(super) use beam::AnytimeBeam;
pub(super) use branch_and_bound::BranchAndBound;
pub(super) use early::{ExpandEarly, expand_early};
