//! Reading the value of one keyword, with an error that names it.

use std::time::Duration;

use plugin::{KindOption, Registry};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBool;
use search::{Conventions, Strategy, Visited};

use crate::errors;

pub(crate) struct Keyword<'py> {
    pub(crate) name: String,
    pub(crate) value: Bound<'py, PyAny>,
}

impl Keyword<'_> {
    fn message(&self, reason: &str) -> String {
        format!("{} cannot be {:?}: {reason}", self.name, self.value)
    }

    fn refused(&self, reason: &str) -> PyErr {
        PyValueError::new_err(self.message(reason))
    }

    pub(crate) fn text(&self) -> PyResult<String> {
        self.value.str()?.extract()
    }

    pub(crate) fn read<T, E: ToString>(&self, parse: impl Fn(&str) -> Result<T, E>) -> PyResult<T> {
        parse(&self.text()?).map_err(|error| self.refused(&error.to_string()))
    }

    fn number(&self, least: f64) -> PyResult<f64> {
        match self.value.extract() {
            Ok(number) if number >= least => Ok(number),
            Ok(_) => Err(self.refused(&format!("expected a number, {least} or more"))),
            Err(_) => Err(PyTypeError::new_err(self.message("expected a number"))),
        }
    }

    /// A whole number. It may be written as a float, such as `1e6`.
    pub(crate) fn at_least(&self, least: u64) -> PyResult<u64> {
        match self.number(least as f64)? {
            number if number.floor() == number => Ok(number as u64),
            _ => Err(self.refused("expected a whole number")),
        }
    }

    pub(crate) fn count(&self) -> PyResult<usize> {
        Ok(self.at_least(1)?.try_into().unwrap_or(usize::MAX))
    }

    pub(crate) fn weight(&self) -> PyResult<f64> {
        match self.number(1.0)? {
            f64::INFINITY => Err(self.refused("expected a finite number")),
            weight => Ok(weight),
        }
    }

    /// Seconds. `math.inf` is the longest time there is, and so no limit.
    pub(crate) fn duration(&self) -> PyResult<Duration> {
        Ok(Duration::try_from_secs_f64(self.number(0.0)?).unwrap_or(Duration::MAX))
    }

    pub(crate) fn set_convention(&self, conventions: &mut Conventions) -> PyResult<()> {
        let flag = self.name.replace('_', "-");
        let value = match self.value.extract::<bool>() {
            Ok(is_on) if flag == "visited" => Visited::from(is_on).name().to_owned(),
            _ => self.text()?,
        };
        plugin::set_convention(conventions, &flag, &value).map_err(|reason| self.refused(&reason))
    }

    pub(crate) fn strategies(&self) -> PyResult<Vec<Strategy>> {
        self.read(|names| names.split(',').map(|name| name.trim().parse::<Strategy>()).collect())
    }

    pub(crate) fn kind(&self, registry: &Registry) -> PyResult<String> {
        Ok(registry.kind(Some(&self.text()?)).map_err(errors::of_request)?.name.to_owned())
    }

    /// Adds the keyword to `options`, if some kind of puzzle declares it.
    pub(crate) fn add_to(
        &self,
        options: plugin::Options,
        registry: &Registry,
    ) -> PyResult<plugin::Options> {
        let all =
            registry.kinds().flat_map(|kind| kind.options.iter().chain(&kind.generator_options));
        let declared: Vec<&KindOption> =
            all.filter(|option| errors::keyword(option.name) == self.name).collect();
        let Some(first) = declared.first() else {
            return Err(PyTypeError::new_err(format!("unknown keyword `{}`", self.name)));
        };
        let is_switch = first.value_name.is_none()
            || (first.implied.is_some() && self.value.is_instance_of::<PyBool>());
        if is_switch && self.value.is_truthy()? {
            return Ok(options.with(first.name, first.implied.unwrap_or_default()));
        } else if is_switch {
            return Ok(options);
        }
        let text = self.text()?;
        KindOption::check_any(&declared, &text).map_err(|reason| self.refused(&reason))?;
        Ok(options.with(first.name, text))
    }
}
