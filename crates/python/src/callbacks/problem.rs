//! Python functions as a [`Problem`].

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use search::Problem;

use super::failure::Failure;
use super::mistakes::Mistakes;
use super::state::State;
use super::values;
use crate::errors::short_repr;

/// Limits are checked only between expansions, so an `expand` that never ends must be stopped here.
const MAX_CHILDREN: usize = 5_000_000;
/// A state's size is measured at each of the first 64 expansions, and after that at every 64th.
const MEASURING_INTERVAL: usize = 64;
/// Costs are held as `f64`, which is exact for every whole number below this.
const EXACT_COSTS: f64 = (1_u64 << 53) as f64;

/// The fields of the package's `Problem`.
#[derive(FromPyObject)]
struct Definition {
    start: Py<PyAny>,
    expand: Py<PyAny>,
    is_goal: Py<PyAny>,
    heuristic: Option<Py<PyAny>>,
    weighted: Option<bool>,
    goals: Option<Vec<Py<PyAny>>>,
    expand_backward: Option<Py<PyAny>>,
    backward_heuristic: Option<Py<PyAny>>,
    label: Py<PyAny>,
    size: Py<PyAny>,
    name: Option<String>,
}

/// A puzzle of the user's own, for the length of one call.
pub(crate) struct Callbacks {
    definition: Definition,
    start: State,
    goals: Option<Vec<State>>,
    failure: Arc<Failure>,
    expansions: AtomicUsize,
    /// The size of the state that was measured last, which new states are taken to have.
    state_bytes: AtomicUsize,
    /// Whether every move so far has cost an `int`.
    has_whole_costs: AtomicBool,
    mistakes: Mistakes,
}

impl<'py> FromPyObject<'_, 'py> for Callbacks {
    type Error = PyErr;

    fn extract(problem: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (definition, failure) = (problem.extract::<Definition>()?, Arc::default());
        let state = |object: &Py<PyAny>| State::new(object.bind(problem.py()).clone(), 0, &failure);
        let start = state(&definition.start)?;
        let goals = definition.goals.as_ref().map(|goals| goals.iter().map(state).collect());
        Ok(Self {
            start,
            goals: goals.transpose()?,
            definition,
            failure,
            expansions: AtomicUsize::new(0),
            state_bytes: AtomicUsize::new(0),
            has_whole_costs: AtomicBool::new(true),
            mistakes: Mistakes::default(),
        })
    }
}

impl Callbacks {
    pub(crate) fn start(&self) -> State {
        self.start.clone()
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.definition.name.as_deref()
    }

    /// The number of goals, if they were listed.
    pub(crate) fn goal_count(&self) -> Option<usize> {
        self.goals.as_ref().map(Vec::len)
    }

    /// Raises the exception of a callback, if there was one.
    pub(crate) fn check(&self) -> PyResult<()> {
        self.failure.check()
    }

    /// The likely mistake in the callbacks, for a search that has found no solution.
    pub(crate) fn likely_mistake(&self) -> Option<String> {
        Some(format!("no solution was found, and {}", self.mistakes.likeliest()?))
    }

    /// The whole state, on any number of lines.
    pub(crate) fn text(&self, state: &State) -> String {
        let text = self.failure.guard(|py| {
            let label = self.definition.label.bind(py).call1((&state.object,))?;
            Ok(label.str()?.to_string_lossy().into_owned())
        });
        text.unwrap_or_default()
    }

    /// The state on one line.
    pub(crate) fn label(&self, state: &State) -> String {
        Vec::from_iter(self.text(state).trim().lines().map(str::trim)).join(" / ")
    }

