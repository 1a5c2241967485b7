//! What a technique is given.

use super::board::{Board, Time};
use super::words::Words;
use super::work_budget::WorkBudget;
use crate::Grid;

/// One look at the board by one technique.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub(super) board: &'a Board<'a>,
    /// When the technique last found nothing.
    pub(super) since: Time,
    /// Any solution. It only saves time: no chain can refute what holds in it, for example.
    pub(super) solution: &'a Grid,
    /// Without these, a deduction gets no evidence.
    pub(super) words: Option<Words<'a>>,
    pub(super) budget: &'a WorkBudget,
}
