//! Numbers the boards that can be reached from a given board, from 0 with no gaps.
//!
//! The number is the Lehmer code of the slots' cells. Parity decides the order of the last two, so
//! they are left out.

use super::geometry::Geometry;
use super::word::Word;

/// Beyond this, an array over all boards would take many gigabytes.
const MAX_CELLS: usize = 12;
/// The numbers 0 to 15, in four bits each.
const ASCENDING: u64 = 0xFEDC_BA98_7654_3210;

#[derive(Clone, Copy)]
pub(super) struct Numbering {
    cells: usize,
    /// A bit for each cell that is dark on a chessboard.
    dark: u32,
    /// The parity of the permutation plus the blank's colour, which no move changes.
    parity: u32,
}

impl Numbering {
    /// `None` for a large board, and for a single line, in which few orders can be reached.
    pub(super) fn new<W: Word>(geometry: Geometry, start: W) -> Option<Self> {
        let (cells, Geometry { width, height, .. }) = (geometry.cells(), geometry);
        if cells > MAX_CELLS || width.min(height) < 2 {
            return None;
        }
        let dark =
            (0..cells).map(|cell| ((cell / width + cell % width) as u32 & 1) << cell).sum::<u32>();
        let inversions: u32 = lehmer_code(start, cells).sum();
        Some(Self { cells, dark, parity: (inversions + (dark >> start.fields(0, 1))) & 1 })
    }

    pub(super) fn count(self) -> usize {
        (3..=self.cells).product()
    }

    #[inline]
    pub(super) fn number<W: Word>(self, state: W) -> usize {
        let radices = (3..self.cells as u32 + 1).rev();
        lehmer_code(state, self.cells)
            .zip(radices)
            .fold(0, |number, (digit, radix)| number * radix + digit) as usize
    }

    #[inline]
    pub(super) fn state<W: Word>(self, number: usize) -> W {
        // The digit of each radix. A loop of fixed length divides by constants, which is faster.
        let (mut digits, mut rest) = ([0; MAX_CELLS + 1], number as u32);
        for radix in 3..MAX_CELLS as u32 + 1 {
            (digits[radix as usize], rest) = (rest % radix, rest / radix);
        }
        // The digit of radix 2 is whichever keeps the parity.
        digits[2] =
            (self.parity + digits.iter().sum::<u32>() + (self.dark >> digits[self.cells])) & 1;
        let (mut free_cells, mut state) = (ASCENDING, W::default());
        for (slot, &digit) in digits[1..=self.cells].iter().rev().enumerate() {
            let before = (1 << (4 * digit)) - 1;
            state = state ^ W::field(slot, (free_cells >> (4 * digit) & 15) as usize);
            free_cells = free_cells & before | free_cells >> 4 & !before;
        }
        state
    }
}

/// For each slot, how many of the later slots have a lower cell.
#[inline]
fn lehmer_code<W: Word>(state: W, cells: usize) -> impl Iterator<Item = u32> {
    // Four bits for each cell hold the number of free cells below it.
    let mut free_below = ASCENDING;
    (0..cells).map(move |slot| {
        let shift = 4 * state.fields(slot, 1);
        let digit = free_below >> shift & 15;
        free_below -= 0x1111_1111_1111_1110 << shift;
        digit as u32
    })
}
