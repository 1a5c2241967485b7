//! Puzzles whose answer is a filled grid, and not the path that led to it.

use smallvec::SmallVec;

/// A rectangle of small numbers, with 0 for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    /// Small grids come by the million, so they need no allocation.
    cells: SmallVec<[u8; 96]>,
}

impl Grid {
    /// A grid of these cells, in reading order.
    ///
    /// # Panics
    /// If they do not fill whole rows of `columns` cells.
    pub fn new(columns: usize, cells: &[u8]) -> Self {
        assert!(columns > 0 && cells.len().is_multiple_of(columns), "a grid is a rectangle");
        Self { columns, cells: SmallVec::from_slice(cells) }
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The number of cells in a row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells.chunks_exact(self.columns)
    }

    /// The numbers with spaces between them, on one line or on a line for each row.
    pub(crate) fn plain_text(&self, style: GridStyle) -> String {
        let join = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        match style {
            GridStyle::Line => join(&self.cells),
            _ => self.rows().map(join).collect(),
        }
    }
}

/// A way to write a grid as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridStyle {
    /// In the shape and the symbols that the puzzle was written in.
    AsRead,
    /// On one line.
    Line,
    /// Drawn for the terminal.
    Drawing {
        /// Whether it may use colour.
        colour: bool,
    },
}

/// A puzzle that is solved by filling a grid. [`Puzzle::as_grid`](crate::Puzzle::as_grid) gives it.
pub trait GridPuzzle {
    /// The cells that are filled from the start.
    fn givens(&self) -> Grid;

    /// The givens or a solution as text, with a line end after it.
    fn write(&self, grid: &Grid, style: GridStyle) -> String {
        grid.plain_text(style)
    }

    /// Whether the puzzle was written on one line. Its result then takes one line too.
    fn is_one_line(&self) -> bool {
        false
    }
}
