//! Counting the solutions of each row.

use numpy::{IntoPyArray, PyArray1};
use plugin::{AnyPuzzle, Request, Response};
use pyo3::prelude::*;

use super::rows::with_rows;
use super::work::Work;
use crate::options::Options;

/// Counts each row's solutions.
#[pyfunction]
pub(crate) fn count_rows<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (py, limit) = (puzzles.py(), options.limit);
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options)?;
        work.check_readable(py)?;
        let alone = |index| {
            let puzzle = AnyPuzzle::from(rows.sudoku(index)?);
            match work.respond(index, &puzzle, Request::Count { limit })? {
                Response::Count(count) => Ok(count.found as i64),
                _ => unreachable!("a count is the response to counting"),
            }
        };
        let counts = work.run(py, work.parts(work.batch_size()), |solver, part| {
            let counts = solver.count(&rows.lines(part.clone()), limit);
            let each = part.zip(counts);
            each.map(|(index, count)| count.map_or_else(|| alone(index), |count| Ok(count as i64)))
                .collect()
        })?;
        Ok(counts.into_pyarray(py))
    })
}
