//! The techniques that look for a fixed pattern of candidates, a file for each family.
//!
//! Where several steps are possible, each technique takes the one that Sudoku Explainer takes, since
//! that can change a puzzle's rating. So the order of each loop matters.

pub(super) mod bug;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod unique_loops;
pub(super) mod wings;
