//! Solving by the fastest exact method for each puzzle.

mod answer;
mod backtrack;
mod batch;
mod clauses;
mod encoding;
mod spread;
mod stages;

use std::ops::ControlFlow;

pub use answer::{Answer, Method, Tally, Verdict};
pub use batch::{Batch, LineVerdict};
use search::Limits;
pub(crate) use stages::{Hunt, pattern};

use crate::{Grid, InstructionSet, Sudoku};

/// Solves and counts by the fastest exact [`Method`] for each puzzle, within some limits.
///
/// A puzzle with several solutions always gives the same one, on any CPU and in a [`Batch`] too.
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
    limits: Limits,
    instruction_set: InstructionSet,
    threads: usize,
    first_only: bool,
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

    /// Lets [`count`](Solver::count) spread a classic puzzle with very many solutions over threads.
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
        // Clashing givens fail the first deductions, so only failures need to be checked for them.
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
    /// the node and time limits are looked at between those.
    pub fn count(&self, sudoku: &Sudoku, limit: Option<u64>) -> Tally {
        // Filling the lanes of a vector pays only for a large search.
        const FEW: u64 = 1000;
        let limit = limit.unwrap_or(u64::MAX);
        let is_classic = sudoku.rules().is_classic();
        let tally = self.hunt(sudoku).run(if is_classic { limit.min(FEW) } else { limit }, None);
        if is_classic && tally.found == FEW && limit > FEW {
            spread::count(self, sudoku, limit)
        } else {
            tally
        }
    }

    /// Gives `found` each solution in turn, until it breaks.
    pub fn for_each(
        &self,
        sudoku: &Sudoku,
        mut found: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Tally {
        self.hunt(sudoku).run(u64::MAX, Some(&mut found))
    }

    /// A solver for many classic puzzles at once, with these settings.
    pub fn batch(&self) -> Batch {
        Batch::new(self.clone())
    }

    fn hunt<'a>(&'a self, sudoku: &'a Sudoku) -> Hunt<'a> {
        Hunt { sudoku, hint: None, limits: &self.limits, instruction_set: self.instruction_set }
    }
}