    /// A path's cost as Python would have added it up: an `int` if each move cost one.
    pub(crate) fn cost<'py>(&self, py: Python<'py>, cost: f64) -> PyResult<Bound<'py, PyAny>> {
        if !self.has_whole_costs.load(Relaxed) || cost.fract() != 0.0 {
            return cost.into_bound_py_any(py);
        }
        if cost >= EXACT_COSTS {
            return Err(PyOverflowError::new_err(
                "a path costs 2**53 or more, where whole costs are no longer exact; scale them down, \
                 or give them as floats",
            ));
        }
        (cost as u64).into_bound_py_any(py)
    }

    /// Calls the callback `expand` or `expand_backward`, and emits the states that it gives.
    fn emit_children(
        &self,
        expand: &Bound<'_, PyAny>,
        state: &State,
        emit: &mut dyn FnMut(State, f64),
    ) -> PyResult<()> {
        // A callback that is itself native, such as `dict.get`, would never see Ctrl-C.
        expand.py().check_signals()?;
        let bytes = self.state_bytes(expand.py(), state)?;
        let (parent, weighted) = (state.object.bind(expand.py()), self.definition.weighted);
        let children = values::children(parent, &expand.call1((parent,))?, weighted)?;
        let is_first = self.expansions.load(Relaxed) == 1;
        for (count, child) in children.enumerate() {
            if count == MAX_CHILDREN {
                let most = display::grouped(count as u64);
                return Err(PyValueError::new_err(format!(
                    "`expand` gave {} more than {most} children",
                    short_repr(parent)
                )));
            }
            let (child, cost) = match weighted {
                Some(true) => self.child_and_cost(&child?)?,
                _ => (child?, 1.0),
            };
            if is_first && weighted.is_none() {
                self.mistakes.note_child(&child, parent);
            }
            if cost != f64::INFINITY {
                emit(State::new(child, bytes, &self.failure)?, cost);
            }
            self.failure.check()?;
        }
        Ok(())
    }

    fn state_bytes(&self, py: Python<'_>, state: &State) -> PyResult<usize> {
        let expansions = self.expansions.fetch_add(1, Relaxed);
        if expansions < MEASURING_INTERVAL || expansions.is_multiple_of(MEASURING_INTERVAL) {
            let bytes = self.definition.size.bind(py).call1((&state.object,))?.extract()?;
            self.state_bytes.store(bytes, Relaxed);
        }
        Ok(self.state_bytes.load(Relaxed))
    }

    fn child_and_cost<'py>(&self, pair: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyAny>, f64)> {
        let (child, cost) = values::pair(pair)?;
        let number = values::number(&cost, "a move's cost")?;
        if number.is_finite() && !values::is_integer(&cost)? {
            self.has_whole_costs.store(false, Relaxed);
        }
        Ok((child, number))
    }

    /// The value of a heuristic. It is 0 without one, and after a failure.
    fn call_heuristic(&self, heuristic: Option<&Py<PyAny>>, state: &State) -> f64 {
        let Some(heuristic) = heuristic else { return 0.0 };
        let value = self.failure.guard(|py| {
            values::number(&heuristic.bind(py).call1((&state.object,))?, "a heuristic's value")
        });
        value.unwrap_or(0.0)
    }
}

impl Problem for Callbacks {
    type State = State;
    type Cost = f64;

    fn expand(&self, state: &State, emit: &mut impl FnMut(State, f64)) {
        self.failure.guard(|py| self.emit_children(self.definition.expand.bind(py), state, emit));
    }

    fn is_goal(&self, state: &State) -> bool {
        let is_goal = self.failure.guard(|py| {
            let value = self.definition.is_goal.bind(py).call1((&state.object,))?;
            self.mistakes.note_goal_test(&value);
            value.is_truthy()
        });
        is_goal == Some(true)
    }

    fn estimate(&self, state: &State) -> Option<f64> {
        let estimate = self.call_heuristic(self.definition.heuristic.as_ref(), state);
        estimate.is_finite().then_some(estimate)
    }

    fn heap_bytes(&self, state: &State) -> usize {
        state.bytes
    }

    fn goal_states(&self) -> Option<Vec<State>> {
        self.definition.expand_backward.as_ref().and(self.goals.clone())
    }

    fn expand_backward(&self, state: &State, emit: &mut impl FnMut(State, f64)) {
        if let Some(expand) = &self.definition.expand_backward {
            self.failure.guard(|py| self.emit_children(expand.bind(py), state, emit));
        }
    }

    fn backward_heuristic(&self, _: &State, state: &State) -> f64 {
        let estimate = self.call_heuristic(self.definition.backward_heuristic.as_ref(), state);
        // The backward search knows no dead ends, and 0 is never too high.
        if estimate.is_finite() { estimate } else { 0.0 }
    }

    fn has_failed(&self) -> bool {
        self.failure.has_happened()
    }
}
