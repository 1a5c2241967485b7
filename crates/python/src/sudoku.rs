//! One sudoku, and what only a sudoku can be asked.

use plugin::{AnyPuzzle, Entry, GridPuzzle, GridStyle, Printable, Puzzle, Request, Settings};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::choice::chosen;
use crate::options::Options;
use crate::printed::{Printed, printed};
use crate::text::Text;
use crate::{errors, threads};

/// Reads the one sudoku of a text, or the one that the options choose.
#[pyfunction]
pub(crate) fn read_sudoku(py: Python<'_>, text: Text, options: Options) -> PyResult<Sudoku> {
    read(py, &text, &options, |entries| Sudoku::new(chosen(entries, options.puzzle)?))
}

/// Reads all the sudokus of a text.
#[pyfunction]
pub(crate) fn read_sudokus(py: Python<'_>, text: Text, options: Options) -> PyResult<Vec<Sudoku>> {
    read(py, &text, &options, |entries| entries.map(Sudoku::new).collect())
}

/// Gives `take` the entries of a text, without the GIL. The reader's notes become warnings.
fn read<T: Send>(
    py: Python<'_>,
    text: &Text,
    options: &Options,
    take: impl FnOnce(&mut dyn Iterator<Item = Entry<kinds::Sudoku>>) -> Result<T, plugin::Error> + Send,
) -> PyResult<T> {
    let mut notes = Vec::new();
    let taken = threads::interruptible(py, &options.cancel, || {
        let input = text.open(options).map_err(|error| errors::of_request(error.into()))?;
        let mut entries = plugin::read::<kinds::Sudoku>(input)
            .inspect(|entry| notes.extend_from_slice(&entry.notes));
        take(&mut entries).map_err(errors::of_request)
    })?;
    errors::warn(py, notes)?;
    Ok(taken)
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

    /// Answers a request that any kind of puzzle takes, without the GIL.
    fn respond(&self, py: Python<'_>, request: Request, options: Options) -> PyResult<Printed> {
        let options = options.on_all_cores().with_solver_variables()?;
        threads::interruptible(py, &options.cancel, || {
            let entry = self.entry();
            let response =
                Ok(entry.respond(request, &options.settings).map_err(errors::of_request)?);
            Ok(printed(|printer| printer.print(&entry, &response)))
        })
    }

    /// Finds a result that only a sudoku has, without the GIL, and prints it.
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

    /// Whether it is a classic sudoku without a name, so that its line is enough to make it again.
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
        Ok(self.sudoku.svg(self.name.as_deref(), grid.as_ref()))
    }

    /// Whether both have the same givens and rules.
    fn equals(&self, other: &Self) -> bool {
        self.sudoku.sudoku() == other.sudoku.sudoku()
    }

    /// Its solution, and whether that is the only one.
    fn solve(&self, py: Python<'_>, options: Options) -> PyResult<Printed> {
        self.respond(py, Request::Solve, options)
    }

    /// Its rating on Sudoku Explainer's scale.
    fn rate(&self, py: Python<'_>, options: Options) -> PyResult<Printed> {
        self.respond(py, Request::Rate, options)
    }

    /// The easiest next step, or what is wrong.
    fn hint(
        &self,
        py: Python<'_>,
        givens: Option<&Self>,
        to_digit: bool,
        options: Options,
    ) -> PyResult<(Printed, Steps)> {
        let options = options.with_default_timeout();
        let givens = givens.map(|givens| &givens.sudoku);
        let find = if to_digit { kinds::Sudoku::hint_to_digit } else { kinds::Sudoku::hint };
        let (printed, hint) =
            self.answer(py, options, |settings| find(&self.sudoku, givens, settings))?;
        Ok((printed, Steps(hint)))
    }

    /// Every step to the solution.
    fn explain(&self, py: Python<'_>, options: Options) -> PyResult<(Printed, Steps)> {
        let options = options.with_default_timeout();
        let (printed, steps) =
            self.answer(py, options, |settings| Ok(self.sudoku.explain(settings)))?;
        Ok((printed, Steps(steps)))
    }

    /// The digits that each cell holds in some solution.
    fn candidates(&self, py: Python<'_>, options: Options) -> PyResult<Printed> {
        let options = options.with_solver_variables()?;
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
