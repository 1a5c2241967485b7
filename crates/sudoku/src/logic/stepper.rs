//! Solving by techniques, one step after another.

use search::{Limits, Stop};

use super::board::{Board, Time};
use super::deduction::{Deduction, Meter, Scan};
use super::geometry::Geometry;
use super::rating::Rating;
use super::table::TABLE;
use super::words::Words;
use crate::{Grid, Sudoku};

pub(super) struct Stepper<'a> {
    pub(super) board: Board<'a>,
    solution: &'a Grid,
    may_assume_uniqueness: bool,
    meter: Meter,
    /// For each row of the table, when it last found nothing.
    failed: [Time; TABLE.len()],
}

impl<'a> Stepper<'a> {
    /// `solution` is any solution of the puzzle.
    pub(super) fn new(
        sudoku: &Sudoku,
        geometry: &'a Geometry,
        (solution, is_unique): (&'a Grid, bool),
        limits: &Limits,
    ) -> Self {
        Self {
            board: Board::new(sudoku, geometry),
            solution,
            may_assume_uniqueness: is_unique && unused_rules(sudoku).is_empty(),
            meter: Meter::new(limits),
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
        let Self { board, solution, meter, .. } = self;
        for (row, failed) in TABLE.iter().zip(&mut self.failed) {
            if row.technique.rating() > most {
                break;
            } else if row.assumes_uniqueness() && !self.may_assume_uniqueness {
                continue;
            }
            let found = (row.find)(&Scan { board, since: *failed, solution, words, meter });
            meter.check()?;
            if found.is_some() {
                return Ok(found);
            }
            *failed = board.time;
        }
        Ok(None)
    }
}

/// What the rules that are not just houses are called, such as `cage`.
pub(super) fn unused_rules(sudoku: &Sudoku) -> Vec<&'static str> {
    let mut names = Vec::new();
    for group in sudoku.rules().further_groups() {
        if (group.sum().is_some() || group.cells().len() < sudoku.size())
            && !names.contains(&group.kind().name())
        {
            names.push(group.kind().name());
        }
    }
    names
}
