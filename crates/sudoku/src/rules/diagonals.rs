//! Sudoku X.

use super::group::{Group, GroupKind};
use super::rule_set::{Rule, Rules};
use crate::{Cell, Error};

/// Both long diagonals are houses. The first runs from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagonals;

impl Rule for Diagonals {
    fn groups(&self, rules: &Rules) -> Result<Vec<Group>, Error> {
        Ok(vec![falling(rules.size()), rising(rules.size())])
    }
}

/// The diagonal from the top left corner.
pub(super) fn falling(size: usize) -> Group {
    Group::new(GroupKind::Diagonal, (0..size).map(|row| Cell::new(row, row)))
}

/// The diagonal from the top right corner.
pub(super) fn rising(size: usize) -> Group {
    Group::new(GroupKind::Diagonal, (0..size).map(|row| Cell::new(row, size - 1 - row)))
}
