//! A sudoku's rating, as `plugin` reports it.

use plugin::{Difficulty, Rating, Settings, Verdict};
use sudoku::logic::{Explainer, Obstacle};

use super::conflict;
use super::puzzle::Sudoku;

pub(super) fn of(sudoku: &Sudoku, settings: &Settings) -> Rating {
    match Explainer::new().limits(settings.limits.clone()).rate(&sudoku.puzzle) {
        Ok(found) => {
            let mut difficulty = Difficulty::new(found.rating.value(), found.rating.level().name());
            difficulty.is_exact = found.is_exact;
            difficulty.technique = found.technique.map(|technique| technique.name());
            let figures = [("pearl", found.pearl), ("diamond", found.diamond)];
            difficulty.figures.extend(
                figures.into_iter().filter_map(|(key, rating)| Some((key, rating?.value()))),
            );
            Rating::Rated(difficulty)
        }
        Err(Obstacle::Multiple) => Rating::Multiple,
        Err(Obstacle::Unsolvable { conflicts, .. }) if conflicts.is_empty() => {
            Rating::Unsolved(Verdict::Unsolvable(None))
        }
        Err(Obstacle::Unsolvable { conflicts, .. }) => Rating::Unsolved(Verdict::Invalid(
            conflict::described(&conflicts, sudoku.style.alphabet()),
        )),
        Err(Obstacle::Stopped(why)) => Rating::Unsolved(Verdict::stopped(why)),
        Err(obstacle) => Rating::Unrated(obstacle.to_string()),
    }
}
