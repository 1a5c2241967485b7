//! `search` and the functions about paths. They take a user's own puzzle, and return its Python states.

use plugin::Settings;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use search::{Budget, Error, Labelled, Outcome, Path, Search, Stats, Strategy};

use crate::callbacks::{Callbacks, PlugIn, State};
use crate::errors;
use crate::options::Options;
use crate::stream::{Sink, Stream};

type Label<'a> = Box<dyn Fn(&State, Option<&State>) -> String + Send + 'a>;

fn strategy(settings: &Settings) -> Strategy {
    settings.tuned(settings.strategy.unwrap_or_default())
}

fn search<'a>(
    problem: &'a Callbacks,
    settings: &Settings,
) -> Search<&'a Callbacks, Labelled<(), Label<'a>>> {
    Search::over(problem, problem.start())
        .strategy(strategy(settings))
        .conventions(settings.conventions)
        .limits(settings.limits.clone())
        .labels(Box::new(|state, _| problem.label(state)))
}

/// Warns of each keyword that the strategy ignores.
fn warn_of_unused(py: Python<'_>, options: &Options) -> PyResult<()> {
    let kind = <PlugIn as plugin::Puzzle>::kind();
    errors::warn(py, options.unused(&kind, &[strategy(&options.settings)]))
}

/// A search's result, unless a callback failed on the way to it.
fn checked<T>(problem: &Callbacks, result: Result<T, Error>) -> PyResult<T> {
    problem.check()?;
    result.map_err(errors::of_search)
}

fn states<'py>(py: Python<'py>, path: &Path<State, f64>) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, path.states().iter().map(|state| &state.object))
}

fn stats(py: Python<'_>, stats: Stats) -> PyResult<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    dict.set_item("expanded", stats.expanded)?;
    dict.set_item("generated", stats.generated)?;
    dict.set_item("max_frontier", stats.max_frontier)?;
    dict.set_item("stored", stats.stored)?;
    dict.set_item("memory", stats.memory)?;
    Ok(dict)
}

/// Searches for one solution, and gives the fields of a `Report`.
#[pyfunction]
pub(crate) fn find(
    py: Python<'_>,
    problem: Callbacks,
    options: Options,
) -> PyResult<Bound<'_, PyDict>> {
    warn_of_unused(py, &options)?;
    let started = std::time::Instant::now();
    let report = checked(&problem, search(&problem, &options.settings).run())?;
    let (fields, stats) = (PyDict::new(py), stats(py, report.stats)?);
    stats.set_item("seconds", started.elapsed().as_secs_f64())?;
    stats.set_item("method", strategy(&options.settings).to_string())?;
    fields.set_item("stats", stats)?;
    if let Some(path) = report.solution() {
        fields.set_item("path", states(py, path)?)?;
        fields.set_item("cost", problem.cost(py, path.cost())?)?;
    }
    if let Some(bound) = report.bound {
        fields.set_item("bound", problem.cost(py, bound)?)?;
    }
    let status = match &report.outcome {
        Outcome::Solved(_) => "solved",
        Outcome::Exhausted => {
            errors::warn(py, problem.likely_mistake())?;
            "unsolvable"
        }
        Outcome::Stopped { why, best } => {
            fields.set_item("message", why.to_string())?;
            fields.set_item(
                "partial_path",
                best.as_ref().map(|path| states(py, path)).transpose()?,
            )?;
            "stopped"
        }
    };
    fields.set_item("status", status)?;
    Ok(fields)
}

/// The most solutions there can be, if the goals were listed. A search can stop once it has that many.
fn most_solutions(problem: &Callbacks, settings: &Settings) -> Option<usize> {
    problem.goal_count().filter(|_| !settings.counts_each_path())
}

fn unknown(what: &str) -> PyErr {
    PyValueError::new_err(format!("unknown question `{what}`"))
}

