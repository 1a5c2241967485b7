//! Turning rows into an array of digits.

use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use super::rows::{CELLS, with_rows, write_digits};
use super::work::Work;
use crate::errors::RowError;
use crate::options::Options;

/// The givens of all rows, and the size of the first. Each must have that size, and no further rules.
#[pyfunction]
pub(crate) fn row_digits<'py>(
    puzzles: &Bound<'py, PyAny>,
    options: Options,
) -> PyResult<(Bound<'py, PyArray1<u8>>, Option<usize>)> {
    with_rows(puzzles, |rows| {
        let first = (rows.len() > 0).then(|| rows.sudoku(0)).transpose()?;
        let size = first.map(|first| first.sudoku().size());
        let (work, cells) = (Work::new(rows, options)?, size.unwrap_or(0).pow(2));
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
