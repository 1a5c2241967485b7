//! Many classic puzzles at once, one in each vector lane.

use search::Stop;

use super::Solver;
use crate::vector::{Board, Lanes, Work};
use crate::{Sudoku, Verdict};

/// The guesses after which a puzzle is taken out of its lane and solved alone.
const PATIENCE: u32 = 5000;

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

impl Batch {
    pub(super) fn new(solver: Solver) -> Self {
        Self { lanes: Lanes::new(solver.instruction_set), solver }
    }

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
        self.lanes.run(&mut work, PATIENCE);
        for (place, line) in work.given_up {
            let verdict = self.solver.solve(&Sudoku::from_line(line)).verdict;
            work.verdicts[place] = match verdict {
                Verdict::Unique(_) => LineVerdict::Unique,
                Verdict::Multiple(_) => LineVerdict::Multiple,
                Verdict::Solved(_) => LineVerdict::Solved,
                Verdict::Unsolvable | Verdict::Invalid(_) => LineVerdict::Unsolvable,
                Verdict::Stopped { why, .. } => {
                    work.verdicts[place] = LineVerdict::Stopped(why);
                    continue;
                }
            };
            for (byte, digit) in
                line.iter_mut().zip(verdict.solution().map_or(&[][..], |grid| grid.digits()))
            {
                *byte = b'0' + digit;
            }
        }
        work.verdicts
    }

    /// Counts each puzzle's solutions, up to `limit` if there is one. A line that is malformed, or
    /// has too large a search to share a batch, gets `None`: [`Solver::count`] does those best.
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
        self.lanes.run(&mut work, PATIENCE);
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
    given_up: Vec<(usize, &'a mut [u8; 81])>,
}

struct Line<'a> {
    place: usize,
    text: &'a mut [u8; 81],
    /// The puzzle, in case it is given up after a solution has been written over it.
    original: [u8; 81],
}

impl<'a, I: Iterator<Item = &'a mut [u8; 81]>> Work for Solving<'a, I> {
    type Job = Line<'a>;

    #[inline(always)]
    fn begin(&mut self, board: &mut Board) -> Option<Line<'a>> {
        loop {
            let text = self.lines.next()?;
            if is_well_formed(text) {
                board.read_line(text);
                self.verdicts.push(LineVerdict::Unsolvable);
                return Some(Line { place: self.verdicts.len() - 1, original: *text, text });
            }
            self.verdicts.push(LineVerdict::Malformed);
        }
    }

    #[inline(always)]
    fn solution(&mut self, line: &mut Line<'a>, board: &Board) -> bool {
        let verdict = &mut self.verdicts[line.place];
        if *verdict == LineVerdict::Unsolvable {
            board.write_line(line.text);
            *verdict = if self.first_only { LineVerdict::Solved } else { LineVerdict::Unique };
        } else {
            *verdict = LineVerdict::Multiple;
        }
        *verdict == LineVerdict::Unique
    }

    #[inline(always)]
    fn end(&mut self, line: Line<'a>, _: u32, unsearched: &[Board]) {
        if !unsearched.is_empty() {
            *line.text = line.original;
            self.given_up.push((line.place, line.text));
        }
    }
}

struct Counting<I> {
    lines: I,
    limit: u64,
    counts: Vec<Option<u64>>,
}

impl<'a, I: Iterator<Item = &'a [u8; 81]>> Work for Counting<I> {
    /// The line's place, and its solutions so far.
    type Job = (usize, u64);

    #[inline(always)]
    fn begin(&mut self, board: &mut Board) -> Option<(usize, u64)> {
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
    fn solution(&mut self, (_, found): &mut (usize, u64), _: &Board) -> bool {
        *found += 1;
        *found < self.limit
    }

    #[inline(always)]
    fn end(&mut self, (place, found): (usize, u64), _: u32, unsearched: &[Board]) {
        self.counts[place] = unsearched.is_empty().then_some(found.min(self.limit));
    }
}
