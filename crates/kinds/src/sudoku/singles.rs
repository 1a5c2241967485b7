//! Finds the naked and hidden singles that explain a forced digit in a trace.
//!
//! `sudoku::logic` cannot do this: it gives no steps for a grid without a solution, and most states
//! of a search are such grids.

use sudoku::{Cell, Grid, Group, Sudoku};

use super::cells::cells;

pub(super) enum Single<'a> {
    /// No other digit fits the cell.
    Naked,
    /// The digit fits no other cell of this house.
    Hidden(&'a Group),
}

/// A grid that is filled one digit at a time. A digit fits a cell unless the pencil marks forbid it,
/// or one of the cell's groups holds it. Sums and clues are ignored.
pub(super) struct Singles<'a> {
    sudoku: &'a Sudoku,
    digits: Vec<u8>,
    /// For each cell, a bit for each digit that one of its groups holds.
    excluded: Vec<u64>,
}

impl<'a> Singles<'a> {
    pub(super) fn new(sudoku: &'a Sudoku, grid: &Grid) -> Self {
        let mut singles = Self { sudoku, digits: grid.digits().to_vec(), excluded: Vec::new() };
        singles.update_excluded();
        singles
    }

    pub(super) fn place(&mut self, cell: Cell, digit: u8) {
        let index = self.index(cell);
        self.digits[index] = digit;
        self.update_excluded();
    }

    /// The first single, with its digit taken from `target`. Naked singles come first.
    pub(super) fn next_towards(&self, target: &Grid) -> Option<(Cell, u8, Single<'a>)> {
        let missing = |cell: Cell| Some((cell, target.get(cell).filter(|_| self.is_empty(cell))?));
        let naked = cells(self.sudoku.size())
            .filter_map(missing)
            .find(|&(cell, _)| self.fitting(cell).count() == 1);
        if let Some((cell, digit)) = naked {
            return Some((cell, digit, Single::Naked));
        }
        let mut houses = self
            .sudoku
            .rules()
            .groups()
            .iter()
            .filter(|group| group.cells().len() == self.sudoku.size());
        houses.find_map(|house| {
            let places = |digit| {
                house
                    .cells()
                    .iter()
                    .filter(|&&cell| self.is_empty(cell) && self.fits(cell, digit))
                    .count()
            };
            let mut missing = house.cells().iter().copied().filter_map(missing);
            let (cell, digit) = missing.find(|&(_, digit)| places(digit) == 1)?;
            Some((cell, digit, Single::Hidden(house)))
        })
    }

    /// The first empty cell in which no digit fits.
    pub(super) fn stuck_cell(&self) -> Option<Cell> {
        cells(self.sudoku.size())
            .find(|&cell| self.is_empty(cell) && self.fitting(cell).next().is_none())
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.sudoku.size() + cell.column
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.digits[self.index(cell)] == 0
    }

    fn fits(&self, cell: Cell, digit: u8) -> bool {
        self.excluded[self.index(cell)] >> (digit - 1) & 1 == 0 && self.sudoku.allows(cell, digit)
    }

    fn fitting(&self, cell: Cell) -> impl Iterator<Item = u8> {
        (1..=self.sudoku.size() as u8).filter(move |&digit| self.fits(cell, digit))
    }

    fn update_excluded(&mut self) {
        let mut excluded = vec![0; self.digits.len()];
        for group in self.sudoku.rules().groups() {
            let indices = || group.cells().iter().map(|&cell| self.index(cell));
            let placed = indices().map(|index| self.digits[index]).filter(|&digit| digit > 0);
            let held = placed.fold(0, |held, digit| held | 1 << (digit - 1));
            indices().for_each(|index| excluded[index] |= held);
        }
        self.excluded = excluded;
    }
}
