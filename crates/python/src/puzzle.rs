//! One puzzle for a function that takes both the user's own and the built-in kinds.

use std::sync::Arc;

use plugin::{Entry, Error};
use pyo3::prelude::*;
use search::Strategy;

use crate::callbacks::{Callbacks, PlugIn};
use crate::choice::chosen;
use crate::errors;
use crate::options::Options;
use crate::source::Source;
use crate::threads;

pub(crate) enum Puzzle {
    /// The user's own. If it is a networkx graph that can be drawn, the string is that graph as JSON.
    Own(Arc<Callbacks>, Option<String>),
    BuiltIn(Source),
}

impl<'py> FromPyObject<'_, 'py> for Puzzle {
    type Error = PyErr;

    // A derived conversion would hide the error for an unhashable start among those of the other case.
    fn extract(puzzle: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        match puzzle.getattr_opt("drawing")? {
            Some(drawing) => Ok(Self::Own(Arc::new(puzzle.extract()?), drawing.extract()?)),
            None => Ok(Self::BuiltIn(puzzle.extract()?)),
        }
    }
}

impl Puzzle {
    pub(crate) fn callbacks(&self) -> Option<&Arc<Callbacks>> {
        if let Self::Own(callbacks, _) = self { Some(callbacks) } else { None }
    }

    /// Gives `work` the puzzle, and warns of the notes. Callbacks run on this thread, and a built-in kind runs
    /// without the GIL.
    pub(crate) fn with_entry<T: Send>(
        &self,
        py: Python<'_>,
        options: &Options,
        work: impl FnOnce(&Entry) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let mut notes = Vec::new();
        let work = |entry: &Entry, notes: &mut Vec<String>| {
            let kind = entry.get()?.kind();
            let strategies: &[Strategy] = match &options.strategies[..] {
                [] => &[options.settings.strategy.unwrap_or(kind.strategy_to_trace())],
                chosen => chosen,
            };
            notes.extend(options.unused(&kind, strategies));
            work(entry)
        };
        let result = match self {
            Self::Own(callbacks, graph) => {
                let result = work(&PlugIn::entry(callbacks, graph.as_deref()), &mut notes);
                callbacks.check()?;
                result
            }
            Self::BuiltIn(source) => threads::interruptible(py, &options.cancel, || {
                let entries = source.entries(options, &mut notes);
                let entry = entries.and_then(|entries| chosen(entries, options.puzzle));
                Ok(entry.and_then(|entry| work(&entry, &mut notes)))
            })?,
        };
        errors::warn(py, notes)?;
        result.map_err(errors::of_request)
    }
}
