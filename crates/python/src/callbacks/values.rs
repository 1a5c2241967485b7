//! Reading what a callback returns, with an error that names any mistake.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyIterator, PyList, PyTuple};

use crate::errors::short_repr;

/// What `expand` gave for a `state`. `weighted` is the keyword, if the user gave it.
pub(super) fn children<'py>(
    state: &Bound<'py, PyAny>,
    value: &Bound<'py, PyAny>,
    weighted: Option<bool>,
) -> PyResult<Bound<'py, PyIterator>> {
    if value.is_instance_of::<PyDict>() {
        match weighted {
            Some(true) => return value.call_method0(intern!(value.py(), "items"))?.try_iter(),
            Some(false) => {}
            None => {
                return Err(PyTypeError::new_err(
                    "`expand` returned a dict; say weighted=True to take its values as the costs, \
                     or weighted=False to ignore them",
                ));
            }
        }
    }
    match value.try_iter() {
        Err(error) if is_wrong_type(value.py(), &error) => Err(PyTypeError::new_err(format!(
            "`expand` must yield its children or return a list of them, but it returned {} for {}",
            short_repr(value),
            short_repr(state)
        ))),
        children => children,
    }
}

/// A child and the cost of the move to it.
pub(super) fn pair<'py>(
    value: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let parts = match value.cast::<PyList>() {
        Ok(list) => list.to_tuple().extract().ok(),
        Err(_) if value.is_instance_of::<PyTuple>() => value.extract().ok(),
        Err(_) => None,
    };
    parts.ok_or_else(|| {
        PyTypeError::new_err(format!(
            "with weighted=True, `expand` must give (state, cost) pairs, but it gave {}",
            short_repr(value)
        ))
    })
}

/// A cost or an estimate. `what` names it in an error.
pub(super) fn number(value: &Bound<'_, PyAny>, what: &str) -> PyResult<f64> {
    let message = |expected| format!("{what} must be {expected}, but it is {}", short_repr(value));
    match value.extract() {
        Ok(number) if number >= 0.0 => Ok(number),
        Ok(number) if f64::is_nan(number) => Err(PyValueError::new_err(message("a number"))),
        Ok(_) => Err(PyValueError::new_err(message("0 or more, never negative"))),
        Err(error) if is_wrong_type(value.py(), &error) => {
            Err(PyTypeError::new_err(message("a number")))
        }
        Err(error) => Err(error),
    }
}

/// Whether it is an `int`, or an integer of NumPy.
pub(super) fn is_integer(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(value.is_instance_of::<PyInt>()
        || (!value.is_instance_of::<PyFloat>()
            && value.hasattr(intern!(value.py(), "__index__"))?))
}

/// Whether the interpreter refused a value's type. An error from the user's code has a traceback.
fn is_wrong_type(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyTypeError>(py) && error.traceback(py).is_none()
}
