//! The cells that a clue outside the grid applies to.

use crate::Cell;

/// The cells from `first` in a straight line to the edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ray {
    /// The cell next to the clue.
    pub first: Cell,
    /// The way from that cell to the next.
    pub direction: Direction,
}

/// The way from a cell to one of its eight neighbours. There are no others, so a `match` on it needs
/// no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// What one step adds to the row and to the column.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }
}

impl Ray {
    /// Its cells in a grid of this size, beginning with the first.
    pub(crate) fn cells(self, size: usize) -> Vec<Cell> {
        let next = |cell: &Cell| cell.offset(self.direction.step(), size);
        std::iter::successors(Some(self.first), next).collect()
    }

    /// Whether the place before its first cell is outside the grid.
    pub(super) fn starts_at_edge(self, size: usize) -> bool {
        let (down, right) = self.direction.step();
        self.first.offset((-down, -right), size).is_none()
    }
}
