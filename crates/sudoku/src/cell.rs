//! Places on the board.

use std::fmt;

/// A place on the board. Rows and columns count from 0 here, and from 1 in the written form `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    pub(crate) fn from_index(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    /// The cells of a grid, in reading order.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// The cell that is so many rows down and columns to the right, if that is in the grid.
    pub(crate) fn offset(self, (down, right): (isize, isize), size: usize) -> Option<Self> {
        let cell =
            Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?);
        cell.is_within(size).then_some(cell)
    }

    /// Whether it lies in a grid of this size.
    pub(crate) fn is_within(self, size: usize) -> bool {
        self.row < size && self.column < size
    }

    /// Its number in reading order.
    pub(crate) fn index(self, size: usize) -> usize {
        self.row * size + self.column
    }

    /// Its number in reading order, if it lies in the grid.
    pub(crate) fn checked_index(self, size: usize) -> Option<usize> {
        self.is_within(size).then(|| self.index(size))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
