//! Many sudokus at once, from a NumPy array or a list of strings.

mod rows;
mod work;

use std::ops::Range;

use numpy::{IntoPyArray, PyArray1};
use plugin::{
    AnyPuzzle, BatchSolver, BatchVerdict, Grid, GridPuzzle, GridStyle, Rating, Request, Response,
    Solution, Verdict,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use rows::{CELLS, LINE, with_rows};
use work::Work;

use crate::errors::{self, RowError};
use crate::options::Options;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// A row's solution, as it was found.
enum Solved<'a> {
    Line(&'a [u8]),
    Grid(&'a dyn GridPuzzle, &'a Grid),
    None,
}

/// Solves some rows, gives `take` each one's solution, and counts them up to 2.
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
                if let Response::Answer(answer) = work.alone(index, &puzzle, Request::Solve)?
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
        let (work, mut digits) = (Work::new(rows, options), vec![0; rows.len() * cells]);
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

fn write_digits(line: &[u8], digits: &mut [u8]) {
    for (digit, byte) in digits.iter_mut().zip(line) {
        // A dot comes before the digits.
        *digit = byte.saturating_sub(b'0');
    }
}

/// Solves a list of strings. Gives each solution as a line, and the counts.
#[pyfunction]
pub(crate) fn solve_texts<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<(Bound<'py, PyList>, Array<'py, i64>)> {
    let py = puzzles.py();
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options);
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

/// Counts each row's solutions.
#[pyfunction]
pub(crate) fn count_rows<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<Array<'py, i64>> {
    let (py, limit) = (puzzles.py(), options.limit);
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options);
        work.check_rows(py)?;
        let alone = |index| {
            let puzzle = AnyPuzzle::from(rows.sudoku(index)?);
            match work.alone(index, &puzzle, Request::Count { limit })? {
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

/// Whether each row breaks no rule or, with `answers`, whether each of those solves its row.
#[pyfunction]
pub(crate) fn check_rows<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: Option<&Bound<'py, PyAny>>,
    options: Options,
) -> PyResult<Array<'py, bool>> {
    let py = puzzles.py();
    let valid = with_rows(puzzles, |rows| {
        let work = Work::new(rows, options);
        match answers {
            Some(answers) => with_rows(answers, |answers| check_answers(py, &work, answers)),
            None => work.run(py, work.parts(work.batch_size()), |solver, part| {
                let alone = |index| Ok(rows.sudoku(index)?.sudoku().conflicts().is_empty());
                let each = part.clone().zip(solver.check(&rows.lines(part)));
                each.map(|(index, is_valid)| if is_valid { Ok(true) } else { alone(index) })
                    .collect()
            }),
        }
    })?;
    Ok(valid.into_pyarray(py))
}

fn check_answers(py: Python<'_>, work: &Work<'_>, answers: &dyn rows::Rows) -> PyResult<Vec<bool>> {
    if answers.len() != work.rows.len() {
        let (puzzles, answers) = (work.rows.len(), answers.len());
        return Err(PyValueError::new_err(format!(
            "there are {}, but {}",
            display::counted(puzzles, "puzzle"),
            display::counted(answers, "answer")
        )));
    }
    work.run(py, work.parts(work.batch_size()), |solver, part| {
        let (mut line, mut answer) = ([0; CELLS], [0; CELLS]);
        let check = |index| {
            if work.rows.write_line(index, &mut line) && answers.write_line(index, &mut answer) {
                return Ok(solver.check_answer(&line, &String::from_utf8_lossy(&answer)));
            }
            let check =
                AnyPuzzle::from(work.rows.sudoku(index)?).check_answer(&answers.text(index));
            Ok(check.map_err(errors::of_request)?.conflicts.is_empty())
        };
        part.map(check).collect()
    })
}

/// A row's status, rating, whether that is exact, level and hardest technique.
type RatedRow = (&'static str, f64, bool, &'static str, &'static str);

/// Rates each row.
#[pyfunction]
pub(crate) fn rate_rows(puzzles: &Bound<'_, PyAny>, options: Options) -> PyResult<Vec<RatedRow>> {
    with_rows(puzzles, |rows| {
        let work = Work::new(rows, options);
        work.check_rows(puzzles.py())?;
        let rate = |index| {
            let puzzle = AnyPuzzle::from(rows.sudoku(index)?);
            let status = match work.alone(index, &puzzle, Request::Rate)? {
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
        work.run(puzzles.py(), work.parts(work.small_size()), |_, part| part.map(rate).collect())
    })
}

/// The givens of all rows, and the size of the first. Each must have that size, and no further rules.
#[pyfunction]
pub(crate) fn row_digits<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<(Array<'py, u8>, Option<usize>)> {
    with_rows(puzzles, |rows| {
        let first = (rows.len() > 0).then(|| rows.sudoku(0)).transpose()?;
        let size = first.map(|first| first.sudoku().size());
        let (work, cells) = (Work::new(rows, options), size.unwrap_or(0).pow(2));
        let digits = work.run(puzzles.py(), work.parts(work.batch_size()), |_, part| {
            let (mut digits, mut line) = (vec![0; cells * part.len()], [0; CELLS]);
            for (index, digits) in part.zip(digits.chunks_exact_mut(cells)) {
                if cells == CELLS && rows.write_line(index, &mut line) {
                    write_digits(&line, digits);
                } else {
                    let givens = plain_givens(rows.sudoku(index)?.sudoku(), cells);
                    digits.copy_from_slice(&givens.map_err(|why| RowError::new_err((index, why)))?);
                }
            }
            Ok(digits)
        })?;
        Ok((digits.into_pyarray(puzzles.py()), size))
    })
}

fn plain_givens(puzzle: &sudoku::Sudoku, cells: usize) -> Result<Vec<u8>, String> {
    let (size, first_size) = (puzzle.size(), cells.isqrt());
    if size != first_size {
        return Err(format!("it is {size}×{size}, but the first is {first_size}×{first_size}"));
    }
    let plain = sudoku::Rules::new(size)
        .and_then(|rules| sudoku::Sudoku::new(rules, puzzle.givens().clone()));
    if plain.ok().as_ref() != Some(puzzle) {
        return Err("an array cannot hold its rules, and without them it is another puzzle".into());
    }
    Ok(puzzle.givens().digits().to_vec())
}
