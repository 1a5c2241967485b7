//! A puzzle's rating, from those of its steps.

use std::borrow::Cow;

use search::{Limits, Stop};

use super::geometry::Geometry;
use super::rating::Rating;
use super::stepper::Stepper;
use super::technique::Technique;
use crate::{Grid, Rules, Sudoku};

/// Where Sudoku Explainer's nested chains begin, which it tries after all of our techniques.
const NESTED_CHAINS: Rating = Rating(95);

/// How hard a puzzle is. The forums write its three ratings as in `7.2/1.2/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of its hardest step: 0 for a grid that is full.
    pub rating: Rating,
    /// Whether the techniques finish it. If not, its true rating is at least `rating`.
    pub is_exact: bool,
    /// The technique of its hardest step, if it has steps and the techniques finish it.
    pub technique: Option<Technique>,
    /// The rating of its hardest step up to the first that fills a cell, if one does.
    pub pearl: Option<Rating>,
    /// The rating of its first step, if it has one.
    pub diamond: Option<Rating>,
}

/// Rates puzzles that have some rules, and one solution each.
pub(crate) struct Rater {
    geometry: Cow<'static, Geometry>,
}

impl Rater {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { geometry: Geometry::of(rules) }
    }

    /// Makes steps until the grid is full or the next would rate above `most`. Gives their difficulty,
    /// which is exact only in the first case, and the grid that they leave.
    pub(crate) fn rate(
        &self,
        sudoku: &Sudoku,
        solution: &Grid,
        most: Rating,
        limits: &Limits,
    ) -> Result<(Difficulty, Grid), Stop> {
        let mut stepper = Stepper::new(sudoku, &self.geometry, solution, true, limits);
        let mut difficulty = Difficulty {
            rating: Rating(0),
            is_exact: true,
            technique: None,
            pearl: None,
            diamond: None,
        };
        while let Some(step) = stepper.next(most, None)?
            && step.rating <= most
        {
            if step.rating > difficulty.rating {
                (difficulty.rating, difficulty.technique) = (step.rating, Some(step.technique));
            }
            difficulty.diamond.get_or_insert(step.rating);
            if step.is_placement() {
                difficulty.pearl.get_or_insert(difficulty.rating);
            }
            step.apply(&mut stepper.board);
        }
        if !stepper.board.is_full() {
            let rating = difficulty.rating.max(NESTED_CHAINS);
            difficulty = Difficulty { rating, is_exact: false, technique: None, ..difficulty };
        }
        Ok((difficulty, stepper.board.grid))
    }
}
