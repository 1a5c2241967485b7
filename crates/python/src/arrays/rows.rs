//! The rows of an array or a list, as sudokus.

use std::fmt::Display;
use std::ops::Range;

use numpy::{Element, PyReadonlyArray2, PyUntypedArrayMethods};
use plugin::Input;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;
use sudoku::{Cell, Grid, Rules};

use crate::errors::{self, RowError};
use crate::sudoku::Sudoku;

pub(super) const CELLS: usize = 81;
/// The cells and a line feed, as a batch solver takes them.
pub(super) const LINE: usize = CELLS + 1;
/// A smaller grid, such as `.`, is most likely the mark of a missing value.
const SMALLEST_SIZE: usize = 4;
/// Begins the line for a row that is not a plain 9×9 grid. It is malformed and has a clash, so a batch
/// solver gives no result for it, and the row is then answered alone.
const PLACEHOLDER: &[u8] = b"11?";

/// Puzzles that any thread can read, without the GIL.
pub(super) trait Rows: Sync {
    fn len(&self) -> usize;

    /// Writes a row's digits as text, and says whether it is a plain 9×9 grid.
    fn write_line(&self, index: usize, line: &mut [u8; CELLS]) -> bool;

    /// Reads any row, or says why it is no sudoku.
    fn read(&self, index: usize) -> Result<kinds::Sudoku, String>;

    /// A row as text, without any check.
    fn text(&self, index: usize) -> String;

    fn sudoku(&self, index: usize) -> PyResult<kinds::Sudoku> {
        self.read(index).map_err(|reason| RowError::new_err((index, reason)))
    }

    fn is_plain(&self, index: usize) -> bool {
        self.write_line(index, &mut [0; CELLS])
    }

    /// Some rows as the lines of a batch solver.
    fn lines(&self, rows: Range<usize>) -> Vec<u8> {
        let mut lines = vec![b'\n'; LINE * rows.len()];
        for (index, line) in rows.zip(lines.as_chunks_mut::<LINE>().0) {
            if !line.first_chunk_mut().is_some_and(|cells| self.write_line(index, cells)) {
                line[..PLACEHOLDER.len()].copy_from_slice(PLACEHOLDER);
            }
        }
        lines
    }
}

/// Turns the text of a plain 9×9 grid into numbers.
pub(super) fn write_digits(line: &[u8], digits: &mut [u8]) {
    for (digit, byte) in digits.iter_mut().zip(line) {
        // In ASCII a dot comes before `0`, so it becomes 0 too.
        *digit = byte.saturating_sub(b'0');
    }
}

/// Gives `work` the rows of a list of strings, or of a contiguous array with a puzzle in each row.
pub(super) fn with_rows<R>(
    puzzles: &Bound<'_, PyAny>,
    work: impl FnOnce(&dyn Rows) -> PyResult<R>,
) -> PyResult<R> {
    if let Ok(list) = puzzles.cast::<PyList>() {
        return work(&Items::of(list));
    }
    macro_rules! try_types {
        ($($integer:ty)*) => {$(
            if let Ok(array) = puzzles.extract::<PyReadonlyArray2<'_, $integer>>() {
                return work(&Digits::of(&array)?);
            }
        )*};
    }
    try_types!(u8 i8 u16 i16 u32 i32 u64);
    work(&Digits::of(&puzzles.extract::<PyReadonlyArray2<'_, i64>>()?)?)
}

struct Digits<'a, T> {
    cells: &'a [T],
    width: usize,
}

impl<'a, T: Element> Digits<'a, T> {
    fn of(array: &'a PyReadonlyArray2<'_, T>) -> PyResult<Self> {
        Ok(Self { cells: array.as_slice()?, width: array.shape()[1].max(1) })
    }

    fn row(&self, index: usize) -> &[T] {
        &self.cells[index * self.width..][..self.width]
    }
}

