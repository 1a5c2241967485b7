//! Many classic sudokus at once, one in each vector lane.

use plugin::{BatchSolver, BatchVerdict, Grid, Solution};
use sudoku::{Batch, LineVerdict};

/// The 81 cells and the line feed.
const LINE: usize = 82;

pub(super) struct ClassicBatch(pub(super) Batch);

impl BatchSolver for ClassicBatch {
    fn solve(&mut self, lines: &mut [u8]) -> Vec<BatchVerdict> {
        let puzzles =
            lines.as_chunks_mut::<LINE>().0.iter_mut().filter_map(|line| line.first_chunk_mut());
        self.0.solve(puzzles).into_iter().map(verdict).collect()
    }

    fn solution(&self, line: &[u8]) -> Solution {
        let mut digits = [0; 81];
        for (digit, byte) in digits.iter_mut().zip(line) {
            *digit = byte.wrapping_sub(b'0');
        }
        Solution::Grid(Grid::new(9, &digits))
    }

    fn count(&mut self, lines: &[u8], limit: Option<u64>) -> Vec<Option<u64>> {
        self.0.count(puzzles(lines), limit)
    }

    fn check(&mut self, lines: &[u8]) -> Vec<bool> {
        puzzles(lines).map(|puzzle| !sudoku::has_conflict(puzzle)).collect()
    }

    fn check_answer(&mut self, line: &[u8], answer: &str) -> bool {
        let Ok(answer) = <&[u8; 81]>::try_from(answer.as_bytes()) else { return false };
        // `&` and `|` do not branch, so the loop can be vectorised.
        let is_digit = |byte: u8| byte.wrapping_sub(b'1') < 9;
        let fills =
            |(&given, &cell): (&u8, &u8)| is_digit(cell) & ((given == cell) | !is_digit(given));
        line.iter().zip(answer).fold(true, |all, pair| all & fills(pair))
            && !sudoku::has_conflict(answer)
    }
}

fn puzzles(lines: &[u8]) -> impl Iterator<Item = &[u8; 81]> {
    lines.as_chunks::<LINE>().0.iter().filter_map(|line| line.first_chunk())
}

fn verdict(verdict: LineVerdict) -> BatchVerdict {
    match verdict {
        LineVerdict::Unique => BatchVerdict::Solved { unique: Some(true) },
        LineVerdict::Multiple => BatchVerdict::Solved { unique: Some(false) },
        LineVerdict::Solved => BatchVerdict::Solved { unique: None },
        LineVerdict::Unsolvable => BatchVerdict::Unsolvable,
        LineVerdict::Stopped(why) => BatchVerdict::Stopped(why),
        _ => BatchVerdict::Skipped,
    }
}
