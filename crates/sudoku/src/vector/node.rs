//! One board in nine vectors, as a search node.

// Indices, rather than iterators, let the compiler unroll these loops into straight-line code.
#![allow(clippy::needless_range_loop)]

use std::hash::{Hash, Hasher};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u16x16};
use search::Node;

use super::deduce::{PROGRESS, SWEEPS, guess_cell, narrow_chute, survey};
use super::{Board, InstructionSet};

/// For each of a box's nine cells, its candidates in every box. The lanes form a 4×4 square whose
/// last row and column repeat the first, so that no lane needs to be masked out.
type Cells = [[u16; 16]; 9];

/// The first cell of each lane's box.
const CORNERS: [u16; 16] = [0, 3, 6, 0, 27, 30, 33, 27, 54, 57, 60, 54, 0, 3, 6, 0];

/// A board on which deduction has got stuck or has finished.
#[derive(Clone)]
pub(crate) struct VectorNode {
    cells: Cells,
    /// Where to guess next; a solved board has nowhere.
    guess: Option<u8>,
    level: Level,
}

impl VectorNode {
    /// The node for `board`, unless deduction alone shows that it has no solution.
    pub(crate) fn new(board: &Board, instruction_set: InstructionSet) -> Option<Self> {
        let cells = std::array::from_fn(|place| {
            CORNERS.map(|corner| board.0[usize::from(corner) + place / 3 * 9 + place % 3])
        });
        let level = instruction_set.level();
        let mut node = Self { cells, guess: None, level };
        dispatch!(level, simd => node.deduce(simd, (0, 0), 0)).then_some(node)
    }

    pub(crate) fn board(&self) -> Board {
        Board::new(|cell| {
            let (place, lane) = locate(cell);
            self.cells[place][lane].into()
        })
    }

    /// Takes `removed` from one cell and deduces until stuck. Says whether the board is still sound.
    #[inline(never)]
    fn deduce<S: Simd>(&mut self, simd: S, (place, lane): (usize, usize), removed: u16) -> bool {
        simd.vectorize(
            #[inline(always)]
            || {
                let corners = u16x16::simd_from(simd, CORNERS);
                let removed = corners
                    .simd_eq(CORNERS[lane])
                    .select(u16x16::splat(simd, removed), u16x16::splat(simd, 0));
                self.cells[place] = (u16x16::simd_from(simd, self.cells[place]) & !removed).into();
                let mut cells = [corners; 9];
                for place in 0..9 {
                    cells[place] = u16x16::simd_from(simd, self.cells[place]);
                }
                let Some(guess) = rounds(simd, &mut cells) else { return false };
                for place in 0..9 {
                    self.cells[place] = cells[place].into();
                }
                self.guess = guess;
                true
            },
        )
    }
}

/// The vector and the lane of a cell.
fn locate(cell: usize) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

/// Works in rounds, as a lane of a batch does, until the board is broken, solved or stuck.
#[inline(always)]
fn rounds<S: Simd>(simd: S, cells: &mut [u16x16<S>; 9]) -> Option<Option<u8>> {
    loop {
        let mut solved_before = cells[0];
        for _ in 0..SWEEPS {
            solved_before = narrow_chute(simd, cells, |_, row, column| 3 * row + column, in_band);
            narrow_chute(simd, cells, |_, column, row| 3 * row + column, in_stack);
        }
        let corners = u16x16::simd_from(simd, CORNERS);
        let found =
            survey(simd, |_, row, column| cells[3 * row + column], |_| corners, in_band, in_stack);
        if !found.broken.simd_eq(0).all_true() {
            return None;
        }
        let solved = over_all_boxes(found.solved_cells);
        if solved == 81 {
            return Some(None);
        }
        if solved < over_all_boxes(solved_before) + PROGRESS {
            return Some(Some(guess_cell(found.guess.reduce_min()) as u8));
        }
    }
}

#[inline(always)]
fn over_all_boxes<S: Simd>(counts: u16x16<S>) -> u16 {
    let [left, right] = in_band(&[counts], 0);
    let bands = counts + left + right;
    bands[0] + bands[4] + bands[8]
}

#[inline(always)]
fn in_band<S: Simd>(&[values]: &[u16x16<S>; 1], _: usize) -> [u16x16<S>; 2] {
    [shuffled(values, const { turn(0, 1) }), shuffled(values, const { turn(0, 2) })]
}

#[inline(always)]
fn in_stack<S: Simd>(&[values]: &[u16x16<S>; 1], _: usize) -> [u16x16<S>; 2] {
    [shuffled(values, const { turn(1, 0) }), shuffled(values, const { turn(2, 0) })]
}

#[inline(always)]
fn shuffled<S: Simd>(values: u16x16<S>, bytes: [u8; 32]) -> u16x16<S> {
    values.swizzle_dyn(u8x32::simd_from(values.simd, bytes))
}

/// The byte shuffle that brings each lane the box that lies so many boxes down and to the right.
const fn turn(down: usize, right: usize) -> [u8; 32] {
    let mut bytes = [0; 32];
    let mut byte = 0;
    while byte < 32 {
        let (row, column) = (byte / 8, byte / 2 % 4);
        let row = if down == 0 { row } else { (row + down) % 3 };
        let column = if right == 0 { column } else { (column + right) % 3 };
        bytes[byte] = (8 * row + 2 * column + byte % 2) as u8;
        byte += 1;
    }
    bytes
}

impl Node for VectorNode {
    /// Two ways: the cell's lowest candidate, or one of its others.
    #[inline]
    fn expand(&self, emit: &mut impl FnMut(Self)) {
        let Some(cell) = self.guess else { return };
        let (place, lane) = locate(cell.into());
        let candidates = self.cells[place][lane];
        let lowest = candidates & candidates.wrapping_neg();
        for removed in [!lowest, lowest] {
            let mut child = self.clone();
            if dispatch!(self.level, simd => child.deduce(simd, (place, lane), removed)) {
                emit(child);
            }
        }
    }

    #[inline]
    fn is_goal(&self) -> bool {
        self.guess.is_none()
    }

    fn is_tree() -> bool {
        true
    }
}

impl PartialEq for VectorNode {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl Eq for VectorNode {}

impl Hash for VectorNode {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells.hash(hasher);
    }
}
