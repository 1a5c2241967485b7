//! Sets of cells, as bits.

use smallvec::{SmallVec, smallvec};

/// A set of a grid's cells. For a 9×9 grid it needs no allocation.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct CellSet(SmallVec<[u64; 2]>);

impl CellSet {
    pub(super) fn new(size: usize, cells: &[u16]) -> Self {
        let mut words: SmallVec<_> = smallvec![0; (size * size).div_ceil(64)];
        for &cell in cells {
            words[usize::from(cell / 64)] |= 1 << (cell % 64);
        }
        Self(words)
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own |= other;
        }
    }

    #[inline]
    pub(super) fn contains(&self, cell: u16) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own & other != 0)
    }

    /// The number of cells that are in both sets.
    #[inline]
    pub(super) fn count_common(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(own, other)| (own & other).count_ones() as usize).sum()
    }

    /// The number of cells that are in just one of the sets.
    #[inline]
    pub(super) fn count_different(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).map(|(own, other)| (own ^ other).count_ones() as usize).sum()
    }

    /// Its cells that are not in `other`, ascending.
    pub(super) fn without(&self, other: &Self) -> Vec<u16> {
        let mut cells = Vec::with_capacity(8);
        for ((own, other), first) in self.0.iter().zip(&other.0).zip((0..).step_by(64)) {
            let mut bits = own & !other;
            while bits != 0 {
                cells.push(first + bits.trailing_zeros() as u16);
                bits &= bits - 1;
            }
        }
        cells
    }
}
