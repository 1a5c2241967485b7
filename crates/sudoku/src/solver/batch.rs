//! Many classic puzzles at once, one in each vector lane.

use std::fmt;

use search::Stop;

use super::answer::Verdict;
use super::single::Solver;
use crate::Sudoku;
use crate::vector::{Board, Lanes, Workload};

/// The guesses after which a puzzle is taken out of its lane and solved alone.
const MAX_GUESSES: u32 = 5000;

/// The fastest way to solve many classic puzzles: up to 32 at a time, with no allocation for each.
/// [`Solver::batch`] makes one. For threads, give each its own.
///
/// A puzzle is a line of 81 bytes, `1` to `9` for givens and `.` or `0` for blanks. The solver's
/// limits apply only to the rare puzzle that takes more than 5,000 guesses.
///
/// ```
/// use sudoku::{LineVerdict, Solver};
///
/// let mut lines = [
///     *b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
///     [b'.'; 81],
/// ];
/// assert_eq!(Solver::new().batch().solve(&mut lines), [LineVerdict::Unique, LineVerdict::Multiple]);
/// assert!(lines[0].starts_with(b"534678912"));
/// ```
pub struct Batch {
    solver: Solver,
    lanes: Lanes,
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("solver", &self.solver).finish_non_exhaustive()
    }
}

/// What is known about one line of a [`Batch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineVerdict {
    /// The line now holds the only solution.
    Unique,
    /// The line now holds one of several solutions.
    Multiple,
    /// The line now holds a solution; no other was looked for.
    Solved,
    /// There is no solution, whether or not the givens clash. The line is unchanged.
    Unsolvable,
    /// The line has a byte that is neither a digit nor a dot, and is unchanged.
    Malformed,
    /// A limit stopped the search. The line is unchanged.
    Stopped(Stop),
}

impl Solver {
    /// A solver for many classic puzzles at once, with these settings.
    pub fn batch(&self) -> Batch {
        Batch { lanes: Lanes::new(self.instruction_set), solver: self.clone() }
    }
}

impl Batch {
    /// Replaces each puzzle by its solution, and gives a verdict for each, in order.
    pub fn solve<'a>(
        &mut self,
        lines: impl IntoIterator<Item = &'a mut [u8; 81]>,
    ) -> Vec<LineVerdict> {
        self.solve_each(&mut lines.into_iter())
    }

    /// Not generic, so that the vector code is compiled once and not again for each caller.
    fn solve_each(&mut self, lines: &mut dyn Iterator<Item = &mut [u8; 81]>) -> Vec<LineVerdict> {
        let first_only = self.solver.first_only;
        let verdicts = Vec::with_capacity(lines.size_hint().0);
        let mut work = Solving { lines, first_only, verdicts, given_up: Vec::new() };
        self.lanes.run(&mut work, MAX_GUESSES);
        for (index, line) in work.given_up {
            let verdict = self.solver.solve(&Sudoku::from_line(line)).verdict;
            work.verdicts[index] = match verdict {
                Verdict::Unique(_) => LineVerdict::Unique,
                Verdict::Multiple(_) => LineVerdict::Multiple,
                Verdict::Solved(_) => LineVerdict::Solved,
                Verdict::Unsolvable | Verdict::Invalid(_) => LineVerdict::Unsolvable,
                Verdict::Stopped { why, .. } => {
                    work.verdicts[index] = LineVerdict::Stopped(why);
                    continue;
                }
            };
            if let Some(solution) = verdict.solution() {
                for (byte, digit) in line.iter_mut().zip(solution.digits()) {
                    *byte = b'0' + digit;
                }
            }
        }
        work.verdicts
    }

    /// Counts each puzzle's solutions, up to `limit` if there is one. A line that is malformed, or
    /// needs more than 5,000 guesses, gets `None`. Use [`Solver::count`] for the latter.
    pub fn count<'a>(
        &mut self,
        lines: impl IntoIterator<Item = &'a [u8; 81]>,
        limit: Option<u64>,
    ) -> Vec<Option<u64>> {
        self.count_each(&mut lines.into_iter(), limit)
    }

    fn count_each(
        &mut self,
        lines: &mut dyn Iterator<Item = &[u8; 81]>,
        limit: Option<u64>,
    ) -> Vec<Option<u64>> {
        let mut work = Counting { lines, limit: limit.unwrap_or(u64::MAX), counts: Vec::new() };
        self.lanes.run(&mut work, MAX_GUESSES);
        work.counts
    }
}

#[inline(always)]
fn is_well_formed(line: &[u8; 81]) -> bool {
    // No early exit, so that this compiles to a few vector instructions.
    line.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

struct Solving<'a, I> {
    lines: I,
    first_only: bool,
    verdicts: Vec<LineVerdict>,
    /// The lines that reached the limit on guesses, with their indices in the batch.
    given_up: Vec<(usize, &'a mut [u8; 81])>,
}

/// A puzzle that a lane is working on.
struct ActivePuzzle<'a> {
    index: usize,
    text: &'a mut [u8; 81],
    /// The puzzle, in case it is given up after a solution has been written over it.
    original: [u8; 81],
}

impl<'a, I: Iterator<Item = &'a mut [u8; 81]>> Workload for Solving<'a, I> {
    type Context = ActivePuzzle<'a>;

    #[inline(always)]
    fn next_board(&mut self, board: &mut Board) -> Option<ActivePuzzle<'a>> {
        loop {
            let text = self.lines.next()?;
            if is_well_formed(text) {
                board.read_line(text);
                self.verdicts.push(LineVerdict::Unsolvable);
                return Some(ActivePuzzle {
                    index: self.verdicts.len() - 1,
                    original: *text,
                    text,
                });
            }
            self.verdicts.push(LineVerdict::Malformed);
        }
    }

    #[inline(always)]
    fn on_solution(&mut self, puzzle: &mut ActivePuzzle<'a>, board: &Board) -> bool {
        let verdict = &mut self.verdicts[puzzle.index];
        if *verdict == LineVerdict::Unsolvable {
            board.write_line(puzzle.text);
            *verdict = if self.first_only { LineVerdict::Solved } else { LineVerdict::Unique };
        } else {
            *verdict = LineVerdict::Multiple;
        }
        *verdict == LineVerdict::Unique
    }

    #[inline(always)]
    fn on_finish(&mut self, puzzle: ActivePuzzle<'a>, _: u32, unsearched: &[Board]) {
        if !unsearched.is_empty() {
            *puzzle.text = puzzle.original;
            self.given_up.push((puzzle.index, puzzle.text));
        }
    }
}

struct Counting<I> {
    lines: I,
    limit: u64,
    counts: Vec<Option<u64>>,
}

impl<'a, I: Iterator<Item = &'a [u8; 81]>> Workload for Counting<I> {
    /// The line's index, and its solutions so far.
    type Context = (usize, u64);

    #[inline(always)]
    fn next_board(&mut self, board: &mut Board) -> Option<(usize, u64)> {
        loop {
            let line = self.lines.next()?;
            self.counts.push(None);
            if is_well_formed(line) {
                board.read_line(line);
                return Some((self.counts.len() - 1, 0));
            }
        }
    }

    #[inline(always)]
    fn on_solution(&mut self, (_, found): &mut (usize, u64), _: &Board) -> bool {
        *found += 1;
        *found < self.limit
    }

    #[inline(always)]
    fn on_finish(&mut self, (index, found): (usize, u64), _: u32, unsearched: &[Board]) {
        self.counts[index] = unsearched.is_empty().then_some(found.min(self.limit));
    }
}
