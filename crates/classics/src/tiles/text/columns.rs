//! Lists with a board on each line and other columns around it, such as an index or a cost.

use super::board::{self, ParsedBoard};
use super::choice::Choice;
use super::line::is_square_board;
use super::rows::Row;
use super::token::Token;
use crate::{Fault, ParseError};

/// The rows that are looked at to find where the boards begin.
const SAMPLE: usize = 1000;

const SECOND_BOARD: Fault = Fault::Expected {
    what: "one board on this line",
    fix: "give each board a line of its own, and write `goal` before one that is a goal",
};

/// The layout of such a list.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// How many columns come before the board.
    before: usize,
}

impl Columns {
    /// The layout that the most rows fit, or `None` if that is a board with no other columns.
    ///
    /// One row can fit several layouts, as when its index is also its last tile.
    pub(super) fn of<'a>(rows: impl Iterator<Item = Row<'a>>) -> Option<Self> {
        // In a tie, the later layout wins.
        let layouts =
            [Some(2), Some(0), None, Some(1)].map(|before| Some(Self { before: before? }));
        let mut votes = [0; 4];
        let is_board = |cells: &[Token<'_>]| {
            board::parse(&[cells], true).is_ok_and(|board| board.choice.is_none())
        };
        for row in rows.take(SAMPLE).filter(|row| !row.has_slash) {
            let is_whole = Self { before: 0 }.cells(&row).is_some() && is_board(&row.cells);
            // A 15-puzzle after the index 16 has each number from 0 to 16 once, as a board of 17 cells
            // does. A row of any other length that has each number once is a board by itself.
            let is_only_whole = is_whole && !is_square_board(row.cells.len() - 1);
            for (layout, votes) in layouts.iter().zip(&mut votes) {
                *votes += usize::from(match layout {
                    Some(columns) => !is_only_whole && columns.cells(&row).is_some_and(is_board),
                    None => is_whole,
                });
            }
        }
        let fitting = layouts.into_iter().zip(votes).filter(|&(_, votes)| votes > 0);
        fitting.max_by_key(|&(_, votes)| votes)?.0
    }

    /// The board in this row, if the row is as long as a square board with a few other columns.
    pub(super) fn board(self, row: &Row<'_>) -> Option<Result<ParsedBoard, ParseError>> {
        let cells = self.cells(row)?;
        let is_board =
            |cell: &&Token<'_>| cell.word.len() == 9 && board::parse(&[&[**cell]], true).is_ok();
        if let Some(second) = row.cells.iter().filter(is_board).nth(1) {
            return Some(Err(SECOND_BOARD.at(second.line, second.column)));
        }
        let choice = Choice::Columns { first: self.before + 1, last: self.before + cells.len() };
        Some(
            board::parse(&[cells], true)
                .map(|parsed| ParsedBoard { choice: Some(choice), ..parsed }),
        )
    }

    /// The board's part of a row: a square of tiles, or nine tiles packed into one or three words.
    fn cells<'r, 'a>(self, row: &'r Row<'a>) -> Option<&'r [Token<'a>]> {
        if row.has_slash {
            return None;
        }
        let (count, rest) = (row.cells.len(), row.cells.get(self.before..)?);
        let is_packed = |words: usize| {
            let are_even = |cells: &[Token<'_>]| cells.iter().all(|it| it.word.len() * words == 9);
            count > words && rest.get(..words).is_some_and(are_even)
        };
        let square = count.isqrt().pow(2);
        let has_few_others =
            is_square_board(square) && count > square && (count - square) * 2 < square;
        let length =
            if has_few_others { square } else { [1, 3].into_iter().find(|&n| is_packed(n))? };
        rest.get(..length)
    }
}
