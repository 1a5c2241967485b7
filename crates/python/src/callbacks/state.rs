//! A Python object as a state.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::failure::Failure;
use crate::errors::short_repr;

/// A state is compared as the key of a dict is: by its hash, then by identity, and then with `==`.
pub(crate) struct State {
    pub(crate) object: Py<PyAny>,
    hash: isize,
    /// An estimate of the object's memory.
    pub(super) bytes: usize,
    failure: Arc<Failure>,
}

impl State {
    #[inline]
    pub(super) fn new(
        object: Bound<'_, PyAny>,
        bytes: usize,
        failure: &Arc<Failure>,
    ) -> PyResult<Self> {
        let hash = object.hash().map_err(|error| unhashable(&object, error))?;
        Ok(Self { object: object.unbind(), hash, bytes, failure: failure.clone() })
    }
}

/// Explains Python's own error for an unhashable value. Any other error is the user's, and stays as it is.
#[cold]
fn unhashable(object: &Bound<'_, PyAny>, error: PyErr) -> PyErr {
    let py = object.py();
    let reason = error.value(py).to_string();
    if !error.is_instance_of::<PyTypeError>(py) || !reason.contains("unhashable") {
        return error;
    }
    let explained = PyTypeError::new_err(format!(
        "a state must be hashable, but {} is not ({reason}); use a tuple for a list, a frozenset for a \
         set, or a frozen dataclass",
        short_repr(object)
    ));
    explained.set_cause(py, Some(error));
    explained
}

impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        let object = Python::attach(|py| self.object.clone_ref(py));
        Self { object, failure: self.failure.clone(), ..*self }
    }
}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

impl PartialEq for State {
    /// After a failure the hashes decide, so that the search can still find its states until it ends.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
            && (self.object.is(&other.object)
                || self.failure.guard(|py| self.object.bind(py).eq(&other.object)).unwrap_or(true))
    }
}

impl Eq for State {}
