//! The floor as numbered squares, and where the player can walk on it.

use smallvec::{SmallVec, smallvec};

use crate::Cell;

/// Left, up, right and down. Direction `d ^ 2` is the opposite of `d`.
pub(super) const STEPS: [(i16, i16); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

/// A floor square's number, from 1 in reading order, or [`WALL`].
pub(super) type Square = usize;
pub(super) const WALL: Square = 0;

/// Whether each square is a wall, holds a box or is otherwise closed.
pub(super) type Blocked = SmallVec<[bool; 256]>;

#[derive(Clone, Debug)]
pub(super) struct Floor {
    cells: Vec<Cell>,
    neighbours: Vec<[u16; 4]>,
}

impl Floor {
    pub(super) fn new(cells: &[Cell]) -> Self {
        let mut floor = Self { cells: cells.to_vec(), neighbours: vec![[WALL as u16; 4]] };
        for cell in cells {
            let neighbours = STEPS.map(|step| floor.square(cell.step(step)) as u16);
            floor.neighbours.push(neighbours);
        }
        floor
    }

    /// The number of squares, counting [`WALL`].
    pub(super) fn len(&self) -> usize {
        self.neighbours.len()
    }

    pub(super) fn squares(&self) -> std::ops::Range<Square> {
        1..self.len()
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.cells.binary_search(&cell).map_or(WALL, |at| at + 1)
    }

    pub(super) fn cell(&self, square: Square) -> Cell {
        self.cells[square - 1]
    }

    #[inline]
    pub(super) fn next(&self, square: Square, direction: usize) -> Square {
        self.neighbours[square][direction].into()
    }

    pub(super) fn blocked_by(&self, boxes: impl IntoIterator<Item = Square>) -> Blocked {
        let mut blocked = smallvec![false; self.len()];
        boxes.into_iter().chain([WALL]).for_each(|square| blocked[square] = true);
        blocked
    }

    /// Blocks every square that can be walked to from `from`, and returns the lowest.
    pub(super) fn flood(&self, blocked: &mut [bool], from: Square) -> Square {
        let mut queue: SmallVec<[u16; 256]> = smallvec![0; self.len() + 1];
        let queue = queue.as_mut_slice();
        (queue[0], blocked[from]) = (from as u16, true);
        let (mut head, mut tail, mut lowest) = (0, 1, from);
        while head < tail {
            let square = usize::from(queue[head]);
            lowest = lowest.min(square);
            head += 1;
            // Writing every neighbour and keeping only the new ones avoids a branch that no
            // processor can predict.
            for next in self.neighbours[square] {
                queue[tail] = next;
                tail += usize::from(!std::mem::replace(&mut blocked[usize::from(next)], true));
            }
        }
        lowest
    }
}
