//! The exception that ends a search.

use std::sync::OnceLock;

use pyo3::prelude::*;

/// The first exception that a callback raised. The search's own methods cannot return one.
#[derive(Default)]
pub(super) struct Failure(OnceLock<PyErr>);

impl Failure {
    /// Calls into Python, unless an earlier call has failed. Gives `None` after a failure.
    #[inline]
    pub(super) fn guard<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.has_happened() {
            return None;
        }
        Python::attach(|py| call(py).map_err(|error| _ = self.0.set(error)).ok())
    }

    #[inline]
    pub(super) fn has_happened(&self) -> bool {
        self.0.get().is_some()
    }

    /// Raises the exception, if there was one.
    pub(super) fn check(&self) -> PyResult<()> {
        match self.0.get() {
            Some(error) => Err(Python::attach(|py| error.clone_ref(py))),
            None => Ok(()),
        }
    }
}
