//! Why a digit was forced, for a trace. It looks only at the digits that are placed, as a reader does.

use sudoku::{Cell, Grid, Group, Sudoku};

pub(super) enum Reason<'a> {
    /// Every other digit is already in one of the cell's groups.
    OnlyDigit,
    /// The digit fits no other cell of this house.
    OnlyPlace(&'a Group),
}

/// A grid that is filled one forced digit at a time.
pub(super) struct Deduction<'a> {
    sudoku: &'a Sudoku,
    digits: Vec<u8>,
    /// For each cell, a bit for each digit that one of its groups holds.
    excluded: Vec<u64>,
}

impl<'a> Deduction<'a> {
    pub(super) fn new(sudoku: &'a Sudoku, grid: &Grid) -> Self {
        let mut deduction = Self { sudoku, digits: grid.digits().to_vec(), excluded: Vec::new() };
        deduction.exclude();
        deduction
    }

    pub(super) fn place(&mut self, cell: Cell, digit: u8) {
        let index = self.index(cell);
        self.digits[index] = digit;
        self.exclude();
    }

    /// The first empty cell whose digit in `target` follows at once from those that are placed.
    pub(super) fn next_towards(&self, target: &Grid) -> Option<(Cell, u8, Reason<'a>)> {
        let missing = |cell: Cell| Some((cell, target.get(cell).filter(|_| self.is_empty(cell))?));
        let only_digit =
            self.cells().filter_map(missing).find(|&(cell, _)| self.fitting(cell).count() == 1);
        if let Some((cell, digit)) = only_digit {
            return Some((cell, digit, Reason::OnlyDigit));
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
            Some((cell, digit, Reason::OnlyPlace(house)))
        })
    }

    /// The first empty cell in which no digit fits.
    pub(super) fn stuck_cell(&self) -> Option<Cell> {
        self.cells().find(|&cell| self.is_empty(cell) && self.fitting(cell).next().is_none())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let size = self.sudoku.size();
        (0..size * size).map(move |index| Cell::new(index / size, index % size))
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

    fn exclude(&mut self) {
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
