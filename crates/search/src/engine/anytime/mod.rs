//! The strategies that keep the best solution so far, and go on until they have proved it optimal.

mod ancestors;
mod beam;
mod branch_and_bound;
mod incumbent;
mod parallel;

pub(super) use beam::AnytimeBeam;
pub(super) use branch_and_bound::BranchAndBound;
pub(super) use parallel::{ExpandInParallel, expand_in_parallel};
