//! Solving each row.

use std::ops::Range;

use numpy::{IntoPyArray, PyArray1};
use plugin::{
    AnyPuzzle, BatchSolver, BatchVerdict, Grid, GridPuzzle, GridStyle, Request, Response, Solution,
};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use super::rows::{CELLS, LINE, with_rows, write_digits};
use super::work::Work;
use crate::options::Options;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// A row's solution, as it was found.
enum Solved<'a> {
    Line(&'a [u8]),
    Grid(&'a dyn GridPuzzle, &'a Grid),
    None,
}

/// Solves some rows and gives `take` each one's solution. Returns a count for each: 0, 1, or 2 for several.
fn solve_part(
    work: &Work<'_>,
    solver: &mut dyn BatchSolver,
    rows: Range<usize>,
    mut take: impl FnMut(Solved<'_>),
) -> PyResult<Vec<i64>> {
    let mut lines = work.rows.lines(rows.clone());
    let verdicts = solver.solve(&mut lines);
    let count = |unique| if unique == Some(true) { 1 } else { 2 };
    let mut counts = Vec::with_capacity(rows.len());
    for ((index, line), verdict) in rows.zip(lines.chunks_exact(LINE)).zip(verdicts) {
        match verdict {
            BatchVerdict::Solved { unique } => {
                take(Solved::Line(&line[..CELLS]));
                counts.push(count(unique));
                continue;
            }
            BatchVerdict::Unsolvable => {}
            _ => {
                let puzzle = AnyPuzzle::from(work.rows.sudoku(index)?);
                if let Response::Answer(answer) = work.respond(index, &puzzle, Request::Solve)?
                    && let (Some(Solution::Grid(grid)), Some(givens)) =
                        (&answer.solution, puzzle.as_grid())
                {
                    take(Solved::Grid(givens, grid));
                    counts.push(count(answer.unique));
                    continue;
                }
            }
        }
        take(Solved::None);
        counts.push(0);
    }
    Ok(counts)
}

/// Solves an array whose rows have `cells` cells. Gives all the solutions' digits, and the counts.
#[pyfunction]
pub(crate) fn solve_digits<'py>(
    puzzles: &Bound<'py, PyAny>,
    cells: usize,
    options: Options,
) -> PyResult<(Array<'py, u8>, Array<'py, i64>)> {
    let py = puzzles.py();
    with_rows(puzzles, |rows| {
        let (work, mut digits) = (Work::new(rows, options)?, vec![0; rows.len() * cells]);
        let size = work.batch_size();
        let jobs = work.parts(size).zip(digits.chunks_mut(size * cells));
        let counts = work.run(py, jobs, |solver, (rows, digits)| {
            let mut solutions = digits.chunks_exact_mut(cells);
            solve_part(&work, solver, rows, |solved| match (solved, solutions.next()) {
                (Solved::Line(line), Some(digits)) => write_digits(line, digits),
                (Solved::Grid(_, grid), Some(digits)) => digits.copy_from_slice(grid.cells()),
                _ => {}
            })
        })?;
        Ok((digits.into_pyarray(py), counts.into_pyarray(py)))
    })
}

/// Solves a list of strings. Gives each solution as a line, and the counts.
#[pyfunction]
pub(crate) fn solve_texts<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<(Bound<'py, PyList>, Array<'py, i64>)> {
    let py = puzzles.py();
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options)?;
        let parts = work.run(py, work.parts(work.batch_size()), |solver, rows| {
            // All the solutions share one buffer, which saves an allocation for each.
            let (mut text, mut ends) = (Vec::with_capacity(CELLS * rows.len()), vec![0]);
            let counts = solve_part(&work, solver, rows, |solved| {
                match solved {
                    Solved::Line(line) => text.extend_from_slice(line),
                    Solved::Grid(puzzle, grid) => {
                        text.extend(puzzle.write(grid, GridStyle::Line).trim_end().as_bytes())
                    }
                    Solved::None => {}
                }
                ends.push(text.len());
            })?;
            Ok(vec![(text, ends, counts)])
        })?;
        let (solutions, mut all_counts) = (PyList::empty(py), Vec::new());
        for (text, ends, counts) in parts {
            for pair in ends.windows(2) {
                solutions.append(PyString::from_bytes(py, &text[pair[0]..pair[1]])?)?;
            }
            all_counts.extend(counts);
        }
        Ok((solutions, all_counts.into_pyarray(py)))
    })
}
