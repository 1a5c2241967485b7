//! A place on a rectangular board.

use std::fmt;

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    y: u16,
    x: u16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Its column.
    #[inline]
    pub const fn x(self) -> usize {
        self.x as usize
    }

    /// Its row.
    #[inline]
    pub const fn y(self) -> usize {
        self.y as usize
    }

    /// A step off the top or the left wraps round to a cell that is beyond every board.
    #[inline]
    pub(crate) fn step(self, (dx, dy): (i16, i16)) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }
}

/// As `(x, y)`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
