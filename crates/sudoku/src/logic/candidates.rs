//! The state of a solution between two steps, for showing it.

use std::borrow::Cow;
use std::fmt;

use super::board::Board;
use super::geometry::Geometry;
use super::step::{Candidate, Step};
use crate::digits::{self, Digits};
use crate::{Cell, Grid, Sudoku};

/// The filled cells of a puzzle, and the digits that each of the others may still take.
///
/// ```
/// use sudoku::logic::{Candidates, Explainer};
/// use sudoku::{Cell, Sudoku};
///
/// let puzzle: Sudoku = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4".parse()?;
/// let mut candidates = Candidates::new(&puzzle);
/// assert_eq!(Vec::from_iter(candidates.of(Cell::new(0, 1))), [2, 4]);
/// for step in Explainer::new().explain(&puzzle).steps {
///     candidates.apply(&step);
/// }
/// assert_eq!(Some(candidates.grid()), puzzle.solve().solution());
/// # Ok::<(), sudoku::text::ReadError>(())
/// ```
#[derive(Clone)]
pub struct Candidates {
    geometry: Cow<'static, Geometry>,
    grid: Grid,
    digits: Vec<Digits>,
}

impl Candidates {
    /// The givens, and each candidate that neither the pencil marks nor a given in its houses forbid.
    pub fn new(sudoku: &Sudoku) -> Self {
        let geometry = Geometry::of(sudoku.rules());
        let board = Board::new(sudoku, &geometry);
        let digits = geometry.all_cells().map(|cell| board.candidates(cell)).collect();
        Self { grid: board.grid, digits, geometry }
    }

    /// The cells that are filled.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A cell's candidates, ascending. A cell that is filled or outside the grid has none.
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        digits::each(cell.checked_index(self.grid.size()).map_or(0, |index| self.digits[index]))
    }

    /// Makes a step.
    ///
    /// # Panics
    /// If the step is for a larger grid.
    pub fn apply(&mut self, step: &Step) {
        let size = self.grid.size();
        for &Candidate { cell, digit } in &step.eliminations {
            self.digits[cell.index(size)] &= !digits::only(digit);
        }
        for &Candidate { cell, digit } in &step.placements {
            self.grid.set(cell.index(size), digit);
            self.digits[cell.index(size)] = 0;
            for peer in self.geometry.peers(cell.index(size)) {
                self.digits[peer] &= !digits::only(digit);
            }
        }
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates").field("grid", &self.grid).finish_non_exhaustive()
    }
}
