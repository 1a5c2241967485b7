//! The goals that books and courses use.

use super::board::Board;
use super::puzzle::Puzzle;
use crate::board_error::BoardError;

/// Where the tiles should end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// `blank-last`: ascending, as in `1 2 3/4 5 6/7 8 _`.
    BlankLast,
    /// `blank-first`: ascending, as in `_ 1 2/3 4 5/6 7 8`.
    BlankFirst,
    /// `snail`: a clockwise spiral that ends with the blank, as in `1 2 3/8 _ 4/7 6 5`.
    Snail,
    /// This board. If it is one row, it is cut into rows as wide as the puzzle's.
    Board(Board),
}

impl Goal {
    /// The goals that have a name.
    pub const USUAL: &[Self] = &[Self::BlankLast, Self::BlankFirst, Self::Snail];

    /// Its name, unless it is a board.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::BlankLast => Some("blank-last"),
            Self::BlankFirst => Some("blank-first"),
            Self::Snail => Some("snail"),
            Self::Board(_) => None,
        }
    }

    /// The goal with this name, in any case. `spiral` is another name for `snail`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase().replace([' ', '_'], "-").replace("spiral", "snail");
        Self::USUAL.iter().find(|goal| goal.name() == Some(&name)).cloned()
    }

    /// The puzzle of getting from `board` to this goal.
    ///
    /// # Errors
    /// This is a board of another shape.
    pub fn puzzle(&self, board: Board) -> Result<Puzzle, BoardError> {
        let (width, cells) = (board.width, board.tiles.len());
        let goal = match self {
            Self::BlankLast => return Ok(Puzzle::new(board)),
            Self::BlankFirst => Board { width, tiles: (0..cells as u8).collect() },
            Self::Snail => snail(width, board.height()),
            Self::Board(row) if row.width == cells => Board { width, tiles: row.tiles.clone() },
            Self::Board(goal) => goal.clone(),
        };
        Puzzle::with_goal(board, goal)
    }
}

fn snail(width: usize, height: usize) -> Board {
    let mut tiles = vec![0; width * height];
    let (mut x, mut y, mut right, mut down) = (0usize, 0usize, 1, 0);
    for tile in 1..tiles.len() as u8 {
        tiles[y * width + x] = tile;
        let (next_x, next_y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        if next_x >= width || next_y >= height || tiles[next_y * width + next_x] != 0 {
            (right, down) = (-down, right);
        }
        (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
    }
    Board { width, tiles }
}
