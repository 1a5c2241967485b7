//! Signs of a mistake in the callbacks. They prove nothing, so they are reported only if no solution is found.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};

#[derive(Default)]
pub(super) struct Mistakes {
    goal_test_gave_none: AtomicBool,
    goal_test_gave_value: AtomicBool,
    child_had_cost: AtomicBool,
}

impl Mistakes {
    pub(super) fn note_goal_test(&self, value: &Bound<'_, PyAny>) {
        if value.is_none() {
            self.goal_test_gave_none.store(true, Relaxed);
        } else {
            self.goal_test_gave_value.store(true, Relaxed);
        }
    }

    /// Notes whether a child that should be a state is a pair of a state and a number.
    pub(super) fn note_child(&self, child: &Bound<'_, PyAny>, parent: &Bound<'_, PyAny>) {
        if let Ok((state, cost)) = child.extract::<(Bound<'_, PyAny>, Bound<'_, PyAny>)>()
            && state.get_type().is(parent.get_type())
            && (cost.is_instance_of::<PyInt>() || cost.is_instance_of::<PyFloat>())
        {
            self.child_had_cost.store(true, Relaxed);
        }
    }

    pub(super) fn likeliest(&self) -> Option<&'static str> {
        if self.child_had_cost.load(Relaxed) {
            Some("`expand` seems to give (state, cost) pairs; say weighted=True if it does")
        } else if self.goal_test_gave_none.load(Relaxed) && !self.goal_test_gave_value.load(Relaxed)
        {
            Some("`is_goal` returned None for every state; it may lack a `return`")
        } else {
            None
        }
    }
}
