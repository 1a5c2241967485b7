//! A house holds every digit.

use super::{Contradiction, Narrowing, Outcome};
use crate::digits;

pub(super) struct House {
    pub(super) cells: Box<[u16]>,
}

impl House {
    /// Puts each digit that only one cell has room for into that cell.
    #[inline]
    pub(super) fn apply(&self, board: &mut Narrowing<'_>) -> Outcome {
        let (mut once, mut again, mut placed) = (0, 0, 0);
        for candidates in self.cells.iter().map(|&cell| board.get(cell)) {
            again |= once & candidates;
            once |= candidates;
            placed |= digits::if_single(candidates);
        }
        if once != board.propagator.all_digits {
            return Err(Contradiction);
        }
        let forced = once & !again & !placed;
        if forced != 0 {
            for &cell in &self.cells {
                match board.get(cell) & forced {
                    0 => {}
                    digit if digits::is_single(digit) => board.restrict(cell, digit)?,
                    _ => return Err(Contradiction),
                }
            }
        }
        Ok(())
    }
}
