//! A sudoku's rating, as any kind's.

use plugin::{Difficulty, Error, Rating, Settings, Verdict};
use sudoku::logic::{Explainer, Obstacle};

use super::conflict;

pub(super) fn rate(puzzle: &sudoku::Sudoku, settings: &Settings) -> Result<Rating, Error> {
    Ok(match Explainer::new().limits(settings.limits.clone()).rate(puzzle) {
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
            Rating::Unrated(Verdict::Unsolvable(None))
        }
        Err(Obstacle::Unsolvable { conflicts, .. }) => {
            Rating::Unrated(Verdict::Invalid(conflicts.iter().map(conflict::described).collect()))
        }
        Err(Obstacle::Stopped(why)) => Rating::Unrated(Verdict::stopped(why)),
        Err(obstacle) => return Err(Error::Refused(format!("there is no rating, as {obstacle}"))),
    })
}
