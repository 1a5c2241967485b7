//! Checking each row against the rules, or grading its answer.

use numpy::{IntoPyArray, PyArray1};
use plugin::AnyPuzzle;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::rows::{CELLS, Rows, with_rows};
use super::work::Work;
use crate::errors;
use crate::options::Options;

/// Whether each row breaks no rule or, with `answers`, whether each of those solves its row.
#[pyfunction]
pub(crate) fn check_rows<'py>(
    puzzles: &Bound<'py, PyAny>,
    answers: Option<&Bound<'py, PyAny>>,
    options: Options,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let py = puzzles.py();
    let valid = with_rows(puzzles, |rows| {
        let work = Work::new(rows, options)?;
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

fn check_answers(py: Python<'_>, work: &Work<'_>, answers: &dyn Rows) -> PyResult<Vec<bool>> {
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
