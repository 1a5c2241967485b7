//! The batsat solver, held to a search's limits.
//!
//! On large sudokus it is faster than varisat, screwsat, splr and oxiz-sat, which are also pure Rust.

use batsat::{Callbacks, ClauseKind, Lit};
use search::Stop;

use super::stage_budget::StageBudget;

pub(super) type Sat<'a> = batsat::Solver<SatLimiter<'a>>;

/// A clause's header and its two watchers, with the slack of the vectors that hold them.
const BYTES_PER_CLAUSE: usize = 40;
const BYTES_PER_LITERAL: usize = 6;

/// Stops the solver at the limits. A learnt clause counts as a node.
pub(super) struct SatLimiter<'a> {
    budget: &'a mut StageBudget,
    bytes: usize,
    /// The clauses that may still be learnt before the solver gives up.
    pub(super) clauses_left: u64,
    pub(super) stopped: Option<Stop>,
}

impl<'a> SatLimiter<'a> {
    pub(super) fn new(budget: &'a mut StageBudget, max_clauses: u64) -> Self {
        let stopped = budget.check_nodes().err();
        Self { budget, bytes: 0, clauses_left: max_clauses, stopped }
    }

    /// Accounts for a clause that is about to be added.
    pub(super) fn charge(&mut self, literals: usize) -> Result<(), Stop> {
        self.bytes += BYTES_PER_CLAUSE + BYTES_PER_LITERAL * literals;
        self.budget.step(self.bytes)
    }
}

impl Callbacks for SatLimiter<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        // Once told to stop, the solver still resolves the conflict that it is in.
        if kind == ClauseKind::Learnt && self.stopped.is_none() {
            self.budget.stats.expanded += 1;
            self.clauses_left = self.clauses_left.saturating_sub(1);
            self.stopped = self.charge(clause.len()).and_then(|()| self.budget.check_nodes()).err();
        }
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(BYTES_PER_CLAUSE + BYTES_PER_LITERAL * clause.len());
    }

    fn stop(&self) -> bool {
        self.stopped.is_some() || self.clauses_left == 0
    }
}
