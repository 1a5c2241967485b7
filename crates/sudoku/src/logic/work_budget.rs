//! The limits on the techniques' work.

use std::cell::{Cell, RefCell};

use search::{Budget, Limits, Stop};

/// A budget that the slow techniques check through a shared reference. Once a limit is reached
/// every check fails, so whatever a technique then returns is discarded.
pub(super) struct WorkBudget {
    budget: RefCell<Budget>,
    checks: Cell<u64>,
    stop: Cell<Option<Stop>>,
}

impl WorkBudget {
    pub(super) fn new(limits: &Limits) -> Self {
        Self {
            budget: Budget::new(limits.clone()).into(),
            checks: Cell::new(0),
            stop: Cell::new(None),
        }
    }

    /// Counts a unit of work, and says whether it may be done.
    pub(super) fn check(&self) -> Result<(), Stop> {
        if self.stop.get().is_none() {
            let checks = self.checks.replace(self.checks.get() + 1);
            self.stop.set(self.budget.borrow_mut().check(checks).err());
        }
        self.stop.get().map_or(Ok(()), Err)
    }
}
