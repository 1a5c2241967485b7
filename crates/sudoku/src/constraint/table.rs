//! The pairs of digits that two cells may hold.

use std::sync::Arc;

use crate::digits::{self, Digits};

/// For each digit of the first cell, those that the second may hold. Clones share the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table(Arc<[Digits]>);

impl Table {
    pub(crate) fn new(size: usize, allows: impl Fn(u8, u8) -> bool) -> Self {
        let row = |first| digits::matching(size, |second| allows(first, second));
        Self((1..=size as u8).map(row).collect())
    }

    #[inline]
    pub(crate) fn row(&self, first: u8) -> Digits {
        self.0[usize::from(first - 1)]
    }

    /// The same pairs, with the two cells exchanged.
    pub(crate) fn transposed(&self) -> Self {
        Self::new(self.0.len(), |first, second| self.row(second) & digits::only(first) != 0)
    }

    /// Keeps those of two cells' candidates that are part of an allowed pair.
    #[inline]
    pub(crate) fn narrow(&self, [firsts, seconds]: [Digits; 2]) -> [Digits; 2] {
        let mut kept = [0; 2];
        for first in digits::each(firsts) {
            let partners = self.row(first) & seconds;
            kept[0] |= Digits::from(partners != 0) << (first - 1);
            kept[1] |= partners;
        }
        kept
    }

    /// The digits that both cells may hold at once.
    pub(crate) fn diagonal(&self) -> Digits {
        digits::matching(self.0.len(), |digit| self.row(digit) & digits::only(digit) != 0)
    }

    pub(crate) fn forbids_equal(&self) -> bool {
        self.diagonal() == 0
    }

    /// Whether it allows just the digits that differ.
    pub(crate) fn is_inequality(&self) -> bool {
        let all = digits::up_to(self.0.len());
        digits::each(all).all(|digit| self.row(digit) == all & !digits::only(digit))
    }
}
