//! Sudoku as a [`search::Node`], in three ways that show what the choice of `expand` is worth.

mod board;
mod fewest;
mod first_empty;
mod propagate;

pub use fewest::Fewest;
pub use first_empty::FirstEmpty;
pub use propagate::Propagate;

use crate::{Cell, Grid, Sudoku};

/// What the sudoku nodes have in common, for code that works with any of them.
pub trait SudokuNode<'a>: search::Node {
    /// The root of the search. If the givens clash, it is no goal and has no children.
    fn new(sudoku: &'a Sudoku) -> Self;

    /// The digits placed so far.
    fn grid(&self) -> Grid;

    /// The cell whose digit its children differ in, if any cell is left.
    fn choice(&self) -> Option<Cell>;
}