impl<T: Element + Copy + Display + TryInto<u8>> Rows for Digits<'_, T> {
    fn len(&self) -> usize {
        self.cells.len() / self.width
    }

    fn write_line(&self, index: usize, line: &mut [u8; CELLS]) -> bool {
        let Ok(row) = <&[T; CELLS]>::try_from(self.row(index)) else { return false };
        // No early exit, so that this compiles to vector instructions.
        let mut largest = 0;
        for (byte, &cell) in line.iter_mut().zip(row) {
            let digit = cell.try_into().unwrap_or(u8::MAX);
            (*byte, largest) = (digit.wrapping_add(b'0'), digit.max(largest));
        }
        largest <= 9
    }

    fn read(&self, index: usize) -> Result<kinds::Sudoku, String> {
        let (size, mut digits) = (self.width.isqrt(), Vec::with_capacity(self.width));
        for (place, &value) in self.row(index).iter().enumerate() {
            match value.try_into() {
                Ok(digit) if usize::from(digit) <= size => digits.push(digit),
                _ => {
                    let cell = Cell::new(place / size, place % size);
                    return Err(format!(
                        "{cell} holds {value}, but a cell holds 1 to {size}, or 0 for a blank"
                    ));
                }
            }
        }
        let sudoku = || sudoku::Sudoku::new(Rules::new(size)?, Grid::new(&digits)?);
        sudoku().map(kinds::Sudoku::from).map_err(|error| error.to_string())
    }

    fn text(&self, index: usize) -> String {
        Vec::from_iter(self.row(index).iter().map(T::to_string)).join(" ")
    }
}

struct Items(Vec<Item>);

enum Item {
    Text(PyBackedStr),
    Sudoku(Py<Sudoku>),
    /// Anything else, such as a missing value, as Python shows it.
    Other(String),
}

impl Items {
    fn of(list: &Bound<'_, PyList>) -> Self {
        let item = |item: Bound<'_, PyAny>| {
            if let Ok(text) = item.extract() {
                Item::Text(text)
            } else if let Ok(sudoku) = item.extract() {
                Item::Sudoku(sudoku)
            } else {
                Item::Other(errors::short_repr(&item))
            }
        };
        Self(list.iter().map(item).collect())
    }
}

impl Rows for Items {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn write_line(&self, index: usize, line: &mut [u8; CELLS]) -> bool {
        let Item::Text(text) = &self.0[index] else { return false };
        let Ok(cells) = <[u8; CELLS]>::try_from(text.trim_ascii().as_bytes()) else { return false };
        *line = cells;
        // Beside dots, a 0 may be a digit, which the general reader decides.
        // This is a fold and not `all`, so that it has no early exit and compiles to vector instructions.
        let has_only = |blank: u8| {
            cells
                .iter()
                .fold(true, |all, &byte| all & ((byte.wrapping_sub(b'1') < 9) | (byte == blank)))
        };
        has_only(b'.') || has_only(b'0')
    }

    fn read(&self, index: usize) -> Result<kinds::Sudoku, String> {
        let text = match &self.0[index] {
            Item::Text(text) if text.trim().is_empty() => return Err("this string is empty".into()),
            Item::Text(text) => text,
            Item::Sudoku(sudoku) => return Ok(sudoku.get().sudoku.clone()),
            Item::Other(value) => return Err(format!("expected a string, but got {value}")),
        };
        let mut entries = plugin::read::<kinds::Sudoku>(Input::new("row", text.as_bytes()));
        match (entries.next().map(|entry| entry.puzzle), entries.next()) {
            (Some(Err(error)), _) if error.place().is_some() => {
                Err(errors::with_fix(error.message(), &error))
            }
            (Some(Ok(sudoku)), None) if sudoku.sudoku().size() >= SMALLEST_SIZE => Ok(sudoku),
            (_, None) => {
                Err(format!("expected a sudoku, but got {:.60}", format!("{:?}", &**text)))
            }
            _ => Err("this string holds more than one puzzle".into()),
        }
    }

    fn text(&self, index: usize) -> String {
        match &self.0[index] {
            Item::Text(text) => text.to_string(),
            Item::Sudoku(sudoku) => sudoku.get().line(),
            Item::Other(_) => String::new(),
        }
    }
}