/// Counts `solutions`, `paths` or `cheapest_paths`.
#[pyfunction]
pub(crate) fn count(
    py: Python<'_>,
    what: &str,
    problem: Callbacks,
    options: Options,
) -> PyResult<u128> {
    warn_of_unused(py, &options)?;
    let mut search = search(&problem, &options.settings);
    let count = match what {
        "solutions" => {
            let goals = most_solutions(&problem, &options.settings).map(|goals| goals as u64);
            let limit = [options.limit, goals].into_iter().flatten().min();
            search.count(limit).and_then(|count| match count.stopped {
                Some(why) => Err(Error::Stopped(why)),
                None => Ok(count.found.into()),
            })
        }
        "paths" => search.count_paths(),
        "cheapest_paths" => search.cheapest_paths().and_then(|paths| paths.count()),
        _ => return Err(unknown(what)),
    };
    checked(&problem, count)
}

/// Lists `solutions`, `cheapest_paths` or `simple_paths`, each as its states and its cost; `improvements`,
/// with the bound as well; or the `reachable` states, each with its distance.
#[pyfunction]
pub(crate) fn list_items(
    py: Python<'_>,
    what: String,
    problem: Callbacks,
    options: Options,
) -> PyResult<Stream> {
    warn_of_unused(py, &options)?;
    Ok(Stream::new(|sink| async move {
        let Options { settings, .. } = options;
        let (problem, sink) = (&problem, &sink);
        let mut search = search(problem, &settings);
        let path = |py: Python<'_>, path: Path<State, f64>| {
            (states(py, &path)?, problem.cost(py, path.cost())?).into_py_any(py)
        };
        match &*what {
            "solutions" => {
                let most = most_solutions(problem, &settings).unwrap_or(usize::MAX);
                give_all(problem, search.solutions().take(most), path, sink).await
            }
            "simple_paths" => give_all(problem, search.simple_paths(), path, sink).await,
            "cheapest_paths" => {
                // There may be more paths than could ever be listed, so each counts against the limits.
                let mut budget = Budget::new(settings.limits.clone());
                // The first check starts the clock.
                _ = budget.check(0);
                let paths = checked(problem, search.cheapest_paths())?;
                let limited = paths.iter().zip(0..).map(|(path, listed)| {
                    budget.check(listed).map(|()| path).map_err(Error::Stopped)
                });
                give_all(problem, limited, path, sink).await
            }
            "improvements" => {
                let improvement = |py: Python<'_>, found: search::Improvement<State, f64>| {
                    let cost = problem.cost(py, found.path.cost())?;
                    (states(py, &found.path)?, cost, problem.cost(py, found.bound)?).into_py_any(py)
                };
                give_all(problem, search.improvements(), improvement, sink).await
            }
            "reachable" => {
                let pair = |py: Python<'_>, (state, distance): (State, f64)| {
                    (state.object, problem.cost(py, distance)?).into_py_any(py)
                };
                give_all(problem, search.reachable(), pair, sink).await
            }
            _ => Err(unknown(&what)),
        }
    }))
}

async fn give_all<T>(
    problem: &Callbacks,
    items: impl Iterator<Item = Result<T, Error>>,
    convert: impl Fn(Python<'_>, T) -> PyResult<Py<PyAny>>,
    sink: &Sink,
) -> PyResult<()> {
    for item in items {
        let item = checked(problem, item)?;
        sink.give(Python::attach(|py| convert(py, item))?).await;
    }
    problem.check()
}

/// The distance of every reachable state, and the parent of each but the start.
#[pyfunction]
pub(crate) fn tree(
    py: Python<'_>,
    problem: Callbacks,
    options: Options,
) -> PyResult<(Bound<'_, PyDict>, Bound<'_, PyDict>)> {
    let tree = checked(&problem, search(&problem, &options.settings).tree())?;
    if let Some(why) = tree.stopped() {
        return Err(errors::of_search(Error::Stopped(why)));
    }
    let (distances, parents) = (PyDict::new(py), PyDict::new(py));
    let mut nearest_first = Vec::from_iter(tree.iter());
    nearest_first.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    for (state, distance) in nearest_first {
        distances.set_item(&state.object, problem.cost(py, distance)?)?;
        if let Some(parent) = checked(&problem, Ok(tree.parent(state)))? {
            parents.set_item(&state.object, &parent.object)?;
        }
    }
    Ok((distances, parents))
}
