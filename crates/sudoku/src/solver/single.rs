//! Solving and counting one puzzle at a time.

use std::ops::ControlFlow;

use search::{Budget, Limits};

use super::answer::{Answer, Tally, Verdict};
use super::enumeration::Enumeration;
use super::parallel_count;
use crate::{Grid, InstructionSet, Sudoku};

/// Solves and counts by the fastest exact [`Method`](crate::Method) for each puzzle, within some limits.
///
/// A puzzle with several solutions always gives the same one, on any CPU and in a [`Batch`](crate::Batch)
/// too.
///
/// ```
/// use sudoku::{Grid, Rules, Solver, Sudoku};
///
/// let empty = Sudoku::new(Rules::new(4)?, Grid::empty(4)?)?;
/// assert_eq!(Solver::new().count(&empty, None).found, 288);
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) limits: Limits,
    pub(super) instruction_set: InstructionSet,
    threads: usize,
    pub(super) first_only: bool,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            limits: Limits::new(),
            instruction_set: InstructionSet::detect(),
            threads: 1,
            first_only: false,
        }
    }
}

impl Solver {
    /// A solver with no limits, on one thread and the fastest instruction set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the limits for each puzzle. A learnt clause counts as a node.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Uses no faster instruction set than this.
    #[must_use]
    pub fn instruction_set(self, cap: InstructionSet) -> Self {
        Self { instruction_set: cap.or_slower(), ..self }
    }

    /// Lets [`count`](Solver::count) use this many threads on a classic puzzle with many solutions.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Stops at the first solution, without finding out whether it is the only one.
    #[must_use]
    pub fn first_only(self, first_only: bool) -> Self {
        Self { first_only, ..self }
    }

    /// Finds a solution, and whether there is another.
    pub fn solve(&self, sudoku: &Sudoku) -> Answer {
        let mut first = None;
        let tally = self.for_each(sudoku, |solution| {
            let is_enough = self.first_only || first.is_some();
            first.get_or_insert(solution);
            if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        // Givens that clash allow no solution, so a puzzle that has one needs no check for them.
        let conflicts = if first.is_none() { sudoku.conflicts() } else { Vec::new() };
        let verdict = match (first, tally.stopped) {
            _ if !conflicts.is_empty() => Verdict::Invalid(conflicts),
            (solution, Some(why)) => Verdict::Stopped { why, solution },
            (None, None) => Verdict::Unsolvable,
            (Some(solution), None) if self.first_only => Verdict::Solved(solution),
            (Some(solution), None) if tally.complete => Verdict::Unique(solution),
            (Some(solution), None) => Verdict::Multiple(solution),
        };
        Answer { verdict, method: tally.method, stats: tally.stats }
    }

    /// Counts the solutions, up to `limit` if there is one.
    ///
    /// A classic puzzle with thousands of solutions is counted in slices of some milliseconds, and
    /// the time limit is checked between slices.
    pub fn count(&self, sudoku: &Sudoku, limit: Option<u64>) -> Tally {
        // The parallel count is slow to start, so it is used only beyond this many solutions.
        const FEW: u64 = 1000;
        let limit = limit.unwrap_or(u64::MAX);
        let simpler = sudoku.with_clues_as_marks();
        let sudoku = simpler.as_ref().unwrap_or(sudoku);
        if !sudoku.rules().is_classic() || limit <= FEW {
            return self.enumeration(sudoku).run(limit, None);
        }
        // The limits are for both counts together, so the clock starts here.
        let mut budget = Budget::new(self.limits.clone());
        let _ = budget.check(0);
        let tally = self.enumeration(sudoku).run(FEW, None);
        if tally.found < FEW {
            return tally;
        }
        parallel_count::count(sudoku, limit, &tally, budget, self.instruction_set, self.threads)
    }

    /// Gives `found` each solution in turn, until it breaks.
    pub fn for_each(
        &self,
        sudoku: &Sudoku,
        mut found: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Tally {
        let simpler = sudoku.with_clues_as_marks();
        self.enumeration(simpler.as_ref().unwrap_or(sudoku)).run(u64::MAX, Some(&mut found))
    }

    fn enumeration<'a>(&'a self, sudoku: &'a Sudoku) -> Enumeration<'a> {
        Enumeration {
            sudoku,
            preferred: None,
            limits: &self.limits,
            instruction_set: self.instruction_set,
        }
    }
}

impl Sudoku {
    /// Solves the puzzle by the fastest exact method, and looks for a second solution. A [`Solver`]
    /// adds limits, statistics and counting.
    pub fn solve(&self) -> Verdict {
        Solver::new().solve(self).verdict
    }
}
