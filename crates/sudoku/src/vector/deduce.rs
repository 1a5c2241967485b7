//! Deduction without a branch, for every lane of a vector at once.
//!
//! A cell is a set of candidates, a bit for each digit. A *chute* is three boxes in a line: a band
//! or a stack. A *segment* is the three cells that a box shares with a row or a column. Reasoning
//! about segments, and that each holds exactly three digits, is an idea from Tom Dillon's tdoku.
//!
//! The functions here take `BOXES` boxes in separate vectors, and leave it to the caller what the
//! lanes are: different puzzles, or the nine boxes of one.

// Indices, rather than iterators, let the compiler unroll these loops into straight-line code.
#![allow(clippy::needless_range_loop)]

use fearless_simd::prelude::*;

/// The set of all nine digits.
pub(super) const ALL: u16 = 0x1FF;

/// A round is this many sweeps, each over the bands and then the stacks, and then an inspection.
pub(super) const SWEEPS: usize = 2;
/// If the last sweep of a round solves fewer cells than this, the search guesses. Deducing to a
/// fixpoint would cost more than the guesses it saves. Stopping early loses no solution, because
/// the two branches of a guess cover all of a cell's candidates.
pub(super) const MIN_PROGRESS: u16 = 2;

/// A vector with a set of digits, or a small number, in each lane.
pub(super) trait Sets<S: Simd>: SimdInt<S, Element = u16> {
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[inline(always)]
    fn has_at_most(self, simd: S, digits: u16) -> Self::Mask {
        if digits > 1 && counts_bits_quickly(simd) {
            return self.count_ones().simd_le(digits);
        }
        let mut rest = self;
        for _ in 0..digits {
            rest = rest.without_lowest();
        }
        rest.simd_eq(0)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16>> Sets<S> for V {}

#[inline(always)]
fn counts_bits_quickly<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        fearless_simd::Level::Avx512(_) => true,
        #[cfg(target_arch = "aarch64")]
        fearless_simd::Level::Neon(_) => true,
        _ => false,
    }
}

/// The other two of 0, 1 and 2.
#[inline(always)]
pub(super) const fn others(index: usize) -> [usize; 2] {
    [(index + 1) % 3, (index + 2) % 3]
}

/// Removes the candidates that one chute rules out, and returns how many cells of each box were
/// solved beforehand, added up.
///
/// `at(box, line, place)` finds a cell, and `beside(values, box)` the values of a box's two
/// neighbours in the chute.
#[inline(always)]
pub(super) fn narrow_chute<S: Simd, V: Sets<S>, const BOXES: usize>(
    simd: S,
    cells: &mut [V],
    at: impl Fn(usize, usize, usize) -> usize,
    beside: impl Fn(&[V; BOXES], usize) -> [V; 2],
) -> V {
    let none = V::splat(simd, 0);
    let mut solved_cells = none;

    // What each segment may hold, and the digits already placed in it.
    let mut may = [[none; BOXES]; 3];
    let mut placed = [[none; BOXES]; 3];
    let mut singles = [[[none; 3]; BOXES]; 3];
    for line in 0..3 {
        for b in 0..BOXES {
            for place in 0..3 {
                let cell = cells[at(b, line, place)];
                let is_solved = cell.has_at_most(simd, 1);
                singles[line][b][place] = is_solved.select(cell, none);
                solved_cells = is_solved.select(solved_cells + 1, solved_cells);
                may[line][b] |= cell;
                placed[line][b] |= singles[line][b][place];
            }
        }
    }

    // A segment must hold the digits that the rest of its line, or of its box, has no room for. If
    // it may hold only three, it must hold them all.
    let mut must = [[none; BOXES]; 3];
    for line in 0..3 {
        let [above, below] = others(line);
        for b in 0..BOXES {
            let [left, right] = beside(&may[line], b);
            let fits_elsewhere = (left | right) & (may[above][b] | may[below][b]);
            let own = may[line][b];
            must[line][b] =
                own.has_at_most(simd, 3).select(own, placed[line][b] | (own & !fits_elsewhere));
        }
    }

    for line in 0..3 {
        let [above, below] = others(line);
        for b in 0..BOXES {
            // A segment's open cells lose the digits that are placed in it, or that another segment
            // of its line or box must hold. If its own three digits are known, they lose all others.
            let [left, right] = beside(&must[line], b);
            let needed = must[line][b];
            let taken = placed[line][b] | left | right | must[above][b] | must[below][b];
            let allowed = needed.has_at_most(simd, 2).select(!taken, needed & !taken);
            let mut segment = singles[line][b];
            for place in 0..3 {
                segment[place] |= cells[at(b, line, place)] & allowed;
            }
            // A digit that the segment must hold, and only one cell has room for, goes there.
            for place in 0..3 {
                let [one, other] = others(place);
                let only_here = needed & !(segment[one] | segment[other]);
                let cell = segment[place];
                cells[at(b, line, place)] = only_here.simd_eq(0).select(cell, cell & only_here);
            }
        }
    }
    solved_cells
}

