//! Searches that are recorded once, and can then be shown in any format.

use plugin::{Trace, TraceFormat};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use trace::{Figure, Recording};

use crate::options::Options;
use crate::puzzle::Puzzle;

/// The searches of one puzzle.
#[pyclass(frozen, module = "backtrek._core")]
pub(crate) struct Recordings {
    title: String,
    recordings: Vec<Recording>,
}

#[pymethods]
impl Recordings {
    #[new]
    fn new(py: Python<'_>, puzzle: Puzzle, options: Options) -> PyResult<Self> {
        let options = options.with_default_timeout();
        let trace = options.trace(TraceFormat::Html);
        puzzle.with_entry(py, &options, |entry| {
            let recordings = trace.record(entry.get()?, &options.settings)?;
            Ok(Self { title: entry.name.clone().unwrap_or(entry.kind.into()), recordings })
        })
    }

    /// Each search's strategy, and the steps that were recorded of it.
    fn summary(&self) -> Vec<(String, usize)> {
        let summary = |recording: &Recording| {
            let [strategy, _] = recording.method_text();
            (strategy, recording.steps())
        };
        self.recordings.iter().map(summary).collect()
    }

    /// The searches in a format. The last three arguments are those of the command's flags.
    fn write(
        &self,
        py: Python<'_>,
        format: &str,
        frontier: Option<usize>,
        figure: &str,
        step: Option<usize>,
    ) -> PyResult<String> {
        let mut trace = Trace::default();
        trace.listed = frontier;
        trace.step = step;
        trace.format = match format {
            "html" => TraceFormat::Html,
            "table" => TraceFormat::Table,
            "markdown" => TraceFormat::Markdown,
            "latex" => TraceFormat::Latex,
            "dot" => TraceFormat::Dot,
            "svg" => TraceFormat::Svg,
            _ => return Err(PyValueError::new_err(format!("unknown format `{format}`"))),
        };
        trace.figure = match figure {
            "puzzle" => Figure::Puzzle,
            "tree" => Figure::Tree,
            _ => return Err(PyValueError::new_err("figure must be 'puzzle' or 'tree'")),
        };
        let mut text = Vec::new();
        py.detach(|| trace.show(&self.title, &self.recordings, &mut text))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}
