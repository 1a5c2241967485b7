//! Decides which checks for duplicates iterative deepening makes.
//!
//! Testing each child against the path takes half the time of a simple puzzle. If a trial of the
//! transposition table meets few cycles, that test is left out until the next trial. The path is
//! still tested as a whole before a goal is reported and before the stack grows, so no solution has
//! a cycle, and none can trap the search.

use super::path_set::PathSet;
use super::path_stack::PathStack;
use super::round::Tally;
use super::transposition::TranspositionTable;
use crate::outcome::Stop;
use crate::problem::Problem;

/// Cycles are rare if a trial meets one for this many nodes or more.
const NODES_PER_CYCLE: u64 = 256;

pub(super) struct DuplicateChecks<P: Problem> {
    /// `None` if there can be no cycle, or cycles are allowed.
    path_set: Option<PathSet>,
    transpositions: TranspositionTable<P>,
    /// Whether both are left out for the rest of the table's pause.
    are_suspended: bool,
    /// Whether the path had a cycle since the last trial.
    has_met_cycle: bool,
    /// The children kept, and the cycles met, in the present trial.
    trial: (u64, u64),
}

impl<P: Problem> DuplicateChecks<P> {
    pub(super) fn new(avoids_cycles: bool, transpositions: TranspositionTable<P>) -> Self {
        let path_set = avoids_cycles.then(PathSet::default);
        Self { path_set, transpositions, are_suspended: false, has_met_cycle: false, trial: (0, 0) }
    }

    /// The checks for the next walk. One that is shared among threads cannot use the table.
    pub(super) fn in_use(
        &mut self,
        is_shared: bool,
    ) -> (Option<&mut PathSet>, Option<&mut TranspositionTable<P>>) {
        if self.are_suspended {
            return (None, None);
        }
        let has_table = !is_shared && !self.transpositions.is_off();
        (self.path_set.as_mut(), has_table.then_some(&mut self.transpositions))
    }

    /// The children that may be kept before the table is used again.
    pub(super) fn pause_left(&self) -> u64 {
        self.transpositions.pause_left()
    }

    /// Takes note of a walk, which `had_table` or not.
    pub(super) fn end_walk(
        &mut self,
        stack: &mut PathStack<P>,
        tally: &Tally<P::Cost>,
        had_table: bool,
    ) {
        self.trial = (self.trial.0 + tally.kept, self.trial.1 + tally.cycles);
        if !had_table {
            self.transpositions.pass_over(tally.kept);
        }
        if self.are_suspended && self.pause_left() == 0 {
            self.verify_path(stack);
            self.are_suspended = false;
        }
    }

    /// Catches up with a stack that other threads have moved on.
    pub(super) fn follow(&mut self, stack: &mut PathStack<P>) {
        if let (Some(set), _) = self.in_use(true) {
            set.rebuild(stack);
        }
    }

    /// Whether the path has no cycle. If it has one, the stack leaves it, and the checks resume.
    pub(super) fn verify_path(&mut self, stack: &mut PathStack<P>) -> bool {
        let has_cycle =
            self.are_suspended && self.path_set.as_mut().is_some_and(|set| !set.rebuild(stack));
        if has_cycle {
            (self.are_suspended, self.has_met_cycle) = (false, true);
        }
        !has_cycle
    }

    /// Lets a full table grow, or ends its trial. The checks are only left out if `may_suspend`.
    pub(super) fn make_room(&mut self, problem: &P, may_suspend: bool) -> Result<(), Stop> {
        if self.transpositions.is_full() {
            let (kept, cycles) = std::mem::take(&mut self.trial);
            let was_tried = self.transpositions.is_tried();
            self.transpositions.grow_or_pause(problem)?;
            if was_tried && self.pause_left() > 0 {
                let are_rare =
                    !std::mem::take(&mut self.has_met_cycle) && cycles * NODES_PER_CYCLE <= kept;
                self.are_suspended = may_suspend && are_rare;
            }
        }
        Ok(())
    }
}
