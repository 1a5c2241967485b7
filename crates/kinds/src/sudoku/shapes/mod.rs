//! A sudoku as shapes, for pages and for print. A cell is 1 wide.

mod clues;
mod geometry;
mod groups;
mod lines;

use sudoku::logic::Candidate;
use sudoku::text::Alphabet;
use sudoku::{Cell, Grid, Sudoku};
use trace::{Ink, Picture, Shape};

use self::clues::ClueShapes;
pub(super) use self::lines::LineStyles;
use super::cells::cells;
use crate::board::caption;

/// Draws a puzzle's board, and digits and candidates on it.
pub(super) struct BoardShapes<'a> {
    puzzle: &'a Sudoku,
    alphabet: &'a Alphabet,
    /// The room between a cell's candidates and its sides.
    margin: f64,
}

impl<'a> BoardShapes<'a> {
    pub(super) fn new(puzzle: &'a Sudoku, alphabet: &'a Alphabet) -> Self {
        let has_outlines = puzzle.rules().groups().iter().any(groups::is_outlined);
        Self { puzzle, alphabet, margin: if has_outlines { 0.24 } else { 0.05 } }
    }

    /// The room that the clues outside the grid need on each side.
    pub(super) fn outer_margin(&self) -> f64 {
        ClueShapes::of(self.puzzle.rules(), self.alphabet).margin
    }

    /// The rules and the givens.
    pub(super) fn picture(&self) -> Picture {
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        let digits =
            cells(size).filter_map(|cell| Some(self.digit(cell, givens.get(cell)?, Ink::Strong)));
        let clues = ClueShapes::of(self.puzzle.rules(), self.alphabet);
        let picture = Picture::new(size as f64, size as f64, groups::draw(self.puzzle.rules()));
        picture.with(clues.shapes).with(digits).with_margin(clues.margin)
    }

    /// The digits of `grid` that are not givens.
    pub(super) fn entries(&self, grid: &Grid) -> Vec<Shape> {
        let blanks = cells(grid.size()).filter(|&cell| self.puzzle.givens().get(cell).is_none());
        blanks.filter_map(|cell| Some(self.digit(cell, grid.get(cell)?, Ink::Plain))).collect()
    }

    pub(super) fn digit(&self, cell: Cell, digit: u8, ink: Ink) -> Shape {
        let size = if self.puzzle.size() > 9 { 0.5 } else { 0.6 };
        caption(cell.column, cell.row, size, self.alphabet.symbol(digit), ink)
    }

    /// A candidate as a pencil mark.
    pub(super) fn candidate(&self, candidate: Candidate, ink: Ink) -> Shape {
        let ((x, y), symbol) = (self.centre(candidate), self.alphabet.symbol(candidate.digit));
        let size = self.radius() * if symbol.chars().count() > 1 { 1.35 } else { 1.6 };
        Shape::text(x, y, size, symbol, ink)
    }

    /// The centre of a pencil mark. A cell's marks are laid out like a telephone's keys.
    pub(super) fn centre(&self, Candidate { cell, digit }: Candidate) -> (f64, f64) {
        let (place, per_row) = (usize::from(digit) - 1, self.candidates_per_row());
        let at = |line: usize, place: usize| {
            line as f64 + self.margin + self.radius() * (2 * place + 1) as f64
        };
        (at(cell.column, place % per_row), at(cell.row, place / per_row))
    }

    /// Half the distance between two candidates.
    pub(super) fn radius(&self) -> f64 {
        (0.5 - self.margin) / self.candidates_per_row() as f64
    }

    fn candidates_per_row(&self) -> usize {
        ((self.puzzle.size() - 1).isqrt() + 1).max(3)
    }
}
