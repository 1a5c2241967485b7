//! The node that fills the most constrained cell first.

use search::Node;

use super::partial_solution::PartialSolution;
use super::sudoku_node::SudokuNode;
use crate::{Cell, Grid, Sudoku};

/// Fills the empty cell that has the fewest valid digits with each of them. Of several such cells,
/// it takes the first in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fewest<'a>(PartialSolution<'a>);

impl Node for Fewest<'_> {
    #[inline]
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        let board = &self.0;
        if let Some(cell) = board.most_constrained() {
            for digit in board.valid_digits(cell) {
                emit(Self(board.with(cell, digit)));
            }
        }
    }

    #[inline]
    fn is_goal(&self) -> bool {
        self.0.is_solved()
    }

    fn heuristic(&self) -> u32 {
        self.0.heuristic()
    }

    #[inline]
    fn heap_bytes(&self) -> usize {
        self.0.grid().heap_bytes()
    }

    fn is_tree() -> bool {
        true
    }
}

impl<'a> SudokuNode<'a> for Fewest<'a> {
    fn new(sudoku: &'a Sudoku) -> Self {
        Self(PartialSolution::new(sudoku))
    }

    fn grid(&self) -> Grid {
        self.0.grid().clone()
    }

    fn choice(&self) -> Option<Cell> {
        Some(Cell::from_index(self.0.most_constrained()?, self.0.grid().size()))
    }
}
