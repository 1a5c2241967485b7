//! What a technique is given.

use super::board::{Board, Time};
use super::words::Words;
use super::work_budget::WorkBudget;
use crate::Grid;

/// The input to one technique's search for a step.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub(super) board: &'a Board<'a>,
    /// When the technique last found nothing. What has not changed since then can be skipped.
    pub(super) since: Time,
    /// Any solution. It is used only to skip work: no chain can refute what holds in it, for
    /// example.
    pub(super) solution: &'a Grid,
    /// How to write the evidence. If this is `None`, none is built.
    pub(super) words: Option<Words<'a>>,
    pub(super) budget: &'a WorkBudget,
}
