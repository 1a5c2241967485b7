//! Decides which checks for duplicates iterative deepening makes.
//!
//! Testing each child against the path takes half the time of a simple puzzle. If a trial of the
//! transposition table meets few cycles, that test is left out until the next trial. The path is
//! still tested as a whole before a goal is reported and before the stack grows, so no solution has
//! a cycle, and none can trap the search.

use super::filter::Filter;
use super::path_set::PathSet;
use super::path_stack::PathStack;
use super::round::{Round, Tally};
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
    trial_kept: u64,
    trial_cycles: u64,
}

impl<P: Problem> DuplicateChecks<P> {
    pub(super) fn new(avoids_cycles: bool, transpositions: TranspositionTable<P>) -> Self {
        let path_set = avoids_cycles.then(PathSet::default);
        Self {
            path_set,
            transpositions,
            are_suspended: false,
            has_met_cycle: false,
            trial_kept: 0,
            trial_cycles: 0,
        }
    }

    /// The child filter for the next walk, with the checks that are in use.
    pub(super) fn filter<'a, const INFORMED: bool>(
        &'a mut self,
        problem: &'a P,
        round: Round<P::Cost>,
    ) -> Filter<'a, P, INFORMED> {
        let mut filter = Filter { problem, round, path_set: None, transpositions: None };
        if !self.are_suspended {
            filter.path_set = self.path_set.as_mut();
            if !self.transpositions.is_off() {
                filter.transpositions = Some(&mut self.transpositions);
            }
        }
        filter
    }

    /// The children that may be kept before the table is used again.
    pub(super) fn pause_left(&self) -> u64 {
        self.transpositions.pause_left()
    }

    /// Adds the counts of a walk. `had_table` says whether it used the transposition table.
    pub(super) fn end_walk(
        &mut self,
        stack: &mut PathStack<P>,
        tally: &Tally<P::Cost>,
        had_table: bool,
    ) {
        self.trial_kept += tally.kept;
        self.trial_cycles += tally.cycles;
        if !had_table {
            self.transpositions.pass_over(tally.kept);
        }
        if self.are_suspended && self.pause_left() == 0 {
            self.verify_path(stack);
            self.are_suspended = false;
        }
    }

    /// Makes the path set match a stack that other threads have changed.
    pub(super) fn rebuild_path_set(&mut self, stack: &mut PathStack<P>) {
        if !self.are_suspended
            && let Some(set) = &mut self.path_set
        {
            set.rebuild(stack);
        }
    }

    /// Whether the path has no cycle. If it has one, the stack backs out of it, and the checks resume.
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
            let kept = std::mem::take(&mut self.trial_kept);
            let cycles = std::mem::take(&mut self.trial_cycles);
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