/// What [`inspect`] found in each lane.
pub(super) struct Inspection<V> {
    /// Not zero if a cell has no candidate, or a house has no room for some digit.
    pub(super) failed: V,
    /// The number of solved cells.
    pub(super) solved_cells: V,
    /// The rank of the best cell to guess at, where lower is better. [`guess_cell`] gives the cell.
    pub(super) guess: V,
}

/// The cell that a value of [`Inspection::guess`] stands for, in reading order.
#[inline(always)]
pub(super) fn guess_cell(guess: u16) -> usize {
    usize::from(guess & 0x7F)
}

/// Looks for contradictions, and for the best cell to guess at: one with the fewest candidates and,
/// among those, the most open peers. That rule was published with semajyllek's fastbandsolver.
///
/// `cell(box, row, column)` reads a cell and `corner(box)` numbers a box's first cell. `in_band`
/// and `in_stack` find the values of a box's two neighbours.
#[inline(always)]
pub(super) fn inspect<S: Simd, V: Sets<S>, const BOXES: usize>(
    simd: S,
    cell: impl Fn(usize, usize, usize) -> V,
    corner: impl Fn(usize) -> V,
    in_band: impl Fn(&[V; BOXES], usize) -> [V; 2],
    in_stack: impl Fn(&[V; BOXES], usize) -> [V; 2],
) -> Inspection<V> {
    // A guess is ranked by its candidates, then its solved peers, then its number.
    const PER_CANDIDATE: u16 = 1 << 12;
    const PER_PEER: u16 = 1 << 7;
    let (none, full) = (V::splat(simd, 0), V::splat(simd, u16::MAX));

    // For each segment, its candidates and its solved cells.
    let (mut row_may, mut column_may) = ([[none; BOXES]; 3], [[none; BOXES]; 3]);
    let (mut row_solved, mut column_solved) = ([[none; BOXES]; 3], [[none; BOXES]; 3]);
    let mut smallest_cell = full;
    for b in 0..BOXES {
        for row in 0..3 {
            for column in 0..3 {
                let cell = cell(b, row, column);
                let solved = cell.has_at_most(simd, 1).select(V::splat(simd, PER_PEER), none);
                smallest_cell = smallest_cell.min(cell);
                row_may[row][b] |= cell;
                column_may[column][b] |= cell;
                row_solved[row][b] += solved;
                column_solved[column][b] += solved;
            }
        }
    }

    let (mut in_every_house, mut solved_cells, mut guess) = (full, none, full);
    for b in 0..BOXES {
        let in_box = row_solved[0][b] + row_solved[1][b] + row_solved[2][b];
        solved_cells += in_box;
        in_every_house &= row_may[0][b] | row_may[1][b] | row_may[2][b];
        let (mut by_row, mut by_column) = ([none; 3], [none; 3]);
        for line in 0..3 {
            // Three boxes on a diagonal lie on every row and column.
            if b % 4 == 0 {
                let ([left, right], [up, down]) =
                    (in_band(&row_may[line], b), in_stack(&column_may[line], b));
                in_every_house &=
                    (row_may[line][b] | left | right) & (column_may[line][b] | up | down);
            }
            let ([left, right], [up, down]) =
                (in_band(&row_solved[line], b), in_stack(&column_solved[line], b));
            by_row[line] = left
                + right
                + in_box
                + (corner(b) + (9 * line as u16).wrapping_sub(2 * PER_CANDIDATE));
            by_column[line] = up + down + line as u16;
        }
        for row in 0..3 {
            for column in 0..3 {
                // `by_row` subtracts two candidates, so a solved cell wraps round to the worst rank.
                let candidates = cell(b, row, column).count_ones() * PER_CANDIDATE;
                guess = guess.min(candidates + by_row[row] + by_column[column]);
            }
        }
    }
    let failed = smallest_cell.simd_eq(0).select(full, !in_every_house & ALL);
    Inspection { failed, solved_cells: solved_cells >> PER_PEER.ilog2(), guess }
}
