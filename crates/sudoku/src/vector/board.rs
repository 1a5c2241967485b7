//! A classic board as it lies in memory.

use super::deduce::ALL;
use crate::digits::{self, Digits};
use crate::{Grid, Sudoku};

/// 81 cells, rounded up to whole vectors.
pub(super) const PADDED_CELLS: usize = 96;

/// Each cell's candidates, in reading order.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Board(pub(super) [u16; PADDED_CELLS]);

impl Board {
    pub(crate) const EMPTY: Self = Self([ALL; PADDED_CELLS]);

    pub(crate) fn new(candidates: impl Fn(usize) -> Digits) -> Self {
        let mut board = Self::EMPTY;
        (0..81).for_each(|cell| board.0[cell] = candidates(cell) as u16);
        board
    }

    /// The candidates of a classic puzzle.
    pub(crate) fn of(sudoku: &Sudoku) -> Self {
        const BY_GIVEN: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        if sudoku.has_marks() {
            return Self::new(|cell| sudoku.candidates(cell));
        }
        let mut board = Self::EMPTY;
        for (cell, given) in board.0.iter_mut().zip(sudoku.givens().digits()) {
            *cell = BY_GIVEN[usize::from(given % 16)];
        }
        board
    }

    #[inline(always)]
    pub(crate) fn candidates(&self, cell: usize) -> Digits {
        self.0[cell].into()
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, cell: usize, candidates: Digits) {
        self.0[cell] = candidates as u16;
    }

    /// The digits of a solved board.
    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(9, |cell| digits::lowest(self.candidates(cell)))
    }

    /// Sets the cells from a line in which `1` to `9` are givens and anything else is a blank.
    #[inline(always)]
    pub(crate) fn read_line(&mut self, line: &[u8; 81]) {
        for (cell, byte) in self.0.iter_mut().zip(line) {
            let digit = u16::from(byte.wrapping_sub(b'1'));
            *cell = if digit < 9 { 1 << digit } else { ALL };
        }
    }

    /// Writes a solved board as the characters `1` to `9`.
    #[inline(always)]
    pub(crate) fn write_line(&self, line: &mut [u8; 81]) {
        for (byte, cell) in line.iter_mut().zip(&self.0) {
            *byte = b'1' + cell.wrapping_sub(1).count_ones() as u8;
        }
    }
}
