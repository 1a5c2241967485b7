//! A part-filled board that only ever takes valid digits.

use std::hash::{Hash, Hasher};

use crate::conflict::can_reach_sum;
use crate::digits::{self, Digits};
use crate::{Grid, Sudoku};

#[derive(Clone, Debug)]
pub(super) struct PartialSolution<'a> {
    sudoku: &'a Sudoku,
    grid: Grid,
    /// Every cell before this one is filled. `None` if the givens clash, so that nothing is valid.
    first_empty: Option<u16>,
}

impl<'a> PartialSolution<'a> {
    pub(super) fn new(sudoku: &'a Sudoku) -> Self {
        let grid = sudoku.givens().clone();
        let is_valid = sudoku.conflicts().is_empty() && !sudoku.all_candidates().contains(&0);
        Self { sudoku, first_empty: is_valid.then(|| next_empty(&grid, 0)), grid }
    }

    #[inline]
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub(super) fn is_solved(&self) -> bool {
        self.first_empty.map(usize::from) == Some(self.grid.digits().len())
    }

    /// The empty cells in reading order.
    #[inline]
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        let digits = self.grid.digits();
        let first = self.first_empty.map_or(digits.len(), usize::from);
        (first..digits.len()).filter(|&cell| digits[cell] == 0)
    }

    /// The digits that break no rule in an empty cell, ascending.
    #[inline]
    pub(super) fn valid_digits(&self, cell: usize) -> impl Iterator<Item = u8> {
        digits::each(self.valid_set(cell))
    }

    /// The first of the empty cells that have the fewest valid digits.
    #[inline]
    pub(super) fn most_constrained(&self) -> Option<usize> {
        self.empty_cells().min_by_key(|&cell| self.valid_set(cell).count_ones())
    }

    #[inline]
    fn valid_set(&self, cell: usize) -> Digits {
        let rules = self.sudoku.rules();
        let (neighbours, placed) = (rules.neighbours(), self.grid.digits());
        let taken = |taken, &peer: &u16| taken | digits::only(placed[usize::from(peer)]);
        let mut valid =
            self.sudoku.candidates(cell) & !neighbours.peers.of(cell as u16).iter().fold(0, taken);
        for &cage in &neighbours.sums[cell] {
            for digit in digits::each(valid) {
                if !can_reach_sum(&rules.groups()[cage], &self.with(cell, digit).grid) {
                    valid &= !digits::only(digit);
                }
            }
        }
        if neighbours.constraints[cell].is_empty() {
            valid
        } else {
            self.allowed_by_clues(cell, valid)
        }
    }

    /// Those of the digits with which each constraint on the cell may still hold.
    fn allowed_by_clues(&self, cell: usize, mut valid: Digits) -> Digits {
        let rules = self.sudoku.rules();
        for &(clue, place) in &rules.neighbours().constraints[cell] {
            let constraint = &rules.clues()[clue].constraints()[place];
            for digit in digits::each(valid).map(digits::only) {
                let candidates = |each| {
                    if usize::from(each) == cell { digit } else { self.grid.candidates(each) }
                };
                if !constraint.may_hold(candidates) {
                    valid &= !digit;
                }
            }
        }
        valid
    }

    /// This board with one more digit.
    #[inline]
    pub(super) fn with(&self, cell: usize, digit: u8) -> Self {
        let mut grid = self.grid.copy();
        grid.set(cell, digit);
        let first_empty = self.first_empty.map(|first| {
            if usize::from(first) == cell { next_empty(&self.grid, cell + 1) } else { first }
        });
        Self { sudoku: self.sudoku, grid, first_empty }
    }

    /// A heuristic: the number of empty cells, made far higher on a board that is a dead end,
    /// where a cell has no valid digit or a house has no place for one.
    ///
    /// Every solution lies exactly as many moves away as there are empty cells, and a dead end
    /// has none, so this never overestimates. Without that penalty, best-first would be DFS.
    pub(super) fn heuristic(&self) -> u32 {
        let size = self.grid.size();
        let mut options: Vec<_> =
            self.grid.digits().iter().map(|&digit| digits::only(digit)).collect();
        let mut empty_cells = 0;
        for cell in self.empty_cells() {
            options[cell] = self.valid_set(cell);
            empty_cells += 1;
        }
        let mut houses = self.sudoku.rules().groups().iter().filter(|group| group.is_house(size));
        let is_dead_end = options.contains(&0)
            || houses.any(|house| {
                house.indices(size).fold(0, |all, cell| all | options[cell]) != digits::up_to(size)
            });
        empty_cells + if is_dead_end { options.len() as u32 } else { 0 }
    }
}

/// The first empty cell from `first` on, or the number of cells if there is none.
#[inline]
fn next_empty(grid: &Grid, first: usize) -> u16 {
    (first + grid.digits()[first..].iter().take_while(|&&digit| digit != 0).count()) as u16
}

impl PartialEq for PartialSolution<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for PartialSolution<'_> {}

impl Hash for PartialSolution<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.grid.digits());
    }
}
