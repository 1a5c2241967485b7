//! For jump point search: the cells at which a straight jump ends, as bits, so that it can pass over
//! 64 cells at once.

use crate::Cell;

/// The directions are those of the map: north, east, south and west, and then the diagonal after each.
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;

/// For each straight direction, a bit for each cell, ordered so that the next cell has the next bit.
#[derive(Clone, Debug)]
pub(super) struct Stops {
    width: usize,
    height: usize,
    bits: [Vec<u64>; 4],
}

impl Stops {
    /// A jump stops where it cannot go on, and where a turn is forced. `exits` are those of the map.
    pub(super) fn new(width: usize, exits: &[u8]) -> Self {
        let bits = std::array::from_fn(|_| vec![0; exits.len().div_ceil(64)]);
        let mut stops = Self { width, height: exits.len() / width, bits };
        for (y, row) in exits.chunks(width).enumerate() {
            // A cell with all eight exits is no stop: the cell behind it can take both diagonals, so
            // no turn is forced.
            for (x, &here) in row.iter().enumerate().filter(|&(_, &here)| here != u8::MAX) {
                let at = y * width + x;
                let behind = [at + width, at.wrapping_sub(1), at.wrapping_sub(width), at + 1];
                for (direction, behind) in behind.into_iter().enumerate() {
                    let behind = exits.get(behind).copied().unwrap_or(0);
                    if here >> direction & 1 == 0 || forced_turns(behind, here, direction) != 0 {
                        let bit = stops.bit(x, y, direction);
                        stops.bits[direction][bit / 64] |= 1 << (bit % 64);
                    }
                }
            }
        }
        stops
    }

    /// The first stop after `from`, which must have an exit in this direction.
    #[inline]
    pub(super) fn next(&self, from: Cell, direction: usize) -> Cell {
        let (bits, first) = (&self.bits[direction], self.bit(from.x(), from.y(), direction) + 1);
        let (mut index, mut word) = (first / 64, bits[first / 64] & u64::MAX << (first % 64));
        while word == 0 {
            index += 1;
            word = bits[index];
        }
        let steps = (index * 64 + word.trailing_zeros() as usize + 1 - first) as i16;
        from.step([(0, -steps), (steps, 0), (0, steps), (-steps, 0)][direction])
    }

    /// The index of a cell's bit.
    #[inline]
    fn bit(&self, x: usize, y: usize, direction: usize) -> usize {
        match direction {
            NORTH => x * self.height + (self.height - 1 - y),
            EAST => y * self.width + x,
            SOUTH => x * self.height + y,
            _ => y * self.width + (self.width - 1 - x),
        }
    }
}

/// The directions of a cell's forced neighbours, as bits, for a path that arrives in a straight
/// `direction`. A side is forced if it is open here, but the cell behind had no diagonal to it. The
/// diagonal ahead on that side is then forced too.
#[inline]
pub(super) fn forced_turns(exits_behind: u8, exits: u8, direction: usize) -> u8 {
    let (right, left) = ((direction + 1) % 4, (direction + 3) % 4);
    let turn = |side: usize, diagonal: usize| {
        let is_forced = exits >> side & !exits_behind >> diagonal & 1;
        is_forced << side | is_forced << diagonal
    };
    turn(right, 4 + direction) | turn(left, 4 + left)
}
