//! A kind's own ways of solving, which are used unless the user chooses a strategy.

use std::ops::ControlFlow;

use search::Stop;

use crate::response::{Answer, Count, Solution};
use crate::settings::Settings;

/// Takes each solution as it is found, and breaks when it has enough.
pub type SolutionSink<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

/// A method of its own for one puzzle. It must obey [`Settings::limits`], for which
/// [`search::Budget`] helps.
pub trait Solver {
    /// Finds a solution.
    fn solve(&self, settings: &Settings) -> Answer;

    /// Counts the solutions, up to `limit`. `None` leaves that to the kind's strategy.
    fn count(&self, limit: Option<u64>, settings: &Settings) -> Option<Count> {
        let _ = (limit, settings);
        None
    }

    /// Gives `sink` every solution. `None` leaves that to the kind's strategy.
    fn solve_all(&self, settings: &Settings, sink: SolutionSink<'_>) -> Option<Count> {
        let _ = (settings, sink);
        None
    }
}

/// A method for many puzzles at once.
///
/// Each puzzle is its [`batch_line`](crate::Puzzle::batch_line). The methods get lines of equal
/// length in one buffer, each followed by `\n`, and give a result for each line, in order. A line
/// without a result is answered alone.
pub trait BatchSolver: Send {
    /// Overwrites each puzzle that it solves with the solution, as `--format line` would write it,
    /// and leaves the other lines as they are.
    fn solve(&mut self, lines: &mut [u8]) -> Vec<BatchVerdict>;

    /// The solution in a line that [`solve`](BatchSolver::solve) wrote, without its `\n`.
    fn solution(&self, line: &[u8]) -> Solution;

    /// Counts each puzzle's solutions, up to `limit`. A puzzle without a number is counted alone.
    fn count(&mut self, lines: &[u8], limit: Option<u64>) -> Vec<Option<u64>> {
        let _ = (lines, limit);
        Vec::new()
    }

    /// Whether each puzzle is known to pass its `check`. The others are checked alone.
    fn check(&mut self, lines: &[u8]) -> Vec<bool> {
        let _ = lines;
        Vec::new()
    }

    /// Whether `answer` is known to solve the puzzle in one line. Any other is checked alone.
    fn check_answer(&mut self, line: &[u8], answer: &str) -> bool {
        let _ = (line, answer);
        false
    }
}

/// What a [`BatchSolver`] found out about one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchVerdict {
    /// The line now holds a solution.
    Solved {
        /// Whether it is the only one, if that was examined.
        unique: Option<bool>,
    },
    /// There is no solution.
    Unsolvable,
    /// A limit stopped the search.
    Stopped(Stop),
    /// The puzzle must be solved alone.
    Skipped,
}

/// Answers no line, so that each puzzle is answered alone.
pub(crate) struct NoBatchSolver;

impl BatchSolver for NoBatchSolver {
    fn solve(&mut self, _: &mut [u8]) -> Vec<BatchVerdict> {
        Vec::new()
    }

    fn solution(&self, _: &[u8]) -> Solution {
        unreachable!("it solves no line")
    }
}
