//! What one round of depth-first search allows, and what it has found so far.

use std::hint::select_unpredictable;

use crate::cost::Cost;
use crate::outcome::Stats;

#[derive(Clone, Copy)]
pub(super) struct Round<C> {
    /// From 1.
    pub(super) number: u64,
    /// The bound on g + h, for IDA*.
    pub(super) bound: C,
    /// Nodes at this depth are tested but not expanded.
    pub(super) depth_bound: u32,
    /// Whether a child that steps straight back to its grandparent is skipped.
    pub(super) avoids_cycles: bool,
}

/// The counts of a walk. Those of consecutive walks add up.
#[derive(Clone, Copy)]
pub(super) struct Tally<C> {
    pub(super) stats: Stats,
    /// The children that joined the stack.
    pub(super) kept: u64,
    /// The goals that were only counted.
    pub(super) goals: u64,
    /// The children that were on the path already, and were not the grandparent.
    pub(super) cycles: u64,
    pub(super) cut_off: CutOff<C>,
}

/// What the bound has cut off.
#[derive(Clone, Copy)]
pub(super) struct CutOff<C> {
    /// The lowest f beyond the bound, and the rank below its own.
    pub(super) lowest: Option<C>,
    rank_below: u64,
    /// Whether the cost of a child overflowed.
    pub(super) has_overflowed: bool,
}

impl<C: Cost> Tally<C> {
    pub(super) fn new(stats: Stats, cut_off: CutOff<C>) -> Self {
        Self { stats, kept: 0, goals: 0, cycles: 0, cut_off }
    }

    pub(super) fn add(&mut self, later: &Self) {
        self.stats.expanded += later.stats.expanded;
        self.stats.generated += later.stats.generated;
        self.stats.record_sizes(later.stats.max_frontier, later.stats.stored);
        self.kept += later.kept;
        self.goals += later.goals;
        self.cycles += later.cycles;
        self.cut_off.has_overflowed |= later.cut_off.has_overflowed;
        if let Some(f) = later.cut_off.lowest {
            self.cut_off.add(f);
        }
    }
}

impl<C: Cost> CutOff<C> {
    pub(super) const NOTHING: Self =
        Self { lowest: None, rank_below: u64::MAX, has_overflowed: false };

    pub(super) fn add(&mut self, f: C) {
        if self.lowest.is_none_or(|lowest| f < lowest) {
            self.add_new_lowest(f);
        }
    }

    pub(super) fn forget_lowest(&mut self) {
        *self = Self { has_overflowed: self.has_overflowed, ..Self::NOTHING };
    }

    /// Adds `f` if it `is_beyond` the bound. That is unpredictable, but a new lowest value is rare,
    /// so both are tested in one branch.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_beyond: bool, f: C) {
        if select_unpredictable(is_beyond, f.rank().wrapping_sub(1), u64::MAX) < self.rank_below {
            self.add_new_lowest(f);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_new_lowest(&mut self, f: C) {
        (self.lowest, self.rank_below) = (Some(f), f.rank().saturating_sub(1));
    }
}
