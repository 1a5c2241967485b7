//! Small puzzles with views, for the tests and the sample pages.

pub(crate) mod digits;
pub(crate) mod maze;
pub(crate) mod roads;
pub(crate) mod tiles;
