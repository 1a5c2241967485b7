//! One sudoku, and what only a sudoku can be asked.

use plugin::{AnyPuzzle, Entry, GridPuzzle, GridStyle, Printable, Puzzle, Request, Settings};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::inspect::{Printed, printed};
use crate::options::Options;
use crate::puzzle::chosen;
use crate::source::Text;
use crate::{errors, threads};

/// Reads the sudokus of a text: all of them, or only the one that the options choose.
#[pyfunction]
pub(crate) fn read_sudokus(
    py: Python<'_>,
    text: Text,
    all: bool,
    options: Options,
) -> PyResult<Vec<Sudoku>> {
    let mut notes = Vec::new();
    let sudokus = threads::interruptible(py, &options.cancel, || {
        let mut read = || {
            let entries = plugin::read::<kinds::Sudoku>(text.open(&options)?)
                .inspect(|entry| notes.extend_from_slice(&entry.notes));
            match all {
                true => entries.map(Sudoku::new).collect(),
                false => Ok(vec![Sudoku::new(chosen(entries, options.puzzle)?)?]),
            }
        };
        read().map_err(errors::of_request)
    })?;
    errors::warn(py, notes)?;
    Ok(sudokus)
}

/// A sudoku that has been read.
#[pyclass(frozen, module = "backtrek._core")]
pub(crate) struct Sudoku {
    pub(crate) sudoku: kinds::Sudoku,
    #[pyo3(get)]
    name: Option<String>,
}

impl Sudoku {
    fn new(entry: Entry<kinds::Sudoku>) -> Result<Self, plugin::Error> {
        Ok(Self { sudoku: entry.puzzle?, name: entry.name })
    }

    /// The sudoku as the only puzzle of an input.
    pub(crate) fn entry(&self) -> Entry {
        let puzzle = AnyPuzzle::from(self.sudoku.clone());
        let mut entry = Entry::new(1, kinds::Sudoku::kind().name, Ok(puzzle));
        entry.name = self.name.clone();
        entry
    }

    /// Finds a result of the sudoku's own without the GIL, and prints it.
    fn answer<T: Printable + Send>(
        &self,
        py: Python<'_>,
        options: Options,
        find: impl FnOnce(&Settings) -> Result<T, plugin::Error> + Send,
    ) -> PyResult<(Printed, T)> {
        threads::interruptible(py, &options.cancel, || {
            let result = Ok(find(&options.settings).map_err(errors::of_request)?);
            let printed = printed(|printer| printer.print_own(&self.entry(), &result));
            Ok((printed, result.map_err(errors::of_request)?))
        })
    }
}

#[pymethods]
impl Sudoku {
    /// The givens in reading order, with 0 for a blank.
    fn digits(&self) -> &[u8] {
        self.sudoku.sudoku().givens().digits()
    }

    /// The givens on one line.
    pub(crate) fn line(&self) -> String {
        self.sudoku.write(&self.sudoku.givens(), GridStyle::Line).trim_end().to_owned()
    }

    /// Whether its line says all about it.
    fn is_plain(&self) -> bool {
        self.sudoku.batch_line().is_some() && self.name.is_none()
    }

    /// A drawing for the terminal.
    fn text(&self) -> String {
        self.sudoku.write(&self.sudoku.givens(), GridStyle::Drawing { colour: false })
    }

    /// An image of the puzzle, or of the solution that has these digits.
    fn svg(&self, solution: Option<Vec<u8>>) -> PyResult<String> {
        let grid = solution.map(|digits| sudoku::Grid::new(&digits)).transpose();
        let grid = grid.map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok(self.sudoku.svg(self.name.as_deref().unwrap_or_default(), grid.as_ref()))
    }

    /// Whether both have the same givens and rules.
    fn equals(&self, other: &Self) -> bool {
        self.sudoku.sudoku() == other.sudoku.sudoku()
    }

    /// Solves it or else rates it.
    fn respond(&self, py: Python<'_>, solves: bool, options: Options) -> PyResult<Printed> {
        let options = options.on_all_cores();
        let request = if solves { Request::Solve } else { Request::Rate };
        threads::interruptible(py, &options.cancel, || {
            let entry = self.entry();
            let response =
                Ok(entry.respond(request, &options.settings).map_err(errors::of_request)?);
            Ok(printed(|printer| printer.print(&entry, &response)))
        })
    }

    /// The easiest next step, or what is wrong.
    fn hint(
        &self,
        py: Python<'_>,
        givens: Option<&Self>,
        options: Options,
    ) -> PyResult<(Printed, Steps)> {
        let givens = givens.map(|givens| &givens.sudoku);
        let (printed, hint) =
            self.answer(py, options, |settings| self.sudoku.hint(givens, settings))?;
        Ok((printed, Steps(hint)))
    }

    /// Every step to the solution.
    fn explain(&self, py: Python<'_>, options: Options) -> PyResult<(Printed, Steps)> {
        let (printed, steps) =
            self.answer(py, options, |settings| Ok(self.sudoku.explain(settings)))?;
        Ok((printed, Steps(steps)))
    }

    /// The digits that each cell holds in some solution.
    fn candidates(&self, py: Python<'_>, options: Options) -> PyResult<Printed> {
        Ok(self.answer(py, options, |settings| Ok(self.sudoku.candidates(settings)))?.0)
    }
}

/// The steps of a hint or an explanation.
#[pyclass(frozen, module = "backtrek._core")]
pub(crate) struct Steps(kinds::Walkthrough);

#[pymethods]
impl Steps {
    /// A page that shows each step on the board.
    fn page(&self, title: &str) -> PyResult<String> {
        let mut page = Vec::new();
        self.0.write_page(title, &mut page)?;
        Ok(String::from_utf8_lossy(&page).into_owned())
    }
}
