//! `audit`, `explore`, `grade` and a trace's events, for one puzzle.

use plugin::TraceFormat;
use pyo3::prelude::*;
use search::Strategy;

use crate::options::Options;
use crate::printed::{Printed, printed};
use crate::puzzle::Puzzle;

/// Tests the heuristic on every reachable state.
#[pyfunction]
pub(crate) fn audit(py: Python<'_>, puzzle: Puzzle, mut options: Options) -> PyResult<Printed> {
    // An audit always uses the heuristic, so there must be no note that the strategy ignores it.
    options.strategies = Strategy::ALL.to_vec();
    puzzle.with_entry(py, &options, |entry| {
        let audit = Ok(entry.get()?.audit(&options.settings)?);
        Ok(printed(|printer| printer.print_audit(entry, &audit)))
    })
}

/// Counts the states at each distance from the start.
#[pyfunction]
pub(crate) fn explore(py: Python<'_>, puzzle: Puzzle, options: Options) -> PyResult<Printed> {
    let options = options.on_all_cores();
    puzzle.with_entry(py, &options, |entry| {
        let exploration = Ok(entry.get()?.explore(&options.settings)?);
        Ok(printed(|mut printer| {
            printer.stats = options.stats;
            printer.print_exploration(entry, &exploration)
        }))
    })
}

/// A student's order: as it was typed, or as a label for each node.
#[derive(FromPyObject)]
pub(crate) enum Order {
    Text(String),
    Labels(Vec<String>),
}

/// Compares the order in which a student selected nodes with the search.
#[pyfunction]
pub(crate) fn grade(
    py: Python<'_>,
    puzzle: Puzzle,
    order: Order,
    options: Options,
) -> PyResult<Printed> {
    puzzle.with_entry(py, &options, |entry| {
        let (puzzle, settings) = (entry.get()?, &options.settings);
        let grade = Ok(match &order {
            Order::Text(text) => puzzle.grade(text, settings)?,
            Order::Labels(labels) => {
                puzzle.grade_labels(&Vec::from_iter(labels.iter().map(String::as_str)), settings)?
            }
        });
        Ok(printed(|printer| printer.print_grade(entry, &grade)))
    })
}

/// The events of a search, as JSON lines.
#[pyfunction]
pub(crate) fn events(py: Python<'_>, puzzle: Puzzle, options: Options) -> PyResult<Vec<u8>> {
    let options = options.with_default_timeout();
    let trace = options.trace(TraceFormat::Json);
    puzzle.with_entry(py, &options, |entry| {
        let mut lines = Vec::new();
        trace.write(entry, &options.settings, &mut lines)?;
        Ok(lines)
    })
}
