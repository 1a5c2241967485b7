//! New puzzles.

use plugin::{GeneratorSettings, Notation};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use search::Conventions;

use crate::options::{Options, REGISTRY};
use crate::{errors, threads};

/// The text of each of `count` new puzzles. The format is `line`, `yaml`, `json`, or the kind's own choice.
#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    count: usize,
    seed: u64,
    format: Option<&str>,
    options: Options,
) -> PyResult<Vec<String>> {
    let kind = REGISTRY.kind(options.kind.as_deref()).map_err(errors::of_request)?;
    let options = options.on_all_cores().with_variables(&kind.generator_options)?;
    let Options { settings, cancel, strategies, .. } = options;
    let mut wanted = GeneratorSettings::default();
    wanted.seed = seed;
    wanted.options = settings.options;
    wanted.cancel = cancel.clone();
    wanted.strategies = strategies;
    wanted.conventions = settings.conventions;
    let kind = kind.name;
    let generator = REGISTRY.generator(kind, &wanted).map_err(errors::of_request)?;
    let is_for_course =
        !wanted.strategies.is_empty() || wanted.conventions != Conventions::default();
    if is_for_course && generator.exercise().is_none() {
        let reason =
            format!("{kind} puzzles make no exercises, so take no strategies or conventions");
        return Err(PyValueError::new_err(reason));
    }
    let notation = match format {
        None => generator.notation(),
        Some("line") => Notation::Line,
        Some("yaml") => Notation::Yaml,
        Some("json") => Notation::Json,
        Some(_) => return Err(PyValueError::new_err("format must be 'line', 'yaml' or 'json'")),
    };
    let step = (generator.batch_size() as usize).min(count.div_ceil(settings.threads)).max(1);
    let batches = threads::interruptible(py, &cancel, || {
        let firsts = (0..count).step_by(step);
        threads::map(
            settings.threads,
            &cancel,
            firsts,
            || (),
            |(), first| {
                let numbers = first as u64..count.min(first + step) as u64;
                generator.puzzles(numbers, notation).map_err(errors::of_request)
            },
        )
    })?;
    Ok(batches.concat())
}
