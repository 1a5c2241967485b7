//! Solving by techniques, one step after another.

use search::{Limits, Stop};

use super::board::{Board, Time};
use super::deduction::Deduction;
use super::geometry::Geometry;
use super::rating::Rating;
use super::scan::Scan;
use super::table::TABLE;
use super::words::Words;
use super::work_budget::WorkBudget;
use crate::{Grid, Sudoku};

pub(super) struct Stepper<'a> {
    pub(super) board: Board<'a>,
    solution: &'a Grid,
    is_unique: bool,
    budget: WorkBudget,
    /// For each finder, when it last found nothing.
    failed: [Time; TABLE.len()],
}

impl<'a> Stepper<'a> {
    /// `solution` is any solution of the puzzle. It `is_unique` if the houses alone allow no other.
    pub(super) fn new(
        sudoku: &Sudoku,
        geometry: &'a Geometry,
        solution: &'a Grid,
        is_unique: bool,
        limits: &Limits,
    ) -> Self {
        Self {
            board: Board::new(sudoku, geometry),
            solution,
            is_unique,
            budget: WorkBudget::new(limits),
            failed: [0; TABLE.len()],
        }
    }

    /// The next step, with its evidence if there are `words` for it. There is none if the grid is full, or
    /// if no technique that starts at or below the rating `most` finds one.
    #[inline]
    pub(super) fn next(
        &mut self,
        most: Rating,
        words: Option<Words<'_>>,
    ) -> Result<Option<Deduction>, Stop> {
        if self.board.is_full() {
            return Ok(None);
        }
        let Self { board, solution, budget, .. } = self;
        for (finder, failed) in TABLE.iter().zip(&mut self.failed) {
            if finder.technique.rating() > most {
                break;
            } else if finder.assumes_uniqueness() && !self.is_unique {
                continue;
            }
            let found = (finder.find)(&Scan { board, since: *failed, solution, words, budget });
            budget.check()?;
            if found.is_some() {
                return Ok(found);
            }
            *failed = board.time;
        }
        Ok(None)
    }
}
