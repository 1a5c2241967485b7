//! Rating each row.

use plugin::{AnyPuzzle, Rating, Request, Response, Verdict};
use pyo3::prelude::*;

use super::rows::with_rows;
use super::work::Work;
use crate::options::Options;

/// A row's status, rating, whether that is exact, level and hardest technique.
type RatedRow = (&'static str, f64, bool, &'static str, &'static str);

/// Rates each row.
#[pyfunction]
pub(crate) fn rate_rows(puzzles: &Bound<'_, PyAny>, options: Options) -> PyResult<Vec<RatedRow>> {
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options)?;
        work.check_readable(puzzles.py())?;
        let rate = |index| {
            let puzzle = AnyPuzzle::from(rows.sudoku(index)?);
            let status = match work.respond(index, &puzzle, Request::Rate)? {
                Response::Rating(Rating::Rated(found)) => {
                    let technique = found.technique.unwrap_or_default();
                    return Ok(("solved", found.value, found.is_exact, found.level, technique));
                }
                Response::Rating(Rating::Multiple) => "multiple",
                Response::Rating(Rating::Unsolved(Verdict::Invalid(_))) => "invalid",
                Response::Rating(Rating::Unsolved(_)) => "unsolvable",
                _ => "unrated",
            };
            Ok((status, f64::NAN, false, "", ""))
        };
        work.run(puzzles.py(), work.parts(work.unbatched_size()), |_, part| {
            part.map(rate).collect()
        })
    })
}
