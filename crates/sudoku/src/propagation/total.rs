//! Cells that add up to a total, where some count against it and digits may repeat.

use super::{Contradiction, Narrowing, Outcome};
use crate::digits::{self, Digits};

pub(super) struct Total {
    pub(super) cells: Box<[u16]>,
    runs: Box<[Run]>,
    total: i64,
}

/// Cells of the equation that are all peers, so that their digits differ.
struct Run {
    cells: Box<[u16]>,
    is_added: bool,
}

impl Total {
    pub(super) fn new(added: &[u16], subtracted: &[u16], total: i64, peers: &[Box<[u16]>]) -> Self {
        let mut runs = Vec::new();
        for (side, is_added) in [(added, true), (subtracted, false)] {
            let mut left = side.to_vec();
            while !left.is_empty() {
                let cells = largest_run(&left, peers);
                left.retain(|cell| !cells.contains(cell));
                runs.push(Run { cells: cells.into(), is_added });
            }
        }
        Self { cells: [added, subtracted].concat().into(), runs: runs.into(), total }
    }

    pub(super) fn apply(&self, board: &mut Narrowing<'_>) -> Outcome {
        let open = self.cells.iter().filter(|&&cell| !digits::is_single(board.get(cell))).count();
        if open <= 3 { self.apply_exactly(board) } else { self.apply_bounds(board) }
    }

    /// Keeps each cell within what the extremes of the others allow.
    fn apply_bounds(&self, board: &mut Narrowing<'_>) -> Outcome {
        // How far the sum may rise above its least value, and fall below its greatest.
        let (mut rise, mut fall) = (self.total, -self.total);
        board.scratch.extremes.clear();
        for run in &self.runs {
            let (mut lows, mut highs): (Digits, Digits) = (0, 0);
            let (mut least, mut most) = (0, 0);
            for candidates in run.cells.iter().map(|&cell| board.get(cell)) {
                // Each cell takes the lowest free digit that is not below all its candidates.
                let low = digits::lowest(!lows & (candidates | candidates.wrapping_neg()));
                let high = digits::highest(!highs & (Digits::MAX >> candidates.leading_zeros()));
                (lows, least) = (lows | digits::only(low), least + i64::from(low));
                (highs, most) = (highs | digits::only(high), most + i64::from(high));
            }
            board.scratch.extremes.push((lows, highs));
            rise -= if run.is_added { least } else { -most };
            fall += if run.is_added { most } else { -least };
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        if rise.min(fall) >= digits::highest(board.propagator.all_digits).into() {
            return Ok(());
        }
        for (place, run) in self.runs.iter().enumerate() {
            let (lows, highs) = board.scratch.extremes[place];
            let (up, down) = if run.is_added { (rise, fall) } else { (fall, rise) };
            for &cell in &run.cells {
                // Without this cell, the others could at best close up to the next gap in `lows`.
                let (low, high) =
                    (digits::lowest(board.get(cell)), digits::highest(board.get(cell)));
                let top = i64::from(low) + i64::from((lows >> (low - 1)).trailing_ones()) - 1 + up;
                let below =
                    i64::from(high) - i64::from((highs << (64 - high)).leading_ones()) - down;
                board.restrict(
                    cell,
                    digits::up_to(top as usize) & !digits::up_to(below.max(0) as usize),
                )?;
            }
        }
        Ok(())
    }

    /// With at most three cells open, keeps just the candidates that the other two can complete.
    fn apply_exactly(&self, board: &mut Narrowing<'_>) -> Outcome {
        // A subtracted digit d is an added 65 - d, which is its set reversed, less 65. A missing
        // cell stands in as an added 1.
        let (mut open, mut count) = ([(None, true, 1); 3], 0);
        let mut total = self.total + 3;
        for run in &self.runs {
            for &cell in &run.cells {
                let candidates = board.get(cell);
                if digits::is_single(candidates) {
                    total -=
                        i64::from(digits::lowest(candidates)) * if run.is_added { 1 } else { -1 };
                } else {
                    let values = if run.is_added { candidates } else { candidates.reverse_bits() };
                    open[2 - count] = (Some(cell), run.is_added, values);
                    total += if run.is_added { -1 } else { 64 };
                    count += 1;
                }
            }
        }
        let [firsts, seconds, thirds] = open.map(|(_, _, values)| values);
        let thirds_reversed = thirds.reverse_bits();
        let mut allowed: [Digits; 3] = [0; 3];
        for first in digits::each(firsts) {
            // Shifted this far, each reversed third value lies on the second value that it needs.
            let distance = total - i64::from(first) - 65;
            let matches = seconds & shifted(thirds_reversed, distance);
            allowed[0] |= if matches != 0 { digits::only(first) } else { 0 };
            allowed[1] |= matches;
            allowed[2] |= shifted(matches, -distance);
        }
        allowed[2] = allowed[2].reverse_bits();
        if allowed[0] == 0 {
            return Err(Contradiction);
        }
        for ((cell, is_added, _), values) in open.into_iter().zip(allowed) {
            if let Some(cell) = cell {
                board.restrict(cell, if is_added { values } else { values.reverse_bits() })?;
            }
        }
        Ok(())
    }
}

/// The set with `distance` added to each digit, less those that leave the range from 1 to 64.
#[inline]
fn shifted(digits: Digits, distance: i64) -> Digits {
    let far = distance.unsigned_abs().min(64) as u32;
    if distance >= 0 { digits.unbounded_shl(far) } else { digits.unbounded_shr(far) }
}

/// A large set of mutual peers among `cells`, found greedily.
fn largest_run(cells: &[u16], peers: &[Box<[u16]>]) -> Vec<u16> {
    let grown_from = |first: usize| {
        let mut run: Vec<u16> = Vec::new();
        for &cell in cells[first..].iter().chain(&cells[..first]) {
            if run.iter().all(|member| peers[usize::from(cell)].binary_search(member).is_ok()) {
                run.push(cell);
            }
        }
        run
    };
    (0..cells.len()).map(grown_from).max_by_key(Vec::len).unwrap_or_default()
}
