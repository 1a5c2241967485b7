//! A line above a board that gives its size.

use super::token::Token;
use crate::text::number;
use crate::tiles::board::Board;

#[derive(Clone, Copy)]
pub(super) enum Size {
    /// A square's side, or the number of its tiles or cells.
    One(usize),
    /// Rows and columns.
    Two(usize, usize),
}

impl Size {
    /// Reads `3`, `2 3`, `2x3` or `2 x 3`.
    pub(super) fn of(cells: &[Token<'_>]) -> Option<Self> {
        let words = cells.iter().flat_map(|cell| cell.word.split(['x', 'X', '×']));
        let numbers = words.filter(|word| !word.is_empty()).map(number);
        match numbers.collect::<Option<Vec<_>>>()?[..] {
            // A longer number is more likely a board without spaces that lacks a tile.
            [number @ ..100_000] if cells.len() == 1 => Some(Self::One(number)),
            [rows, columns] => Some(Self::Two(rows, columns)),
            _ => None,
        }
    }

    /// The board, if it fits this size. One that `is_flat`, a single line of tiles, is cut into rows.
    pub(super) fn apply(self, board: &Board, is_flat: bool) -> Option<Board> {
        let (cells, side) = (board.tiles.len(), board.tiles.len().isqrt());
        let (rows, columns) = match self {
            Self::One(n) if side * side == cells && [side, cells - 1, cells].contains(&n) => {
                (side, side)
            }
            Self::One(_) => return None,
            Self::Two(rows, columns) => (rows, columns),
        };
        if rows.checked_mul(columns) != Some(cells) {
            None
        } else if is_flat {
            Some(Board { width: columns, tiles: board.tiles.clone() })
        } else {
            // The board's own rows show its width, so the two numbers may come in either order.
            [rows, columns].contains(&board.width).then(|| board.clone())
        }
    }
}
